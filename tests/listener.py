"""Follows an explanation or a hint by its English alone, on the rules engine, checking all it is told."""

import re
from dataclasses import replace
from functools import cache

from kameleo_cards.rules.notation import parse_kind, parse_stop
from kameleo_cards.rules.solo import Position

STOP = r"(?:top|right|bottom|left) \d"
BITE = r"the (?:(\d) )?(ant|beetle|caterpillar|fl(?:y|ie))s?"


@cache
def can_win(position):
    return position.is_won or any(can_win(position.bite(kind)) for kind in position.legal_bites)


def stops_in(text):
    return [parse_stop(stop) for stop in re.findall(STOP, text)]


def bites_in(text):
    """Each kind, and how many of it."""
    return [
        (parse_kind(name.replace("flie", "fly")), int(count or 1)) for count, name in re.findall(BITE, text)
    ]


def eat(position, bite):
    kind, count = bite
    assert len(position.prey(kind)) == count, f"{position.describe_view()}, not {count} of {kind}"
    return position.bite(kind)


def safe_kinds(position):
    return [kind for kind in position.legal_bites if not position.bite(kind).is_lost]


def eat_forced(position, bites):
    for bite in bites:
        assert (safe_kinds(position) or position.legal_bites) == [bite[0]], f"{bite} is not forced"
        position = eat(position, bite)
    return position


def faced_from(position, stop):
    return replace(position, stop=stop).faced


def walk_from(position):
    """One stop for each insect that is left."""
    return [position.grid.shape.clockwise(position.stop, ahead) for ahead in range(len(position.remaining))]


def check_landing(position, stop):
    """The stop is on the walk, and no bite before it is big enough to jump over it."""
    walk = walk_from(position)
    assert stop in walk
    for distance, earlier in enumerate(reversed(walk[: walk.index(stop)]), 1):
        kinds = list(faced_from(position, earlier).values())
        assert all(kinds.count(kind) <= distance for kind in kinds)


def check_reason(position, reason):
    """That what it says can be seen in this position."""
    assert not can_win(position)
    stops = stops_in(reason)
    if reason.startswith("your walk cannot reach"):
        ((kind, _),), place = bites_in(reason), dict(re.findall(r"(row|column) (\d)", reason))
        (cell,) = [
            (row, column)
            for (row, column), its_kind in position.grid.insects.items()
            if its_kind is kind and {"row": str(row + 1), "column": str(column + 1)}.items() >= place.items()
        ]
        assert cell in position.remaining
        assert not any(cell in faced_from(position, stop) for stop in walk_from(position))
    elif reason.startswith("you must land on both"):
        ((kind, count),), meals = bites_in(reason), [faced_from(position, stop) for stop in stops]
        for stop in stops:
            check_landing(position, stop)
        assert list((meals[0] | meals[1]).values()) == [kind] * count
        assert meals[0].keys() & meals[1].keys()
    elif reason.startswith("you must land on"):
        check_landing(position, *stops)
        assert not faced_from(position, *stops)
    else:
        assert re.match("nothing is left to eat at|every bite at", reason), reason
        assert stops == [position.stop]
        assert not safe_kinds(position)
        assert position.is_lost == reason.startswith("nothing")


def check_failing_starts(grid, sentence):
    """Returns the starts that it is about."""
    bites = "you must eat (.*?), and then |(after the bites that you must make, )"
    told = re.fullmatch(rf"From ((?:{STOP}(?:, | or )?)+), (?:{bites})?(.*)\.", sentence)
    starts, forced, is_unnamed, reason = told.groups()
    for start in stops_in(starts):
        position = eat_forced(Position.start(grid, start), bites_in(forced or ""))
        while is_unnamed and not shows(position, reason):
            (kind,) = safe_kinds(position) or position.legal_bites
            position = position.bite(kind)
        check_reason(position, reason)
    return stops_in(starts)


def shows(position, reason):
    try:
        check_reason(position, reason)
    except AssertionError:
        return False
    return True


def check_trap(position, sentence):
    """Returns the kinds that it warns of."""
    told = re.fullmatch(
        r"If you eat (.*?), (?:you must next eat (.*?), and then )?((?:you|nothing|every|this).*)\.", sentence
    )
    traps, forced, reason = told.groups()
    for trap in bites_in(traps):
        after = eat(position, trap)
        assert not can_win(after)
        if reason != "this fails later, however you go on":
            check_reason(eat_forced(after, bites_in(forced or "")), reason)
    return [kind for kind, _ in bites_in(traps)]


def sentences_of(text):
    return re.split(r"(?<=[.!?]) (?=[A-Z])", text.replace("\N{NO-BREAK SPACE}", " "))
