"""Small SVGs: those that are drawn as in a browser, and those that get a warning."""

import base64

from PIL import Image

from tests.theming.samples import saved, svg

ARROW = '<path d="M10 10L90 40L10 70z" fill="#e8590c"/>'
SIZED = 'viewBox="0 0 100 100" width="200" height="200"'


def square(attributes):
    return f'<rect x="20" y="20" width="50" height="40" {attributes}/>'


def tiles(*attributes):
    """Up to 25 squares, each with its own attributes."""
    return "".join(
        f'<rect x="{20 * (n % 5) + 2}" y="{20 * (n // 5) + 2}" width="16" height="16" {own}/>'
        for n, own in enumerate(attributes)
    )


def filtered(steps, attributes=""):
    shapes = ARROW + '<circle cx="55" cy="60" r="22" fill="#17c" opacity=".8"/>'
    return svg(f'<filter id="f" {attributes}>{steps}</filter><g filter="url(#f)">{shapes}</g>')


def embedded(data, attributes='width="100" height="100"'):
    kind = "svg+xml" if data.startswith(b"<") else "png"  # a browser finds out which bitmap it is
    return f'<image {attributes} xlink:href="data:image/{kind};base64,{base64.b64encode(data).decode()}"/>'


def photo(kind="JPEG", mode="RGB", orientation=1):
    """Upright, it is red on the left and blue on the right."""
    image = Image.new("RGB", (400, 200), (220, 30, 30))
    image.paste((30, 30, 220), (200, 0, 400, 200))
    exif = Image.Exif()
    exif[0x0112] = orientation
    return saved(image.rotate(90 if orientation == 6 else 0, expand=True).convert(mode), kind, exif=exif)


ORANGES = [
    "#E8590C",
    "#e8590cff",
    "RGB(232 89 12)",
    "rgb(91% 35% 4.7% / 100%)",
    "rgba(232.2, 89.4, 12, 1)",
    "hsl(21deg 90% 48%)",
    "hsl(0.0583turn 90 48)",
    "hwb(21 5% 9%)",
    "lab(57.5 54.5 65.5)",
    "lch(57.5% 85 50.2)",
    "oklab(0.647 0.143 0.129)",
    "oklch(64.7% 0.192 42)",
    "color(srgb 0.91 0.35 0.047)",
    "color(srgb-linear 0.807 0.1 0.004)",
    "color(display-p3 0.845 0.39 0.17)",
    "color(xyz 0.3692 0.2433 0.031)",
    "color-mix(in srgb, #ff590c, #d1590c)",
    "light-dark(#e8590c, black)",
    "rgb(from #0c59e8 b g r)",
    "hsl(from #0ce859 calc(h - 120) s l)",
    "rgb(calc(2 * (100 + 16)) 89 12)",
    "var(--none, #e8590c)",
]
OTHER_COLOURS = [
    "RebeccaPurple",
    "transparent",
    "CurrentColor",
    "Canvas",
    "#08f8",
    "oklch(70% 0.4 150 / 50%)",
    "color(rec2020 0 1 0)",
    "color(a98-rgb .2 .4 .8)",
    "color(prophoto-rgb .2 .4 .8)",
    "color(xyz-d50 .2 .3 .1)",
    "rgb(none 300 -4)",
    "lab(50 none 40)",
    "color-mix(in oklch longer hue, red 30%, blue)",
    "color-mix(in hsl, red 20%, blue 40%)",
    "color-mix(in lab, transparent, 80% teal)",
    "oklch(from teal calc(l + 0.2) c h / calc(alpha / 2))",
    "color(from teal display-p3 g r b)",
    "hwb(from teal h b w)",
    "lab(from rgb(200 0 0 / .5) l b a)",
]
BLENDS = "multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference"
BLENDS += " exclusion hue saturation color luminosity"
STOPS = '<stop offset="0" stop-color="#e8590c"/><stop offset="90%" stop-color="#17c" stop-opacity=".5"/>'

INKSCAPE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
 xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" width="100mm" height="100mm"
 xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" viewBox="0 0 100 100" version="1.1" id="svg1"
 inkscape:version="1.3" xml:space="preserve">
<sodipodi:namedview pagecolor="#ffffff"><inkscape:grid/></sodipodi:namedview><metadata><rdf:RDF/></metadata>
<defs><inkscape:path-effect effect="spiro"/><filter id="unused"><feTurbulence/></filter>
<filter id="blur" style="color-interpolation-filters:sRGB" x="-0.2" y="-0.2" width="1.4" height="1.4">
<feGaussianBlur inkscape:collect="always" stdDeviation="1.5"/></filter></defs>
<g inkscape:groupmode="layer" style="display:none"><text>A note</text></g>
<g inkscape:groupmode="layer" style="display:inline">
<path d="M10 10h50v30z" sodipodi:nodetypes="ccc" style="color:#000000;font-style:normal;font-size:medium;
line-height:normal;font-family:'Open Sans';font-variant-ligatures:normal;font-variation-settings:normal;
text-indent:0;text-decoration-color:#000000;letter-spacing:normal;writing-mode:lr-tb;direction:ltr;
dominant-baseline:auto;baseline-shift:baseline;white-space:normal;shape-padding:0;shape-margin:0;inline-size:0;
clip-rule:nonzero;overflow:visible;visibility:visible;isolation:auto;mix-blend-mode:normal;
color-interpolation:sRGB;color-interpolation-filters:linearRGB;solid-color:#000000;solid-opacity:1;
vector-effect:none;fill:#e8590c;stroke:#000000;stroke-width:1px;stroke-dasharray:none;marker:none;
paint-order:markers fill stroke;color-rendering:auto;image-rendering:auto;shape-rendering:auto;
text-rendering:auto;enable-background:accumulate;stop-color:#000000;-inkscape-stroke:none"/>
<ellipse cx="70" cy="30" rx="20" ry="10" transform="rotate(30)" style="fill:#1177cc;filter:url(#blur)"/>
<flowRoot><flowRegion><rect width="9" height="9"/></flowRegion><flowPara/></flowRoot></g></svg>"""
ILLUSTRATOR = """<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE svg [<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">]>
<svg version="1.1" id="Layer_1" data-name="Layer 1" xmlns="http://www.w3.org/2000/svg" xmlns:i="&ns_ai;"
 xmlns:xlink="http://www.w3.org/1999/xlink" x="0px" y="0px" viewBox="0 0 100 100"
 style="enable-background:new 0 0 100 100;" xml:space="preserve">
<style type="text/css">.st0{clip-path:url(#SVGID_2_);fill:#E8590C;}
.st1,.st2{fill:none;stroke:#1D1D1B;stroke-width:2px;stroke-miterlimit:10;isolation:isolate}</style>
<switch><foreignObject requiredExtensions="&ns_ai;" x="0" y="0" width="1" height="1">
<i:aipgfRef xlink:href="#adobe_illustrator_pgf"/></foreignObject>
<g i:extraneous="self"><defs><circle id="SVGID_1_" cx="50" cy="50" r="40"/></defs>
<clipPath id="SVGID_2_"><use xlink:href="#SVGID_1_" style="overflow:visible;"/></clipPath>
<rect class="st0" width="70" height="70"/><polyline class="st1" points="5,90 50,80 95,90 "/></g></switch>
<i:aipgf id="adobe_illustrator_pgf">AAAA</i:aipgf></svg>"""
FIGMA = svg(
    '<g clip-path="url(#clip0)"><mask id="mask0" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="0"'
    ' y="0" width="90" height="90"><circle cx="45" cy="45" r="45" fill="#D9D9D9"/></mask>'
    '<g mask="url(#mask0)"><g filter="url(#filter0_d)"><path fill-rule="evenodd" clip-rule="evenodd"'
    ' d="M20 20h50v40H20z" fill="#E8590C"'
    ' style="fill:#E8590C;fill:color(display-p3 0.84 0.39 0.17);fill-opacity:1;"/></g></g></g>'
    '<defs><filter id="filter0_d" x="10" y="10" width="70" height="70" filterUnits="userSpaceOnUse"'
    ' color-interpolation-filters="sRGB"><feFlood flood-opacity="0" result="BackgroundImageFix"/>'
    f'<feColorMatrix in="SourceAlpha" type="matrix" values="{"0 " * 18}127 0" result="hardAlpha"/>'
    '<feOffset dy="4"/><feGaussianBlur stdDeviation="2"/><feComposite in2="hardAlpha" operator="out"/>'
    '<feBlend mode="normal" in2="BackgroundImageFix" result="shadow"/>'
    '<feBlend mode="normal" in="SourceGraphic" in2="shadow" result="shape"/></filter>'
    '<clipPath id="clip0"><rect width="100" height="100" fill="white"/></clipPath></defs>',
    'width="100" height="100" viewBox="0 0 100 100" fill="none"',
)


def striped(tile, attributes=""):
    """Half black and half clear."""
    return (
        f'<pattern id="p" width="{tile}" height="{tile}" patternUnits="userSpaceOnUse" {attributes}>'
        f'<rect width="{tile / 2}" height="{tile}"/></pattern>'
        '<g fill="url(#p)"><rect width="100" height="100"/></g>'
    )


RIGHT = {
    "repeated ids": svg(
        '<linearGradient id="g"><stop stop-color="#e8590c"/></linearGradient><linearGradient id="g">'
        '<stop stop-color="blue"/></linearGradient><clipPath id="c"><circle cx="45" cy="40" r="22"/>'
        '</clipPath><clipPath id="c"><rect width="9" height="9"/></clipPath>'
        + square('fill="url(#g)" clip-path="url(#c)"')
    ),
    "long filter": svg(
        '<filter id="f" x="-600" y="0" width="1300" height="100" filterUnits="userSpaceOnUse">'
        '<feGaussianBlur stdDeviation="3"/></filter>'
        '<rect x="-600" y="30" width="1300" height="40" fill="#e8590c" filter="url(#f)"/>'
    ),
    "inkscape": INKSCAPE,
    "illustrator": ILLUSTRATOR,
    "figma": FIGMA,
    "oranges": svg(tiles(*(f'fill="{colour}"' for colour in ORANGES))),
    "colours": svg(tiles(*(f'style="fill:{colour}"' for colour in OTHER_COLOURS)), f'{SIZED} color="gold"'),
    "cascade": svg(
        "<style>:root{--main:teal} rect{fill:red} .a{fill:blue!important} #b{FILL:var(--main)}"
        "rect:nth-of-type(3),[data-x^=y]{fill:gold} .d ~ rect:not(.e){fill:/* so */pink} rect:hover{fill:tan}"
        "</style>"
        + tiles('class="a" style="fill:lime"', 'id="b"', "", 'data-x="yes"', 'class="d" fill="lime"', "")
        + '<circle cx="50" cy="70" r="20" fill="var(--main)" style="--main:navy"/>'
    ),
    "css transforms": svg(
        square('style="transform:translate(20px,1mm) rotate(.05turn) scaleX(50%) skewY(10deg)"')
        + square('fill="red" style="transform:scale(.5,-1);transform-origin:center;transform-box:view-box"')
        + square('fill="blue" opacity="50%" transform="scale(3)" style="transform:none"')
    ),
    "outer mirror": svg(ARROW, f'{SIZED} transform="matrix(-1, 0, 0, 1, 0, 0)"'),
    "outer turn": svg(ARROW, 'viewBox="-20 0 150 100" style="transform:rotate(90deg)"'),
    "outer origin": svg(ARROW, f'{SIZED} transform="scale(.5)" transform-origin="left top"'),
    "outer styles": svg(ARROW + square(""), f'{SIZED} x="30" y="9" fill="teal" style="opacity:.5"'),
    "outer background": svg(ARROW, f'{SIZED} style="background-color:oklch(90% .1 90)"'),
    "outer fit": svg(ARROW, 'viewBox="0 0 100 100" width="4cm" height="2cm" preserveAspectRatio="none"'),
    "outer slice": svg(
        ARROW, 'viewBox="0 0 100 100" style="width:200px;height:100px" preserveAspectRatio="xMinYMax slice"'
    ),
    "shapes": svg(
        square('rx="9" ry="4"') + '<polygon points="0,0 30,0 0,30" fill="red" shape-rendering="crispEdges"/>'
        '<a href="#b" target="_top"><line x1="10%" y1="90" x2="1in" y2="5em" stroke="blue" stroke-width="4"/>'
        '</a><circle r="30" visibility="hidden"/>'
    ),
    "strokes": svg(
        square(
            'fill="gold" stroke="navy" stroke-width="8" stroke-opacity=".6" stroke-dasharray="20,12"'
            ' stroke-dashoffset="5" stroke-linecap="round" stroke-linejoin="bevel" paint-order="stroke"'
        )
    ),
    "gradients": svg(
        f'<linearGradient id="a" x1="0" y1="0" x2=".5" y2=".2" spreadMethod="reflect">'
        f"{STOPS}</linearGradient>"
        '<radialGradient id="b" href="#a" cx="50" cy="80" r="30" fx="45" fy="80" fr="5"'
        ' gradientUnits="userSpaceOnUse" gradientTransform="skewX(5)"/>'
        + square("fill=\"url('#a')\"")
        + '<rect y="65" width="100" height="35" fill="url(#b)"/>'
    ),
    "newer gradient": svg(
        '<linearGradient id="a"><stop stop-color="red" style="stop-color:color(display-p3 .8 .4 .2)"/>'
        '<stop offset="50%" stop-color="#17c"/><stop offset="1" stop-color="gold" stop-opacity=".2"/>'
        '</linearGradient><rect width="100" height="100" fill="url(#a)"/>'
    ),
    "outer overflow": svg(
        '<rect x="-50" width="200" height="60"/>', f'{SIZED} transform="scale(.5)" overflow="visible"'
    ),
    "outer blur": svg(
        f'<filter id="f"><feGaussianBlur stdDeviation="3"/></filter>{ARROW}', f'{SIZED} filter="url(#f)"'
    ),
    "outer clip": svg(
        f'<clipPath id="c"><circle cx="50" cy="50" r="40"/></clipPath>{ARROW}', f'{SIZED} clip-path="url(#c)"'
    ),
    "outer mask": svg(
        f'<mask id="m"><circle cx="50" cy="50" r="40" fill="#ccc"/></mask>{ARROW}', f'{SIZED} mask="url(#m)"'
    ),
    "dark screens": svg(f"<style>@media (prefers-color-scheme: dark){{path{{fill:#fff}}}}</style>{ARROW}"),
    "noise": filtered(
        '<feTurbulence type="fractalNoise" baseFrequency=".05" numOctaves="2" seed="3"'
        ' stitchTiles="noStitch"/>'
    ),
    "missing references": svg(
        tiles('fill="url(#no) teal"', 'fill="url(#no)"', 'filter="url(#no)"', 'mask="url(#no)"')
    ),
    "pattern": svg(
        '<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse" patternTransform="rotate(20)"'
        ' patternContentUnits="userSpaceOnUse"><circle cx="10" cy="10" r="7" fill="red"/></pattern>'
        + square('fill="url(#p)"')
    ),
    "clip and mask": svg(
        '<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".5"/></clipPath>'
        '<mask id="m" maskContentUnits="userSpaceOnUse"><rect width="50" height="90" fill="#c84"/></mask>'
        + square('clip-path="url(#c)" mask="url(#m)"')
    ),
    "markers": svg(
        '<marker id="m" refX="1" refY="2" markerWidth="4" markerHeight="4" orient="auto-start-reverse"'
        ' markerUnits="strokeWidth"><path d="M0 0L4 2L0 4z" fill="context-stroke"/></marker>'
        '<path d="M20 20h50v30" fill="none" stroke="red" stroke-width="4" style="marker:url(#m)"/>'
        '<path d="M20 80h30h30" stroke="navy" stroke-width="3" marker-start="url(#m)" marker-mid="url(#m)"'
        ' marker-end="none"/>'
    ),
    "copies": svg(
        f'<symbol id="s" viewBox="0 0 100 100">{ARROW}{square("")}</symbol>'
        '<use href="#s" x="50" width="50" height="40" fill="teal"/>'
        f'<svg y="50" width="60" height="50" viewBox="20 20 40 40">{ARROW}</svg>'
    ),
    "blends": svg(
        '<rect width="100" height="100" fill="#e8590c"/>'
        + tiles(*(f'fill="#39c" style="mix-blend-mode:{mode}"' for mode in BLENDS.split()))
    ),
    "turned photo": svg(embedded(photo(orientation=6))),
    "webp": svg(embedded(photo("WEBP", orientation=1), 'x="10" width="80" height="90"')),
    "svg within": svg(embedded(svg(square('fill="lab(57 54 65)"')).encode(), 'width="80" height="50"')),
    "photo within svg within": svg(embedded(svg(embedded(photo())).encode())),
    "drop shadow": filtered('<feDropShadow dx="4" dy="4" stdDeviation="2" flood-color="oklch(50% .2 300)"/>'),
    "outline": filtered(
        '<feMorphology in="SourceAlpha" operator="dilate" radius="4 2" result="wide"/>'
        '<feMerge><feMergeNode in="wide"/><feMergeNode in="SourceGraphic"/></feMerge>',
        'primitiveUnits="userSpaceOnUse"',
    ),
    "erosion": filtered('<feMorphology radius="4"/>'),
    "hue": filtered('<feColorMatrix type="hueRotate" values="90"/>', 'color-interpolation-filters="sRGB"'),
    "arithmetic": filtered(
        '<feOffset dx="6"/><feComposite in2="SourceGraphic" operator="arithmetic"'
        ' k1="0" k2=".5" k3=".5" k4="0"/>'
    ),
    "transfer": filtered(
        '<feComponentTransfer><feFuncR type="table" tableValues="1 0"/>'
        '<feFuncG type="linear" slope=".5" intercept=".2"/>'
        '<feFuncB type="gamma" amplitude="1" exponent=".5" offset=".1"/><feFuncA type="identity"/>'
        "</feComponentTransfer>"
    ),
}

DOUBTFUL = {
    "fine pattern": (svg(ARROW + striped(0.02)), "a very fine pattern"),
    "far filter": (
        svg(
            '<filter id="f"><feOffset dx="-150"/></filter>'
            f'<rect x="-900" width="2000" height="40" filter="url(#f)"/>{ARROW}'
        ),
        "far off the page",
    ),
    "background blur": (
        svg(
            '<foreignObject width="90" height="90"><div xmlns="http://www.w3.org/1999/xhtml"'
            f' style="backdrop-filter:blur(2px);height:100%;width:100%"></div></foreignObject>{ARROW}'
        ),
        "has a background blur",
    ),
    "fixed stroke": (
        svg(
            '<circle transform="scale(20)" cx="2.5" cy="2.5" r="2" fill="gold" stroke="#000"'
            ' vector-effect="non-scaling-stroke"/>'
        ),
        "non-scaling-stroke",
    ),
    "own box": (
        svg(square('style="transform:rotate(40deg);transform-box:fill-box;transform-origin:center"')),
        "fill-box",
    ),
    "mirrored shadow": (
        svg(
            '<filter id="f" width="2"><feDropShadow dx="8" stdDeviation="0"/></filter>'
            + square('fill="red" filter="url(#f)" transform="matrix(-1 0 0 1 100 0)"')
        ),
        "turned or mirrored",
    ),
    "media": (svg(f"<style>@media screen{{path{{fill:blue}}}}</style>{ARROW}"), "@media"),
    "mesh": (svg('<meshgradient id="m"/>' + ARROW + square('fill="url(#m)"')), "<meshgradient>"),
    "flowed text": (svg(f"{ARROW}<flowRoot><flowPara>Hi</flowPara></flowRoot>"), "flowed text"),
    "html": (svg(f'{ARROW}<foreignObject width="9" height="9"/>'), "HTML"),
    "another file": (svg(f'{ARROW}<use href="b.svg#a"/>'), "<use> of another file"),
    "paint in another file": (svg(square('fill="url(b.svg#a)"')), "b.svg#a"),
    "linked and doubtful": (svg(embedded(svg(square('pathLength="4"')).encode())), "pathLength"),
    "depth": (svg(square('style="transform:rotateY(40deg)"')), "rotateY"),
    "css geometry": (svg(square('style="width:9px"')), "width: 9px"),
    "css shape": (svg(square('style="clip-path:circle(40%)"')), "circle(40%)"),
    "animation": (svg(f'<g>{ARROW}<set attributeName="opacity" to="0"/></g>'), "<set>"),
    "no colour": (svg(square('fill="ornage"')), "ornage"),
    "no variable": (svg(square('fill="var(--main)"')), "--main"),
    "unit": (svg(square('stroke="red" stroke-width="2vw"')), "2vw"),
    "selector": (svg(f"<style>path:novel{{fill:red}}</style>{ARROW}"), "path:novel"),
    "yet to be invented": (svg(square('style="sparkle:lots"')), "sparkle"),
    "styled by place": (
        svg(
            '<style>g rect{fill:red}</style><g><rect id="r" width="9" height="9"/></g><use href="#r" x="9"/>'
        ),
        "'g rect' together with <use>",
    ),
    "part of a filter": (filtered('<feFlood width="30"/>'), "'width' on <feFlood>"),
    "tiling": (filtered("<feOffset/><feTile/>"), "<feTile>"),
}
"""Each with words that its warning has."""
