"""A command's flags, made from the options of the requests that it takes."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any, get_type_hints

import typer

from kameleo_cards.cli.terminal import warn
from kameleo_cards.jobs.options.flags import as_flag
from kameleo_cards.jobs.options.request import Many, Option, Request, Switch, Topic
from kameleo_cards.support.errors import KameleoError, named
from kameleo_cards.support.text import quoted

_OTHER_FLAGS = {"output": ["-o"], "colour": ["--color"]}


class Format(Request):
    topic = Topic.OUTPUT
    json = Switch("Print JSON and nothing else.")


def with_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Each parameter of `command` is a Request. What is returned takes their options, as Typer wants."""
    requests: dict[str, type[Request]] = get_type_hints(command)
    del requests["return"]

    def translated(**typed: Any) -> None:
        command(**{parameter: _filled_in(request, typed) for parameter, request in requests.items()})

    options = [option for request in requests.values() for option in request.options().values()]
    translated.__signature__ = inspect.Signature(list(map(_parameter, options)))  # type: ignore[attr-defined]
    translated.__doc__ = command.__doc__
    return translated


class _AsTyped:
    """Stands in for Typer's check of a value's type, which text and switches always pass."""

    def coerce(self, value: object, **_: object) -> object:
        return list(value) if isinstance(value, tuple) else value


def read_as_typed(parameters: list[Any]) -> list[Any]:
    """Turns off Typer's check of these parameters, since it imports pydantic: a fifth of an export's time."""
    for parameter in parameters:
        parameter.get_runtime_param = _AsTyped
    return parameters


def _filled_in(request: type[Request], typed: dict[str, Any]) -> Request:
    given = {name: _meant(option, typed[name]) for name, option in request.options().items()}
    try:
        return request(**given)
    except KameleoError as error:  # only now is it worth loading what finds the other faults
        from kameleo_cards.cli.running import terminal_host
        from kameleo_cards.jobs.running.reading import with_other_faults

        raise with_other_faults(error, request, given, _saved_printer(typed), terminal_host()) from None


def _saved_printer(typed: dict[str, Any]) -> dict[str, str]:
    """Empty if the command would use none. A damaged one is told when the options are right."""
    if typed.get("no_saved", True):
        return {}
    from kameleo_cards.jobs.running.saved_printer import SettingsError, load_settings

    try:
        return load_settings()
    except SettingsError:
        return {}


def _meant(option: Option[Any], typed: object) -> object:
    if not isinstance(typed, list) or isinstance(option, Many):
        return typed
    if len(set(typed)) > 1:  # no error, since a script may override its own defaults in this way
        warn(f"{named(option.name)} takes one value, so only the last is used: {quoted(typed[-1])}")
    return typed[-1]


def _parameter(option: Option[Any]) -> inspect.Parameter:
    """Typer is given text and no defaults, since reading is the option's own work."""
    shows_default = option.default is not None and not isinstance(option, Switch)
    details: dict[str, Any] = {
        "help": f"{option.help}  [default: {option.default}]" if shows_default else option.help,
        "rich_help_panel": "Arguments" if option.is_argument else option.topic,
    }
    flags = [as_flag(option.name), *_OTHER_FLAGS.get(option.name, ())]
    annotation: Any
    if option.is_argument:
        annotation = Annotated[str | None, typer.Argument(metavar=option.metavar, **details)]
    elif isinstance(option, Switch):
        annotation = Annotated[bool | None, typer.Option(*flags, **details)]
    else:  # always a list, or Typer would drop all but the last
        annotation = Annotated[list[str] | None, typer.Option(*flags, metavar=option.metavar, **details)]
    default = inspect.Parameter.empty if option.is_required else None
    return inspect.Parameter(
        option.name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation
    )
