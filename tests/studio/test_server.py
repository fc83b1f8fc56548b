"""The studio's guards, on a server of the test's own. No browser is needed."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from kameleo_cards.studio.desk import Desk
from kameleo_cards.studio.server import LARGEST_REQUEST
from kameleo_cards.support.errors import KameleoError

CARD = "cards: [{grid: CFF/CAB}]\n"


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_only_its_user_gets_in_and_two_tabs_can_draw_at_once(launch):
    process = launch("studio", "--no-browser")
    address = urlsplit(process.stdout.readline().decode().strip())

    def request(path, body=None, **headers):
        connection = HTTPConnection(address.netloc)
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        return response.status, response.read()

    own = address.path
    assert address.hostname == "127.0.0.1"
    assert request(own)[0] == 200
    assert [request(path)[0] for path in ("/", "/main.js", f"{own[:-2]}/", f"{own}../server.py")] == [
        403,
        403,
        403,
        404,
    ]
    assert (
        request(own, Host=f"example.org:{address.port}")[0]
        == request(f"{own}ask/ping", "{}", Origin="null")[0]
        == 403
    )
    assert request(f"{own}ask/ping", " " * (LARGEST_REQUEST + 1))[0] == 413
    assert [request(f"{own}ask/save", body)[0] for body in (None, "[", "[]", '{"deck": 1}')] == [
        404,
        400,
        400,
        400,
    ]
    deck = json.loads(request(f"{own}ask/open", '{"name": "classic"}')[1])
    bodies = [json.dumps({"deck": {**deck, "cards": [card]}}) for card in deck["cards"][:4]]
    alone = [request(f"{own}ask/preview", body) for body in bodies]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda body: request(f"{own}ask/preview", body), 2 * bodies)) == 2 * alone
    assert launch("studio", "--port", address.port).wait() == 1
    process.send_signal(signal.SIGINT)
    assert process.wait() == 0
    assert b"Traceback" not in process.stderr.read()


@pytest.fixture
def ask():
    Path("home").mkdir()
    Path("outside.yaml").write_text(CARD)
    desk = Desk(Path("home"), "classic")
    return lambda question, **given: desk.answer(question, given)


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_it_reaches_only_catalogues_and_themes_in_its_folder(ask, run):
    run("new", "--theme", "look")
    Path("home/link.yaml").symlink_to("../outside.yaml")
    Path("home/notes.txt").write_text(CARD)
    Path("home/other.yaml").write_text("password: secret")
    deck = ask("open", name="classic")
    assert ask("start")["decks"] == ["classic", "course", "expert", "logic"]
    for name in (
        "../outside.yaml",
        str(Path("outside.yaml").resolve()),
        "link.yaml",
        "notes.txt",
        "other.yaml",
    ):
        for question, given in (("open", {"name": name}), ("save", {"deck": deck, "target": name})):
            with pytest.raises(KameleoError) as refusal:
                ask(question, **given)
            assert "secret" not in str(refusal.value)
    for options in ({"theme": "../look"}, {"language": "../outside.yaml"}, {"output": "a.pdf"}):
        with pytest.raises(KameleoError):
            ask("print", deck=deck, job="export", options=options)
    assert (
        "outside"
        in ask("check", deck={**deck, "theme": "../look", "name": None}, changed=True)["problems"][0][
            "message"
        ]
    )
    assert Path("outside.yaml").read_text() == CARD
    assert len(list(Path("home").iterdir())) == 3


@pytest.mark.parametrize(
    "text",
    [
        "title: |\n  Two\n  lines\ncards:\n- title: 'a # b'  # kept\n  grid: CFF/CAB\n- grid: AB/CF\n# end\n",
        "{cards: [{grid: CFF/CAB, # kept\n title: x}, {grid: AB/CF}]}\r\n",
    ],
)
def test_edits_keep_the_comments_of_any_shape_of_file(ask, text):
    Path("home/a.yaml").write_bytes(text.encode())
    deck = ask("open", name="a.yaml")
    deck["title"], deck["cards"][0]["title"] = "New: one", "null"
    deck["cards"].reverse()
    saved = ask("save", deck=deck, target="a.yaml")
    assert (saved["title"], [card["title"] for card in saved["cards"]]) == ("New: one", ["", "null"])
    assert Path("home/a.yaml").read_text().count("#") == 1 + ("end" in text)


def test_what_cannot_be_kept_is_named_before_anything_is_written(ask):
    text = "cards:\n- &one {title: A, grid: CFF/CAB}\n- {<<: *one, grid: AB/CF}\n"
    Path("home/a.yaml").write_text(text)
    deck = ask("open", name="a.yaml")
    deck["cards"][0]["title"] = "B"
    (loss,) = ask("save", deck=deck, target="a.yaml")["losses"]
    assert "*one on line 3" in loss
    assert Path("home/a.yaml").read_text() == text
    saved = ask("save", deck=deck, target="a.yaml", accepted=[loss])
    assert [card["title"] for card in saved["cards"]] == ["B", "A"]


def test_a_file_that_changed_on_disk_is_not_overwritten_and_a_copy_is_what_was_opened(ask):
    text = "# mine\ncards:\n- title: A  # keep\n  grid: CFF/CAB\n  notes: too\n"
    Path("home/a.yaml").write_text(text)
    deck = ask("open", name="a.yaml")
    deck["cards"][0]["title"] = "Pond"
    Path("home/a.yaml").write_text(CARD)
    with pytest.raises(KameleoError, match="changed on disk"):
        ask("save", deck=deck, target="a.yaml")
    assert Path("home/a.yaml").read_text() == CARD
    ask("save", deck=deck, target="copy")
    assert Path("home/copy.yaml").read_text() == text.replace("title: A", "title: Pond")
    with pytest.raises(KameleoError, match="already exists"):
        ask("save", deck=deck, target="copy")
    restarted = Desk(Path("home"), "classic")
    assert "only the cards" in restarted.answer("save", {"deck": deck, "target": "other"})["losses"][0]
    assert not Path("home/other.yaml").exists()


def test_a_spreadsheet_is_saved_as_a_copy_with_the_authors_columns(ask):
    text = "Week;grid;title\r\n3;CFF/CAB;Old\r\n"
    Path("home/a.csv").write_bytes(text.encode())
    deck = ask("open", name="a.csv")
    deck["cards"][0]["title"] = "New"
    with pytest.raises(KameleoError, match="save a copy"):
        ask("save", deck=deck, target="a.csv")
    assert "Week" in ask("save", deck=deck, target="b.yaml")["losses"][0]
    copy = ask("save", deck=deck, target="b")
    assert Path("home/b.csv").read_bytes().decode("utf-8-sig") == text.replace("Old", "New")
    copy["cards"][0]["title"] = "Newer"
    ask("save", deck=copy, target="b.csv")
    assert Path("home/b.csv").read_bytes().decode("utf-8-sig") == text.replace("Old", "Newer")
