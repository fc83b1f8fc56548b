"""Telling an SVG from a bitmap."""

_GZIP = b"\x1f\x8b"


def is_packed(data: bytes) -> bool:
    """Whether it is compressed, as an .svgz is."""
    return data.startswith(_GZIP)


def is_svg(data: bytes) -> bool:
    head = data[:200].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return head.startswith(b"<") or is_packed(data)
