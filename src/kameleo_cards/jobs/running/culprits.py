"""Finding which options make a job fail, by trying it without them."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from kameleo_cards.jobs.options.request import Request
from kameleo_cards.support.errors import KameleoError, named

_Job = TypeVar("_Job", bound=Request)

CHOOSING_CARDS = ("cards", "level", "chapter")


def culprits(job: _Job, suspects: Sequence[str], attempt: Callable[[_Job], object]) -> list[KameleoError]:
    """An error for each suspect that must go before the attempt succeeds. Empty if that would not help.

    All are left out, and then put back one by one, so of two that only fail together the later is blamed.
    """
    left_out = [name for name in suspects if name in job.given]

    def error_without(names: Sequence[str]) -> KameleoError | None:
        try:
            attempt(job.but(**dict.fromkeys(names)))
        except KameleoError as error:
            return error
        return None

    if not left_out or error_without(left_out):
        return []
    while True:
        errors = {}
        for name in left_out:
            if error := error_without([other for other in left_out if other != name]):
                errors[name] = error
            else:
                left_out = [other for other in left_out if other != name]
                break  # it may make room for one that failed without it
        else:
            return [_laid_on(name, error) for name, error in errors.items()]


def _laid_on(option: str, error: KameleoError) -> KameleoError:
    if option not in (*error.options, *CHOOSING_CARDS):
        error = error.reworded(f"{error.wording}; or leave out {named(option)}")
    error.option = option
    return error
