# 54 cards that can be reasoned out without a guess.
# Made by scripts/make_decks.py: see docs/decks.md.
format: 1
title: Kameleo Logic
cards:
  - id: L1
    level: medium  # odds 14, 1 solution
    grid:
      - B . . B
      - B . A C
      - . A A .
    solution:
      start: top 1
      eat: [beetle, ant, beetle, caterpillar, ant]

  - id: L2
    level: medium  # odds 14, 1 solution
    grid:
      - F F .
      - A . .
      - . . C
      - F . C
    solution:
      start: right 2
      eat: [ant, caterpillar, fly, caterpillar, fly, fly]

  - id: L3
    level: medium  # odds 16, 1 solution
    grid:
      - C . F C
      - . . . C
      - . F . .
      - C . B .
    solution:
      start: left 3
      eat: [fly, caterpillar, fly, caterpillar, beetle, caterpillar]

  - id: L4
    level: medium  # odds 16, 1 solution
    grid:
      - . . . C
      - F C A F
      - . . A .
      - . . . A
    solution:
      start: top 2
      eat: [caterpillar, ant, caterpillar, fly, ant]

  - id: L5
    level: medium  # odds 16, 1 solution
    grid:
      - . B B .
      - F . A C
      - . . F C
      - F . . .
    solution:
      start: bottom 4
      eat: [caterpillar, beetle, fly, fly, ant, beetle]

  - id: L6
    level: medium  # odds 16, 1 solution
    grid:
      - . B B
      - F C .
      - . . B
      - F . .
      - . A A
    solution:
      start: right 1
      eat: [beetle, beetle, fly, ant, caterpillar, fly]

  - id: L7
    level: medium  # odds 16, 1 solution
    grid:
      - . A . .
      - B F F B
      - . F . .
      - . A . .
    solution:
      start: left 3
      eat: [fly, fly, beetle, ant, beetle]

  - id: L8
    level: medium  # odds 16, 1 solution
    grid:
      - . C C .
      - . . A B
      - C . F B
      - . . B B
    solution:
      start: bottom 4
      eat: [beetle, caterpillar, beetle, fly, ant, caterpillar]

  - id: L9
    level: medium  # odds 16, 1 solution
    grid:
      - A A A .
      - A C B C
      - . . . C
      - . . F .
    solution:
      start: bottom 1
      eat: [ant, caterpillar, beetle, ant, caterpillar, fly, caterpillar]

  - id: L10
    level: hard  # odds 32, 1 solution
    grid:
      - A . . .
      - A . . B
      - A . C F
      - . C C .
    solution:
      start: left 4
      eat: [caterpillar, beetle, ant, ant, caterpillar, fly]

  - id: L11
    level: hard  # odds 32, 1 solution
    grid:
      - . C C C .
      - A C . F B
      - B . . . B
    solution:
      start: bottom 5
      eat: [beetle, caterpillar, caterpillar, beetle, fly, caterpillar, ant]

  - id: L12
    level: hard  # odds 32, 1 solution
    grid:
      - B . B .
      - B . . A
      - . F F .
      - B . C A
    solution:
      start: left 1
      eat: [beetle, fly, caterpillar, ant, beetle, fly, beetle]

  - id: L13
    level: hard  # odds 64, 1 solution
    grid:
      - . . C .
      - B C C .
      - . F . A
      - B B . B
    solution:
      start: top 4
      eat: [ant, caterpillar, caterpillar, beetle, fly, beetle]

  - id: L14
    level: hard  # odds 72, 1 solution
    grid:
      - A B . . C
      - . . . F .
      - . . B . B
      - A A F . F
    solution:
      start: right 4
      eat: [ant, fly, fly, beetle, ant, fly, beetle, caterpillar]

  - id: L15
    level: hard  # odds 32, 1 solution
    grid:
      - A . A A
      - B F C .
      - . F . .
      - . F B A
    solution:
      start: top 1
      eat: [beetle, fly, ant, beetle, ant, caterpillar]

  - id: L16
    level: hard  # odds 48, 1 solution
    grid:
      - . A C F
      - F . A F
      - . . . F
      - . B B .
    solution:
      start: left 4
      eat: [beetle, ant, fly, fly, ant, caterpillar, fly]

  - id: L17
    level: hard  # odds 48, 1 solution
    grid:
      - A . . .
      - A B F F
      - . C C .
      - . A F .
    solution:
      start: right 1
      eat: [ant, beetle, caterpillar, fly, fly, ant, ant]

  - id: L18
    level: hard  # odds 32, 1 solution
    grid:
      - . C . .
      - F B F B
      - . C A .
      - . B . .
    solution:
      start: bottom 3
      eat: [fly, caterpillar, beetle, ant, beetle, fly]

  - id: L19
    level: hard  # odds 48, 1 solution
    grid:
      - C C .
      - . A F
      - . . F
      - C B .
      - . F F
    solution:
      start: right 5
      eat: [fly, ant, caterpillar, beetle, fly, fly, caterpillar]

  - id: L20
    level: hard  # odds 96, 1 solution
    grid:
      - . F . F
      - . B A F
      - C . A B
      - C . . C
    solution:
      start: bottom 4
      eat: [caterpillar, ant, caterpillar, beetle, fly, fly, beetle]

  - id: L21
    level: hard  # odds 54, 1 solution
    grid:
      - B . . B
      - . . F B
      - A . F A
      - . . . B
      - C C . C
    solution:
      start: top 1
      eat: [caterpillar, caterpillar, fly, beetle, ant, caterpillar, beetle]

  - id: L22
    level: hard  # odds 64, 1 solution
    grid:
      - . . . F
      - . A . A
      - . B C A
      - B C C C
    solution:
      start: left 4
      eat: [caterpillar, fly, beetle, beetle, caterpillar, ant, ant]

  - id: L23
    level: hard  # odds 80, 1 solution
    grid:
      - . . C B F
      - C . A A .
      - . A C . .
      - . . . . F
      - . . . F F
    solution:
      start: left 5
      eat: [fly, caterpillar, ant, caterpillar, ant, caterpillar, beetle, fly]

  - id: L24
    level: hard  # odds 32, 1 solution
    grid:
      - . F F A A
      - B . C . A
      - B . B . .
    solution:
      start: top 5
      eat: [ant, caterpillar, beetle, ant, fly, fly, beetle]

  - id: L25
    level: hard  # odds 72, 1 solution
    grid:
      - . . B B
      - C . . .
      - C . C .
      - C . A F
      - . F F B
    solution:
      start: right 1
      eat: [beetle, caterpillar, beetle, fly, fly, fly, caterpillar, ant]

  - id: L26
    level: hard  # odds 72, 1 solution
    grid:
      - F . . A .
      - . A B A .
      - . C . A F
      - . . . F F
    solution:
      start: top 1
      eat: [fly, caterpillar, beetle, ant, ant, fly, fly]

  - id: L27
    level: hard  # odds 72, 1 solution
    grid:
      - A A . A
      - A . . .
      - B C . F
      - B . B .
      - . C . .
    solution:
      start: bottom 2
      eat: [ant, beetle, beetle, fly, ant, ant, caterpillar]

  - id: L28
    level: expert  # odds 192, 1 solution
    grid:
      - A . A .
      - B C A C
      - C . A B
      - . . . F
    solution:
      start: bottom 4
      eat: [caterpillar, ant, fly, beetle, beetle, ant, caterpillar, caterpillar]

  - id: L29
    level: expert  # odds 432, 1 solution
    grid:
      - B . . B F
      - B . . A C
      - . . B . .
      - A F . C F
    solution:
      start: bottom 1
      eat: [ant, fly, ant, fly, beetle, beetle, caterpillar, caterpillar, beetle]

  - id: L30
    level: expert  # odds 144, 1 solution
    grid:
      - C C . A F
      - . A A . .
      - C F . B F
    solution:
      start: left 3
      eat: [fly, ant, caterpillar, ant, beetle, fly, caterpillar, ant]

  - id: L31
    level: expert  # odds 960, 1 solution
    grid:
      - C . B C B
      - F . A C B
      - . C . . .
      - . . A . B
      - . . . A .
    solution:
      start: top 3
      eat: [beetle, caterpillar, caterpillar, fly, caterpillar, beetle, ant, beetle, ant]

  - id: L32
    level: expert  # odds 192, 1 solution
    grid:
      - A . A .
      - A B F B
      - . C C .
      - A F B .
    solution:
      start: right 2
      eat: [fly, caterpillar, beetle, beetle, fly, ant, beetle, ant]

  - id: L33
    level: expert  # odds 256, 1 solution
    grid:
      - . B . .
      - A C . F
      - B C F A
      - B B . .
    solution:
      start: top 1
      eat: [ant, caterpillar, ant, beetle, fly, beetle, beetle, fly]

  - id: L34
    level: expert  # odds 576, 1 solution
    grid:
      - F C . F C
      - . B . A A
      - . . F . .
      - F A . C .
    solution:
      start: left 2
      eat: [beetle, fly, ant, fly, caterpillar, caterpillar, caterpillar, ant, fly]

  - id: L35
    level: expert  # odds 2160, 1 solution
    grid:
      - B . . C .
      - . A . . .
      - F . B . .
      - A . C A F
      - B . A . F
    solution:
      start: bottom 1
      eat: [ant, ant, caterpillar, fly, ant, caterpillar, beetle, beetle, ant, fly]

  - id: L36
    level: expert  # odds 432, 1 solution
    grid:
      - . C . .
      - A . F .
      - A . A .
      - A . C B
      - F C B B
    solution:
      start: bottom 1
      eat: [fly, caterpillar, caterpillar, ant, caterpillar, ant, beetle, beetle, fly]

  - id: L37
    level: expert  # odds 384, 1 solution
    grid:
      - B F C A
      - . F . .
      - . . A .
      - B F B A
    solution:
      start: right 1
      eat: [beetle, fly, ant, ant, ant, caterpillar, fly, beetle]

  - id: L38
    level: expert  # odds 864, 1 solution
    grid:
      - . C . B .
      - . . F . .
      - B B . A C
      - C F . F C
    solution:
      start: right 3
      eat: [caterpillar, fly, ant, fly, caterpillar, caterpillar, caterpillar, beetle, beetle]

  - id: L39
    level: expert  # odds 2160, 1 solution
    grid:
      - . B F . A
      - . C C . .
      - B . . . .
      - . F F . A
      - . A C B A
    solution:
      start: right 1
      eat: [fly, caterpillar, ant, beetle, ant, caterpillar, beetle, beetle, ant, fly]

  - id: L40
    level: expert  # odds 288, 1 solution
    grid:
      - C . . .
      - F F . C
      - . F . A
      - A F . B
      - C . C .
    solution:
      start: left 5
      eat: [caterpillar, ant, fly, ant, fly, beetle, caterpillar, caterpillar]

  - id: L41
    level: expert  # odds 1296, 1 solution
    grid:
      - C F B A
      - . . . C
      - C F A .
      - . F . .
      - B F C .
    solution:
      start: right 5
      eat: [beetle, ant, caterpillar, fly, ant, caterpillar, beetle, caterpillar]

  - id: L42
    level: expert  # odds 7680, 1 solution
    grid:
      - F . F . C
      - F . A A B
      - . B . . .
      - F . B . A
      - C . C . B
    solution:
      start: left 2
      eat: [fly, caterpillar, fly, caterpillar, ant, ant, fly, ant, beetle, beetle, caterpillar, beetle]

  - id: L43
    level: expert  # odds 1920, 1 solution
    grid:
      - C . C F .
      - . B A A F
      - . C . . .
      - . . . . F
      - C A B . F
    solution:
      start: left 5
      eat: [caterpillar, fly, caterpillar, beetle, caterpillar, ant, beetle, fly, fly, ant]

  - id: L44
    level: expert  # odds 192, 1 solution
    grid:
      - A . A
      - C B .
      - . B .
      - F B A
      - C . C
    solution:
      start: bottom 3
      eat: [ant, fly, caterpillar, beetle, beetle, ant, caterpillar, beetle]

  - id: L45
    level: expert  # odds 4320, 1 solution
    grid:
      - C . . . C
      - . . . F B
      - B F C B F
      - A . . B C
      - . . A . .
    solution:
      start: top 1
      eat: [beetle, fly, caterpillar, fly, beetle, caterpillar, fly, ant, ant, caterpillar, beetle]

  - id: L46
    level: expert  # odds 1944, 1 solution
    grid:
      - F F C C .
      - F A A B .
      - . C . . C
      - . B A F .
    solution:
      start: right 2
      eat: [ant, beetle, caterpillar, fly, ant, fly, fly, caterpillar, beetle, caterpillar]

  - id: L47
    level: expert  # odds 15360, 1 solution
    grid:
      - A C . B F
      - . . B . .
      - . . . . C
      - A F . C F
      - F B A A C
    solution:
      start: right 3
      eat: [caterpillar, caterpillar, beetle, caterpillar, beetle, ant, caterpillar, fly, ant, fly, beetle, fly, ant]

  - id: L48
    level: expert  # odds 648, 1 solution
    grid:
      - F A B F
      - . . B .
      - . C B A
      - . F . .
      - . F B A
    solution:
      start: left 1
      eat: [fly, ant, beetle, caterpillar, fly, fly, ant]

  - id: L49
    level: expert  # odds 1296, 1 solution
    grid:
      - . F . B .
      - F . B . C
      - A . A A A
      - C . C . B
    solution:
      start: top 5
      eat: [beetle, beetle, caterpillar, ant, beetle, fly, fly, caterpillar]

  - id: L50
    level: expert  # odds 1944, 1 solution
    grid:
      - C F A B
      - . . . B
      - F C A .
      - . . A .
      - C B A B
    solution:
      start: bottom 2
      eat: [fly, fly, beetle, caterpillar, beetle, beetle, caterpillar, ant]

  - id: L51
    level: expert  # odds 1944, 1 solution
    grid:
      - . . C A B
      - A A A . .
      - . . F F B
      - F . B C B
    solution:
      start: left 4
      eat: [caterpillar, fly, beetle, fly, ant, caterpillar, ant, beetle, ant, beetle]

  - id: L52
    level: expert  # odds 384, 1 solution
    grid:
      - B A C F
      - B C C F
      - . . C .
      - . F . A
    solution:
      start: top 4
      eat: [ant, caterpillar, caterpillar, fly, fly, ant, beetle, caterpillar]

  - id: L53
    level: expert  # odds 8640, 1 solution
    grid:
      - . F B A .
      - C A . F A
      - . C A B .
      - . C . . .
      - . C B F .
    solution:
      start: top 2
      eat: [ant, ant, fly, fly, caterpillar, beetle, caterpillar, beetle, ant, ant, beetle, caterpillar]

  - id: L54
    level: expert  # odds 6480, 1 solution
    grid:
      - . . F . .
      - B F C A C
      - F B . . A
      - A C F . .
      - B B . . .
    solution:
      start: bottom 2
      eat: [caterpillar, beetle, fly, fly, caterpillar, ant, beetle, ant, ant, fly, fly]
