"""No picture can stop the program, and the process that draws them is never left behind."""

import os
import pickle
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import kameleo_cards
from kameleo_cards.rules.grid import Kind
from kameleo_cards.theming.reader import read_theme
from kameleo_cards.theming.svg import drawing
from kameleo_cards.theming.svg.document import prepare
from kameleo_cards.theming.svg.helper import HELPER
from tests.theming.samples import ANT, disc, svg, theme

ENDLESS = svg(
    '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="99999999"/></filter>'
    '<rect width="100" height="100" filter="url(#f)"/>'
)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc, or a limit on memory")


def loaded_with(content):
    return read_theme(Path(theme(ANT, a_svg=content)).resolve())


def colour_of(text):
    return drawing.read_svg(text.encode(), "a.svg", None, True).picture.pixels(200).getpixel((100, 100))


@on_linux
def test_a_picture_that_wants_too_much_memory_is_refused_by_name():
    pattern = '<pattern id="p" width="15000" height="15000" patternUnits="userSpaceOnUse">'
    pattern += '<circle r="45"/></pattern><rect width="100" height="100" fill="url(#p)"/>'
    (problem,) = loaded_with(svg(pattern)).problems
    assert problem.code == "too-large"
    assert problem.message.startswith("'a.svg' takes too much memory")
    assert colour_of(disc("red")) == (255, 0, 0, 255)


@pytest.mark.slow
def test_a_picture_that_never_ends_is_refused_by_name(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(drawing, "MOST_SECONDS", 0.3)
        (problem,) = loaded_with(ENDLESS).problems
    assert problem.code == "too-large"
    assert problem.message.startswith("'a.svg' takes too long")
    assert colour_of(disc("red")) == (255, 0, 0, 255)


def test_a_picture_that_fails_only_when_it_is_large_is_named_too(run, monkeypatch):
    loaded = loaded_with(disc("red"))
    monkeypatch.setattr(loaded.theme.prey[Kind.ANT].picture, "_seconds_left", 0)
    result = run("export", "--cards", 1, "--theme", loaded.folder)
    assert result.exit_code == 1
    assert "the theme's picture 'a.svg'" in result.stderr
    assert not list(Path().rglob("*.pdf"))


def test_filters_count_however_they_are_applied():
    style = '<style>rect{filter:url(#f)}</style><filter id="f"><feGaussianBlur stdDeviation="9"/></filter>'
    (problem,) = loaded_with(svg(style + '<rect width="90" height="90"/>' * 400)).problems
    assert "too many parts or effects" in problem.message


def test_a_marker_that_a_style_sheet_applies_to_itself_is_no_fault():
    marker = '<style>path{marker-end:url(#m)}</style><marker id="m"><path d="M0 0h2v2z"/></marker>'
    assert not loaded_with(svg(marker + '<path d="M9 9h50v50z"/>')).problems


def test_an_outline_is_grown_one_way_at_a_time():
    page, _ = prepare(svg('<filter><feMorphology radius="3 5"/></filter>').encode(), "a.svg", None)
    assert 'radius="3.0 0.0001"' in page.markup
    assert 'radius="0.0001 5.0"' in page.markup


def test_threads_each_get_their_own_picture():
    with ThreadPoolExecutor(4) as threads:
        colours = list(threads.map(colour_of, [disc(f"rgb({red},0,0)") for red in range(8)]))
    assert colours == [(red, 0, 0, 255) for red in range(8)]


def test_a_worker_that_cannot_read_the_theme_does_not_draw_the_built_in_one():
    sent = pickle.dumps(loaded_with(disc("red")).theme)
    Path("look/a.svg").write_text("<svg")
    with pytest.raises(kameleo_cards.KameleoError, match=r"'a\.svg' is damaged"):
        pickle.loads(sent).prey[Kind.ANT](None)


def test_a_helper_that_cannot_start_is_a_clear_error(monkeypatch):
    monkeypatch.setattr(HELPER, "_process", None)
    monkeypatch.setattr(sys, "executable", str(Path("no-python").resolve()))
    with pytest.raises(kameleo_cards.KameleoError, match="cannot be started"):
        colour_of(disc("red"))


def test_a_script_needs_no_guard_and_only_a_theme_needs_the_helper():
    theme(ANT, a_svg=disc("red"))
    Path("script.py").write_text(
        "import sys, kameleo_cards\n"
        "kameleo_cards.render('classic', 1, 'plain.png', dpi=30)\n"
        "print([name for name in sys.modules if 'svg' in name or 'css' in name or 'coloraide' in name])\n"
        "kameleo_cards.render('classic', 1, 'themed.png', dpi=30, theme='look')\n"
    )
    result = subprocess.run([sys.executable, "-W", "error", "script.py"], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("[]\n", "")
    assert Path("themed.png").read_bytes() != Path("plain.png").read_bytes()


def running_in_group(group):
    """The processes, each with the processor time that it has used, in hundredths of a second."""
    found = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            fields = path.read_text().rpartition(")")[2].split()
        except OSError:
            continue
        state, _, its_group, *_, user_time = fields[:12]
        if int(its_group) == group and state != "Z":
            found[int(path.parent.name)] = int(user_time)
    return found


@pytest.mark.slow
@on_linux
@pytest.mark.parametrize(("sent", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_the_helper_ends_with_the_program_in_the_middle_of_a_picture(launch, sent, status):
    program = launch("validate", "--theme", theme(ANT, a_svg=ENDLESS), start_new_session=True)
    while not any(used > 40 for pid, used in running_in_group(program.pid).items() if pid != program.pid):
        assert program.poll() is None
        time.sleep(0.02)
    os.kill(program.pid, getattr(signal, sent))
    assert program.wait() == status
    assert b"Traceback" not in program.stderr.read()
    while left := running_in_group(program.pid):
        assert max(left.values()) < 300, "the helper draws on"
        time.sleep(0.02)
