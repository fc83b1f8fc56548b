"""What is remembered about a user's printer: options as they were typed, in the configuration folder."""

import os
from pathlib import Path
from typing import Any

import yaml
from platformdirs import user_config_path

from kameleo_cards.jobs.options.press import PressOptions
from kameleo_cards.support.errors import (
    KameleoError,
    OutputError,
    as_keyword,
    named,
    reason_for,
    spelt,
)
from kameleo_cards.support.files import write_whole, writing
from kameleo_cards.support.text import listed, quoted, suggestion

Settings = dict[str, str]

FOLDER_VARIABLE = "KAMELEO_CARDS_CONFIG"
_FORMAT = "1"
_LARGEST_FILE = 4096
_HEADING = "# Written by 'kameleo-cards printer'. Each value is what you would type after the option.\n"


SETTINGS = ("paper", "flip", "layout", "margin", "scale", "back_offset")


def settings_path() -> Path:
    folder = os.environ.get(FOLDER_VARIABLE) or user_config_path("kameleo-cards", appauthor=False)
    return Path(folder) / "printer.yaml"


def save_settings(settings: Settings) -> None:
    path = settings_path()
    try:
        if settings:
            text = yaml.safe_dump({"format": int(_FORMAT), **settings}, sort_keys=False, allow_unicode=True)
            write_whole(path, (_HEADING + text).encode())
        elif os.path.lexists(path):
            with writing(path):
                path.unlink(missing_ok=True)
    except OutputError as error:
        raise OutputError(f"{error.wording} (the variable {FOLDER_VARIABLE} names the folder)") from None


class SettingsError(KameleoError):
    def __init__(self, fault: str, line: int | None = None) -> None:
        super().__init__(
            f"{settings_path()}{f':{line}' if line else ''}: the saved printer cannot be read: {fault}. "
            f"Mend it, forget it with 'kameleo-cards printer --reset', or print with {named('no_saved')}"
        )


def load_settings() -> Settings:
    if not os.path.lexists(settings_path()):
        return {}
    settings: Settings = {}
    for name, value, line in _entries(_read()):
        if name in settings:
            raise SettingsError(f"{quoted(name)} is there twice", line)
        _check(name, value, line)
        settings[name] = value
    return {name: settings[name] for name in SETTINGS if name in settings}


def _read() -> bytes:
    try:
        if not settings_path().is_file():
            raise SettingsError("it is not a file")
        with settings_path().open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise SettingsError(reason_for(error)) from None
    if len(data) > _LARGEST_FILE:
        raise SettingsError(f"it is over {_LARGEST_FILE} bytes")
    return data


def _entries(data: bytes) -> list[tuple[str, str, int]]:
    """Each key, its value as typed, and its line."""
    try:
        tree = yaml.compose(data, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise SettingsError("it is not YAML", mark and mark.line + 1) from None
    if tree is None:
        return []
    pairs: list[Any] = tree.value if isinstance(tree, yaml.MappingNode) else [(tree, None)]
    for key, value in pairs:
        if not (isinstance(key, yaml.ScalarNode) and isinstance(value, yaml.ScalarNode)):
            raise SettingsError("each line should be like 'paper: a4'", key.start_mark.line + 1)
    return [(key.value.replace("-", "_"), value.value, key.start_mark.line + 1) for key, value in pairs]


def _check(name: str, value: str, line: int) -> None:
    if name == "format":
        if value != _FORMAT:
            raise SettingsError(f"this version knows format {_FORMAT}, and not {quoted(value)}", line)
    elif name not in SETTINGS:
        raise SettingsError(f"{quoted(name)}{suggestion(name, SETTINGS)} is not {listed(SETTINGS)}", line)
    else:
        try:
            PressOptions.own_options()[name].read(value)
        except KameleoError as error:
            raise SettingsError(spelt(error.wording, as_keyword), line) from None
