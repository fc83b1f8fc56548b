"""Why a start or a bite cannot win, in a player's words. Each reason is one simple sentence."""

from collections.abc import Sequence

from kameleo_cards.puzzles.reasoning.signs import Sign
from kameleo_cards.puzzles.reasoning.summary import FailedStarts, Trap
from kameleo_cards.puzzles.reasoning.tries import Try
from kameleo_cards.rules.solo import Bite
from kameleo_cards.wording.naming import bite_name, insect_name, stop_names
from kameleo_cards.wording.words import Words


def reason(failure: Try, words: Words) -> str:
    """What shows at the end of a try. It has no capital or full stop, so it can end a longer sentence."""
    if failure.sighting is None:
        return words("reason_dead_end", stop=words.stop(failure.end.stop))
    if failure.end.is_lost:
        return words("reason_stuck", stop=words.stop(failure.end.stop))
    return about_sign("reason", failure, words)


def about_sign(prefix: str, failure: Try, words: Words) -> str:
    """The sign's phrase with this prefix, filled in with the stops and the insects that show it."""
    assert failure.sighting
    (sign, stops, cells), grid = failure.sighting, failure.end.grid
    key = f"{prefix}_{sign.name.lower()}"
    if sign is Sign.OUT_OF_REACH:
        return words(key, prey=insect_name(grid, min(cells), words))
    if sign is Sign.EMPTY_STOP:
        return words(key, stop=words.stop(stops[0]))
    meal = bite_name(Bite(stops[0], grid.insects[min(cells)], cells), words)
    return words(key, stop=words.stop(stops[0]), other=words.stop(stops[1]), prey=meal)


def bite_names(bites: Sequence[Bite], words: Words, conjunction: str = "and") -> str:
    return words.listed((bite_name(bite, words) for bite in bites), conjunction)


def in_turn(bites: Sequence[Bite], words: Words) -> str:
    """'the ant, then the 2 flies'"""
    told = bite_name(bites[0], words)
    for bite in bites[1:]:
        told = words("hints_then", earlier=told, bite=bite_name(bite, words))
    return told


def whole_route(bites: Sequence[Bite], words: Words) -> str:
    """A win in one sentence: its start, and each bite."""
    return words("short_route", stop=words.stop(bites[0].stop), bites=bite_names(bites, words))


def why_starts_fail(failed: FailedStarts, words: Words) -> str:
    starts, example = stop_names(failed.starts, words), failed.example
    if not example.bites:
        return words("starts_fail_at_once", stops=starts, reason=reason(example, words))
    if len(failed.starts) > 1:
        return words("starts_fail_alike", stops=starts, reason=reason(example, words))
    return words(
        "start_fails", stop=starts, bites=in_turn(example.bites, words), reason=reason(example, words)
    )


def why_traps_fail(traps: Sequence[Trap], words: Words) -> str:
    """For one trap, or for several that `traps_by_reason` has put together."""
    names, failure = bite_names([trap.bite for trap in traps], words, "or"), traps[0].failure
    if failure is None:
        return words("trap_fails_later", bites=names)
    if not failure.bites:
        return words("trap_fails_at_once", bites=names, reason=reason(failure, words))
    return words("trap_fails", bite=names, bites=in_turn(failure.bites, words), reason=reason(failure, words))
