# 60 cards on full grids, playable with the boxed game's tokens.
# Made by scripts/make_decks.py: see docs/decks.md.
format: 1
title: Kameleo Classic
cards:
  - id: 1
    level: easy  # odds 1.745, 24 solutions
    grid:
      - C F F
      - C A B
    solution:
      start: bottom 3
      eat: [beetle, ant, caterpillar, fly]

  - id: 2
    level: easy  # odds 2.018, 103 solutions
    grid:
      - C C F
      - A B F
      - C B B
    solution:
      start: left 3
      eat: [beetle, caterpillar, beetle, fly, ant, caterpillar]

  - id: 3
    level: easy  # odds 2.034, 98 solutions
    grid:
      - A A C
      - F B F
      - F B C
    solution:
      start: bottom 3
      eat: [caterpillar, fly, fly, ant, beetle]

  - id: 4
    level: easy  # odds 2.224, 111 solutions
    grid:
      - A F F
      - F C F
      - C A A
    solution:
      start: right 1
      eat: [fly, ant, caterpillar, ant, caterpillar, fly]

  - id: 5
    level: easy  # odds 2.392, 96 solutions
    grid:
      - B C C
      - F F C
      - A A B
    solution:
      start: top 3
      eat: [caterpillar, fly, beetle, caterpillar, beetle, ant]

  - id: 6
    level: easy  # odds 2.584, 241 solutions
    grid:
      - F C A
      - B A F
      - C A F
    solution:
      start: bottom 2
      eat: [ant, caterpillar, beetle, ant, fly, caterpillar, fly]

  - id: 7
    level: easy  # odds 2.793, 214 solutions
    grid:
      - B A F
      - C F A
      - A B A
    solution:
      start: top 1
      eat: [beetle, beetle, ant, fly, ant, fly, ant, caterpillar]

  - id: 8
    level: easy  # odds 3.013, 76 solutions
    grid:
      - B B B
      - C C A
      - C F A
    solution:
      start: right 3
      eat: [fly, ant, caterpillar, caterpillar, beetle]

  - id: 9
    level: easy  # odds 3.258, 503 solutions
    grid:
      - B F F
      - B A A
      - B C F
      - C A B
    solution:
      start: left 4
      eat: [ant, caterpillar, ant, beetle, fly, fly, caterpillar, beetle]

  - id: 10
    level: easy  # odds 3.517, 202 solutions
    grid:
      - A F A B
      - A F A C
      - C C B B
    solution:
      start: top 4
      eat: [beetle, ant, caterpillar, beetle, fly, caterpillar, ant]

  - id: 11
    level: easy  # odds 3.801, 508 solutions
    grid:
      - A B A
      - B F F
      - C C F
      - C A C
    solution:
      start: right 4
      eat: [caterpillar, fly, beetle, ant, caterpillar, ant, beetle, fly]

  - id: 12
    level: easy  # odds 4.105, 660 solutions
    grid:
      - A C F A
      - F C C B
      - C F B B
    solution:
      start: bottom 3
      eat: [fly, caterpillar, caterpillar, fly, ant, fly, beetle, beetle, caterpillar]

  - id: 13
    level: easy  # odds 4.432, 410 solutions
    grid:
      - F F C
      - A F B
      - C B C
      - B F A
    solution:
      start: left 4
      eat: [ant, caterpillar, caterpillar, fly, fly, ant, beetle, beetle, beetle]

  - id: 14
    level: easy  # odds 4.802, 119 solutions
    grid:
      - F B A F
      - B B C C
      - A B A C
    solution:
      start: bottom 3
      eat: [ant, beetle, caterpillar, caterpillar, ant, beetle, fly]

  - id: 15
    level: easy  # odds 5.196, 338 solutions
    grid:
      - C F C
      - C B F
      - F B B
      - A A A
    solution:
      start: left 3
      eat: [fly, caterpillar, caterpillar, beetle, fly, fly, beetle, ant]

  - id: 16
    level: easy  # odds 5.581, 21,182 solutions
    grid:
      - C C A B
      - F B F A
      - A B A C
      - C F B F
    solution:
      start: right 1
      eat: [caterpillar, caterpillar, beetle, beetle, ant, caterpillar, fly, fly, ant, beetle, ant]

  - id: 17
    level: easy  # odds 6.06, 451 solutions
    grid:
      - A F C B
      - B F A F
      - C F A A
    solution:
      start: top 1
      eat: [beetle, fly, caterpillar, fly, caterpillar, beetle, ant, ant, ant]

  - id: 18
    level: easy  # odds 6.516, 985 solutions
    grid:
      - F F B F
      - C B B A
      - C C A C
      - A F B A
    solution:
      start: bottom 4
      eat: [ant, fly, ant, ant, beetle, caterpillar, beetle, fly, caterpillar]

  - id: 19
    level: easy  # odds 7.059, 189 solutions
    grid:
      - C C B
      - C B A
      - F F F
      - B B C
    solution:
      start: right 4
      eat: [caterpillar, ant, caterpillar, caterpillar, fly, beetle, beetle, beetle]

  - id: 20
    level: easy  # odds 7.489, 148,880 solutions
    grid:
      - B A F C
      - A B C F
      - F C A B
      - A F B C
    solution:
      start: left 4
      eat: [fly, caterpillar, caterpillar, fly, ant, ant, fly, beetle, beetle, beetle, beetle, caterpillar, ant, fly]

  - id: 21
    level: medium  # odds 8.094, 54 solutions
    grid:
      - B A B B
      - C A C C
      - F A F F
    solution:
      start: top 4
      eat: [beetle, beetle, fly, ant, caterpillar]

  - id: 22
    level: medium  # odds 8.562, 204 solutions
    grid:
      - B A A C
      - F A B C
      - C B A C
    solution:
      start: bottom 3
      eat: [ant, caterpillar, beetle, beetle, beetle, fly, ant, caterpillar]

  - id: 23
    level: medium  # odds 9.083, 199 solutions
    grid:
      - A F C
      - B B B
      - C B A
      - A F C
    solution:
      start: left 1
      eat: [fly, ant, caterpillar, beetle, ant, beetle, caterpillar, fly]

  - id: 24
    level: medium  # odds 9.614, 274 solutions
    grid:
      - F F F F
      - A C A B
      - B B A C
    solution:
      start: right 2
      eat: [beetle, beetle, ant, ant, caterpillar, caterpillar, fly]

  - id: 25
    level: medium  # odds 10.179, 91 solutions
    grid:
      - F A B
      - C C C
      - B A C
      - F F B
    solution:
      start: top 1
      eat: [fly, beetle, caterpillar, caterpillar, ant, fly, beetle]

  - id: 26
    level: medium  # odds 10.791, 278 solutions
    grid:
      - B C A F
      - B F F B
      - B A C A
    solution:
      start: left 3
      eat: [caterpillar, fly, beetle, fly, caterpillar, beetle, ant, ant]

  - id: 27
    level: medium  # odds 11.411, 5,236 solutions
    grid:
      - B C F A
      - A C B F
      - F C B A
      - B C A F
    solution:
      start: bottom 4
      eat: [ant, caterpillar, beetle, fly, beetle, beetle, fly, ant, fly, ant]

  - id: 28
    level: medium  # odds 12.083, 124 solutions
    grid:
      - C C F
      - B C F
      - A A A
      - A C B
    solution:
      start: right 4
      eat: [ant, fly, caterpillar, beetle, ant, beetle, caterpillar]

  - id: 29
    level: medium  # odds 12.817, 1,646 solutions
    grid:
      - B A F B
      - A B F A
      - C C A C
      - B F F C
    solution:
      start: top 1
      eat: [caterpillar, caterpillar, fly, ant, fly, caterpillar, ant, beetle, ant, beetle, beetle]

  - id: 30
    level: medium  # odds 13.554, 612 solutions
    grid:
      - A B C
      - C A B
      - B C F
      - F F F
    solution:
      start: left 3
      eat: [caterpillar, caterpillar, caterpillar, ant, ant, fly, beetle, beetle, fly, beetle]

  - id: 31
    level: medium  # odds 14.296, 2,850 solutions
    grid:
      - F F A C
      - F C A B
      - B B A C
      - C B A F
    solution:
      start: right 2
      eat: [beetle, beetle, caterpillar, beetle, caterpillar, fly, ant, fly, fly, caterpillar, ant]

  - id: 32
    level: medium  # odds 15.056, 200 solutions
    grid:
      - C A B F
      - A F C F
      - C B A F
    solution:
      start: bottom 3
      eat: [ant, fly, caterpillar, caterpillar, ant, ant, beetle, beetle, fly]

  - id: 33
    level: medium  # odds 16.087, 554 solutions
    grid:
      - B A A F
      - C C C C
      - B A F A
      - B F F B
    solution:
      start: top 2
      eat: [fly, caterpillar, fly, ant, ant, beetle, fly, beetle, caterpillar]

  - id: 34
    level: medium  # odds 17.145, 41 solutions
    grid:
      - A A A
      - F C B
      - F A F
      - B C C
    solution:
      start: right 2
      eat: [beetle, fly, caterpillar, caterpillar, beetle, ant, fly, ant]

  - id: 35
    level: medium  # odds 18.027, 1,306 solutions
    grid:
      - A B F A
      - C B C C
      - F B A C
      - A B F F
    solution:
      start: left 4
      eat: [beetle, caterpillar, caterpillar, beetle, ant, ant, ant, fly, fly, fly]

  - id: 36
    level: medium  # odds 18.841, 76 solutions
    grid:
      - A A C
      - F F F
      - C B A
      - B B B
    solution:
      start: bottom 1
      eat: [caterpillar, beetle, ant, beetle, ant, caterpillar, fly]

  - id: 37
    level: medium  # odds 20.338, 2,272 solutions
    grid:
      - A B F A
      - F B A B
      - C C C C
      - B F F A
    solution:
      start: top 1
      eat: [fly, caterpillar, ant, ant, beetle, fly, fly, beetle, ant, beetle, caterpillar]

  - id: 38
    level: medium  # odds 21.147, 633 solutions
    grid:
      - A F B C
      - A F C C
      - A C F F
      - A B B B
    solution:
      start: bottom 2
      eat: [fly, ant, fly, beetle, ant, caterpillar, caterpillar, caterpillar, beetle]

  - id: 39
    level: medium  # odds 22.653, 2,973 solutions
    grid:
      - C C B A
      - A F B C
      - F F B A
      - C A B F
    solution:
      start: right 2
      eat: [ant, beetle, fly, ant, fly, caterpillar, fly, caterpillar, caterpillar, ant, beetle]

  - id: 40
    level: medium  # odds 23.866, 1,012 solutions
    grid:
      - C A B B
      - F F F F
      - C C B A
      - C B A A
    solution:
      start: left 3
      eat: [caterpillar, beetle, ant, ant, ant, fly, beetle, beetle, caterpillar]

  - id: 41
    level: hard  # odds 25.929, 22 solutions
    grid:
      - A C F B
      - A A C C
      - A B F B
    solution:
      start: top 2
      eat: [ant, fly, caterpillar, caterpillar, beetle, beetle, ant]

  - id: 42
    level: hard  # odds 26.45, 2,162 solutions
    grid:
      - B A F C
      - B F A C
      - B F A C
      - F A B C
    solution:
      start: bottom 1
      eat: [beetle, caterpillar, ant, fly, ant, ant, fly, fly, fly, beetle, caterpillar]

  - id: 43
    level: hard  # odds 27.786, 47 solutions
    grid:
      - F F F
      - A A B
      - C A F
      - C C C
    solution:
      start: left 3
      eat: [fly, ant, caterpillar, beetle, fly, caterpillar, ant]

  - id: 44
    level: hard  # odds 29.313, 531 solutions
    grid:
      - B B B B
      - F C A A
      - A F A F
      - C C F C
    solution:
      start: right 1
      eat: [beetle, caterpillar, fly, fly, fly, caterpillar, ant, ant, caterpillar, ant, fly]

  - id: 45
    level: hard  # odds 31.5, 6 solutions
    grid:
      - F A B C
      - F B A C
      - F C F C
    solution:
      start: top 2
      eat: [caterpillar, beetle, caterpillar, fly, ant, ant, fly, beetle]

  - id: 46
    level: hard  # odds 32.923, 2,105 solutions
    grid:
      - F B F F
      - C C B B
      - B F C C
      - A A A A
    solution:
      start: left 4
      eat: [ant, beetle, caterpillar, beetle, beetle, beetle, caterpillar, caterpillar, fly, fly, fly, fly]

  - id: 47
    level: hard  # odds 33.788, 26 solutions
    grid:
      - B B F A
      - B F C A
      - B F A A
    solution:
      start: bottom 3
      eat: [fly, fly, ant, ant, beetle, ant, beetle, caterpillar]

  - id: 48
    level: hard  # odds 35.86, 611 solutions
    grid:
      - F C A B
      - F A A C
      - F A B B
      - F B C C
    solution:
      start: right 4
      eat: [beetle, beetle, ant, caterpillar, caterpillar, caterpillar, fly, ant, ant, beetle]

  - id: 49
    level: hard  # odds 38.431, 41 solutions
    grid:
      - B B B
      - C B F
      - F C C
      - A A A
    solution:
      start: top 1
      eat: [caterpillar, beetle, beetle, caterpillar, fly, ant, fly, ant]

  - id: 50
    level: hard  # odds 40.16, 507 solutions
    grid:
      - F A A C
      - F A B C
      - B B F C
      - A B F C
    solution:
      start: bottom 2
      eat: [ant, ant, beetle, caterpillar, fly, fly, ant, beetle, caterpillar, beetle, caterpillar]

  - id: 51
    level: hard  # odds 42.676, 668 solutions
    grid:
      - C C F A
      - A A F F
      - F C C A
      - B B B B
    solution:
      start: left 1
      eat: [caterpillar, ant, beetle, ant, ant, caterpillar, fly, fly, fly, beetle]

  - id: 52
    level: hard  # odds 43.915, 342 solutions
    grid:
      - F F F F
      - B A B C
      - B C C B
      - A A C A
    solution:
      start: right 3
      eat: [beetle, caterpillar, fly, ant, ant, beetle, fly, caterpillar, caterpillar, fly]

  - id: 53
    level: hard  # odds 47.005, 309 solutions
    grid:
      - C A F B
      - C B A B
      - C F F B
      - C F A A
    solution:
      start: top 3
      eat: [fly, caterpillar, beetle, caterpillar, beetle, fly, ant, ant, ant, caterpillar]

  - id: 54
    level: hard  # odds 48.921, 462 solutions
    grid:
      - F F B A
      - B F C A
      - C C B A
      - B C F A
    solution:
      start: bottom 2
      eat: [fly, fly, caterpillar, ant, beetle, beetle, fly, caterpillar, ant, caterpillar, ant]

  - id: 55
    level: hard  # odds 53.111, 434 solutions
    grid:
      - B B A A
      - C B C A
      - A C B C
      - F F F F
    solution:
      start: left 2
      eat: [caterpillar, beetle, beetle, fly, ant, caterpillar, ant, beetle, fly, ant, fly]

  - id: 56
    level: hard  # odds 54.936, 453 solutions
    grid:
      - B B B B
      - A C A F
      - C A F A
      - C F F C
    solution:
      start: right 3
      eat: [ant, caterpillar, beetle, caterpillar, beetle, fly, ant, caterpillar, fly, fly, beetle]

  - id: 57
    level: hard  # odds 55.546, 254 solutions
    grid:
      - A B B C
      - F F B C
      - A F A C
      - A B F C
    solution:
      start: top 3
      eat: [beetle, caterpillar, caterpillar, ant, caterpillar, beetle, fly, fly, fly, ant]

  - id: 58
    level: hard  # odds 60.921, 431 solutions
    grid:
      - A C F B
      - A F C B
      - A C F F
      - A B C B
    solution:
      start: bottom 2
      eat: [caterpillar, beetle, ant, ant, ant, caterpillar, fly, fly, fly, beetle]

  - id: 59
    level: hard  # odds 64.439, 259 solutions
    grid:
      - C B C C
      - A B A B
      - B A A C
      - F F F F
    solution:
      start: right 3
      eat: [ant, caterpillar, fly, fly, fly, ant, beetle, beetle, beetle, caterpillar]

  - id: 60
    level: hard  # odds 79.044, 281 solutions
    grid:
      - C C C C
      - A B B F
      - F F B B
      - A F A A
    solution:
      start: left 2
      eat: [beetle, ant, beetle, beetle, caterpillar, fly, ant, fly, ant, fly]
