"""The helper process itself: it sets its own limits, and then does one task at a time."""

import faulthandler
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import resvg_py

from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import quoted
from kameleo_cards.theming.refusal import Refusal
from kameleo_cards.theming.svg.document import prepare
from kameleo_cards.theming.svg.page import Page
from kameleo_cards.theming.svg.protocol import MOST_MEMORY, READY, Reply, out_of_memory, receive, send

_BROWSER_DPI = 96
_FAMILIES = (
    "font_family",
    "serif_family",
    "sans_serif_family",
    "cursive_family",
    "fantasy_family",
    "monospace_family",
)
_PR_SET_PDEATHSIG = 1

_requests, _replies = sys.stdin.buffer, sys.stdout.buffer


def serve() -> None:
    """Until the pipe is closed."""
    _end_with_parent()
    _limit_memory()
    _replies.write(READY)
    _replies.flush()
    with suppress(EOFError):
        while True:
            task, arguments, seconds = receive(_requests)
            # The parent keeps the time. Should it be gone, this watchdog works even while resvg draws.
            faulthandler.dump_traceback_later(max(seconds, 0) + 1, exit=True)
            reply = _outcome(task, arguments)
            faulthandler.cancel_dump_traceback_later()
            _answer(*reply)


def _answer(reply: Reply, value: object) -> None:
    send(_replies, (reply, value))
    _replies.flush()


def _outcome(task: str, arguments: Sequence[object]) -> tuple[Reply, object]:
    try:
        return Reply.DONE, TASKS[task](*arguments)
    except Refusal as refusal:
        return Reply.REFUSED, refusal
    except MemoryError:
        return Reply.REFUSED, out_of_memory()
    except BaseException as error:  # a panic of resvg is no Exception
        message = f"cannot be drawn ({quoted(str(error))}): save it as plain SVG"
        return Reply.REFUSED, Refusal(Code.BAD_PICTURE, message)


def _prepare(data: bytes, name: str) -> tuple[Page, list[str]]:
    return prepare(data, name, _file_from_parent)


def _file_from_parent(name: str) -> bytes:
    """The parent guards the theme's folder, and watches each file that is asked for."""
    _answer(Reply.NEEDS_FILE, name)
    answer: bytes | Refusal = receive(_requests)
    if isinstance(answer, Refusal):
        raise answer
    return answer


def _draw(markup: str, width: int, height: int, fonts: list[str]) -> bytes:
    """A PNG, as large as fits in the width and height."""
    return resvg_py.svg_to_bytes(
        markup,
        width=width,
        height=height,
        dpi=_BROWSER_DPI,
        skip_system_fonts=True,
        font_files=fonts,
        **dict.fromkeys(_FAMILIES, "Fira Sans"),  # type: ignore[arg-type]
    )


TASKS: dict[str, Callable[..., Any]] = {"prepare": _prepare, "draw": _draw}


def _end_with_parent() -> None:
    """Python's own handler of Ctrl-C would wait for resvg."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _limit_memory() -> None:
    """Windows has no such limit, and macOS refuses or ignores it."""
    if sys.platform != "win32":
        import resource

        for limit, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, MOST_MEMORY)):
            with suppress(ValueError, OSError):
                resource.setrlimit(limit, (most, most))
