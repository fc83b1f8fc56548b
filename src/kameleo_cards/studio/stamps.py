"""Short texts that stand for larger values, to tell whether those have changed."""

import hashlib


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def stamp_of(*values: object) -> str:
    """It differs for values that Python writes differently."""
    return digest_of(ascii(values).encode())[:16]
