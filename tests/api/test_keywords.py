"""Each command that writes a file is a function, whose typed keywords are that command's options."""

import inspect
from importlib import import_module
from typing import get_args

import pytest

import kameleo_cards
from kameleo_cards.cli.app import COMMANDS
from kameleo_cards.jobs.running.file_jobs import WritingJob


def job_of(command):
    function = import_module(f"kameleo_cards.cli.commands.{command}").command
    return next(iter(inspect.signature(function).parameters.values())).annotation


def keywords_of(name):
    """The function's named parameters, and those that an editor finds behind its **options."""
    *named, options = inspect.signature(getattr(kameleo_cards, name)).parameters.values()
    (keywords,) = get_args(options.annotation)
    return {parameter.name for parameter in named} | keywords.__optional_keys__


@pytest.mark.parametrize("command", [name for name in COMMANDS if issubclass(job_of(name), WritingJob)])
def test_the_keywords_of_a_function_are_the_options_of_its_job(command):
    assert command in kameleo_cards.__all__
    assert keywords_of(command) == set(job_of(command).options())
