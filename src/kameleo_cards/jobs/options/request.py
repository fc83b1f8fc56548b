"""How options are declared: one by one, in groups that jobs share, and in the request that a job is."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import Any, Generic, Self, TypeVar, cast, overload

from kameleo_cards.jobs.options.values import read_choice, read_switch
from kameleo_cards.support.errors import Gathered, OptionError, blaming, named
from kameleo_cards.support.text import listed, suggestion

Value = TypeVar("Value", covariant=True)
Item = TypeVar("Item")
Member = TypeVar("Member", bound=StrEnum)
Group = TypeVar("Group", bound="OptionGroup")


class Topic(StrEnum):
    """A heading in the help. A group's `topic` holds for the options that it declares itself."""

    OWN = "Options"
    CARDS = "Which cards"
    LOOK = "Look and language"
    PRINTER = "Paper and printer"
    SHEETS = "Sheets and cutting"
    OUTPUT = "Output"


class Option(Generic[Value]):
    """Declared once, it is a flag, a keyword and a field of a form, all under its own name.

    `default` is written as it would be typed. Without one, the option is required.
    """

    name = ""
    topic: Topic | None = None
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
        if default is not None:
            self.is_required = False

    def under(self, topic: Topic) -> Self:
        """In another part of the help than the rest of its group."""
        self.topic = topic
        return self

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name
        self.topic = self.topic or vars(owner).get("topic", Topic.OWN)  # another group may borrow it

    @overload
    def __get__(self, group: None, owner: type) -> Self: ...

    @overload
    def __get__(self, group: "OptionGroup", owner: type) -> Value: ...

    def __get__(self, group: "OptionGroup | None", owner: type) -> Any:
        """On the class it is the option, and on an instance its value."""
        return self if group is None else group.values[self.name]

    def read(self, given: object) -> Value:
        if given is None and self.is_required:
            raise OptionError(f"{named(self.name)} is missing: {self.help[0].lower()}{self.help[1:-1]}")
        try:
            with blaming(self.name):
                return self._read(self.default if given is None else given)
        except OptionError as error:
            raise OptionError(f"{named(self.name)}: {error.wording}") from None


class Maybe(Option[Item | None]):
    """Its value is None if it is left out."""

    is_required = False

    def __init__(
        self, read: Callable[[Any], Item], metavar: str, help: str, is_argument: bool = False
    ) -> None:
        def read_if_given(given: object) -> Item | None:
            return None if given is None else read(given)

        super().__init__(read_if_given, metavar, help, is_argument=is_argument)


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


class OptionGroup:
    """Options that belong together, with what is made of them. None stands for one that is left out."""

    def __init__(self, /, **given: object) -> None:
        self.given: Mapping[str, object] = {name: value for name, value in given.items() if value is not None}
        self.values: dict[str, Any] = {}
        wrong = Gathered()
        for name, option in self.own_options().items():
            with wrong.step():
                self.values[name] = option.read(given.get(name))
        wrong.raise_any()

    @classmethod
    def own_options(cls) -> dict[str, Option[Any]]:
        return _declared(cls, Option)

    def check(self) -> None:
        """Refuse options that make no sense together."""


class Takes(Generic[Group]):
    """Says that a request takes a group's options, or `only` some. The others keep their defaults."""

    def __init__(self, group: type[Group], only: Sequence[str] = ()) -> None:
        self._group, declared = group, group.own_options()
        self.options = {name: declared[name] for name in only} if only else declared

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, request: "Request", owner: type) -> Group:
        return cast(Group, request.groups[self._name])

    def read(self, given: Mapping[str, object]) -> Group:
        return self._group(**{name: given.get(name) for name in self.options})


class Request(OptionGroup):
    """All that a job is asked: the groups that it takes, and options of its own.

    Making one raises OptionError unless they make sense, with a fault for each that does not.
    """

    def __init__(self, /, **given: object) -> None:
        options = self.options()
        for name in given:
            if name not in options:
                raise TypeError(
                    f"there is no option {name!r}{suggestion(name, options)}: use {listed(options)}"
                )
        # `but` reads them again, which an iterator would not survive.
        given = {name: list(value) if isinstance(value, Iterator) else value for name, value in given.items()}
        self.groups: dict[str, OptionGroup] = {}
        wrong = Gathered()
        for name, taken in _declared(type(self), Takes).items():
            with wrong.step():
                self.groups[name] = taken.read(given)
        with wrong.step():
            super().__init__(**given)
        wrong.raise_any()
        for group in (*self.groups.values(), self):
            with wrong.step():
                group.check()
        wrong.raise_any()

    @classmethod
    def options(cls) -> dict[str, Option[Any]]:
        """Those of each group in turn, and then its own."""
        options: dict[str, Option[Any]] = {}
        for taken in _declared(cls, Takes).values():
            options |= taken.options
        return options | cls.own_options()

    def but(self, **changes: object) -> Self:
        """The same request, with these options given differently."""
        return type(self)(**{**self.given, **changes})


def _declared(owner: type, kind: type[Item]) -> dict[str, Item]:
    """The attributes of this kind, by name, with those of base classes first."""
    attributes = (pair for base in reversed(owner.__mro__) for pair in vars(base).items())
    return {name: value for name, value in attributes if isinstance(value, kind)}
