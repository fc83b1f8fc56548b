"""The docs are run, and compared with the program."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
import typer

from kameleo_cards.cli.app import COMMANDS, app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
ENDING = [command for command in COMMANDS if command != "studio"]


def text_of(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)


def run_lines(run, lines):
    for line in filter(None, lines):
        program, *arguments = shlex.split(line.partition(">")[0].replace("--watch", ""), comments=True)
        result = run(*arguments, input="")
        assert program == "kameleo-cards"
        assert result.exit_code == 0, f"{line}\n{result.output}"


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.name)
def test_the_commands_in_the_docs_work(run, page):
    run_lines(run, "".join(blocks(page, "sh")).splitlines())


def examples_of(run, command):
    return re.findall(rf"^    (kameleo-cards {command}.*)", run(command, "--help").stdout, re.MULTILINE)


@pytest.mark.parametrize("command", ENDING)
def test_the_help_has_an_example(run, command):
    assert examples_of(run, command)


@pytest.mark.slow
@pytest.mark.parametrize("command", ENDING)
def test_the_examples_in_the_help_work(run, command):
    if command != "new":
        run("new", "my-deck.yaml")
    run_lines(run, examples_of(run, command))


def test_the_python_examples_work():
    result = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 10
    assert not result.failed


def test_the_example_catalogue_is_valid(checked):
    (example,) = blocks("catalogue.md", "yaml")
    assert not checked(example).problems


def documented_options(command):
    (row,) = re.findall(rf"^\| `{command}\b.*", text_of("commands.md"), re.MULTILINE)
    inherited = map(documented_options, re.findall(r"the options of `(\w+)`", row))
    return set(re.findall(r"`(--[\w-]+)`", row)).union(*inherited)


@pytest.mark.parametrize("name", COMMANDS)
def test_the_documented_options_are_the_accepted_ones(name):
    command = typer.main.get_command(app).get_command(None, name)
    accepted = {
        option for parameter in command.params for option in parameter.opts if option.startswith("--")
    }
    assert documented_options(name) == accepted


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r'(?:\]\(|src=")([\w./-]+)(?:#([\w-]+))?', text_of(page)):
        assert (page.parent / target).exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(page.parent / target), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_help_groups_commands_by_purpose_and_options_by_topic(run):
    def heading_above(entry, *command):
        return re.findall(r"^(\S.*):$", run(*command, "--help").stdout.split(f"\n  {entry} ")[0], re.M)[-1]

    assert heading_above("export") == "Print a game"
    assert heading_above("answer") == "Play and learn"
    assert heading_above("--starter", "game") == "Options"
    assert heading_above("--paper", "game") == "Paper and printer"
    assert heading_above("--low-ink", "game") == "Look and language"
