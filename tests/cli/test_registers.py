"""Lists that must be kept in step when a command or an option is added."""

from pathlib import Path

from kameleo_cards.cli import commands
from kameleo_cards.cli.app import COMMANDS
from kameleo_cards.jobs.generate import Generate


def test_every_command_is_named_in_the_purposes():
    modules = {path.stem for path in Path(commands.__file__).parent.glob("*.py")} - {"__init__"}
    assert modules == set(COMMANDS)


def test_every_option_that_steers_the_search_is_in_the_recipe_of_a_generated_deck():
    typed = {
        "count": 1,
        "level": "hard",
        "size": "4x4",
        "gaps": 7,
        "unique": True,
        "reasoned": True,
        "extend": "logic",
        "seed": 3,
        "chapter": 2,
    }
    assert typed.keys() == Generate.options().keys() - {"output", "force", "jobs"}
    recipe = Generate(**typed)._recipe()
    assert [name for name in typed if f"--{name}" not in recipe] == []
