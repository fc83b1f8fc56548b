"""The yardstick for export: 60 two-sided cards of 16 circles and 3 texts a side, drawn by protograf."""

from protograf import Card, CardBack, Create, Deck, Save, circle, text

COLOURS = ["orangered", "royalblue", "seagreen", "gold"]


def face(number, heading):
    discs = [
        circle(
            cx=1.35 + 1.2 * (cell % 4),
            cy=2.6 + 1.2 * (cell // 4),
            radius=0.5,
            fill=COLOURS[(cell * 3 + number) % 4],
        )
        for cell in range(16)
    ]
    lines = [(str(number), 1.0), (heading, 1.6), ("Kameleo Classic", 7.8)]
    return [*discs, *(text(text=words, x=3.15, y=y, font_size=10) for words, y in lines)]


Create(filename="protograf.pdf", paper="A4", margin=0.8)
Deck(cards=60, width=6.3, height=8.8)
for number in range(1, 61):
    Card(str(number), *face(number, "Easy"))
    CardBack(str(number), *face(number, "Solution"))
Save()
