"""The words of an answer, sorted into insects and numbers. What they add up to is left open."""

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from kameleo_cards.rules.grid import GAP, LETTERS, Kind
from kameleo_cards.rules.notation import NotationError, read_cells
from kameleo_cards.support.text import quoted, suggestion
from kameleo_cards.wording.typed_names import plain
from kameleo_cards.wording.words import languages, words_in

# These are only read, and never printed, so the language files do not have them.
_FILLERS = {
    "en": "start starts starting at from on in then and eat eats ate bite the an both all next first finally",
    "fr": "depart pars commence je de du depuis en au puis ensuite enfin mange le la les un une",
    "de": "starte beginne ich bei von dann danach zuletzt friss frisst fresse der die das den ein eine einen",
    "es": "salida empieza empiezo desde en luego despues come como el la los las un una e",
}
_STORY_WORDS = {
    "en": "started began took last lastly won win wins done finished",
    "fr": "ai gagne fini",
    "de": "habe gestartet gefressen gegessen esse zuerst gewonnen fertig",
    "es": "yo empece comi he comido gane ganado",
}
"""Fillers of an answer that is told afterwards, as in 'I started at top 1, and won'."""
_PRONOUNS = {"i", "j"}
"""Skipped only before a word, since 'i2' may be meant for izquierda 2."""
_MORE_BEFORE_KIND = "more|another|encore|autres?|noch|weitere[nr]?|otr[oa]s?"
_MORE_AFTER_KIND = "de plus|mas"
_NUMBERS = {
    word: number
    for number, words in enumerate(
        ("one", "two deux zwei dos", "three trois drei tres", "four quatre vier cuatro"), 1
    )
    for word in words.split()
}
_ORDINALS = {
    word: number
    for number, word in enumerate(
        ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"), 1
    )
}
_PREPOSITIONS = {"a", "ab"}
"""As in 'à droite 1' and 'ab oben 2'. After the stop, they are letters."""

_LETTER = r"[^\W\d_]"
_TOKEN = (
    r"(?P<label>(?<![(\[\d])(?<![x×*])(?<![x×*] )\d+ ?[.)](?= ?\w))"
    r"|(?P<ordinal>\d+(?:st|nd|rd|th)\b)"
    r"|(?P<number>\d+)"
    r"|(?P<times>(?:(?<=\d)|(?<=\d ))x|x(?= ?\d))"
    r"|(?P<elision>l['’])"
    rf"|(?P<pronoun>i(?= {_LETTER})|j['’])"
    rf"|(?P<word>[abcf]+(?=x ?\d)|{_LETTER}+)"
)
_PARTING = re.compile(r"[,;/.|>→+&]")


class UnknownWord(NotationError):
    """A word of an answer names no kind, though it might under a theme."""


class Distance(IntEnum):
    """How far a number stands from its neighbour. It counts the nearer one."""

    TIMES = 0
    JOINED = 1
    SPACED = 2
    PARTED = 3


class Insect(NamedTuple):
    kind: Kind
    repeats_letter: bool = False
    """The second C of CC."""
    may_be_article: bool = False
    """The first word of 'a beetle'."""


class Number(NamedTuple):
    value: int
    before: Distance
    after: Distance
    is_bracketed: bool

    @property
    def is_factor(self) -> bool:
        """As in x2 or 2x, which can only count insects."""
        return Distance.TIMES in (self.before, self.after)


class Label(NamedTuple):
    """'1.', '1)', '1st' or 'first', which can only say when a bite is taken."""

    ordinal: int


Token = Insect | Number


def is_preamble(text: str) -> bool:
    """Whether plain text says nothing but the likes of 'start at'."""
    return set(re.findall(f"{_LETTER}+", text)) <= _fillers() | _PREPOSITIONS | _PRONOUNS


def tokens_of(text: str, kinds: Mapping[str, Kind]) -> list[Token]:
    """The insects and numbers in plain text. Labels, such as '1.', put them in order and are left out."""
    names = "|".join(map(_as_whole_word, sorted(kinds, key=len, reverse=True)))
    text = _without_more(text, names)
    found, labels = _words_and_labels(text, names)
    tokens: list[Token | Label] = []
    for index, match in enumerate(found):
        if index in labels:
            tokens.append(labels[index])
        following = found[index + 1] if index + 1 < len(found) else None
        before = text[found[index - 1].end() if index else 0 : match.start()]
        after = text[match.end() : following.start() if following else None]
        if match[0] in kinds:
            tokens.append(Insect(kinds[match[0]]))
        elif match["number"] or match[0] in _NUMBERS:
            value = _NUMBERS.get(match[0]) or int(match[0])
            tokens.append(Number(value, _distance(before), _distance(after), before.endswith(("(", "["))))
        elif match[0] == "a" and after == " " and following and _takes_article(following[0], kinds):
            tokens.append(Insect(Kind.ANT, may_be_article=True))
        else:
            tokens += _insects_in(match[0], kinds)
    if len(found) in labels:
        tokens.append(labels[len(found)])
    return _in_labelled_order(tokens)


def _words_and_labels(text: str, names: str) -> tuple[list[re.Match[str]], dict[int, Label]]:
    """The words and numbers that are no fillers, and each label by how many of those come before it."""
    fillers = _fillers()
    found: list[re.Match[str]] = []
    labels: dict[int, Label] = {}
    for match in re.finditer(f"(?P<name>{names})|{_TOKEN}", text):
        if match["label"] or match["ordinal"]:
            labels[len(found)] = Label(int(re.sub(r"\D", "", match[0])))
        elif match["word"] in _ORDINALS:
            labels[len(found)] = Label(_ORDINALS[match[0]])
        elif match.lastgroup in ("name", "number", "word") and match["word"] not in fillers:
            found.append(match)
    return found, labels


def is_numbering(ordinals: Sequence[int], kinds: Sequence[object]) -> bool:
    """Whether no ordinal is left out, and a repeated one has the same kind each time."""
    distinct = set(ordinals)
    has_no_gap = bool(ordinals) and max(ordinals) - min(ordinals) + 1 == len(distinct)
    return has_no_gap and len(set(zip(ordinals, kinds, strict=True))) == len(distinct)


def _in_labelled_order(tokens: Sequence[Token | Label]) -> list[Token]:
    """Labels stand all before their bites or all after them. Any others leave the order as typed."""
    ordinals: list[int] = []
    groups: list[list[Token]] = [[]]
    for token in tokens:
        if isinstance(token, Label):
            ordinals.append(token.ordinal)
            groups.append([])
        else:
            groups[-1].append(token)
    if not (groups[0] and groups[-1]):
        groups = groups[:-1] if groups[0] else groups[1:]
        kinds = [frozenset(token.kind for token in group if isinstance(token, Insect)) for group in groups]
        if is_numbering(ordinals, kinds):
            groups = [groups[index] for index in sorted(range(len(ordinals)), key=ordinals.__getitem__)]
    return [token for group in groups for token in group]


@cache
def _fillers() -> set[str]:
    conjunctions = {plain(words_in(language)("and")) for language in languages()}
    return conjunctions.union(*map(str.split, _FILLERS.values()), *map(str.split, _STORY_WORDS.values()))


def _without_more(text: str, names: str) -> str:
    """Drop 'more' beside a kind. In 'beetles, then 2 more' it stands for a bite, so it must not vanish."""
    count = "|".join([r"\d+", *_NUMBERS, "une?", "eine?n?"])
    before_kind = rf"\b(?:{_MORE_BEFORE_KIND}) (?=(?:(?:{count}) )?(?:{names}|[abcf]\b))"
    return re.sub(rf"({names})(?: (?:{_MORE_AFTER_KIND})\b)?|{before_kind}", r"\1", text)


@cache
def _as_whole_word(name: str) -> str:
    opening = f"(?<!{_LETTER})" if name[0].isalpha() else ""
    closing = rf"(?:(?!{_LETTER})|(?=x\d))" if name[-1].isalpha() else ""
    return opening + re.escape(name) + closing


def _distance(between: str) -> Distance:
    if _PARTING.search(between):
        return Distance.PARTED
    if between.strip(" ()[]") in ("x", "×", "*"):
        return Distance.TIMES
    return Distance.SPACED if between else Distance.JOINED


def _takes_article(word: str, kinds: Mapping[str, Kind]) -> bool:
    return word == "scarab" or (word in kinds and word != kinds[word].plural)


def _insects_in(word: str, kinds: Mapping[str, Kind]) -> Iterator[Insect]:
    letters, slips = read_cells(word)
    if slips or GAP in letters:
        raise UnknownWord(
            f"{quoted(word)}{suggestion(word, kinds)} is not a kind: write names, or A, B, C and F"
        )
    is_in_letters = set(word.upper()) <= set(LETTERS)
    for previous, letter in zip(f" {letters}", letters, strict=False):
        yield Insect(Kind(letter), repeats_letter=is_in_letters and letter == previous)
