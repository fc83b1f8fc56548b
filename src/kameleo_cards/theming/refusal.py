"""The error for a theme's file that cannot be used."""

from typing import Any

from kameleo_cards.support.codes import Code


class Refusal(Exception):
    """Why a file cannot be used, and what to do."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code

    def __reduce__(self) -> tuple[Any, ...]:
        return Refusal, (self.code, str(self))


class NoSuchFile(Refusal):
    """For a caller that knows better what may have been meant."""
