# The cards that are hardest to draw: 5x5 with gaps, sixteen bites from each side, the longest ids and titles.
title: Worst cases
cards:
  - id: WWWWWW
    title: "The quick chameleon jumps over a very lazy caterpillar"
    grid: .ABB./AB.FF/FA.F./.BCCA/CC...
    solution: {start: bottom 5, eat: A C B C F C B F B A A A C F F B}
  - id: Žg-0123456
    title: "Ärger über Übergänge: größte Qual für junge Jäger"
    grid: .ABB./AB.FF/FA.F./.BCCA/CC...  # a twin, to start from another side
    solution: {start: left 4, eat: B A A A F C B C A B B F C C F F}
  - id: 16
    title: "Sixteen bites"
    grid: .AAFA/FFCB./BB.CC/..BA./.F..C
    solution: {start: right 4, eat: A C A C A A F F B C F F B B C B}
  - id: 007
    title: "Καλή όρεξη, приятного аппетита"
    grid: BABCB/CA.A./..FC./.C.FF/.F.BA
    solution: {start: top 1, eat: B C B A F A A C F A B C F F C B}
  - {id: tiny, grid: A./.B}
  - {id: wide, grid: AABCF/BCFFA}
  - {id: tall, grid: AB/CF/BA/FC/AB}
  - {id: one, title: First bites, grid: CFF/CAB, solution: {start: bottom 3, eat: B A C F}}
  - {id: "60", grid: AAAA/BCCF/FFCC/BFBB}
