"""Closed outlines as a whole DXF of AutoCAD 2000.

R12 would need no tables, blocks or objects, but it cannot say that its lengths are millimetres.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

_Tags = list[tuple[int, object]]
_NO_OWNER = "0"
_MILLIMETRES, _METRIC, _CLOSED = 4, 1, 1
_SPACES = "*Model_Space", "*Paper_Space"


class Vertex(NamedTuple):
    x: float
    y: float
    bulge: float
    """Of the way to the next vertex: 0 for a line, or the tangent of a quarter of an arc's angle."""


def dxf_file(outlines: Sequence[Sequence[Vertex]]) -> bytes:
    handles = (f"{number:X}" for number in count(1))
    spaces = {name: next(handles) for name in _SPACES}
    plot_style = next(handles)
    model = spaces["*Model_Space"]
    sections = {
        "CLASSES": _classes(),
        "TABLES": _tables(handles, spaces, plot_style),
        "BLOCKS": [tag for name, record in spaces.items() for tag in _block(name, record, handles)],
        "ENTITIES": [tag for outline in outlines for tag in _polyline(outline, next(handles), model)],
        "OBJECTS": _objects(handles, plot_style),
    }
    tags: _Tags = []
    for name, body in {"HEADER": _header(next_handle=next(handles)), **sections}.items():
        tags += [(0, "SECTION"), (2, name), *body, (0, "ENDSEC")]
    return "".join(f"{code:>3}\r\n{value}\r\n" for code, value in [*tags, (0, "EOF")]).encode()


def _header(next_handle: str) -> _Tags:
    tags: _Tags = [(9, "$ACADVER"), (1, "AC1015"), (9, "$DWGCODEPAGE"), (3, "ANSI_1252")]
    tags += [(9, "$INSUNITS"), (70, _MILLIMETRES), (9, "$MEASUREMENT"), (70, _METRIC)]
    return [*tags, (9, "$HANDSEED"), (5, next_handle)]


def _classes() -> _Tags:
    """Those of the two objects that give a layer its plot style."""
    tags: _Tags = []
    for name in ("AcDbDictionaryWithDefault", "AcDbPlaceHolder"):
        record = name.upper().replace("WITHDEFAULT", "WDFLT")
        tags += [(0, "CLASS"), (1, record), (2, name), (3, "ObjectDBX Classes"), (90, 0), (280, 0), (281, 0)]
    return tags


def _tables(handles: Iterator[str], spaces: dict[str, str], plot_style: str) -> _Tags:
    """All nine, with the records that every drawing must have."""
    solid: _Tags = [(3, ""), (72, 65), (73, 0), (40, 0.0)]
    lettering: _Tags = [(40, 0.0), (41, 1.0), (50, 0.0), (71, 0), (42, 2.5), (3, "txt"), (4, "")]
    tables: list[tuple[str, str, dict[str, _Tags]]] = [
        ("VPORT", "Viewport", {}),
        ("LTYPE", "Linetype", dict.fromkeys(("ByBlock", "ByLayer", "Continuous"), solid)),
        ("LAYER", "Layer", {"0": [(62, 7), (6, "Continuous"), (370, -3), (390, plot_style)]}),
        ("STYLE", "TextStyle", {"Standard": lettering}),
        ("VIEW", "View", {}),
        ("UCS", "UCS", {}),
        ("APPID", "RegApp", {"ACAD": []}),
        ("DIMSTYLE", "DimStyle", {"Standard": []}),
        ("BLOCK_RECORD", "Block", {name: [] for name in spaces}),
    ]
    tags: _Tags = []
    for kind, subclass, records in tables:
        table = next(handles)
        tags += [(0, "TABLE"), (2, kind), (5, table), (330, _NO_OWNER)]
        tags += [(100, "AcDbSymbolTable"), (70, len(records))]
        if kind == "DIMSTYLE":
            tags.append((100, "AcDbDimStyleTable"))
        for name, details in records.items():
            handle = spaces.get(name) or next(handles)
            tags += [(0, kind), (105 if kind == "DIMSTYLE" else 5, handle), (330, table)]
            tags += [(100, "AcDbSymbolTableRecord"), (100, f"AcDb{subclass}TableRecord"), (2, name)]
            if kind != "BLOCK_RECORD":  # which has no flags in this version
                tags += [(70, 0), *details]
        tags.append((0, "ENDTAB"))
    return tags


def _entity(kind: str, subclass: str, handle: str, owner: str) -> _Tags:
    return [(0, kind), (5, handle), (330, owner), (100, "AcDbEntity"), (8, "0"), (100, subclass)]


def _block(name: str, record: str, handles: Iterator[str]) -> _Tags:
    tags = _entity("BLOCK", "AcDbBlockBegin", next(handles), record)
    tags += [(2, name), (70, 0), (10, 0.0), (20, 0.0), (30, 0.0), (3, name), (1, "")]
    return tags + _entity("ENDBLK", "AcDbBlockEnd", next(handles), record)


def _polyline(outline: Sequence[Vertex], handle: str, owner: str) -> _Tags:
    tags = _entity("LWPOLYLINE", "AcDbPolyline", handle, owner)
    tags += [(90, len(outline)), (70, _CLOSED)]
    for x, y, bulge in outline:
        tags += [(10, f"{x:.3f}"), (20, f"{y:.3f}"), (42, f"{bulge:.8f}")]
    return tags


def _objects(handles: Iterator[str], plot_style: str) -> _Tags:
    root, groups, plot_styles = next(handles), next(handles), next(handles)
    return [
        *_dictionary("DICTIONARY", root, _NO_OWNER, ACAD_GROUP=groups, ACAD_PLOTSTYLENAME=plot_styles),
        *_dictionary("DICTIONARY", groups, root),
        *_dictionary("ACDBDICTIONARYWDFLT", plot_styles, root, Normal=plot_style),
        *[(100, "AcDbDictionaryWithDefault"), (340, plot_style)],
        *[(0, "ACDBPLACEHOLDER"), (5, plot_style), (330, plot_styles)],
    ]


def _dictionary(kind: str, handle: str, owner: str, **entries: str) -> _Tags:
    tags: _Tags = [(0, kind), (5, handle), (330, owner), (100, "AcDbDictionary"), (281, 1)]
    for name, entry in entries.items():
        tags += [(3, name), (350, entry)]
    return tags
