# 72 cards with one solution, in six chapters.
# Made by scripts/make_decks.py: see docs/decks.md.
format: 1
title: Kameleo Course
cards:
  - id: C1
    level: easy  # odds 1, 1 solution
    course_chapter: 1
    grid:
      - A . .
      - B B B
    given_start: right 1
    solution:
      start: right 1
      eat: [ant, beetle]

  - id: C2
    level: easy  # odds 1, 1 solution
    course_chapter: 1
    grid:
      - F F C
      - B . .
    given_start: left 2
    solution:
      start: left 2
      eat: [beetle, caterpillar, fly, fly]

  - id: C3
    level: easy  # odds 1, 1 solution
    course_chapter: 1
    grid:
      - C C .
      - F C A
    given_start: top 2
    solution:
      start: top 2
      eat: [caterpillar, caterpillar, fly, ant]

  - id: C4
    level: easy  # odds 1, 1 solution
    course_chapter: 1
    grid:
      - A A A
      - A . .
      - F C .
    given_start: bottom 1
    solution:
      start: bottom 1
      eat: [fly, caterpillar, ant, ant]

  - id: C5
    level: easy  # odds 1, 1 solution
    course_chapter: 1
    grid:
      - . . B
      - F F F
      - . C F
    given_start: top 3
    solution:
      start: top 3
      eat: [fly, fly, beetle, caterpillar]

  - id: C6
    level: easy  # odds 1, 1 solution
    course_chapter: 1
    grid:
      - B F .
      - B C A
      - C . A
    given_start: bottom 3
    solution:
      start: bottom 3
      eat: [ant, beetle, caterpillar, fly, caterpillar]

  - id: C7
    level: easy  # odds 1, 1 solution
    course_chapter: 1
    grid:
      - C C B
      - C . A
      - C . F
    given_start: left 1
    solution:
      start: left 1
      eat: [beetle, caterpillar, caterpillar, ant, fly]

  - id: C8
    level: easy  # odds 1, 1 solution
    course_chapter: 1
    grid:
      - F F F
      - C B A
      - F . A
    given_start: right 1
    solution:
      start: right 1
      eat: [fly, ant, caterpillar, fly, beetle]

  - id: C9
    level: easy  # odds 1, 1 solution
    course_chapter: 1
    grid:
      - . A . F
      - C A F F
      - . A B .
    given_start: top 2
    solution:
      start: top 2
      eat: [ant, fly, caterpillar, beetle, fly, fly]

  - id: C10
    level: easy  # odds 1, 1 solution
    course_chapter: 1
    grid:
      - C . B
      - C F F
      - C B C
      - A . .
    given_start: bottom 1
    solution:
      start: bottom 1
      eat: [caterpillar, fly, ant, beetle, caterpillar, beetle]

  - id: C11
    level: easy  # odds 1, 1 solution
    course_chapter: 1
    grid:
      - F . .
      - B B A
      - C C .
      - B B A
    given_start: right 3
    solution:
      start: right 3
      eat: [caterpillar, ant, fly, beetle, beetle]

  - id: C12
    level: easy  # odds 1, 1 solution
    course_chapter: 1
    grid:
      - . A A
      - B B .
      - F C C
      - F C A
    given_start: left 2
    solution:
      start: left 2
      eat: [beetle, fly, caterpillar, ant, caterpillar, caterpillar, ant]

  - id: C13
    level: easy  # odds 2, 1 solution
    course_chapter: 2
    grid:
      - B . B
      - B A B
    given_start: right 2
    solution:
      start: right 2
      eat: [ant, beetle, beetle]

  - id: C14
    level: easy  # odds 2, 1 solution
    course_chapter: 2
    grid:
      - . B C
      - F . C
      - . B .
    given_start: left 1
    solution:
      start: left 1
      eat: [beetle, fly, beetle, caterpillar]

  - id: C15
    level: easy  # odds 4, 1 solution
    course_chapter: 2
    grid:
      - B . .
      - . F F
      - B A B
    given_start: top 3
    solution:
      start: top 3
      eat: [fly, beetle, fly, beetle, ant]

  - id: C16
    level: easy  # odds 4, 1 solution
    course_chapter: 2
    grid:
      - B . A
      - A C A
      - A . .
    given_start: bottom 1
    solution:
      start: bottom 1
      eat: [ant, ant, ant, beetle, caterpillar]

  - id: C17
    level: easy  # odds 4, 1 solution
    course_chapter: 2
    grid:
      - B F A
      - . C .
      - B C B
    given_start: bottom 2
    solution:
      start: bottom 2
      eat: [caterpillar, beetle, ant, beetle, fly]

  - id: C18
    level: easy  # odds 6, 1 solution
    course_chapter: 2
    grid:
      - . . C
      - F A B
      - F A F
    given_start: right 3
    solution:
      start: right 3
      eat: [ant, fly, ant, fly, beetle, caterpillar]

  - id: C19
    level: medium  # odds 8, 1 solution
    course_chapter: 2
    grid:
      - . F . F
      - C C . .
      - B C A B
    given_start: top 2
    solution:
      start: top 2
      eat: [caterpillar, fly, fly, caterpillar, beetle, ant]

  - id: C20
    level: medium  # odds 12, 1 solution
    course_chapter: 2
    grid:
      - F . A
      - F A A
      - . C B
      - F . C
    given_start: left 1
    solution:
      start: left 1
      eat: [fly, fly, ant, ant, caterpillar, caterpillar, beetle]

  - id: C21
    level: medium  # odds 12, 1 solution
    course_chapter: 2
    grid:
      - . B A F
      - . B . B
      - C F A F
    given_start: bottom 4
    solution:
      start: bottom 4
      eat: [fly, beetle, ant, beetle, ant, caterpillar, fly]

  - id: C22
    level: medium  # odds 12, 1 solution
    course_chapter: 2
    grid:
      - . F .
      - C C B
      - C F A
      - A . A
    given_start: right 2
    solution:
      start: right 2
      eat: [beetle, fly, ant, fly, caterpillar, ant, caterpillar]

  - id: C23
    level: medium  # odds 24, 1 solution
    course_chapter: 2
    grid:
      - B . . .
      - C C . C
      - . C A B
      - B F A .
    given_start: top 2
    solution:
      start: top 2
      eat: [caterpillar, caterpillar, beetle, caterpillar, ant, beetle, beetle, ant, fly]

  - id: C24
    level: hard  # odds 32, 1 solution
    course_chapter: 2
    grid:
      - B . F B
      - C F C A
      - C F . A
    given_start: left 1
    solution:
      start: left 1
      eat: [fly, caterpillar, caterpillar, beetle, beetle, fly, fly, ant]

  - id: C25
    level: easy  # odds 2, 1 solution
    course_chapter: 3
    grid:
      - . B C B
      - . A . .
      - F B . B
    given_start: left 1
    solution:
      start: left 1
      eat: [caterpillar, fly, beetle, beetle, ant]

  - id: C26
    level: easy  # odds 4, 1 solution
    course_chapter: 3
    grid:
      - C B F
      - C B F
      - . . A
    given_start: top 2
    solution:
      start: top 2
      eat: [beetle, caterpillar, caterpillar, ant, fly]

  - id: C27
    level: easy  # odds 4, 1 solution
    course_chapter: 3
    grid:
      - A F .
      - A F A
      - . B C
    given_start: bottom 2
    solution:
      start: bottom 2
      eat: [fly, caterpillar, ant, ant, beetle]

  - id: C28
    level: easy  # odds 4, 1 solution
    course_chapter: 3
    grid:
      - . . A
      - C C A
      - . C .
      - F B B
    given_start: right 3
    solution:
      start: right 3
      eat: [caterpillar, fly, ant, caterpillar, beetle, caterpillar]

  - id: C29
    level: easy  # odds 4, 1 solution
    course_chapter: 3
    grid:
      - F C C .
      - . A A .
      - . A A B
    given_start: left 2
    solution:
      start: left 2
      eat: [ant, fly, ant, ant, beetle, caterpillar]

  - id: C30
    level: medium  # odds 8, 1 solution
    course_chapter: 3
    grid:
      - . B F
      - A B B
      - C . C
      - F F .
    given_start: right 2
    solution:
      start: right 2
      eat: [ant, caterpillar, fly, beetle, fly, beetle]

  - id: C31
    level: medium  # odds 8, 1 solution
    course_chapter: 3
    grid:
      - A . F .
      - C . F B
      - A A F B
    given_start: bottom 4
    solution:
      start: bottom 4
      eat: [beetle, ant, caterpillar, fly, fly, fly, ant]

  - id: C32
    level: medium  # odds 16, 1 solution
    course_chapter: 3
    grid:
      - B A C C
      - . . B .
      - . . B F
      - B A . C
    given_start: top 1
    solution:
      start: top 1
      eat: [beetle, caterpillar, fly, ant, beetle, beetle, ant, caterpillar]

  - id: C33
    level: medium  # odds 16, 1 solution
    course_chapter: 3
    grid:
      - B A . A
      - . F F .
      - . C C B
      - B . . A
    given_start: left 3
    solution:
      start: left 3
      eat: [caterpillar, beetle, beetle, ant, fly, ant, fly, beetle]

  - id: C34
    level: medium  # odds 16, 1 solution
    course_chapter: 3
    grid:
      - B . . .
      - . . F .
      - B C A C
      - A C A F
    given_start: bottom 3
    solution:
      start: bottom 3
      eat: [ant, ant, fly, caterpillar, beetle, beetle, caterpillar, fly]

  - id: C35
    level: medium  # odds 24, 1 solution
    course_chapter: 3
    grid:
      - B B . F
      - B C A .
      - . A A A
      - F . . F
    given_start: right 1
    solution:
      start: right 1
      eat: [fly, beetle, ant, ant, beetle, beetle, fly, caterpillar]

  - id: C36
    level: hard  # odds 32, 1 solution
    course_chapter: 3
    grid:
      - B B F
      - C C C
      - F F F
      - A B .
    given_start: top 3
    solution:
      start: top 3
      eat: [caterpillar, fly, caterpillar, beetle, fly, beetle, beetle, ant, fly]

  - id: C37
    level: easy  # odds 2, 1 solution
    course_chapter: 4
    grid:
      - . F B
      - . C .
      - C F A
    given_start: top 2
    solution:
      start: top 2
      eat: [fly, beetle, caterpillar, caterpillar, ant]

  - id: C38
    level: easy  # odds 2, 1 solution
    course_chapter: 4
    grid:
      - F B B
      - F F .
      - . C A
    given_start: right 1
    solution:
      start: right 1
      eat: [beetle, caterpillar, ant, fly, fly]

  - id: C39
    level: easy  # odds 4, 1 solution
    course_chapter: 4
    grid:
      - . F .
      - A A C
      - C B C
    given_start: left 3
    solution:
      start: left 3
      eat: [beetle, ant, caterpillar, fly, caterpillar]

  - id: C40
    level: easy  # odds 4, 1 solution
    course_chapter: 4
    grid:
      - . . F
      - B A .
      - F A F
      - . C C
    given_start: bottom 3
    solution:
      start: bottom 3
      eat: [caterpillar, ant, caterpillar, fly, fly, beetle]

  - id: C41
    level: easy  # odds 6, 1 solution
    course_chapter: 4
    grid:
      - B B F .
      - A . F .
      - C B A C
    given_start: top 3
    solution:
      start: top 3
      eat: [fly, beetle, caterpillar, ant, beetle, ant]

  - id: C42
    level: medium  # odds 8, 1 solution
    course_chapter: 4
    grid:
      - A A F
      - B . B
      - C C A
    given_start: left 2
    solution:
      start: left 2
      eat: [beetle, caterpillar, caterpillar, fly, ant, ant]

  - id: C43
    level: medium  # odds 12, 1 solution
    course_chapter: 4
    grid:
      - A . A .
      - C A C F
      - B B C F
    given_start: right 1
    solution:
      start: right 1
      eat: [ant, caterpillar, fly, ant, beetle, beetle, caterpillar]

  - id: C44
    level: medium  # odds 12, 1 solution
    course_chapter: 4
    grid:
      - C F A
      - C F F
      - . B A
      - . C C
    given_start: bottom 2
    solution:
      start: bottom 2
      eat: [fly, caterpillar, fly, caterpillar, caterpillar, beetle, ant]

  - id: C45
    level: medium  # odds 18, 1 solution
    course_chapter: 4
    grid:
      - . C C C
      - F B F B
      - B F F A
    given_start: top 4
    solution:
      start: top 4
      eat: [caterpillar, caterpillar, beetle, ant, fly, fly, fly, beetle]

  - id: C46
    level: medium  # odds 24, 1 solution
    course_chapter: 4
    grid:
      - B A C C
      - F A B F
      - A . A .
    given_start: left 3
    solution:
      start: left 3
      eat: [ant, ant, beetle, ant, beetle, caterpillar, caterpillar, fly]

  - id: C47
    level: hard  # odds 36, 1 solution
    course_chapter: 4
    grid:
      - F . A .
      - B C A B
      - A . . B
      - B C F .
    given_start: right 4
    solution:
      start: right 4
      eat: [caterpillar, beetle, caterpillar, fly, fly, ant, ant, ant, beetle]

  - id: C48
    level: hard  # odds 48, 1 solution
    course_chapter: 4
    grid:
      - . A B .
      - C . F C
      - . B F B
      - C A C F
    given_start: bottom 2
    solution:
      start: bottom 2
      eat: [ant, fly, fly, caterpillar, caterpillar, beetle, caterpillar, beetle, beetle, fly]

  - id: C49
    level: easy  # odds 2, 1 solution
    course_chapter: 5
    grid:
      - . B A
      - . . A
      - C F A
    given_start: left 1
    solution:
      start: left 1
      eat: [beetle, caterpillar, fly, ant]

  - id: C50
    level: easy  # odds 4, 1 solution
    course_chapter: 5
    grid:
      - F B B
      - A F .
      - F C .
    given_start: bottom 1
    solution:
      start: bottom 1
      eat: [ant, caterpillar, fly, fly, fly, beetle, beetle]

  - id: C51
    level: easy  # odds 6, 1 solution
    course_chapter: 5
    grid:
      - C A B
      - A . B
      - F F .
    given_start: top 1
    solution:
      start: top 1
      eat: [caterpillar, ant, beetle, ant, fly]

  - id: C52
    level: medium  # odds 8, 1 solution
    course_chapter: 5
    grid:
      - A . C
      - A C .
      - F B B
    given_start: right 3
    solution:
      start: right 3
      eat: [fly, beetle, beetle, ant, caterpillar, caterpillar]

  - id: C53
    level: medium  # odds 8, 1 solution
    course_chapter: 5
    grid:
      - F A .
      - F F C
      - B B B
    given_start: bottom 1
    solution:
      start: bottom 1
      eat: [beetle, beetle, fly, fly, fly, caterpillar, ant]

  - id: C54
    level: medium  # odds 9, 1 solution
    course_chapter: 5
    grid:
      - B F F
      - C C .
      - A A .
      - C A .
    given_start: top 1
    solution:
      start: top 1
      eat: [ant, ant, beetle, caterpillar, caterpillar, fly, fly]

  - id: C55
    level: medium  # odds 12, 1 solution
    course_chapter: 5
    grid:
      - . . A B
      - B B . B
      - F C A C
    given_start: left 3
    solution:
      start: left 3
      eat: [caterpillar, ant, fly, beetle, ant, beetle, beetle]

  - id: C56
    level: medium  # odds 24, 1 solution
    course_chapter: 5
    grid:
      - . F F .
      - A C A F
      - B . . B
      - B . F .
    given_start: right 2
    solution:
      start: right 2
      eat: [ant, fly, fly, fly, fly, beetle, beetle, caterpillar]

  - id: C57
    level: medium  # odds 24, 1 solution
    course_chapter: 5
    grid:
      - C F C
      - . A F
      - C F A
      - . B A
    given_start: bottom 2
    solution:
      start: bottom 2
      eat: [fly, beetle, caterpillar, fly, caterpillar, ant, ant]

  - id: C58
    level: hard  # odds 48, 1 solution
    course_chapter: 5
    grid:
      - B A A .
      - . F . C
      - C F A C
      - . C B .
    given_start: left 1
    solution:
      start: left 1
      eat: [beetle, caterpillar, caterpillar, ant, ant, fly, fly, beetle, caterpillar]

  - id: C59
    level: expert  # odds 108, 1 solution
    course_chapter: 5
    grid:
      - C A A .
      - B F . A
      - B A . B
      - F C . .
    given_start: top 1
    solution:
      start: top 1
      eat: [fly, ant, beetle, caterpillar, beetle, beetle, caterpillar, ant, ant, fly]

  - id: C60
    level: expert  # odds 108, 1 solution
    course_chapter: 5
    grid:
      - C A B B
      - . B F F
      - F B C F
      - . . . A
    given_start: right 2
    solution:
      start: right 2
      eat: [beetle, fly, fly, caterpillar, ant, caterpillar, ant, beetle, fly, beetle]

  - id: C61
    level: hard  # odds 32, 1 solution
    course_chapter: 6
    grid:
      - . A . A
      - . . B A
      - F . . .
      - . . C A
    solution:
      start: top 2
      eat: [ant, beetle, ant, fly, caterpillar]

  - id: C62
    level: hard  # odds 32, 1 solution
    course_chapter: 6
    grid:
      - . . A .
      - . . . B
      - F . . B
      - F F . F
    solution:
      start: bottom 4
      eat: [fly, ant, fly, fly, beetle, beetle]

  - id: C63
    level: hard  # odds 32, 1 solution
    course_chapter: 6
    grid:
      - . B . B
      - A . C B
      - F . C .
      - . . C .
    solution:
      start: right 1
      eat: [beetle, fly, caterpillar, beetle, caterpillar, ant]

  - id: C64
    level: hard  # odds 32, 1 solution
    course_chapter: 6
    grid:
      - C . C .
      - A . A A
      - . F . .
      - F . B A
    solution:
      start: left 1
      eat: [caterpillar, fly, beetle, ant, ant, fly]

  - id: C65
    level: hard  # odds 48, 1 solution
    course_chapter: 6
    grid:
      - . . A .
      - . F F F
      - B . . .
      - B A C .
    solution:
      start: top 1
      eat: [beetle, caterpillar, fly, ant, fly, ant]

  - id: C66
    level: hard  # odds 48, 1 solution
    course_chapter: 6
    grid:
      - . A C B
      - . . C .
      - B B . B
      - . F . .
    solution:
      start: bottom 4
      eat: [beetle, ant, beetle, fly, beetle, caterpillar, caterpillar]

  - id: C67
    level: hard  # odds 64, 1 solution
    course_chapter: 6
    grid:
      - . . . F
      - . B C .
      - . B F .
      - A A A .
    solution:
      start: right 1
      eat: [fly, caterpillar, fly, ant, beetle]

  - id: C68
    level: hard  # odds 64, 1 solution
    course_chapter: 6
    grid:
      - C B . A
      - C . . .
      - . . A .
      - C C . F
    solution:
      start: left 4
      eat: [caterpillar, caterpillar, ant, caterpillar, beetle, ant, fly]

  - id: C69
    level: hard  # odds 64, 1 solution
    course_chapter: 6
    grid:
      - B . . A
      - . . F .
      - F . . C
      - A A . A
    solution:
      start: bottom 4
      eat: [ant, ant, fly, ant, caterpillar, fly, beetle]

  - id: C70
    level: hard  # odds 96, 1 solution
    course_chapter: 6
    grid:
      - . . F .
      - C C . B
      - . B . A
      - . F F F
    solution:
      start: top 4
      eat: [ant, fly, beetle, beetle, fly, caterpillar, caterpillar]

  - id: C71
    level: expert  # odds 128, 1 solution
    course_chapter: 6
    grid:
      - C A A .
      - C . . .
      - . . . A
      - C B F .
    solution:
      start: left 2
      eat: [caterpillar, caterpillar, caterpillar, beetle, fly, ant, ant]

  - id: C72
    level: expert  # odds 128, 1 solution
    course_chapter: 6
    grid:
      - B . . B
      - C . . F
      - . . F .
      - C F . A
    solution:
      start: bottom 2
      eat: [fly, beetle, ant, fly, fly, beetle, caterpillar]
