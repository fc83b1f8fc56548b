"""The web server and the command: who gets in, and how faults are told. No browser is needed."""

import asyncio
import json
import os
import signal
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit

import pytest

from kameleo_cards.cli.commands.studio import open_in_browser
from kameleo_cards.studio.asking import DRAWING, Sent
from kameleo_cards.studio.server import LARGEST_REQUEST, StudioSite
from kameleo_cards.support.errors import KameleoError

DECK = "cards:\n- grid: CFF/CAB\n- grid: AB/CF\n"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals, links or shell scripts")


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def message(self):
        (fault,) = json.loads(self.body)["faults"]
        return fault["message"]


def call(site, path, body=None, **headers):
    """One request, straight to the application. A path that starts with / is not under the secret."""
    address, sent = urlsplit(site.address), []
    path, _, query = path.partition("?")
    scope = {
        "type": "http",
        "method": "GET" if body is None else "POST",
        "path": path if path.startswith("/") else address.path + path,
        "query_string": query.encode(),
        "headers": [
            (name.encode(), value.encode()) for name, value in {"host": address.netloc, **headers}.items()
        ],
    }

    async def receive():
        return {"type": "http.request", "body": (body or "").encode()}

    async def send(message):
        sent.append(message)

    asyncio.run(site.application(scope, receive, send))
    start, content = sent
    headers = {name.decode(): value.decode() for name, value in start["headers"]}
    return Reply(start["status"], headers, content["body"])


@pytest.fixture
def desk(open_desk):
    Path("a.yaml").write_text(DECK)
    return open_desk("a.yaml")


@pytest.fixture
def site(desk):
    return StudioSite(desk, 8123)


def test_only_its_own_host_origin_and_secret_get_in(site):
    assert call(site, "").status == 200
    assert call(site, "ask/start", "{}", origin="http://127.0.0.1:8123").status == 200
    for path in ("/", "/main.js", f"{urlsplit(site.address).path[:-2]}/", "/é/"):
        assert call(site, path).status == 403
    for host in ("example.org:8123", "127.0.0.1", "127.0.0.1:80"):
        assert call(site, "", host=host).status == 403
    for origin in ("null", "http://127.0.0.1", "http://example.org"):
        assert call(site, "ask/start", "{}", origin=origin).status == 403


def test_port_80_is_left_out_of_host_and_origin(desk):
    site = StudioSite(desk, 80)
    assert site.address.startswith("http://127.0.0.1/")
    assert call(site, "ask/start", "{}", host="127.0.0.1", origin="http://127.0.0.1").status == 200
    assert call(site, "", host="127.0.0.1:80").status == 200
    assert call(site, "", host="127.0.0.1:8123").status == 403


def test_it_serves_the_pages_files_in_their_folders_and_no_others(site):
    assert call(site, "design/tab.js").headers["content-type"].startswith("text/javascript")
    for path in ("../server.py", "design/../../server.py", "design", "types.d.ts"):
        assert call(site, path).status == 404


def test_a_link_cannot_change_a_deck(site):
    assert call(site, "ask/new?q={}").status == 404


def test_a_file_is_sent_by_link_under_its_name(desk, site):
    desk.questions["sample"] = lambda given: Sent(b"%PDF", "application/pdf", given.text("name"))
    reply = call(site, "ask/sample?q=" + quote(json.dumps({"name": 'Año "3"\n.pdf'})))
    assert reply.body == b"%PDF"
    assert reply.headers["content-disposition"] == "attachment; filename*=UTF-8''A%C3%B1o%20%223%22%0A.pdf"


def test_only_the_studio_may_frame_the_player_and_nobody_the_studio(desk, site):
    desk.questions["sample"] = lambda given: Sent(b"<p>", "text/html")
    assert call(site, "ask/sample").headers["content-security-policy"] == "frame-ancestors 'self'"
    assert "frame-ancestors 'none'" in call(site, "").headers["content-security-policy"]


@pytest.mark.parametrize("fault", [TypeError, KeyError])
def test_our_own_error_is_logged_and_owned(desk, site, caplog, fault):
    def broken(given):
        raise fault("planted")

    desk.questions["start"] = broken
    message = call(site, "ask/start", "{}").message
    assert "The fault is ours" in message
    assert "reload" not in message
    assert "in broken" in caplog.text
    assert urlsplit(site.address).path.strip("/") not in caplog.text


def test_what_is_not_a_question_is_refused(site):
    for body in ("", "[", "[]", "null", '{"deck": 1}', "[" * 100_000, "9" * 5000):
        assert call(site, "ask/save", body).status == 400
    assert call(site, "ask/nothing", "{}").status == 400
    assert call(site, "ask/start", " " * (LARGEST_REQUEST + 1)).status == 413


@pytest.mark.parametrize(
    "name", ["x" * 5000 + ".yaml", "x/" * 3000 + "a.yaml", "a\0.yaml", "\ud800.yaml", "", "."], ids=range(6)
)
def test_a_name_that_no_file_can_have_is_refused(ask, site, name):
    deck = ask("start")["view"]["deck"]
    for question, given in (("open", {}), ("save", {"deck": deck, "accepted": []})):
        reply = call(site, f"ask/{question}", json.dumps({**given, "name": name}))
        assert reply.status == 422
        assert len(reply.message) < 400


WRONG_VALUES = (-1, float("inf"), 10**30, "?", [None], {"?": None})


def with_each_fault(given):
    """The same, with one value wrong or missing."""
    for name in given:
        yield {other: value for other, value in given.items() if other != name}
        yield from ({**given, name: wrong} for wrong in WRONG_VALUES)


def test_no_wrong_value_in_an_edit_is_taken_for_our_fault(ask, site):
    view = ask("start")["view"]
    card = view["cards"][0]["key"]
    for right in (
        {"kind": "title", "title": "Pond"},
        {"kind": "fields", "card": card, "fields": {"title": "Pond"}},
        {"kind": "cell", "card": card, "row": 0, "column": 0, "letter": "A"},
        {"kind": "size", "card": card, "rows": 3, "columns": 3},
        {"kind": "grid", "card": card, "grid": "AB/CF"},
        {"kind": "move", "card": card, "by": 1},
    ):
        for edit in with_each_fault(right):
            reply = call(site, "ask/edit", json.dumps({"deck": view["deck"], "edit": edit}))
            assert reply.status != 500, edit


def test_no_wrong_value_in_a_question_is_taken_for_our_fault(ask, site):
    view = ask("start")["view"]
    deck = {"deck": view["deck"]}
    card = {**deck, "card": view["cards"][0]["key"]}
    order = {"product": "cards", "options": {}, "ignoresSaved": False}
    printed = ask("print", **deck, **order)["print"]
    file = {"print": printed["key"], "name": printed["files"][0]["name"]}
    questions = {
        **dict.fromkeys(("open", "undo", "redo", "revert", "problems", "cancel"), deck),
        "recover": {"draft": "0-1"},
        "discard": {"draft": "0-1"},
        **dict.fromkeys(("preview", "pieces", "suggest", "thumbnail", "trial"), card),
        "player": {**card, "stamp": ""},
        "look": {**deck, "revision": 0, "stamp": ""},
        "save": {**deck, "name": None, "accepted": []},
        "generate": {**deck, "options": {"count": "0"}},
        "face": {**card, "side": "front"},
        "print_form": order,
        "print": {**deck, **order},
        "print_page": {**file, "page": 0, "width": 100},
        "print_file": {**file, "isDownload": True},
    }
    for question, right in questions.items():
        for given in with_each_fault(right):
            assert call(site, f"ask/{question}", json.dumps(given)).status != 500, (question, given)
    assert call(site, "ask/print_page", json.dumps({**questions["print_page"], "page": -1})).status == 400


def test_edits_and_looks_do_not_wait_for_a_drawing(ask):
    deck = ask("start")["view"]["deck"]

    def edit_and_look():
        ask("edit", deck=deck, edit={"kind": "title", "title": "Pond"})
        return ask("look", deck=deck, revision=-1, stamp="")

    with ThreadPoolExecutor(1) as pool, DRAWING:
        assert pool.submit(edit_and_look).result(timeout=60)["view"]["title"] == "Pond"


@posix_only
def test_it_reaches_only_catalogues_in_its_folder(open_desk):
    Path("home").mkdir()
    Path("outside.yaml").write_text(DECK)
    Path("home/link.yaml").symlink_to("../outside.yaml")
    Path("home/notes.txt").write_text(DECK)
    Path("home/other.yaml").write_text("password: secret")
    desk = open_desk(root="home")
    started = desk.answer("start", {})
    assert [deck["name"] for deck in started["folder"]["decks"]] == ["classic", "course", "expert", "logic"]
    for name in ("../outside.yaml", str(Path("outside.yaml").resolve()), "link.yaml", "other.yaml"):
        for question, given in (("open", {}), ("save", {"deck": started["view"]["deck"], "accepted": []})):
            with pytest.raises(KameleoError) as refusal:
                desk.answer(question, {**given, "name": name})
            assert "secret" not in str(refusal.value)
    with pytest.raises(KameleoError):
        desk.answer("open", {"name": "notes.txt"})
    assert Path("outside.yaml").read_text() == DECK
    assert len(list(Path("home").iterdir())) == 3


@posix_only
@pytest.mark.parametrize(("program", "is_started"), [("lynx", False), ("www-browser", False), ("mine", True)])
def test_with_no_display_only_a_browser_that_the_user_named_starts(monkeypatch, program, is_started):
    Path(program).write_text("#!/bin/sh\n: > started\n")
    Path(program).chmod(0o755)
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", str(Path.cwd()))
    monkeypatch.setenv("TERM", "xterm")
    if is_started:
        monkeypatch.setenv("BROWSER", program)
    monkeypatch.setattr(webbrowser.sys, "platform", "linux")
    monkeypatch.setattr(webbrowser, "_tryorder", None)  # so that it looks for browsers afresh
    monkeypatch.setattr(webbrowser, "_browsers", {})
    open_in_browser("http://127.0.0.1:8123/")
    assert Path("started").exists() == is_started


class Running:
    """The real program, on a free port."""

    def __init__(self, launch, *arguments):
        self.process = launch("studio", *arguments, "--no-browser")
        self.address = urlsplit(self.process.stdout.readline().decode().strip())
        assert self.address.hostname == "127.0.0.1"

    def ask(self, question, **given):
        connection = HTTPConnection(self.address.netloc)
        connection.request("POST", f"{self.address.path}ask/{question}", json.dumps(given))
        response = connection.getresponse()
        assert response.status == 200
        return json.loads(response.read())


@posix_only
def test_the_program_draws_for_two_tabs_and_keeps_unsaved_work_at_ctrl_c(launch, run, open_desk):
    Path("a.yaml").write_text(DECK)
    studio = Running(launch, "a.yaml")
    view = studio.ask("start")["view"]

    def preview(card):
        return studio.ask("preview", deck=view["deck"], card=card["key"])

    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(preview, 2 * view["cards"]))
    assert together == 2 * [preview(card) for card in view["cards"]]
    assert "cannot listen on port" in run("studio", "--port", studio.address.port).output
    studio.ask("edit", deck=view["deck"], edit={"kind": "title", "title": "Pond"})
    studio.process.send_signal(signal.SIGINT)
    assert studio.process.wait() == 0
    said = studio.process.stderr.read().decode()
    assert "Unsaved work is kept (a.yaml)" in said
    assert "Traceback" not in said
    desk = open_desk()
    (offer,) = desk.answer("start", {})["folder"]["drafts"]
    assert desk.answer("recover", offer)["title"] == "Pond"


@posix_only
def test_the_work_of_a_studio_is_offered_once_it_is_killed(launch, open_desk, wait_until):
    Path("a.yaml").write_text(DECK)
    studio = Running(launch, "a.yaml")
    studio.ask("edit", deck=studio.ask("start")["view"]["deck"], edit={"kind": "title", "title": "Pond"})
    wait_until(lambda: list(Path(os.environ["KAMELEO_CARDS_STATE"]).rglob("*.draft")))
    desk = open_desk()
    assert desk.answer("start", {})["folder"]["drafts"] == []
    studio.process.kill()
    studio.process.wait()
    (offer,) = desk.answer("start", {})["folder"]["drafts"]
    assert desk.answer("recover", offer)["title"] == "Pond"
