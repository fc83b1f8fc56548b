"""The failures a user can mend. Each message says what is wrong and what to do."""

import copy
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, Self

Spelling = Callable[[str, str | None], str]
"""How a front end writes an option, alone or with a value."""

_NAMED = re.compile("\0([a-z_]+)(?:=([^\0]*))?\0")


def named(option: str, value: object = None) -> str:
    """An option inside a message, left for each front end to spell."""
    return f"\0{option}\0" if value is None else f"\0{option}={value}\0"


def as_keyword(option: str, value: str | None) -> str:
    return f"'{option}'" if value is None else f"{option}={value!r}"


def spelt(text: str, spelling: Spelling) -> str:
    return _NAMED.sub(lambda option: spelling(option[1], option[2]), text)


class Fault(NamedTuple):
    """One thing to mend."""

    option: str | None
    """The option to change, or None if no option is at fault."""
    wording: str
    """With its options still to be spelt."""


class KameleoError(Exception):
    """The base of every error raised on purpose. As a string, it names options as Python does."""

    def __init__(self, message: str = "", causes: Sequence[str] = (), option: str | None = None) -> None:
        super().__init__(spelt(message, as_keyword))
        self.wording = message
        self.causes = tuple(causes)
        """Options that are known to stand in the way, the likeliest first, whether named or not."""
        self.option = option or next(iter((*self.causes, *self.options)), None)
        """The one at fault. Unless it is stated, the first cause, or else the first that is named."""
        self._parts: tuple[KameleoError, ...] = ()

    @property
    def parts(self) -> tuple["KameleoError", ...]:
        """The errors that `together` made this one of, or else this one alone."""
        return self._parts or (self,)

    @property
    def faults(self) -> list[Fault]:
        """Each thing that is wrong, with its option."""
        return [Fault(part.option, part.wording) for part in self.parts]

    def reworded(self, wording: str) -> Self:
        error = copy.copy(self)
        error.wording, error.args = wording, (spelt(wording, as_keyword),)
        return error

    @property
    def options(self) -> list[str]:
        """The options that the message names, in its order."""
        return [option[1] for option in _NAMED.finditer(self.wording)]

    def __reduce__(self) -> tuple[Any, ...]:
        # Unpickling would otherwise call __init__ with the message alone, which subclasses do not take.
        return _revive, (type(self), self.args), self.__dict__


def _revive(kind: type[KameleoError], args: tuple[object, ...]) -> KameleoError:
    return kind.__new__(kind, *args)


class OptionError(KameleoError, ValueError):
    """An option's value makes no sense, whatever the catalogue holds."""


class FitError(KameleoError):
    """Something does not fit on its card, on the paper or in memory."""


class OutputError(KameleoError):
    """A result cannot be written. Existing files are as they were."""


def together(errors: Sequence[KameleoError]) -> KameleoError:
    """One error with a line for each of these. The first gives it its class, and so its exit status."""
    parts = tuple({part.wording: part for error in errors for part in error.parts}.values())
    joint = parts[0].reworded("\n".join(part.wording for part in parts))
    joint._parts = parts if len(parts) > 1 else ()
    return joint


class Gathered:
    """The errors of steps that do not depend on each other, so that a user hears of all at once."""

    def __init__(self) -> None:
        self.errors: list[KameleoError] = []

    def add(self, error: KameleoError) -> None:
        self.errors += error.parts

    @contextmanager
    def step(self) -> Iterator[None]:
        """An error ends only this step."""
        try:
            yield
        except KameleoError as error:
            self.add(error)

    def raise_any(self) -> None:
        if self.errors:
            raise together(self.errors) from None


@contextmanager
def blaming(option: str | None) -> Iterator[None]:
    """Whatever goes wrong inside is this option's fault."""
    try:
        yield
    except KameleoError as error:
        error.option = option
        raise


def reason_for(error: OSError) -> str:
    """The system's own words, to go in the middle of a sentence."""
    return (error.strerror or str(error)).lower()
