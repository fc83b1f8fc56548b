from kameleo_cards.cli.running import write
from kameleo_cards.jobs.generate import Generate


def command(job: Generate) -> None:
    """Search for good puzzles and write a catalogue.

    The cards are shared evenly among the levels. Unless you name others, those are easy to hard, or
    hard and expert with --unique, or medium to expert with --reasoned. Sizes and gaps are chosen to
    suit if you leave them out.

    With --chapter, the cards are shared among chapters of the course instead, and graded as its own are.

    \b
    Examples:
      kameleo-cards generate --count 3 --size 3x4 --seed 1 -o three.yaml
      kameleo-cards generate --count 1 --level hard --size 4x4 --gaps 8 --unique --seed 1
      kameleo-cards generate --chapter 2 --count 6 --seed 1 -o week-2.yaml
      kameleo-cards generate --extend my-deck.yaml --count 1 --size 3x3 -o longer.yaml
    """
    write(job)
