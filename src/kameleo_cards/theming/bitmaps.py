"""PNG, JPEG and WebP as people have them, made upright, sRGB and free of empty borders."""

import warnings
from contextlib import suppress
from io import BytesIO

from PIL import ExifTags, Image, ImageChops, ImageCms, ImageDraw, ImageFilter, ImageOps

from kameleo_cards.support.codes import Code
from kameleo_cards.theming.refusal import Refusal

MOST_PIXELS = 25_000_000
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_LONGEST_KEPT = 3000
"""The largest use is under 200 mm."""
_FAINT = 6
_OFF_WHITE = 237
_PNG_DEPTH_AT = 24


class Bitmap:
    def __init__(self, image: Image.Image) -> None:
        self.width = image.width
        self.aspect = image.width / image.height
        image.thumbnail((_LONGEST_KEPT, _LONGEST_KEPT), Image.Resampling.LANCZOS)
        self._image = image

    def pixels(self, width: int) -> Image.Image:
        width = min(width, self._image.width)
        height = max(1, round(width / self.aspect))
        return self._image.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=3)


def mask_above(channel: Image.Image, level: int) -> Image.Image:
    return channel.point(lambda value: 255 if value > level else 0)


def on_colour(image: Image.Image, hexadecimal: str) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, f"#{hexadecimal}"), image)


def on_white(image: Image.Image) -> Image.Image:
    return on_colour(image, "ffffff")


def opened(data: bytes) -> Image.Image:
    """Only its header is read, so that a huge picture is refused at once."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=FORMATS)
        if image.width * image.height <= MOST_PIXELS:
            return image
    except Image.DecompressionBombError:
        pass
    except Exception:
        raise Refusal(Code.BAD_PICTURE, "is not a picture: use SVG, PNG, JPEG or WebP") from None
    raise Refusal(Code.TOO_LARGE, f"has over {MOST_PIXELS // 10**6} million pixels: make it smaller")


def read_bitmap(data: bytes, trim: bool) -> Bitmap:
    image = _cleaned(opened(data), data)
    if trim and image.getchannel("A").getextrema() == (255, 255):
        image = cut_from_white(image)
    return Bitmap(image.crop(seen_box(image)) if trim else image)


def plain_file(data: bytes) -> tuple[str, bytes]:
    """The kind and the bytes of a file that is upright and in sRGB, for a reader that sees to neither."""
    image = opened(data)
    kind = "jpeg" if image.format in ("JPEG", "MPO") else "png"
    is_plain = image.format in ("JPEG", "PNG") and image.mode in ("RGB", "RGBA")
    cleaned = _cleaned(image, data)
    is_upright = image.getexif().get(ExifTags.Base.Orientation, 1) == 1
    if is_plain and is_upright and "icc_profile" not in image.info:
        return kind, data
    cleaned.info.clear()
    buffer = BytesIO()
    if kind == "jpeg":
        cleaned.convert("RGB").save(buffer, kind, quality=95, subsampling=0)
    else:
        cleaned.save(buffer, kind, compress_level=1)
    return kind, buffer.getvalue()


def cut_from_white(image: Image.Image) -> Image.Image:
    """A copy in which the white round the figure is clear."""
    figure = on_white(image)
    figure.putalpha(_without_white_surround(figure))
    return figure


def _cleaned(image: Image.Image, data: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            if image.format == "PNG":
                _scale_clear_colour(image, depth=data[_PNG_DEPTH_AT])
            return _in_srgb(ImageOps.exif_transpose(image))
    except MemoryError:
        raise
    except Exception:  # each decoder has errors of its own
        raise Refusal(Code.BAD_PICTURE, "is damaged: save it again") from None


def _scale_clear_colour(image: Image.Image, depth: int) -> None:
    """Pillow brings a PNG's pixels to eight bits, but not the colour that stands for clear."""
    clear = image.info.get("transparency")
    if image.mode == "L" and isinstance(clear, int) and clear < 2**depth:
        image.info["transparency"] = clear * 255 // (2**depth - 1)
    elif image.mode == "RGB" and isinstance(clear, tuple) and depth == 16:
        image.info["transparency"] = tuple(channel >> 8 for channel in clear)


def seen_box(image: Image.Image) -> tuple[int, int, int, int]:
    if not (box := mask_above(image.getchannel("A"), _FAINT).getbbox()):
        raise Refusal(Code.BAD_PICTURE, "shows nothing: draw in it, or choose another")
    return box


def _in_srgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # converting would clip sixteen bits instead of scaling them
        clear = image.info.get("transparency")
        deep = image.convert("I")
        image = deep.point(lambda value: value / 257 + 0.5).convert("L")
        image.info.pop("transparency", None)
        if isinstance(clear, int):
            image.putalpha(deep.point([0 if value == clear else 255 for value in range(65536)], "L"))
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "RGBA", "CMYK"):
        with suppress(ImageCms.PyCMSError, OSError):  # a broken profile is ignored, as browsers do
            mode = "RGBA" if image.mode == "RGBA" else "RGB"
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
    return image.convert("RGBA")


def _without_white_surround(image: Image.Image) -> Image.Image:
    """The alpha that clears the white which reaches the edge. White within the figure stays."""
    red, green, blue, _ = image.split()
    white = mask_above(ImageChops.darker(ImageChops.darker(red, green), blue), _OFF_WHITE)
    small = ImageOps.contain(white, (200, 200), Image.Resampling.BOX) if max(white.size) > 200 else white
    small = ImageOps.expand(mask_above(small, 250), 1, 255)
    ImageDraw.floodfill(small, (0, 0), 128)
    flooded = small.point(lambda value: 255 if value == 128 else 0)
    outside = ImageOps.crop(flooded, 1).filter(ImageFilter.MaxFilter(3))
    return ImageOps.invert(ImageChops.darker(white, outside.resize(white.size, Image.Resampling.NEAREST)))
