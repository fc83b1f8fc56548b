"""Joins the page's modules into one script, since a page that is opened from disk cannot load modules."""

import posixpath
import re
from graphlib import TopologicalSorter
from pathlib import Path
from typing import NamedTuple

from kameleo_cards.products.player.source import SOURCE, read_source

_IMPORT = re.compile(r'^import\s*(\{[\w\s,$]*\})\s*from\s*"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function\*?|const|class) ([\w$]+))", re.MULTILINE)
_UNJOINABLE = re.compile(r"^(?:import|export)\b.*|^const \{[\w\s,$]*\bas\b.*|</script|<!--", re.MULTILINE)


class _Module(NamedTuple):
    code: str
    imports: list[str]


def joined_script(folder: Path = SOURCE, entry: str = "main.js") -> str:
    """The entry and all that it imports. Each module keeps a scope of its own."""
    modules: dict[str, _Module] = {}
    waiting = [entry]
    while waiting:
        if (name := waiting.pop()) not in modules:
            modules[name] = _read_module(folder, name)
            waiting += modules[name].imports
    order = TopologicalSorter({name: module.imports for name, module in modules.items()}).static_order()
    code = "".join(modules[name].code for name in order)
    return f'(() => {{\n"use strict";\nconst joinedModules = {{}};\n{code}}})();\n'


def _read_module(folder: Path, name: str) -> _Module:
    imports = []

    def as_lookup(statement: re.Match[str]) -> str:
        names, path = statement.groups()
        imports.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), path)))
        return f'const {names} = joinedModules["{imports[-1]}"];'

    source = read_source(name, folder)
    exports = ", ".join(exported for _, exported in _EXPORT.findall(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(as_lookup, source))
    if unjoinable := _UNJOINABLE.search(body):
        raise ValueError(f"{name} cannot be joined into the page, because of: {unjoinable[0]}")
    return _Module(f'joinedModules["{name}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n', imports)
