import typer

from kameleo_cards.cli.board_view import LEGEND, board_text
from kameleo_cards.cli.parameters import Format
from kameleo_cards.cli.running import terminal_host
from kameleo_cards.cli.terminal import paint, say, say_json
from kameleo_cards.jobs.answer import Answer


def command(job: Answer, form: Format) -> None:
    """Check an answer to a card or a worksheet.

    The exit status is 0 if it wins, and 1 if it does not.

    \b
    Examples:
      kameleo-cards answer --card 1 --moves "bottom 3: B A C F"
      kameleo-cards answer --card 1 --set 2 --moves "left 3, ant, beetle, 2 flies, 2 caterpillars"
    """
    marked = job.run(terminal_host())
    if form.json:
        say_json(marked.json())
    else:
        say(paint(marked.message, "green" if marked.wins else "red", bold=True))
        if not marked.wins:
            say(f"\n{board_text(marked.card.grid, marked.position)}\n\n{marked.retell(LEGEND)}.")
    if not marked.wins:
        raise typer.Exit(1)
