"""Reads a finished page of the player, as a browser would."""

import gzip
import json
import re
from base64 import b64decode
from collections import defaultdict
from html.parser import HTMLParser
from io import BytesIO

from fontTools.ttLib import TTFont
from PIL import Image


class WebPage(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.attributes = defaultdict(list)
        self.texts = defaultdict(list)
        self._tag = None
        self.feed(path.read_bytes().decode())

    def handle_starttag(self, tag, attributes):
        self._tag = tag
        self.attributes[tag].append(dict(attributes))

    def handle_endtag(self, tag):
        self._tag = None

    def handle_data(self, text):
        self.texts[self._tag].append(text)

    @property
    def data(self):
        packed, _ = self.texts["script"]
        return json.loads(gzip.decompress(b64decode(packed)))

    @property
    def script(self):
        _, script = self.texts["script"]
        return script

    @property
    def css(self):
        (css,) = self.texts["style"]
        return css

    def fonts(self, weight):
        urls = re.findall(rf"@font-face .*font-weight: {weight};.*url\((.*)\)", self.css)
        return [TTFont(_opened(url)) for url in urls]

    @property
    def pictures(self):
        urls = self.data["pictures"]
        urls |= urls.pop("tiles")
        return {name: Image.open(_opened(url)) for name, url in urls.items()}


def _opened(url):
    return BytesIO(b64decode(url.partition(";base64,")[2]))
