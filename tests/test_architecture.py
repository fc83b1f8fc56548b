import ast
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import kameleo_cards

PACKAGE = Path(kameleo_cards.__file__).parent
LAYERS = [
    "support",
    "rules",
    "puzzles.solving",
    "puzzles.reasoning",
    "puzzles.searching",
    "lettering",
    "wording",
    "catalogue",
    "art",
    "theming",
    "printing",
    "products",
    "jobs.options",
    "jobs.running",
    "jobs",
    "api",
    "studio",
    "cli",
    "__main__",
]
MODULES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))
HELPER_PROCESS = ("theming/svg/helper.py", "theming/svg/serving.py")
"""They need `sys` to find Python, and for the pipes between them."""


@cache
def nodes(module):
    return list(ast.walk(ast.parse((PACKAGE / module).read_bytes())))


def imported(module):
    for node in nodes(module):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def layer(name):
    """Of a dotted name inside the package. The package itself exports the API."""
    name = name.removesuffix(".__init__")
    if name == "puzzles":
        return 0
    inside = [index for index, layer in enumerate(LAYERS) if f"{name}.".startswith(f"{layer}.")]
    return inside[0] if name not in ("", "__init__") else LAYERS.index("api")


def dotted(module):
    return ".".join(module.with_suffix("").parts)


def imported_from_package(module):
    for name in imported(module):
        package, _, inside = name.partition(".")
        if package == "kameleo_cards":
            yield inside


def test_imports_run_one_way():
    for module in MODULES:
        for name in imported_from_package(module):
            assert layer(name) <= layer(dotted(module)), f"{module} imports {name}"


def test_only_the_command_line_prints_or_exits():
    for module in (module for module in MODULES if layer(dotted(module)) < LAYERS.index("cli")):
        forbidden = {"typer", "rich"} if module.as_posix() in HELPER_PROCESS else {"typer", "rich", "sys"}
        assert not {name.split(".")[0] for name in imported(module)} & forbidden, module
        names = {node.id for node in nodes(module) if isinstance(node, ast.Name)}
        assert not names & {"print", "input", "exit"}, module
        raised = (ast.unparse(node) for node in nodes(module) if isinstance(node, ast.Raise))
        assert not any("SystemExit" in it for it in raised), module


def test_drawing_code_is_given_its_theme_and_names_no_other():
    drawing = [module for module in MODULES if module.parts[0] in ("art", "printing", "products")]
    for module in (x for x in drawing if "jungle" not in x.parts):
        assert not [name for name in imported(module) if "jungle" in name], module


def test_only_its_own_modules_and_those_that_choose_a_format_know_of_yaml():
    choosers = ("readers.py", "writer.py", "editing.py", "extending.py", "left_behind.py")
    for module in MODULES:
        if module.parts[0] == "catalogue" and "yaml" not in str(module) and module.name not in choosers:
            assert not [name for name in imported(module) if "yaml" in name], module


def test_no_modules_import_one_another():
    """Not even for their types, or inside a function."""
    TopologicalSorter({dotted(module): set(imported_from_package(module)) for module in MODULES}).prepare()


def test_a_class_name_has_one_meaning():
    classes = [
        node.name.lstrip("_")
        for module in MODULES
        for node in nodes(module)
        if isinstance(node, ast.ClassDef)
    ]
    assert [name for name, count in Counter(classes).items() if count > 1] == []
