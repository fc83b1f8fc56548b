import pytest

from kameleo_cards.jobs.kit import Kit
from kameleo_cards.support.errors import OptionError
from tests.paper import read_pages

LENGTHS = {
    "1.5": 1.5, "1,5": 1.5, "1,5 mm": 1.5, "0.15CM": 1.5, "0,05in": 1.27, '1/16"': 1.5875, "1½": 1.5,
    "1 1/2mm": 1.5, "3.6pt": 1.27, "1e0": 1, "0,125": 0.125,
}  # fmt: skip


@pytest.mark.parametrize(("typed", "mm"), LENGTHS.items())
def test_every_length_is_read_alike(typed, mm):
    job = Kit(bleed=typed, stock=typed, back_offset=f"{typed};{typed}")
    assert (job.printing.bleed, job.kit.stock, *job.printing.back_offset) == pytest.approx([mm] * 4)


@pytest.mark.parametrize(
    ("option", "typed", "mm"),
    [
        ("card_size", "2.5x3.5in", (63.5, 88.9)),
        ("card_size", '2½" × 3½"', (63.5, 88.9)),
        ("card_size", "63,5x88,9", (63.5, 88.9)),
        ("card_size", "63mm x 3.5in", (63, 88.9)),
        ("paper", "29,7x21 cm", (210, 297)),
        ("paper", "8 1/2 x 11 in", (215.9, 279.4)),
        ("paper", "US Letter", (215.9, 279.4)),
        ("paper", "A5", (148, 210)),
        ("paper", (297, "210mm"), (210, 297)),
        ("back_offset", "1,5", (1, 5)),
        ("back_offset", "1,5,-2", (1.5, -2)),
        ("back_offset", "−1,5, 2", (-1.5, 2)),
        ("back_offset", "1,5,2,5", (1.5, 2.5)),
        ("back_offset", "1 -2", (1, -2)),
        ("back_offset", (1e-7, -0.5), (1e-7, -0.5)),
    ],
)
def test_pairs(option, typed, mm):
    assert Kit.options()[option].read(typed) == pytest.approx(mm)


@pytest.mark.parametrize(
    ("option", "typed", "words"),
    [
        ("back_offset", "1,5,2", "write 1,5.2 or 1.5,2"),
        ("back_offset", "1e999,0", "inf mm"),
        ("bleed", "1,250", "not a length"),
        ("bleed", "1/0", "not a length"),
        ("bleed", "3 feet", "not a length"),
        ("bleed", "3cm", "30 mm is not from 0 to 20"),
        ("paper", (1, 2, 3), "no paper"),
    ],
)
def test_what_is_doubtful_is_refused_by_name(option, typed, words):
    with pytest.raises(OptionError, match=words) as raised:
        Kit(**{option: typed})
    assert raised.value.options == [option]


@pytest.mark.parametrize("arguments", ["--paper 8.5x11", "--card-size 2.5x3.5"])
def test_bare_inches_are_asked_about(run, arguments):
    result = run("export", *arguments.split())
    assert result.exit_code == 1
    assert f"Write {arguments.split()[1]}in" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "--back-offset 1,16",
        "--paper letter --back-offset 13,-7.5",
        "--bleed 1/8in --marks none --layout fold",
    ],
)
def test_what_export_accepts_kit_accepts(run, starter, tmp_path, arguments):
    for command in ("export", "kit"):
        assert run(command, starter, *arguments.split(), "-o", "x.pdf").exit_code == 0
    for page in read_pages((tmp_path / "x.pdf").read_bytes()):
        rules = [label for label in page.labels if label.size > 7.1]
        assert all(abs(x.x) < page.width / 2 and abs(x.y) < page.height / 2 for x in rules)
