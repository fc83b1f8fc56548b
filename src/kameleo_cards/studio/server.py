"""The web server. It listens on loopback, and answers only under its own host name and its secret."""

import json
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from kameleo_cards.lettering.fonts import FIRA_SANS
from kameleo_cards.studio.desk import Desk
from kameleo_cards.studio.forms import refusal
from kameleo_cards.support.errors import KameleoError, named, reason_for

_LOOPBACK = "127.0.0.1"
LARGEST_REQUEST = 4 * 1024 * 1024
_PAGE = Path(__file__).parent / "page"
# Named here, since a system's own table may be wrong about scripts.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".ttf": "font/ttf"}
_BY_LINK = ("thumbnail", "page", "file")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def serve(desk: Desk, port: int, ready: Callable[[str], None]) -> None:
    """Until Ctrl-C. `ready` is given the whole address."""
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        raise KameleoError(
            f"cannot listen on port {port}: {reason_for(error)}; leave out {named('port')}"
        ) from None
    with listener:
        host, secret = f"{_LOOPBACK}:{listener.getsockname()[1]}", secrets.token_urlsafe(24)
        application = _application(desk, host, secret)
        config = uvicorn.Config(
            application,
            log_level="critical",
            lifespan="off",
            ws="none",
            timeout_graceful_shutdown=1,
            proxy_headers=False,
        )
        ready(f"http://{host}/{secret}/")
        uvicorn.Server(config).run([listener])


def _application(desk: Desk, host: str, secret: str) -> Starlette:
    files = {path.name: path for path in _PAGE.iterdir()} | {"": _PAGE / "index.html"}
    files |= {
        f"{role.name.lower()}.ttf": Path(stack.files[0].loaded.face.filename)
        for role, stack in FIRA_SANS.items()
    }

    async def respond(request: Request) -> Response:
        given, _, name = request.path_params["path"].partition("/")
        is_own = request.headers.get("host") == host and request.headers.get("origin") in (
            None,
            f"http://{host}",
        )
        if not (is_own and secrets.compare_digest(given.encode(errors="replace"), secret.encode())):
            return PlainTextResponse("Open the address that the studio printed.", 403)
        if name in files and request.method != "POST":
            return Response(files[name].read_bytes(), media_type=_TYPES[files[name].suffix])
        if request.method != "POST" and name.removeprefix("ask/") not in _BY_LINK:
            return PlainTextResponse("There is no such page.", 404)
        body = bytearray()
        with suppress(ClientDisconnect):
            async for part in request.stream():
                if len(body := body + part) > LARGEST_REQUEST:
                    return _json({"error": "This is too large for the studio: use the command line."}, 413)
        return await run_in_threadpool(
            _answer, desk, name.removeprefix("ask/"), bytes(body) or request.query_params.get("q", "{}")
        )

    async def endpoint(request: Request) -> Response:
        response = await respond(request)
        response.headers.update(_HEADERS)
        return response

    return Starlette(routes=[Route("/{path:path}", endpoint, methods=["GET", "POST"])])


def _answer(desk: Desk, question: str, body: bytes | str) -> Response:
    try:
        answer = desk.answer(question, json.loads(body))
    except KameleoError as error:
        return _json(refusal(error), 422)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return _json({"error": "The studio did not understand that: reload the page."}, 400)
    if isinstance(answer, bytes):
        return Response(answer, media_type="application/pdf" if question == "file" else "image/png")
    return _json(answer, 200)


def _json(value: object, status: int) -> Response:
    return Response(json.dumps(value), status, media_type="application/json")
