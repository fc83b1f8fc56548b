"""What passes between the program and its helper process, and the limits that both know."""

import pickle
from enum import Enum, auto
from typing import IO, Any

from kameleo_cards.support.codes import Code
from kameleo_cards.theming.refusal import Refusal

MOST_SECONDS = 10.0
"""To read a picture and draw it at one size."""
MOST_MEMORY = 2 * 1024**3
MOST_PICTURE_BYTES = 20 * 1024**2
READY = b"ready to draw\n"
_HEADER_BYTES = 8


class Reply(Enum):
    DONE = auto()
    REFUSED = auto()
    NEEDS_FILE = auto()


def out_of_memory() -> Refusal:
    return Refusal(
        Code.TOO_LARGE,
        "takes too much memory to draw: make its patterns and effects smaller, or export it as a PNG",
    )


def send(pipe: IO[bytes], message: object) -> None:
    data = pickle.dumps(message)
    rest = memoryview(len(data).to_bytes(_HEADER_BYTES) + data)
    while rest:
        rest = rest[pipe.write(rest) :]


def receive(pipe: IO[bytes]) -> Any:
    return pickle.loads(_read(pipe, int.from_bytes(_read(pipe, _HEADER_BYTES))))


def _read(pipe: IO[bytes], count: int) -> bytearray:
    data = bytearray()
    while len(data) < count:
        if not (more := pipe.read(min(count - len(data), 1 << 16))):
            raise EOFError
        data += more
    return data
