"""The web server. It listens on loopback, and answers only under its own host name and its secret."""

import json
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from kameleo_cards.lettering.fonts import FIRA_SANS
from kameleo_cards.studio.asking import MalformedError, Sent, own_fault, refusal
from kameleo_cards.studio.desk import Desk
from kameleo_cards.support.errors import KameleoError, named, reason_for
from kameleo_cards.support.json_data import Json

LARGEST_REQUEST = 4 * 1024 * 1024
_LOOPBACK = "127.0.0.1"
_HTTP_PORT = 80
_PAGE = Path(__file__).parent / "page"
# Named here, since a system's own table may be wrong about scripts.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_POLICY = "Content-Security-Policy"
_HEADERS = {
    _POLICY: "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_FRAMED_POLICY = "frame-ancestors 'self'"
"""For a PDF, and for the player, whose page states the rest of its policy itself."""


def serve(desk: Desk, port: int, ready: Callable[[str], None]) -> None:
    """Until Ctrl-C. `ready` is given the whole address."""
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        raise KameleoError(
            f"cannot listen on port {port}: {reason_for(error)}; leave out {named('port')}"
        ) from None
    with listener:
        site = StudioSite(desk, listener.getsockname()[1])
        config = uvicorn.Config(
            site.application,
            log_level="critical",
            lifespan="off",
            ws="none",
            timeout_graceful_shutdown=1,
            proxy_headers=False,
        )
        ready(site.address)
        uvicorn.Server(config).run([listener])


class StudioSite:
    """The page's files and the desk's answers, under one secret address."""

    def __init__(self, desk: Desk, port: int) -> None:
        self._desk, self._secret, self._files = desk, secrets.token_urlsafe(24), _page_files()
        self._hosts = [f"{_LOOPBACK}:{port}"]
        if port == _HTTP_PORT:  # browsers leave this one out
            self._hosts.insert(0, _LOOPBACK)
        self.address = f"http://{self._hosts[0]}/{self._secret}/"
        self.application = Starlette(routes=[Route("/{path:path}", self._endpoint, methods=["GET", "POST"])])

    async def _endpoint(self, request: Request) -> Response:
        try:
            response = await self._respond(request)
        except MalformedError as error:
            response = _json(refusal(error), 400)
        except KameleoError as error:
            response = _json(refusal(error), 422)
        except Exception as error:
            # The path is logged without its secret.
            message = own_fault(error, f"answering {request.path_params['path'].partition('/')[2]!r}")
            response = _json({"faults": [{"option": None, "message": message}]}, 500)
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    async def _respond(self, request: Request) -> Response:
        secret, _, name = request.path_params["path"].partition("/")
        if not self._is_own(request, secret):
            return PlainTextResponse("Open the address that the studio printed.", 403)
        question = name.removeprefix("ask/")
        if request.method == "POST":
            body = await _body_of(request)
            if body is None:
                too_large = KameleoError("this is too large for the studio: use the command line")
                return _json(refusal(too_large), 413)
            return await run_in_threadpool(self._answer, question, body)
        if name in self._files:
            return Response(self._files[name].read_bytes(), media_type=_TYPES[self._files[name].suffix])
        if name.startswith("ask/") and not self._desk.may_change_a_deck(question):
            return await run_in_threadpool(self._answer, question, request.query_params.get("q", "{}"))
        return PlainTextResponse("There is no such page.", 404)

    def _is_own(self, request: Request, secret: str) -> bool:
        origins = [None, *(f"http://{host}" for host in self._hosts)]
        return (
            request.headers.get("host") in self._hosts
            and request.headers.get("origin") in origins
            and secrets.compare_digest(secret.encode(errors="replace"), self._secret.encode())
        )

    def _answer(self, question: str, text: bytes | str) -> Response:
        try:
            given = json.loads(text)
        except (ValueError, RecursionError):
            raise MalformedError("it is not JSON") from None
        answer = self._desk.answer(question, given)
        return _file(answer) if isinstance(answer, Sent) else _json(answer, 200)


def _page_files() -> dict[str, Path]:
    """By the path that each is served under. Nothing else on disk can be asked for."""
    files = {path.relative_to(_PAGE).as_posix(): path for path in _PAGE.rglob("*") if path.suffix in _TYPES}
    for role, stack in FIRA_SANS.items():
        files[f"{role.name.lower()}.ttf"] = Path(stack.files[0].loaded.face.filename)
    return {**files, "": _PAGE / "index.html"}


async def _body_of(request: Request) -> bytes | None:
    """None if it is too large."""
    body = bytearray()
    with suppress(ClientDisconnect):
        async for part in request.stream():
            body += part
            if len(body) > LARGEST_REQUEST:
                return None
    return bytes(body)


def _file(sent: Sent) -> Response:
    headers = {}
    if sent.file_name:
        name = quote(sent.file_name, safe="", errors="replace")
        headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{name}"
    if sent.media_type.startswith(("text/html", "application/pdf")):
        headers[_POLICY] = _FRAMED_POLICY
    return Response(sent.data, headers=headers, media_type=sent.media_type)


def _json(value: Json, status: int) -> Response:
    return Response(json.dumps(value), status, media_type="application/json")
