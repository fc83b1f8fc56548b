"""Carries a font's kerning over to a font that is rebuilt from its outlines."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Set
from typing import Any

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.ttLib import TTFont
from fontTools.varLib.varStore import VarStoreInstancer

Pair = tuple[str, str]
Location = Mapping[str, float]
"""Normalised, on the axes of a variable font."""

_PAIR_LOOKUP = 2
_VARIATION_INDEX = 0x8000


def copy_kerning(original: TTFont, location: Location, rebuilt: TTFont, origins: Mapping[str, str]) -> None:
    """`origins` gives each glyph of `rebuilt` the name that it has in `original`."""
    try:
        amounts = _kerning(original, location, set(origins.values()))
    except Exception:  # a damaged table can fail in any way, and the letters are still good without it
        return
    rules = [
        f"pos {first} {second} {amount};"
        for first, first_origin in origins.items()
        for second, second_origin in origins.items()
        if (amount := amounts.get((first_origin, second_origin)))
    ]
    if rules:
        addOpenTypeFeaturesFromString(rebuilt, f"feature kern {{ {' '.join(rules)} }} kern;", tables=["GPOS"])


def _kerning(font: TTFont, location: Location, glyphs: Set[str]) -> Mapping[Pair, int]:
    """Lookups add up. Within one, the first subtable that has a pair settles it."""
    lookups = _kerning_lookups(font)
    amounts: Counter[Pair] = Counter()
    if not lookups and "kern" in font:
        for table in font["kern"].kernTables:
            amounts.update(getattr(table, "kernTable", {}))
    advance_of = _advance_reader(font, location)
    for lookup in lookups:
        values: dict[Pair, Any] = {}
        for wrapped in lookup.SubTable:
            subtable = getattr(wrapped, "ExtSubTable", wrapped)
            if subtable.LookupType == _PAIR_LOOKUP:
                values = dict(_pair_values(subtable, glyphs)) | values
        amounts.update({pair: advance_of(value) for pair, value in values.items()})
    return amounts


def _kerning_lookups(font: TTFont) -> list[Any]:
    if "GPOS" not in font or not (table := font["GPOS"].table).FeatureList:
        return []
    features = (record.Feature for record in table.FeatureList.FeatureRecord if record.FeatureTag == "kern")
    indices = {index for feature in features for index in feature.LookupListIndex}
    return [table.LookupList.Lookup[index] for index in sorted(indices)]


def _pair_values(subtable: Any, glyphs: Set[str]) -> Iterator[tuple[Pair, Any]]:
    """Format 1 lists pairs of glyphs, and format 2 pairs of classes."""
    for index, first in enumerate(subtable.Coverage.glyphs):
        if first not in glyphs:
            continue
        if subtable.Format == 1:
            records = {record.SecondGlyph: record for record in subtable.PairSet[index].PairValueRecord}
        else:
            row = subtable.Class1Record[subtable.ClassDef1.classDefs.get(first, 0)].Class2Record
            records = {second: row[subtable.ClassDef2.classDefs.get(second, 0)] for second in glyphs}
        for second in records.keys() & glyphs:
            yield (first, second), getattr(records[second], "Value1", None)


def _advance_reader(font: TTFont, location: Location) -> Callable[[Any], int]:
    store = getattr(font["GDEF"].table, "VarStore", None) if location and "GDEF" in font else None
    deltas = VarStoreInstancer(store, font["fvar"].axes, location) if store else None

    def advance_of(value: Any) -> int:
        advance: float = getattr(value, "XAdvance", 0)
        device = getattr(value, "XAdvDevice", None)
        if deltas is not None and device and device.DeltaFormat == _VARIATION_INDEX:
            advance += deltas[device.StartSize << 16 | device.EndSize]
        return round(advance)

    return advance_of
