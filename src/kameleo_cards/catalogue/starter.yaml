# A Kameleo deck. Change it, save it, and then:
#   kameleo-cards validate THIS-FILE    checks every card (add --watch to check on each save)
#   kameleo-cards export THIS-FILE      makes the PDF to print
format: 1
title: My deck    # printed on the cards that have no title of their own
language: en      # en, fr, de or es, or a language file of your own

cards:
  # A is an ant, B a beetle, C a caterpillar, F a fly, and a dot is a gap.
  # A grid has 2 to 5 rows and columns, and at most four of a kind.
  # If you change a grid, delete its level and solution, so that they are worked out afresh.
  - id: 1
    title: First bites
    level: easy
    grid:
      - C F F
      - C A B
    solution:
      start: bottom 3    # columns count from the left, rows from the top
      eat: [beetle, ant, caterpillar, fly]

  # Only the grid is needed: the id, the level and the solution are worked out.
  - grid:
      - C A B A
      - C C B A
      - C B F A

  - title: "Mind the gaps: one way only"    # quote text that holds a colon or a #
    grid: AAAB/C.C./CABB
