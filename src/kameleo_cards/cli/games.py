"""Games played through standard input, on the rules engine."""

import sys
from collections.abc import Iterator
from enum import StrEnum
from random import Random

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.cli.board_view import LEGEND, board_text, painted_level
from kameleo_cards.cli.terminal import is_terminal, paint, say, warn
from kameleo_cards.puzzles.solving.strategy import Strength, best_moves, choose_move
from kameleo_cards.rules.duel import CARDS_TO_WIN, Match, Player, Round
from kameleo_cards.rules.grid import Kind, Stop
from kameleo_cards.rules.notation import NotationError, doubt_about, doubtful_names, parse_kind, sure_names
from kameleo_cards.rules.solo import IllegalMove, Position
from kameleo_cards.support.text import counted, listed, one_line, with_plain_spaces
from kameleo_cards.wording.hints import Hint, Rung, hint_ladder, why
from kameleo_cards.wording.own_names import OwnNames
from kameleo_cards.wording.retelling import retelling
from kameleo_cards.wording.typed_names import kind_names, plain, read_stop


class Command(StrEnum):
    HINT = "hint"
    WHY = "why"
    UNDO = "undo"
    RESTART = "restart"


class Voice:
    """Says things, and hears the kinds and stops, in a theme's names."""

    def __init__(self, names: OwnNames) -> None:
        self.words, self.retell = names.english, retelling(names.english)
        self._names = names
        self._kinds = kind_names(sure_names(names.kinds))
        self._doubtful = doubtful_names(names.kinds)

    def say(self, text: str) -> None:
        say(self.retell(text))

    def stop(self, answer: str) -> Stop:
        return read_stop(self._names.as_read(answer))

    def kind(self, answer: str) -> Kind:
        answer = self._names.as_read(answer)
        if answer in self._doubtful:
            warn(doubt_about(answer, self._doubtful[answer]))
        return self._kinds.get(plain(answer)) or parse_kind(answer, self._names.kinds)

    def offer(self, kind: Kind) -> str:
        """With the letter to type, if the theme's name for it would be read as something else."""
        return f"{kind} ({kind.value})" if self.words(str(kind)).lower() in self._doubtful else str(kind)


class Leave(Exception):
    """The player has quit, or the input has ended."""


def play_solo(voice: Voice, card: Card) -> None:
    history = _opening(card)
    hints: list[Hint] = []  # those given since the last move
    _introduce(card)
    _show_help(voice, tuple(Command))
    if card.given_start:
        voice.say(f"This card gives the start: the chameleon is on {card.given_start}.")
    _show_board(card, history[0] if history else None)
    while not (history and history[-1].is_won):
        position = history[-1] if history else None
        move = _ask(voice, _question(voice, position), position is None, tuple(Command))
        if move is Command.HINT:
            ladder = hint_ladder(card.grid, card.solution, history, voice.words, card.signs)
            hints.append(ladder[min(len(hints), len(ladder) - 1)])
            say(f"Hint: {with_plain_spaces(hints[-1].text)}")
            continue
        if move is Command.WHY:
            was_told_the_move = any(hint.rung is Rung.MOVE for hint in hints)
            say(with_plain_spaces(why(card.solution, history, voice.words, was_told_the_move, card.signs)))
            continue
        try:
            history, hints = _after(move, card, history), []
        except IllegalMove as error:
            _refuse(voice, error)
        else:
            _show_board(card, history[-1] if history else None)
    voice.say(
        paint(f"You won! Every insect is eaten, in {counted(len(history) - 1, 'bite')}.", "green", bold=True)
    )


def _opening(card: Card) -> list[Position]:
    return [Position.start(card.grid, card.given_start)] if card.given_start else []


def _after(move: Stop | Kind | Command, card: Card, history: list[Position]) -> list[Position]:
    if isinstance(move, Stop):
        return [Position.start(card.grid, move)]
    if isinstance(move, Kind):
        return [*history, history[-1].bite(move)]
    if history == _opening(card):
        raise IllegalMove(f"there is nothing to {move} yet")
    return history[:-1] if move is Command.UNDO else _opening(card)


def play_match(voice: Voice, pile: Iterator[Card], computer: Strength | None, chance: Random) -> None:
    """The second player is the computer if it is given a strength."""
    names = {Player.FIRST: "Player 1", Player.SECOND: "Computer" if computer else "Player 2"}
    voice.say(f"Whoever cannot bite loses the round. The first to keep {CARDS_TO_WIN} cards wins the match.")
    _show_help(voice, (Command.HINT,))
    match, rounds = Match(), 0
    while match.winner is None:
        card, rounds = next(pile), rounds + 1
        voice.say(f"\nRound {rounds}: {names[match.placer]} places.")
        _introduce(card)
        game = match.deal(card.grid)
        _show_board(card, None)
        while not game.is_over:
            by_computer = computer if game.turn is Player.SECOND else None
            game = _take_turn(voice, game, names[game.turn], by_computer, chance)
            _show_board(card, game.position)
        if game.winner is None:
            voice.say("Every insect is eaten: a draw, and nobody keeps the card.")
        else:
            voice.say(f"{names[game.winner.other]} cannot bite. {names[game.winner]} keeps the card.")
        match = match.after(game)
        voice.say(f"Score: {', '.join(f'{names[player]} {match.cards_kept[player]}' for player in Player)}")
    voice.say(paint(f"{names[match.winner]} wins the match!", "green", bold=True))


def _take_turn(voice: Voice, game: Round, name: str, computer: Strength | None, chance: Random) -> Round:
    while True:
        move: Stop | Kind | Command
        if computer:
            move = choose_move(game, computer, chance)
            voice.say(
                f"{name} {'places the chameleon at' if isinstance(move, Stop) else 'bites the'} {move}."
            )
        else:
            move = _ask(
                voice, f"{name}: {_question(voice, game.position)}", game.position is None, (Command.HINT,)
            )
        try:
            if not isinstance(move, Command):
                return game.place(move) if isinstance(move, Stop) else game.bite(move)
            moves, outcome = best_moves(game)
            voice.say(f"Hint: {moves[0]}. Against perfect play, this round is a {outcome} for you.")
        except IllegalMove as error:
            _refuse(voice, error)


def _question(voice: Voice, position: Position | None) -> str:
    if position is None:
        return "Place the chameleon (such as top 1)"
    if position.is_lost:
        left = counted(len(position.remaining), "insect")
        return f"Lost, with {left} left: {position.describe_view()}. Why, undo, restart or quit?"
    return f"At {position.stop}, bite {listed(map(voice.offer, position.legal_bites))}"


def _ask(voice: Voice, question: str, placing: bool, commands: tuple[Command, ...]) -> Stop | Kind | Command:
    """Ask until the answer can be read."""
    while True:
        answer = _read(f"{voice.retell(question)} > ")
        if command := next((command for command in Command if answer in (command, command[0])), None):
            if command in commands:
                return command
            voice.say(f"There is no {command} in a match.")
        elif answer in ("help", "?"):
            _show_help(voice, commands)
        elif answer:
            try:
                return voice.stop(answer) if placing else voice.kind(answer)
            except NotationError as error:
                _refuse(voice, error)


def _read(prompt: str) -> str:
    say(prompt, newline=False)
    line = sys.stdin.readline() if sys.stdin else ""
    if not (line and is_terminal() and sys.stdin.isatty()):
        say()  # no Enter key has ended the line
    answer = line.strip().lower()
    if not line or answer in ("quit", "q", "exit"):
        raise Leave
    return answer


def _refuse(voice: Voice, error: Exception) -> None:
    voice.say(f"{paint('Try again:', 'yellow')} {error}.")


def _introduce(card: Card) -> None:
    name = f"Card {card.id}" + (f": {one_line(card.title)}" if card.title else "")
    say(f"{paint(name, bold=True)} ({painted_level(card.level)})")


def _show_help(voice: Voice, commands: tuple[Command, ...]) -> None:
    voice.say("A bite eats all of one kind in the line; the chameleon then moves that many stops clockwise.")
    voice.say(f"{LEGEND}.")
    voice.say(f"Type a stop or an insect (t2 and a will do), or {listed([*commands, 'help', 'quit'])}.")


def _show_board(card: Card, position: Position | None) -> None:
    say(f"\n{board_text(card.grid, position)}\n")
