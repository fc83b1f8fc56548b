"""All that resvg is known to draw as a browser does. `tests/browser/test_svg.py` compares the two."""

from kameleo_cards.theming.svg.values import LENGTH, NUMBER


def _several(value: str) -> str:
    return rf"{value}(?:[\s,]+{value})*"


def _each(names: str, values: str) -> dict[str, str]:
    return dict.fromkeys(names.split(), values)


_ANY = r"(?s:.*)"
_REFERENCE = r"none|url\(#[^)]+\)"
_NUMBERS = _several(NUMBER)
_UNITS = "userSpaceOnUse|objectBoundingBox"
_TRANSFORM = r"(?:(?:matrix|translate|scale|rotate|skewX|skewY)\s*\([-+.,\deE\s]+\)[\s,]*)*"
_BLEND = (
    "normal|multiply|screen|overlay|darken|lighten|color-dodge|color-burn|hard-light|soft-light"
    "|difference|exclusion|hue|saturation|color|luminosity"
)
_ORIGIN = rf"(?:{LENGTH}|left|center|right)(?:\s+(?:{LENGTH}|top|center|bottom))?"

PAINTS = frozenset({"fill", "stroke"})
COLOURS = PAINTS | {"color", "stop-color", "flood-color", "lighting-color", "background-color"}
ONLY_IN_STYLES = frozenset({"mix-blend-mode", "isolation"})
"""Neither a browser nor resvg reads these as attributes."""

PROPERTIES = {
    **dict.fromkeys(COLOURS, _ANY),  # they are checked as they are resolved
    **_each("opacity fill-opacity stroke-opacity stop-opacity flood-opacity", f"{NUMBER}%?"),
    **_each("clip-path mask filter marker-start marker-mid marker-end", _REFERENCE),
    **_each("fill-rule clip-rule", "nonzero|evenodd"),
    **_each("stroke-width stroke-dashoffset", LENGTH),
    "stroke-dasharray": f"none|{_several(LENGTH)}",
    "stroke-linecap": "butt|round|square",
    "stroke-linejoin": "miter|round|bevel",
    "stroke-miterlimit": NUMBER,
    "paint-order": f"normal|{_several('(?:fill|stroke|markers)')}",
    "display": "none|inline|block|inline-block",
    "visibility": "visible|hidden|collapse",
    "overflow": "visible|hidden|auto|scroll",
    "mask-type": "alpha|luminance",
    "mix-blend-mode": _BLEND,
    "isolation": "auto|isolate",
    "color-interpolation": "auto|sRGB",
    "color-interpolation-filters": "auto|sRGB|linearRGB",
    "shape-rendering": "auto|geometricPrecision|crispEdges|optimizeSpeed",
    "image-rendering": "auto|optimizeQuality|optimizeSpeed|pixelated",
    "vector-effect": "none",
    "transform": _TRANSFORM,
    "transform-origin": _ORIGIN,
    "transform-box": "view-box",
}
"""Each with a pattern for its values."""

OF_TEXT = (
    r"font(-.+)?|text-.+|(letter|word)-spacing|line-height|writing-mode|direction|unicode-bidi|white-space.*"
    r"|.+-baseline|baseline-shift|glyph-orientation-.+|kerning|inline-size|shape-(inside|subtract|padding|margin)"
)
"""Properties that Inkscape writes on shapes too. Text has a warning of its own."""
WITHOUT_EFFECT = (
    r"-inkscape-.+|enable-background|solid-(color|opacity)|color-(rendering|profile)|block-progression"
    r"|cursor|pointer-events|(-webkit-)?user-select|vertical-align|transition(-.+)?"
    r"|id|class|style|version|baseProfile|role|lang|tabindex|focusable|zoomAndPan|name|input|(data|aria)-.+|\{.+"
    r"|content(Script|Style)Type|externalResourcesRequired"
)
"""Properties and attributes that change nothing in a still picture."""

UNSEEN = frozenset({"title", "desc", "metadata", "style", "view", "cursor", "color-profile", "font"})
BY_REFERENCE = frozenset(
    {"defs", "symbol", "marker", "pattern", "clipPath", "mask", "filter", "linearGradient", "radialGradient"}
)
"""Elements that are drawn only where something refers to them."""

_BOX = _each("x y width height", LENGTH)
_FITTED = {"preserveAspectRatio": r"none|x(Min|Mid|Max)Y(Min|Mid|Max)(\s+(meet|slice))?"}
_VIEWED = {"viewBox": _NUMBERS, **_FITTED}
_LINKED = {"href": _ANY}
_GRADIENT = {
    "gradientUnits": _UNITS,
    "gradientTransform": _TRANSFORM,
    "spreadMethod": "pad|reflect|repeat",
    **_LINKED,
}
_INPUT = r"(?!(BackgroundImage|BackgroundAlpha|FillPaint|StrokePaint)$).*"
_STEP = {"in": _INPUT, "result": _ANY}
_TRANSFER = {
    "type": "identity|table|discrete|linear|gamma",
    **_each("tableValues slope intercept amplitude exponent offset", _NUMBERS),
}

ELEMENTS: dict[str, dict[str, str]] = {
    "svg": {**_BOX, **_VIEWED, **_each("width height", f"auto|{LENGTH}")},
    "g": {},
    "defs": {},
    "switch": {},
    "a": {"target": _ANY},
    "symbol": _VIEWED,
    "use": {**_BOX, **_LINKED},
    "image": {**_BOX, **_FITTED, **_LINKED},
    "path": {"d": _ANY},
    "rect": {**_BOX, **_each("rx ry", LENGTH)},
    "circle": _each("cx cy r", LENGTH),
    "ellipse": _each("cx cy rx ry", LENGTH),
    "line": _each("x1 y1 x2 y2", LENGTH),
    "polyline": {"points": _ANY},
    "polygon": {"points": _ANY},
    "linearGradient": {**_GRADIENT, **_each("x1 y1 x2 y2", LENGTH)},
    "radialGradient": {**_GRADIENT, **_each("cx cy r fx fy fr", LENGTH)},
    "stop": {"offset": f"{NUMBER}%?"},
    "pattern": {
        **_BOX,
        **_VIEWED,
        **_LINKED,
        **_each("patternUnits patternContentUnits", _UNITS),
        "patternTransform": _TRANSFORM,
    },
    "clipPath": {"clipPathUnits": _UNITS},
    "mask": {**_BOX, **_each("maskUnits maskContentUnits", _UNITS)},
    "marker": {
        **_VIEWED,
        **_each("refX refY markerWidth markerHeight", LENGTH),
        "markerUnits": "strokeWidth|userSpaceOnUse",
        "orient": f"auto|auto-start-reverse|{NUMBER}(deg)?",
    },
    "filter": {**_BOX, "filterUnits": _UNITS, "primitiveUnits": "userSpaceOnUse"},
    "feGaussianBlur": {**_STEP, "stdDeviation": _NUMBERS},
    "feOffset": {**_STEP, **_each("dx dy", NUMBER)},
    "feDropShadow": {**_STEP, **_each("dx dy stdDeviation", _NUMBERS)},
    "feFlood": _STEP,
    "feBlend": {**_STEP, "in2": _INPUT, "mode": _BLEND},
    "feComposite": {
        **_STEP,
        **_each("k1 k2 k3 k4", NUMBER),
        "in2": _INPUT,
        "operator": "over|in|out|atop|xor|arithmetic",
    },
    "feColorMatrix": {**_STEP, "type": "matrix|saturate|hueRotate|luminanceToAlpha", "values": _NUMBERS},
    "feMorphology": {**_STEP, "operator": "erode|dilate", "radius": _NUMBERS},
    "feTurbulence": {
        **_STEP,
        **_each("baseFrequency numOctaves seed", _NUMBERS),
        "type": "turbulence|fractalNoise",
        "stitchTiles": "noStitch",
    },
    "feMerge": _STEP,
    "feMergeNode": {"in": _INPUT},
    "feComponentTransfer": _STEP,
    **dict.fromkeys(("feFuncR", "feFuncG", "feFuncB", "feFuncA"), _TRANSFER),
}
"""Each with its own attributes, and a pattern for their values."""

ATTRIBUTES = frozenset(name for attributes in ELEMENTS.values() for name in attributes)
"""On an element that does not have them, they do nothing. Inkscape leaves some on shapes."""
NOT_FOLLOWED = {
    **{tag: frozenset(_BOX) for tag in ELEMENTS if tag.startswith("fe")},
    "symbol": frozenset({*_BOX, "refX", "refY"}),
    "filter": frozenset(_LINKED),
}
"""The exceptions: these count in a browser, and otherwise or not at all in resvg."""
