"""The player as one HTML file, which needs no other."""

import gzip
import hashlib
import json
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from string import Template

from kameleo_cards.art.style import Style
from kameleo_cards.products.player.fonts import font_rules
from kameleo_cards.products.player.modules import joined_script
from kameleo_cards.products.player.pictures import data_url, icon_png
from kameleo_cards.products.player.source import read_source
from kameleo_cards.products.player.stylesheet import stylesheet
from kameleo_cards.support.json_data import Json

_FAVICON_PIXELS = 64
_GZIP_SYSTEM_BYTE = 9
_UNKNOWN_SYSTEM = 255


def page_html(data: Json, styles: Sequence[Style]) -> bytes:
    """`styles` are those that the data was made with."""
    style = styles[0]
    text = compact_json(data)
    script, rules = joined_script(), stylesheet(style, style.deck_name)
    fonts = font_rules(style.theme.typeface, "".join([text, script, rules, style.deck_name]))
    site_head = Template(read_source("site-head.html")).substitute(
        tagline=escape(style.words("tagline")),
        colour=f"#{style.theme.palette.brand.main.full}",
        favicon=data_url("image/png", icon_png(style, _FAVICON_PIXELS)),
    )
    not_started = Template(read_source("not-started.html")).substitute(
        title=escape(style.deck_name),
        needs_scripts=_paragraphs("player_needs_scripts", styles),
        not_started=_paragraphs("player_not_started", styles),
    )
    return whole_page(
        language=style.words.language,
        title=style.deck_name,
        css="\n".join([rules, *fonts]),
        data_text=text,
        script=script,
        site_head=site_head,
        not_started=not_started,
    )


def compact_json(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def whole_page(
    *,
    language: str,
    title: str,
    css: str,
    data_text: str,
    script: str,
    site_head: str = "",
    not_started: str = "",
) -> bytes:
    """`site_head` and `not_started` are HTML, which a page in a frame does without."""
    page = Template(read_source("index.html")).substitute(
        language=escape(language),
        policy=_content_policy(script),
        title=escape(title),
        site_head=site_head,
        styles=f"<style>\n{css}\n</style>",
        not_started=not_started,
        data=_packed_data(data_text),
        script=f"<script>{script}</script>",
    )
    return page.encode()


def _content_policy(script: str) -> str:
    """Only this very script may run, and nothing may be fetched from another host."""
    checksum = b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return (
        f"default-src 'none'; script-src 'sha256-{checksum}'; style-src 'unsafe-inline'; "
        "img-src data: 'self'; font-src data:; manifest-src 'self'; worker-src 'self'; "
        "base-uri 'none'; form-action 'none'"
    )


def _paragraphs(key: str, styles: Sequence[Style]) -> str:
    return "".join(
        f'<p lang="{escape(style.words.language)}">{escape(style.words(key))}</p>' for style in styles
    )


def _packed_data(text: str) -> str:
    """As base64, no text of a user's can end its element."""
    packed = bytearray(gzip.compress(text.encode(), mtime=0))
    packed[_GZIP_SYSTEM_BYTE] = _UNKNOWN_SYSTEM  # some versions of Python record which system made it
    return b64encode(packed).decode()
