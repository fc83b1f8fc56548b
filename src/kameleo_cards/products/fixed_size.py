"""Errors for what is made at one size only, where a user cannot follow the usual advice to enlarge it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from kameleo_cards.support.errors import FitError

_ADVICE_TO_ENLARGE = re.compile(r",? or choose (a larger size|larger paper)")


def without_advice_to_enlarge(wording: str) -> str:
    return _ADVICE_TO_ENLARGE.sub("", wording).replace("shorten it, give", "shorten it, or give")


@contextmanager
def at_a_fixed_size() -> Iterator[None]:
    try:
        yield
    except FitError as error:
        raise error.reworded(without_advice_to_enlarge(error.wording)) from None
