"""Readers of plain values. Each takes what is typed, or its natural Python form, or raises OptionError."""

import math
import numbers
import os
from collections.abc import Callable
from enum import StrEnum
from typing import TypeVar

from kameleo_cards.support.errors import OptionError
from kameleo_cards.support.text import listed, quoted, suggestion

Member = TypeVar("Member", bound=StrEnum)


def read_text(given: object) -> str:
    """Words, or a whole number that stands for its digits."""
    if isinstance(given, bool) or not isinstance(given, str | numbers.Integral):
        raise OptionError(f"{quoted(repr(given))} is not text")
    return str(given)


def read_path(given: object) -> str:
    """As typed, since a Path would forget the slash that shows a folder to be meant."""
    if not isinstance(given, str | os.PathLike) or "\0" in os.fsdecode(given):
        raise OptionError(f"{quoted(repr(given))} is not the name of a file")
    return os.fsdecode(given)


def read_switch(given: object) -> bool:
    if isinstance(given, str) and given:  # "no" would count as yes
        raise OptionError(f"{quoted(given)} is text: give True or False")
    return bool(given)


def read_choice(choices: type[Member]) -> Callable[[object], Member]:
    def read(given: object) -> Member:
        text = str(given).strip().lower()
        if text not in list(choices):
            raise OptionError(f"{quoted(str(given))} is not {listed(choices)}{suggestion(text, choices)}")
        return choices(text)

    return read


def read_whole_number(lowest: int, highest: int | None = None) -> Callable[[object], int]:
    def read(given: object) -> int:
        text = str(given).strip()
        whole, _, fraction = text.partition(".")
        try:
            number = int(whole)
        except ValueError:
            number = None
        if number is None or fraction.strip("0") or number < lowest or number > (highest or number):
            span = f"of {lowest} or more" if highest is None else f"from {lowest} to {highest:,}"
            raise OptionError(f"{quoted(text)} is not a whole number {span}")
        return number

    return read


def read_number(lowest: float) -> Callable[[object], float]:
    def read(given: object) -> float:
        try:
            number = float(str(given))
        except ValueError:
            number = math.nan
        if not lowest <= number < math.inf:  # written this way round, it refuses nan too
            raise OptionError(f"{quoted(str(given))} is not a number of {lowest:g} or more")
        return number

    return read
