import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import kameleo_cards
from kameleo_cards.rules.grid import Kind
from kameleo_cards.support import workers
from tests.paper import read_pages


@pytest.mark.parametrize(
    ("arguments", "options"),
    [
        ("export --cards 1,2 --paper a4 --bleed 1", {"cards": [1, 2], "paper": (210, 297), "bleed": 1.0}),
        ("export --cards 3-4 --low-ink", {"cards": range(3, 5), "level": None, "low_ink": True}),
        ("kit --part box --part hints --level hard", {"part": ["box", "hints"], "level": "hard"}),
        ("calibrate --back-offset 1,-2", {"back_offset": (1, -2)}),
        ("overview --cards 1", {"cards": 1}),
        ("render --card 1 --dpi 30", {"deck": "classic", "card": 1, "dpi": 30.0}),
        ("generate --count 1 --size 3x3 --seed 2", {"count": 1, "size": (3, 3), "seed": 2}),
    ],
)
def test_a_function_writes_what_its_command_does(run, monkeypatch, arguments, options):
    name = arguments.split()[0]
    run(*arguments.split(), "-o", "typed")
    monkeypatch.setattr(workers, "ProcessPoolExecutor", None)
    assert getattr(kameleo_cards, name)(**options).read_bytes() == Path("typed").read_bytes()


def test_publish_and_new():
    folder = kameleo_cards.publish(kameleo_cards.new("mine.yaml"), target="mpc", cards=[1])
    assert len(read_pages((folder / "print-shop.pdf").read_bytes())) == 2


def test_natural_values(classic):
    assert classic.card(1) is classic.card("1")
    assert kameleo_cards.render(classic, classic.card(7), dpi=10).name == "classic-7-front.png"
    for grid in ([["C", "F"], ["A", "."]], ["CF", "A."], [["caterpillar", Kind.FLY], ("a", None)]):
        assert kameleo_cards.solve(grid).grid.rows == ("CF", "A.")


@pytest.mark.parametrize(
    "options", [{"cards": []}, {"cards": [1.5]}, {"paper": 4}, {"low_ink": "no"}, {"level": 3}, {"deck": 3}]
)
def test_an_unnatural_value_is_an_error_of_ours(options):
    with pytest.raises(kameleo_cards.KameleoError):
        kameleo_cards.export(**options)
    assert not any(Path().iterdir())


def test_an_unknown_keyword_is_a_type_error():
    with pytest.raises(TypeError, match="did you mean 'paper'"):
        kameleo_cards.export(papr="a4")


def test_each_front_end_spells_an_option_in_its_own_way(run):
    assert "--reverse-backs is for paper fed by hand: use it with --layout backs" in (
        run("export", "--reverse-backs").stderr
    )
    with pytest.raises(kameleo_cards.KameleoError, match=r"^'reverse_backs' is .* with layout='backs'$"):
        kameleo_cards.export(reverse_backs=True)


@pytest.mark.parametrize(
    "fail",
    [
        lambda: kameleo_cards.solve("CFF/CA"),
        lambda: kameleo_cards.solve("CFF/CAX"),
        lambda: kameleo_cards.load("absent.yaml"),
        lambda: kameleo_cards.export(paper="8.5x11"),
        lambda: kameleo_cards.export(bleed=-1),
        lambda: kameleo_cards.solve("CFF/CAB").solution.replay(kameleo_cards.solve("AB/CF").grid),
    ],
)
def test_errors_survive_pickling(fail):
    with pytest.raises(kameleo_cards.KameleoError) as raised:
        fail()
    error, copy = raised.value, pickle.loads(pickle.dumps(raised.value))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))


def test_solving_loads_no_drawing_library_and_drawing_changes_no_setting():
    script = """
import sys, kameleo_cards
kameleo_cards.solve("CFF/CAB")
assert not {"reportlab", "PIL", "pypdfium2"} & sys.modules.keys()
from reportlab import rl_config
before = dict(vars(rl_config))
kameleo_cards.export(cards=1)
assert dict(vars(rl_config)) == before
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
