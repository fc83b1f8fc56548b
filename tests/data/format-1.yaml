# Every form that format 1 accepts. This file must open, unchanged, in every later version.
---
Format: 1
title: Größe & café
language: FR-ca
x-shared: &shared
  level: easy
  title: Shared
cards:
  - id: 007
    title: no
    grid:
      - C F F
      - [caterpillar, ant, scarab beetle]
    solution: {start: Bottom-3, eat: scarab ant Caterpillars f}
  - <<: *shared
    grid: |
      a,b,c
      f,b,f
      c,b,a
    solution:
  - ID: 1.10
    title: 1:30
    level: HARD
    grid: ABAC/ABCC/AFBC
    solution:
      start: right2
      eat: [C, C, B, A, A, A, F, B]
  - id: gaps
    grid:
      ants ants ants beetles
      C . C gap
      CABB
...
