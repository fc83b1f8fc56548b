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
    level: easy  # odds 1.836, 90 solutions
    grid:
      - A C A
      - F F F
      - B C B
    solution:
      start: left 2
      eat: [fly, caterpillar, ant, beetle]

  - id: 3
    level: easy  # odds 2.078, 98 solutions
    grid:
      - F F C
      - A C B
      - A C C
    solution:
      start: bottom 3
      eat: [caterpillar, ant, beetle, fly, caterpillar]

  - id: 4
    level: easy  # odds 2.254, 80 solutions
    grid:
      - F F C
      - B A C
      - F F B
    solution:
      start: right 2
      eat: [ant, beetle, caterpillar, beetle, fly, fly]

  - id: 5
    level: easy  # odds 2.349, 70 solutions
    grid:
      - A C A
      - A B B
      - F B A
    solution:
      start: top 2
      eat: [beetle, caterpillar, beetle, fly, ant, ant]

  - id: 6
    level: easy  # odds 2.63, 44 solutions
    grid:
      - B B F
      - F A A
      - B B A
    solution:
      start: bottom 3
      eat: [ant, fly, beetle, beetle, ant, fly]

  - id: 7
    level: easy  # odds 2.789, 39 solutions
    grid:
      - B C C
      - B A C
      - A A A
    solution:
      start: top 2
      eat: [caterpillar, caterpillar, ant, ant, beetle]

  - id: 8
    level: easy  # odds 3.032, 44 solutions
    grid:
      - B C B
      - C C B
      - F C F
    solution:
      start: right 2
      eat: [beetle, fly, caterpillar, caterpillar, beetle]

  - id: 9
    level: easy  # odds 3.199, 170 solutions
    grid:
      - B C B
      - B F B
      - A C A
      - C F F
    solution:
      start: left 2
      eat: [beetle, caterpillar, fly, beetle, ant, fly, caterpillar]

  - id: 10
    level: easy  # odds 3.491, 116 solutions
    grid:
      - A B B A
      - A B F A
      - C F F C
    solution:
      start: top 3
      eat: [fly, ant, caterpillar, beetle, beetle, fly, ant]

  - id: 11
    level: easy  # odds 3.769, 151 solutions
    grid:
      - F F F
      - B B B
      - A C F
      - A B A
    solution:
      start: right 1
      eat: [fly, ant, caterpillar, ant, beetle, fly, beetle]

  - id: 12
    level: easy  # odds 4.058, 137 solutions
    grid:
      - C C B B
      - A F B F
      - A F F A
    solution:
      start: bottom 1
      eat: [caterpillar, fly, caterpillar, ant, beetle, beetle, fly, ant]

  - id: 13
    level: easy  # odds 4.518, 93 solutions
    grid:
      - C B B
      - C C F
      - A B B
      - A A F
    solution:
      start: left 3
      eat: [beetle, caterpillar, ant, beetle, beetle, caterpillar, ant, fly]

  - id: 14
    level: easy  # odds 4.802, 119 solutions
    grid:
      - A C F A
      - C C B B
      - F C F B
    solution:
      start: bottom 3
      eat: [fly, caterpillar, beetle, beetle, fly, caterpillar, ant]

  - id: 15
    level: easy  # odds 5.098, 116 solutions
    grid:
      - A F B B
      - A F C F
      - A C C A
    solution:
      start: top 1
      eat: [ant, fly, beetle, caterpillar, caterpillar, fly, ant]

  - id: 16
    level: easy  # odds 5.505, 1,548 solutions
    grid:
      - C A A A
      - B C F F
      - B F A C
      - B C F B
    solution:
      start: right 1
      eat: [ant, fly, beetle, ant, fly, beetle, fly, caterpillar, caterpillar, caterpillar]

  - id: 17
    level: easy  # odds 5.96, 167 solutions
    grid:
      - A B A
      - A B F
      - C C F
      - F C F
    solution:
      start: left 2
      eat: [beetle, beetle, ant, fly, caterpillar, ant, caterpillar, fly]

  - id: 18
    level: easy  # odds 6.489, 530 solutions
    grid:
      - A C B A
      - A B B A
      - F C B C
      - F F C F
    solution:
      start: bottom 3
      eat: [caterpillar, beetle, fly, caterpillar, ant, caterpillar, beetle, ant, fly]

  - id: 19
    level: easy  # odds 7.108, 112 solutions
    grid:
      - C C C
      - F C B
      - B A B
      - F F A
    solution:
      start: right 2
      eat: [caterpillar, beetle, ant, fly, fly, ant, beetle, caterpillar]

  - id: 20
    level: easy  # odds 7.72, 706 solutions
    grid:
      - C A B F
      - A A A B
      - C C B F
      - B C F F
    solution:
      start: left 4
      eat: [fly, ant, ant, beetle, caterpillar, beetle, caterpillar, fly, caterpillar, beetle]

  - id: 21
    level: medium  # odds 8.007, 129 solutions
    grid:
      - B A A A
      - B C A C
      - B F C B
    solution:
      start: top 3
      eat: [ant, ant, beetle, caterpillar, fly, beetle, caterpillar]

  - id: 22
    level: medium  # odds 8.408, 105 solutions
    grid:
      - B C B
      - B F A
      - A C B
      - F F F
    solution:
      start: right 4
      eat: [fly, beetle, caterpillar, ant, caterpillar, ant, fly, beetle]

  - id: 23
    level: medium  # odds 9.212, 70 solutions
    grid:
      - C C A A
      - C B A C
      - B F A F
    solution:
      start: bottom 1
      eat: [beetle, fly, caterpillar, beetle, ant, caterpillar, ant]

  - id: 24
    level: medium  # odds 9.794, 89 solutions
    grid:
      - B C A B
      - F C F B
      - A C C A
    solution:
      start: left 3
      eat: [ant, beetle, caterpillar, ant, fly, beetle, caterpillar]

  - id: 25
    level: medium  # odds 10.343, 68 solutions
    grid:
      - C F F
      - A A F
      - C F B
      - B B B
    solution:
      start: top 2
      eat: [fly, fly, ant, beetle, caterpillar, beetle, fly]

  - id: 26
    level: medium  # odds 10.816, 57 solutions
    grid:
      - F C F
      - B C F
      - A A A
      - B A C
    solution:
      start: bottom 3
      eat: [caterpillar, caterpillar, beetle, ant, fly, ant, fly, beetle]

  - id: 27
    level: medium  # odds 11.197, 393 solutions
    grid:
      - A A B A
      - F F F F
      - A C B C
      - C B B C
    solution:
      start: right 4
      eat: [caterpillar, fly, beetle, ant, caterpillar, ant, fly, beetle, fly]

  - id: 28
    level: medium  # odds 12.012, 35 solutions
    grid:
      - C F F
      - A A A
      - B F C
      - B B B
    solution:
      start: left 4
      eat: [beetle, caterpillar, beetle, fly, fly, ant, caterpillar]

  - id: 29
    level: medium  # odds 12.759, 404 solutions
    grid:
      - A A C A
      - A B F C
      - B B F B
      - C C F F
    solution:
      start: top 2
      eat: [beetle, caterpillar, ant, caterpillar, fly, fly, beetle, caterpillar, ant]

  - id: 30
    level: medium  # odds 13.622, 54 solutions
    grid:
      - B C B C
      - A C A F
      - F C F F
    solution:
      start: bottom 1
      eat: [fly, fly, beetle, caterpillar, caterpillar, ant, fly]

  - id: 31
    level: medium  # odds 14.157, 722 solutions
    grid:
      - B C A A
      - F F F F
      - A B A C
      - B C B C
    solution:
      start: left 3
      eat: [ant, ant, caterpillar, caterpillar, fly, beetle, beetle, beetle]

  - id: 32
    level: medium  # odds 14.986, 135 solutions
    grid:
      - C A A C
      - F B B C
      - B A F C
    solution:
      start: right 1
      eat: [ant, fly, caterpillar, fly, beetle, beetle, caterpillar, ant]

  - id: 33
    level: medium  # odds 16.087, 554 solutions
    grid:
      - A F F C
      - B B B B
      - A F C F
      - A C C A
    solution:
      start: top 2
      eat: [caterpillar, beetle, caterpillar, fly, fly, ant, caterpillar, ant, beetle]

  - id: 34
    level: medium  # odds 17.145, 41 solutions
    grid:
      - A A A
      - B C F
      - B A B
      - F C C
    solution:
      start: right 2
      eat: [fly, beetle, caterpillar, caterpillar, fly, ant, beetle, ant]

  - id: 35
    level: medium  # odds 17.935, 630 solutions
    grid:
      - F B C A
      - F C A B
      - F B C C
      - F A A B
    solution:
      start: bottom 4
      eat: [beetle, beetle, ant, ant, ant, fly, caterpillar, caterpillar, caterpillar]

  - id: 36
    level: medium  # odds 18.841, 76 solutions
    grid:
      - B C F A
      - B B F A
      - B A F C
    solution:
      start: left 1
      eat: [caterpillar, beetle, ant, beetle, ant, caterpillar, fly]

  - id: 37
    level: medium  # odds 20.338, 2,272 solutions
    grid:
      - B F A B
      - A F B F
      - C C C C
      - F A A B
    solution:
      start: top 1
      eat: [ant, caterpillar, beetle, beetle, fly, ant, ant, fly, beetle, fly, caterpillar]

  - id: 38
    level: medium  # odds 21.046, 1,860 solutions
    grid:
      - A A A A
      - B F C C
      - F C B B
      - B F C F
    solution:
      start: left 2
      eat: [caterpillar, fly, fly, fly, ant, beetle, caterpillar, caterpillar, beetle, beetle]

  - id: 39
    level: medium  # odds 23.076, 940 solutions
    grid:
      - A C B B
      - B C A F
      - F C A F
      - A C F B
    solution:
      start: right 4
      eat: [fly, beetle, caterpillar, ant, beetle, ant, ant, fly, beetle, fly]

  - id: 40
    level: medium  # odds 24.28, 510 solutions
    grid:
      - A B F A
      - C A F B
      - C C B C
      - A F F B
    solution:
      start: bottom 4
      eat: [beetle, beetle, caterpillar, caterpillar, ant, fly, fly, ant, beetle, ant]

  - id: 41
    level: hard  # odds 25.929, 22 solutions
    grid:
      - A F B C
      - A A F F
      - A C B C
    solution:
      start: top 2
      eat: [ant, beetle, fly, fly, caterpillar, caterpillar, ant]

  - id: 42
    level: hard  # odds 27.062, 593 solutions
    grid:
      - F F C B
      - A F A B
      - C A C B
      - C A F B
    solution:
      start: bottom 1
      eat: [caterpillar, ant, fly, fly, ant, caterpillar, beetle, ant, fly, beetle]

  - id: 43
    level: hard  # odds 27.786, 47 solutions
    grid:
      - F F F
      - C C A
      - B C F
      - B B B
    solution:
      start: left 3
      eat: [fly, caterpillar, beetle, ant, fly, beetle, caterpillar]

  - id: 44
    level: hard  # odds 29.313, 531 solutions
    grid:
      - A A A A
      - F C B B
      - B F B F
      - C C F C
    solution:
      start: right 1
      eat: [ant, caterpillar, fly, fly, fly, caterpillar, beetle, beetle, caterpillar, beetle, fly]

  - id: 45
    level: hard  # odds 31.5, 6 solutions
    grid:
      - C F A B
      - C A F B
      - C B C B
    solution:
      start: top 2
      eat: [beetle, ant, beetle, caterpillar, fly, fly, caterpillar, ant]

  - id: 46
    level: hard  # odds 32.612, 685 solutions
    grid:
      - B A B F
      - C B C F
      - A A C F
      - C B A F
    solution:
      start: bottom 2
      eat: [beetle, fly, ant, ant, caterpillar, caterpillar, beetle, fly, ant, fly]

  - id: 47
    level: hard  # odds 33.788, 26 solutions
    grid:
      - F F F
      - A B F
      - C A A
      - C C C
    solution:
      start: right 2
      eat: [ant, ant, fly, fly, caterpillar, fly, caterpillar, beetle]

  - id: 48
    level: hard  # odds 36.329, 590 solutions
    grid:
      - F B B A
      - F F C A
      - C C B A
      - C B F A
    solution:
      start: left 2
      eat: [caterpillar, fly, caterpillar, beetle, beetle, fly, beetle, ant, fly, caterpillar]

  - id: 49
    level: hard  # odds 38.431, 41 solutions
    grid:
      - A A A
      - F A C
      - C F F
      - B B B
    solution:
      start: top 1
      eat: [fly, ant, ant, fly, caterpillar, beetle, caterpillar, beetle]

  - id: 50
    level: hard  # odds 40.16, 507 solutions
    grid:
      - A B B C
      - A B F C
      - F F A C
      - B F A C
    solution:
      start: bottom 2
      eat: [beetle, beetle, fly, caterpillar, ant, ant, beetle, fly, caterpillar, fly, caterpillar]

  - id: 51
    level: hard  # odds 42.321, 569 solutions
    grid:
      - B B A B
      - A A C C
      - C A B C
      - F F F F
    solution:
      start: right 3
      eat: [caterpillar, fly, caterpillar, ant, fly, beetle, beetle, caterpillar, ant, ant]

  - id: 52
    level: hard  # odds 43.915, 342 solutions
    grid:
      - A B A A
      - F B B F
      - B F A F
      - C C C C
    solution:
      start: left 2
      eat: [fly, beetle, caterpillar, ant, ant, fly, caterpillar, beetle, beetle, caterpillar]

  - id: 53
    level: hard  # odds 47.005, 309 solutions
    grid:
      - F C A B
      - F B C B
      - F A A B
      - F A C C
    solution:
      start: top 3
      eat: [ant, fly, beetle, fly, beetle, ant, caterpillar, caterpillar, caterpillar, fly]

  - id: 54
    level: hard  # odds 51.364, 283 solutions
    grid:
      - B A F C
      - B F F C
      - B C A C
      - B F A A
    solution:
      start: bottom 2
      eat: [fly, beetle, ant, fly, ant, beetle, caterpillar, caterpillar, ant, fly]

  - id: 55
    level: hard  # odds 53.121, 369 solutions
    grid:
      - A A A A
      - F C B B
      - B B C C
      - F F C F
    solution:
      start: right 3
      eat: [beetle, caterpillar, ant, fly, ant, fly, beetle, fly, caterpillar, caterpillar, ant]

  - id: 56
    level: hard  # odds 54.936, 453 solutions
    grid:
      - F A A F
      - C A C F
      - A C F C
      - B B B B
    solution:
      start: left 2
      eat: [caterpillar, fly, beetle, fly, beetle, ant, caterpillar, fly, ant, ant, beetle]

  - id: 57
    level: hard  # odds 55.546, 254 solutions
    grid:
      - F A A C
      - B B A C
      - F B F C
      - F A B C
    solution:
      start: top 3
      eat: [ant, caterpillar, caterpillar, fly, caterpillar, ant, beetle, beetle, beetle, fly]

  - id: 58
    level: hard  # odds 60.921, 431 solutions
    grid:
      - A B F C
      - A F B C
      - A B F F
      - A C B C
    solution:
      start: bottom 2
      eat: [beetle, caterpillar, ant, ant, ant, beetle, fly, fly, fly, caterpillar]

  - id: 59
    level: hard  # odds 64.439, 259 solutions
    grid:
      - F F F F
      - A C C B
      - B C B C
      - A A B A
    solution:
      start: left 2
      eat: [caterpillar, ant, fly, fly, fly, caterpillar, beetle, beetle, beetle, ant]

  - id: 60
    level: hard  # odds 79.044, 281 solutions
    grid:
      - A A B A
      - F F B B
      - B F F A
      - C C C C
    solution:
      start: right 3
      eat: [fly, ant, fly, fly, caterpillar, beetle, ant, beetle, ant, beetle]
