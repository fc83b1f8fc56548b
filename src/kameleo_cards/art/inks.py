"""Colours as a press's four inks."""

from io import BytesIO

from PIL import Image, ImageChops, ImageCms, ImageMath

from kameleo_cards.support.errors import KameleoError, named

_MOST_INK = 2.38 * 255
"""Print shops allow 240%, and rounding must not pass it."""


class Inks:
    """Through a shop's ICC profile, or else with black ink for all the grey in a colour."""

    def __init__(self, profile: bytes | None = None) -> None:
        self.profile, self.name, self._transform = profile, "", None
        self._known: dict[str, str] = {}
        if profile is not None:
            try:
                press = ImageCms.ImageCmsProfile(BytesIO(profile))
                self.name = ImageCms.getProfileDescription(press).strip()
                intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
                screen = ImageCms.createProfile("sRGB")
                self._transform = ImageCms.buildTransform(screen, press, "RGB", "CMYK", intent, flags)
            except (OSError, ImageCms.PyCMSError):
                raise KameleoError(
                    f"{named('profile')} is not an ICC profile for CMYK: ask the shop for its press's"
                ) from None

    def operands(self, hexadecimal: str) -> str:
        if hexadecimal not in self._known:
            inks = self.separated(Image.new("RGB", (1, 1), f"#{hexadecimal}")).tobytes()
            self._known[hexadecimal] = " ".join(f"{ink / 255:.3g}" for ink in inks)
        return self._known[hexadecimal]

    def separated(self, image: Image.Image) -> Image.Image:
        *colours, black = (self._transform.apply(image) if self._transform else _plainly(image)).split()
        inks = {name: it.convert("F") for name, it in zip("cmyk", (*colours, black), strict=True)}
        share = ImageMath.lambda_eval(
            lambda it: it["min"]((_MOST_INK - it["k"]) / (it["c"] + it["m"] + it["y"] + 0.01), 1.0), **inks
        )
        limited = [
            ImageMath.lambda_eval(lambda it: it["a"] * it["b"], a=inks[name], b=share) for name in "cmy"
        ]
        return Image.merge("CMYK", [*(it.convert("L") for it in limited), black])


def _plainly(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    light = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    colours = [
        ImageMath.lambda_eval(
            lambda it: (it["light"] - it["own"]) * 255 / it["max"](it["light"], 1), light=light, own=own
        )
        for own in (red, green, blue)
    ]
    return Image.merge("CMYK", [*(it.convert("L") for it in colours), ImageChops.invert(light)])
