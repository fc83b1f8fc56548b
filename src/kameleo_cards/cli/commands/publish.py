from kameleo_cards.cli.running import write
from kameleo_cards.jobs.publish import Publish


def command(job: Publish) -> None:
    """Make a folder for the web, a card printer or Tabletop Simulator.

    \b
    Examples:
      kameleo-cards publish course --for web --cards C1-C12
      kameleo-cards publish --for mpc --cards 1-3
      kameleo-cards publish expert --for tts --cards X1-X3 --base-url https://example.org/kameleo
    """
    write(job)
