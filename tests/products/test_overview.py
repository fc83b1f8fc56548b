"""What the overview says under each card. It is a PNG, so the words are caught as they are drawn."""

import kameleo_cards
from kameleo_cards.art.pen import Pen

DECK = """cards:
  - {grid: CC./FCA, given_start: top 2, course_chapter: 1}
  - {grid: BAB/CCC, given_start: right 1}
  - {grid: FFC./...A/FCA.}
  - {grid: CFF/CAB}
"""


def test_a_card_of_the_course_has_its_chapter_in_place_of_its_reasoning(checked, monkeypatch):
    labels, label = [], Pen.label

    def recording(pen, text, *arguments, **keywords):
        labels.append(" ".join(text.split()))
        return label(pen, text, *arguments, **keywords)

    monkeypatch.setattr(Pen, "label", recording)
    kameleo_cards.overview(checked(DECK).deck())
    captions = [labels[place + 1] for place, text in enumerate(labels) if text.startswith("odds ")]
    assert captions == ["chapter 1", "chapter 2", "direct reasoning", "24 solutions"]
