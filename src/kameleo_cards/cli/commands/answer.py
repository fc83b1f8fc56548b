import typer

from kameleo_cards.cli.board_view import LEGEND, board_text
from kameleo_cards.cli.parameters import Format
from kameleo_cards.cli.running import terminal_host
from kameleo_cards.cli.terminal import paint, say, say_json, warn
from kameleo_cards.jobs.answer import Answer, Marked


def command(job: Answer, form: Format) -> None:
    """Check an answer to a card or a worksheet.

    The exit status is 0 if it wins, and 1 if it does not. An answer that can be read in several
    ways wins if any reading does. If they fail differently, they are shown, and the status is 2.
    If it would win in another of the first eight sets, that set is named.

    \b
    Examples:
      kameleo-cards answer --card 1 --moves "bottom 3: B A C F"
      kameleo-cards answer --card 1 --moves "bottom 3, bottom 2, bottom 1, left 1"
      kameleo-cards answer --card 1 --set 2 --moves "left 3, ant, beetle, 2 flies, 2 caterpillars"
      kameleo-cards answer --card 1 --give-start --moves "C F A B"
    """
    marked = job.run(terminal_host())
    for warning in marked.warnings:
        warn(warning)
    if form.json:
        say_json(marked.json())
    else:
        _show(marked)
    if not marked.wins:
        raise typer.Exit(2 if marked.is_in_doubt else 1)


def _show(marked: Marked) -> None:
    say(paint(marked.message, "green" if marked.wins else "red", bold=True))
    if marked.advice:
        say(marked.advice)
    first = marked.replays[0]
    if marked.is_in_doubt:
        for replay in marked.replays:
            say(f"\n  {replay.reading}\n    {replay.message}")
        say("\nGive the one that was meant as --moves, to see the board.")
        return
    if marked.warnings:
        say(f"It was read as {first.reading}.")
    if not marked.wins:
        say(f"\n{board_text(marked.card.grid, first.position)}\n\n{marked.retell(LEGEND)}.")
