"""Colours as a press's four inks."""

from io import BytesIO
from typing import Any

from PIL import Image, ImageChops, ImageCms, ImageMath

from kameleo_cards.support.errors import KameleoError, named

_MOST_INK = 2.38 * 255
"""Print shops allow 240%, and rounding must not pass it."""


class Inks:
    """Turns RGB into CMYK with a shop's ICC profile. Without one, black ink does all the grey in a colour."""

    def __init__(self, profile: bytes | None = None) -> None:
        self.profile = profile
        self.name = ""
        self._transform = None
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
        """The image in CMYK. Where that would be too much ink, cyan, magenta and yellow are thinned alike."""
        separated = self._transform.apply(image) if self._transform else _without_profile(image)
        inks = {name: ink.convert("F") for name, ink in zip("cmyk", separated.split(), strict=True)}
        share = ImageMath.lambda_eval(
            lambda ink: ink["min"]((_MOST_INK - ink["k"]) / (ink["c"] + ink["m"] + ink["y"] + 0.01), 1.0),
            **inks,
        )
        thinned = (
            ImageMath.lambda_eval(lambda given: given["ink"] * given["share"], ink=inks[name], share=share)
            for name in "cmy"
        )
        return Image.merge("CMYK", [*(ink.convert("L") for ink in thinned), separated.getchannel("K")])


def _without_profile(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    light = ImageChops.lighter(ImageChops.lighter(red, green), blue)

    def ink(given: dict[str, Any]) -> Any:
        return (given["light"] - given["own"]) * 255 / given["max"](given["light"], 1)

    colours = (ImageMath.lambda_eval(ink, light=light, own=own).convert("L") for own in (red, green, blue))
    return Image.merge("CMYK", [*colours, ImageChops.invert(light)])
