"""python -m kameleo_cards"""

from kameleo_cards.cli.app import main

if __name__ == "__main__":
    main()
