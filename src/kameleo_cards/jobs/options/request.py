"""A request: named options, each of which reads what was typed, or given in Python, into its own type."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from kameleo_cards.jobs.options.values import read_choice, read_switch
from kameleo_cards.support.errors import OptionError, named
from kameleo_cards.support.text import listed, suggestion

Value = TypeVar("Value", covariant=True)
Item = TypeVar("Item")
Member = TypeVar("Member", bound=StrEnum)


class Topic(StrEnum):
    """A heading in the help. A Request's `topic` holds for the options that it declares itself."""

    OWN = "Options"
    CARDS = "Which cards"
    LOOK = "Look and language"
    PRINTER = "Paper and printer"
    SHEETS = "Sheets and cutting"
    OUTPUT = "Output"


class Option(Generic[Value]):
    """Declared on a Request, it is a flag, a keyword and a field of a form, all under its own name.

    `default` is written as it would be typed. Without one, the option is required.
    """

    name: str
    topic: Topic
    is_required = True
    choices: tuple[str, ...] = ()

    def __init__(
        self,
        read: Callable[[Any], Value],
        metavar: str,
        help: str,
        default: object = None,
        is_argument: bool = False,
    ) -> None:
        self._read, self.metavar, self.help = read, metavar, help
        self.default, self.is_argument = default, is_argument
        self.is_required &= default is None

    def __set_name__(self, owner: type, name: str) -> None:
        if not hasattr(self, "name"):  # another request may borrow it
            self.name, self.topic = name, vars(owner).get("topic", Topic.OWN)

    def __get__(self, request: "Request", owner: type) -> Value:
        value: Value = request.values[self.name]
        return value

    def read(self, given: object) -> Value:
        if given is None and self.is_required:
            raise OptionError(f"{named(self.name)} is missing: {self.help[0].lower()}{self.help[1:-1]}")
        try:
            return self._read(self.default if given is None else given)
        except OptionError as error:
            raise OptionError(f"{named(self.name)}: {error.wording}") from None


class Maybe(Option[Item | None]):
    is_required = False

    def __init__(
        self, read: Callable[[Any], Item], metavar: str, help: str, is_argument: bool = False
    ) -> None:
        super().__init__(lambda it: None if it is None else read(it), metavar, help, is_argument=is_argument)


class Many(Option[tuple[Item, ...]]):
    """It may be repeated, or given as a list."""

    is_required = False

    def __init__(self, read: Callable[[Any], Item], metavar: str, help: str) -> None:
        super().__init__(lambda given: tuple(map(read, each_of(given))), metavar, f"{help} May be repeated.")


class Switch(Option[bool]):
    def __init__(self, help: str) -> None:
        super().__init__(read_switch, "", help, default=False)


class OneOf(Option[Member]):
    def __init__(self, choices: type[Member], help: str, default: Member | None = None) -> None:
        super().__init__(read_choice(choices), "|".join(choices), help, default and default.value)
        self.choices = tuple(choices)


def each_of(given: object) -> list[object]:
    if isinstance(given, Iterable) and not isinstance(given, str | bytes):
        return list(given)
    return [] if given is None else [given]


class Request:
    """Raises OptionError unless its options make sense. None stands for an option that is left out."""

    def __init__(self, /, **given: object) -> None:
        options = self.options()
        for name in given.keys() - options.keys():
            raise TypeError(f"there is no option {name!r}{suggestion(name, options)}: use {listed(options)}")
        self.given: Mapping[str, object] = {name: value for name, value in given.items() if value is not None}
        self.values: Mapping[str, Any] = {name: it.read(given.get(name)) for name, it in options.items()}
        self.check()

    @classmethod
    def options(cls) -> dict[str, Option[Any]]:
        """Those of each base in turn, and then its own."""
        found: dict[str, Option[Any]] = {}
        for base in cls.__bases__:
            if issubclass(base, Request):
                found |= base.options()
        return found | {name: value for name, value in vars(cls).items() if isinstance(value, Option)}

    def but(self, **changes: object) -> Self:
        """The same request, with these options given differently."""
        return type(self)(**{**self.given, **changes})

    @property
    def source(self) -> Path | None:
        """The file that the job reads, if any."""
        return None

    def check(self) -> None:
        """Refuse options that make no sense together. Whoever overrides this calls super()."""
