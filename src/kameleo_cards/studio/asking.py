"""What every area of the studio shares: a question's data, an answer that is a file, and a refusal."""

import logging
import threading
from collections.abc import Callable
from typing import NamedTuple

from kameleo_cards.support.errors import KameleoError, named, spelt
from kameleo_cards.support.json_data import Json

DRAWING = threading.Lock()
"""Drawing is not safe in threads, so whatever draws holds this."""

Options = dict[str, str | list[str] | bool]
"""A form's controls that are set, by name."""


class Sent(NamedTuple):
    """An answer that is a file. With a name, it is a download."""

    data: bytes
    media_type: str
    file_name: str | None = None


class MalformedError(KameleoError):
    """A request that our own page would not have sent."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"the studio did not understand that ({reason}): reload the page")


class Given:
    """What comes with a question. Each method gives one value, or refuses if it is not of that kind."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            raise MalformedError("it needs an object")
        self._values: dict[str, object] = values

    def has(self, name: str) -> bool:
        """Null counts as left out."""
        return self._values.get(name) is not None

    def text(self, name: str) -> str:
        value = self._values.get(name)
        if not isinstance(value, str):
            raise _needs(name, "text")
        return _encodable(value)

    def maybe_text(self, name: str) -> str | None:
        return self.text(name) if self.has(name) else None

    def texts(self, name: str) -> list[str]:
        values = self._values.get(name)
        if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
            raise _needs(name, "a list of texts")
        return [_encodable(value) for value in values]

    def whole(self, name: str, lowest: int = 0, highest: int = 2**53) -> int:
        value = self._values.get(name)
        if isinstance(value, bool) or not isinstance(value, int) or not lowest <= value <= highest:
            raise _needs(name, f"a whole number from {lowest} to {highest}")
        return value

    def switch(self, name: str) -> bool:
        """One that is left out is off."""
        value = self._values.get(name, False)
        if not isinstance(value, bool):
            raise _needs(name, "true or false")
        return value

    def part(self, name: str) -> "Given":
        value = self._values.get(name)
        if not isinstance(value, dict):
            raise _needs(name, "an object")
        return Given(value)

    def options(self, name: str) -> Options:
        part = self.part(name)
        return {_encodable(option): part._option(option) for option in part._values}

    def _option(self, name: str) -> str | list[str] | bool:
        value = self._values[name]
        if isinstance(value, bool):
            return value
        return self.texts(name) if isinstance(value, list) else self.text(name)


Questions = dict[str, Callable[[Given], Json | Sent]]
"""What an area answers, by the question's name."""


def _needs(name: str, kind: str) -> MalformedError:
    return MalformedError(f"{name[:40]!r} must be {kind}")


def _encodable(text: str) -> str:
    """JSON can carry half of a surrogate pair, which no file can hold."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise KameleoError("the text holds half of a character: delete it, and type it again") from None
    return text


def label_of(option: str) -> str:
    return option.replace("_", " ").capitalize()


def refusal(error: KameleoError) -> Json:
    """Each fault with the option to mend, and with options spelt as the page labels them."""
    faults = [
        {"option": option, "message": in_page_words(wording, option)} for option, wording in error.faults
    ]
    return {"faults": faults}


def own_fault(error: Exception, doing: str) -> str:
    """Log an error that was not raised on purpose, with its traceback, and return what to tell the page."""
    logging.getLogger("kameleo_cards.studio").error("The studio failed while %s:", doing, exc_info=error)
    return (
        f"The fault is ours, not yours: the studio met a {type(error).__name__} of its own. "
        "The terminal where it runs has the details, for a bug report."
    )


def in_page_words(wording: str, option: str | None = None) -> str:
    """A message that stands by its option's control need not begin with that option."""
    if option:
        wording = wording.removeprefix(f"{named(option)}: ")
    message = spelt(wording, _as_label)
    starts_with_word = message.partition(" ")[0].isalpha()
    return message[:1].upper() + message[1:] if starts_with_word else message


def _as_label(option: str, value: str | None) -> str:
    return f"“{label_of(option)}: {value}”" if value else f"“{label_of(option)}”"
