"""The type of what is read from JSON or written as it."""

from typing import Any

Json = dict[str, Any]
