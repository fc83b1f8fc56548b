"""A long sequence in parts of a given length."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def batched(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    """The last batch holds whatever is left."""
    return [items[first : first + size] for first in range(0, len(items), size)]
