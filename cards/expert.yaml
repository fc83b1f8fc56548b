# 27 cards with gaps, each with exactly one solution.
# Made by scripts/make_decks.py: see docs/decks.md.
format: 1
title: Kameleo Expert
cards:
  - id: X1
    level: expert  # odds 112, 1 solution
    grid:
      - A A B B
      - . F . F
      - A C . C
    solution:
      start: left 1
      eat: [ant, caterpillar, beetle, fly, beetle, fly, ant, caterpillar]

  - id: X2
    level: expert  # odds 126, 1 solution
    grid:
      - C . C
      - F . A
      - B A C
      - B . B
    solution:
      start: bottom 3
      eat: [caterpillar, fly, beetle, ant, caterpillar, beetle, ant]

  - id: X3
    level: expert  # odds 192, 1 solution
    grid:
      - B B C A
      - . . F F
      - . B C F
      - . B . .
    solution:
      start: top 3
      eat: [fly, ant, caterpillar, fly, beetle, beetle, fly, caterpillar, beetle, beetle]

  - id: X4
    level: expert  # odds 256, 1 solution
    grid:
      - A C B F
      - A A . .
      - . . . F
      - . B F F
    solution:
      start: right 1
      eat: [fly, ant, fly, beetle, caterpillar, ant, beetle, fly]

  - id: X5
    level: expert  # odds 288, 1 solution
    grid:
      - B A A B
      - F . F F
      - A . C B
      - A . . .
    solution:
      start: left 1
      eat: [beetle, ant, fly, fly, ant, fly, ant, ant, beetle, caterpillar]

  - id: X6
    level: expert  # odds 432, 1 solution
    grid:
      - F . F .
      - F C C A
      - . C . .
      - F C B A
    solution:
      start: right 2
      eat: [ant, caterpillar, caterpillar, ant, beetle, caterpillar, fly, caterpillar, fly]

  - id: X7
    level: expert  # odds 576, 1 solution
    grid:
      - C C C .
      - B . F A
      - B . B .
      - F . A A
    solution:
      start: bottom 3
      eat: [caterpillar, caterpillar, fly, ant, fly, caterpillar, beetle, beetle, ant]

  - id: X8
    level: expert  # odds 768, 1 solution
    grid:
      - A . . A
      - C F F F
      - B . . C
      - B . B B
    solution:
      start: top 1
      eat: [beetle, beetle, ant, ant, caterpillar, caterpillar, beetle, fly, fly, fly]

  - id: X9
    level: expert  # odds 972, 1 solution
    grid:
      - . C . .
      - C B F .
      - . A . B
      - B C F F
      - A A . .
    solution:
      start: right 4
      eat: [fly, beetle, fly, beetle, ant, ant, caterpillar, ant, caterpillar, caterpillar, beetle]

  - id: X10
    level: expert  # odds 1296, 1 solution
    grid:
      - . A C F .
      - . . C C .
      - F B A F .
      - . . A B A
    solution:
      start: left 1
      eat: [caterpillar, fly, beetle, caterpillar, fly, ant, caterpillar, ant, ant, beetle]

  - id: X11
    level: expert  # odds 1728, 1 solution
    grid:
      - . . . A A
      - . C . A F
      - . B C B B
      - F . C . C
    solution:
      start: top 4
      eat: [beetle, ant, ant, caterpillar, beetle, fly, ant, caterpillar, fly, caterpillar]

  - id: X12
    level: expert  # odds 2304, 1 solution
    grid:
      - C . . C
      - B . . B
      - F . A A
      - B . . C
      - A F . A
    solution:
      start: bottom 1
      eat: [ant, ant, caterpillar, fly, beetle, beetle, fly, ant, ant, caterpillar]

  - id: X13
    level: expert  # odds 2916, 1 solution
    grid:
      - . B B .
      - C A B .
      - F F C C
      - B F A .
      - C . . .
    solution:
      start: top 1
      eat: [fly, ant, beetle, beetle, caterpillar, fly, ant, caterpillar, caterpillar, caterpillar, fly, beetle]

  - id: X14
    level: expert  # odds 3888, 1 solution
    grid:
      - C . F . F
      - B F A . C
      - B . B A .
      - C F . . A
    solution:
      start: right 4
      eat: [fly, ant, ant, fly, fly, beetle, beetle, caterpillar, fly, caterpillar, ant]

  - id: X15
    level: expert  # odds 5184, 1 solution
    grid:
      - . F B A
      - F A B F
      - . C . .
      - . B . A
      - . C B C
    solution:
      start: left 2
      eat: [beetle, beetle, fly, ant, beetle, caterpillar, fly, fly, caterpillar, beetle, caterpillar, ant]

  - id: X16
    level: expert  # odds 6912, 1 solution
    grid:
      - B . F F
      - A . A A
      - A . C B
      - F . B .
      - C C C .
    solution:
      start: bottom 4
      eat: [ant, caterpillar, ant, fly, beetle, ant, beetle, caterpillar, caterpillar, beetle, fly, fly]

  - id: X17
    level: expert  # odds 7776, 1 solution
    grid:
      - C C F F B
      - A C . F B
      - A . . A .
      - F C . B .
    solution:
      start: left 2
      eat: [caterpillar, beetle, fly, caterpillar, fly, caterpillar, ant, ant, beetle, beetle, fly]

  - id: X18
    level: expert  # odds 11664, 1 solution
    grid:
      - . F . B A
      - . F F . .
      - . A C B F
      - C B A B C
    solution:
      start: right 3
      eat: [beetle, ant, caterpillar, beetle, fly, beetle, fly, fly, ant, caterpillar, ant, caterpillar]

  - id: X19
    level: expert  # odds 15360, 1 solution
    grid:
      - . B B C C
      - A . B C F
      - . . . B .
      - A . . A .
      - F . . F A
    solution:
      start: top 4
      eat: [ant, caterpillar, caterpillar, beetle, beetle, ant, ant, fly, caterpillar, beetle, beetle, ant, fly]

  - id: X20
    level: expert  # odds 20480, 1 solution
    grid:
      - C A F . .
      - B . . . A
      - B . F A C
      - . . F . .
      - . B F C A
    solution:
      start: bottom 1
      eat: [caterpillar, ant, fly, fly, beetle, fly, beetle, beetle, fly, caterpillar, caterpillar, ant, ant, ant]

  - id: X21
    level: expert  # odds 25920, 1 solution
    grid:
      - . C . F B
      - . . . C C
      - C B . . A
      - . . F A A
      - B F . . B
    solution:
      start: top 4
      eat: [ant, caterpillar, beetle, caterpillar, beetle, ant, fly, ant, fly, fly, caterpillar, caterpillar, beetle]

  - id: X22
    level: expert  # odds 34560, 1 solution
    grid:
      - B . . . A
      - F . . . F
      - B C . . .
      - A C B F .
      - A C A F C
    solution:
      start: right 3
      eat: [caterpillar, caterpillar, fly, ant, fly, ant, caterpillar, fly, caterpillar, beetle, beetle, fly, beetle, ant]

  - id: X23
    level: expert  # odds 46080, 1 solution
    grid:
      - C A B . C
      - . . A B C
      - . . . F .
      - . . F F F
      - B A C B .
    solution:
      start: left 2
      eat: [beetle, ant, caterpillar, ant, fly, beetle, fly, beetle, ant, fly, fly, beetle, caterpillar, caterpillar]

  - id: X24
    level: expert  # odds 61440, 1 solution
    grid:
      - B B A . B
      - B C A . F
      - A A . F .
      - . C . . .
      - F F . . C
    solution:
      start: bottom 2
      eat: [fly, ant, caterpillar, caterpillar, ant, beetle, ant, fly, caterpillar, ant, fly, fly, beetle]

  - id: X25
    level: expert  # odds 77760, 1 solution
    grid:
      - F C . F C
      - A B . A .
      - B A . C A
      - C F . B B
      - . . F . .
    solution:
      start: left 4
      eat: [fly, beetle, ant, caterpillar, caterpillar, fly, fly, ant, fly, beetle, ant, beetle, caterpillar, caterpillar]

  - id: X26
    level: expert  # odds 103680, 1 solution
    grid:
      - F . B A .
      - . . . F .
      - C . C C C
      - A B F B F
      - . B . A A
    solution:
      start: top 3
      eat: [caterpillar, caterpillar, caterpillar, ant, fly, caterpillar, ant, beetle, ant, beetle, beetle, beetle, fly, ant, fly]

  - id: X27
    level: expert  # odds 138240, 1 solution
    grid:
      - A F . . .
      - C . C . .
      - . . B C .
      - A A B B F
      - A C B F F
    solution:
      start: right 3
      eat: [beetle, fly, beetle, fly, fly, beetle, ant, caterpillar, caterpillar, beetle, caterpillar, caterpillar, fly, ant]
