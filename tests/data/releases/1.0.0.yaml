# What release 1.0.0 promised. This file is never edited: a later release gets a file of its own.
commands:
  export: [--output, -o, --cards, --level, --paper, --layout, --flip, --back-offset, --reverse-backs, --card-size,
    --bleed, --marks, --low-ink, --language, --watch]
  kit: [--output, -o, --part, --cards, --level, --paper, --layout, --flip, --back-offset, --reverse-backs, --card-size,
    --stock, --low-ink, --language]
  calibrate: [--output, -o, --paper, --flip, --back-offset, --language]
  play: [--card, --duel, --strength, --seed]
  new: []
  validate: [--strict, --json, --watch]
  solve: [--json]
  generate: [--count, --level, --size, --gaps, --unique, --seed, --output, -o, --force, --jobs]
  overview: [--output, -o, --cards, --level, --language]
  render: [--card, --output, -o, --side, --dpi, --card-size, --low-ink, --language]
  publish: [--for, --output, -o, --cards, --level, --language, --base-url]
  schema: []
# Each line is run, and ends with the status before it. Between them they use every named value.
runs:
  - 0 --version
  - 0 export --cards 1,3-4 --level easy --level HARD --paper letter --card-size bridge --marks lines
  - 0 export --cards 1 --paper legal --card-size tarot --flip short --back-offset -1.5,2 --marks none
  - 0 export --cards 1 --paper a3 --card-size mini --layout fold --bleed 1e0 --low-ink --language fr-CA
  - 0 export --cards 1 --paper 150x100mm --card-size 60x80 --layout fronts --flip long --marks corners
  - 0 export --cards 1 --paper a4 --card-size default --layout backs --reverse-backs --language de
  - 0 export --cards 1 --paper a4 --paper letter --card-size poker --layout duplex --language es
  - 0 kit expert --part rules --part tokens --part mats --part hints --part box --stock 0.2 --language en
  - 0 calibrate --paper letter --flip short --back-offset 1,1
  - 0 play --card 1 --duel computer --strength gentle --seed 0
  - 0 play --duel computer --strength perfect
  - 0 play --duel human
  - 0 new mine.yaml
  - 1 new mine.yaml
  - 0 validate mine.yaml --strict
  - 1 validate absent.yaml
  - 0 solve AABC/ABFC/AFCC
  - 1 solve CFF/CA
  - 0 generate --count 1 --level medium --size 3x4 --gaps 3 --seed 1 --jobs 1 --force
  - 1 generate --count 1 --level easy --unique -o none.yaml
  - 0 overview mine.yaml --level expert
  - 0 render mine.yaml --card 1 --side front --dpi 20
  - 0 render mine.yaml --card 1 --side back --dpi 20
  - 0 render mine.yaml --card 1 --side both --dpi 20
  - 1 render mine.yaml --card 9
  - 2 render mine.yaml
  - 0 publish mine.yaml --for gamecrafter --cards 1
  - 0 publish mine.yaml --for mpc --cards 1
  - 0 publish mine.yaml --for tts --cards 1 --base-url https://example.org/k
  - 0 schema
  - 1 export --paper 8.5x11
  - 2 export --paper a9
  - 2 export --layout sideways
files:
  - output/classic.pdf
  - output/classic-fold.pdf
  - output/classic-fronts.pdf
  - output/classic-backs.pdf
  - output/expert-kit.pdf
  - output/calibration.pdf
  - output/generated.yaml
  - output/mine-overview.png
  - output/mine-1-both.png
  - output/mine-gamecrafter/001_1_front.png
  - output/mine-mpc/print-shop.pdf
  - output/mine-tts/mine.json
json:
  solve: [grid, solutions, winning_starts, odds, level, solution, duel]
  solution: [start, eat]
  validate: [ok, cards, problems]
  card: [id, title, grid, solutions, winning_starts, odds, level, solution]
  problem: [severity, code, message, file, line, column, card]
codes: [unreadable, encoding, control-character, yaml-syntax, curly-quotes, newer-format, unknown-format, unknown-language,
  unknown-level, unknown-key, repeated-key, missing-key, wrong-type, no-cards, repeated-id, unknown-insect, ragged-grid,
  grid-too-small, grid-too-large, empty-row, empty-column, too-many-of-a-kind, unsolvable, solution-start, solution-bite,
  solution-stuck, solution-short, solution-long, missing-glyph, id-too-long, title-too-long, too-large, too-many-cards,
  too-deep, alias-loop, level-differs, twins, text-cut, null-text]
names: [Analysis, Card, CatalogueError, Deck, KameleoError, Problem, export, load, render, solve]
functions:
  load:
    positional: [catalogue]
    keywords: []
  solve:
    positional: [grid]
    keywords: []
  export:
    positional: [deck, output]
    keywords: [cards, level, paper, layout, flip, back_offset, reverse_backs, card_size, bleed, marks, low_ink,
      language]
  render:
    positional: [deck, card, output]
    keywords: [side, dpi, card_size, low_ink, language]
attributes:
  Deck: [title, language, cards, warnings, card]
  Card: [id, title, grid, level, solution, solutions, winning_starts, odds]
  Analysis: [grid, solutions, winning_starts, odds, level, solution]
  Problem: [severity, code, message, file, line, column, card]
  CatalogueError: [problems]
decks:
  classic:
  - 1 easy CFF/CAB bottom 3, B A C F
  - 2 easy ACA/FFF/BCB left 2, F C A B
  - 3 easy FFC/ACB/ACC bottom 3, C A B F C
  - 4 easy FFC/BAC/FFB right 2, A B C B F F
  - 5 easy ACA/ABB/FBA top 2, B C B F A A
  - 6 easy BBF/FAA/BBA bottom 3, A F B B A F
  - 7 easy BCC/BAC/AAA top 2, C C A A B
  - 8 easy BCB/CCB/FCF right 2, B F C C B
  - 9 easy BCB/BFB/ACA/CFF left 2, B C F B A F C
  - 10 easy ABBA/ABFA/CFFC top 3, F A C B B F A
  - 11 easy FFF/BBB/ACF/ABA right 1, F A C A B F B
  - 12 easy CCBB/AFBF/AFFA bottom 1, C F C A B B F A
  - 13 easy CBB/CCF/ABB/AAF left 3, B C A B B C A F
  - 14 easy ACFA/CCBB/FCFB bottom 3, F C B B F C A
  - 15 easy AFBB/AFCF/ACCA top 1, A F B C C F A
  - 16 easy CAAA/BCFF/BFAC/BCFB right 1, A F B A F B F C C C
  - 17 easy ABA/ABF/CCF/FCF left 2, B B A F C A C F
  - 18 easy ACBA/ABBA/FCBC/FFCF bottom 3, C B F C A C B A F
  - 19 easy CCC/FCB/BAB/FFA right 2, C B A F F A B C
  - 20 easy CABF/AAAB/CCBF/BCFF left 4, F A A B C B C F C B
  - 21 medium BAAA/BCAC/BFCB top 3, A A B C F B C
  - 22 medium BCB/BFA/ACB/FFF right 4, F B C A C A F B
  - 23 medium CCAA/CBAC/BFAF bottom 1, B F C B A C A
  - 24 medium BCAB/FCFB/ACCA left 3, A B C A F B C
  - 25 medium CFF/AAF/CFB/BBB top 2, F F A B C B F
  - 26 medium FCF/BCF/AAA/BAC bottom 3, C C B A F A F B
  - 27 medium AABA/FFFF/ACBC/CBBC right 4, C F B A C A F B F
  - 28 medium CFF/AAA/BFC/BBB left 4, B C B F F A C
  - 29 medium AACA/ABFC/BBFB/CCFF top 2, B C A C F F B C A
  - 30 medium BCBC/ACAF/FCFF bottom 1, F F B C C A F
  - 31 medium BCAA/FFFF/ABAC/BCBC left 3, A A C C F B B B
  - 32 medium CAAC/FBBC/BAFC right 1, A F C F B B C A
  - 33 medium AFFC/BBBB/AFCF/ACCA top 2, C B C F F A C A B
  - 34 medium AAA/BCF/BAB/FCC right 2, F B C C F A B A
  - 35 medium FBCA/FCAB/FBCC/FAAB bottom 4, B B A A A F C C C
  - 36 medium BCFA/BBFA/BAFC left 1, C B A B A C F
  - 37 medium BFAB/AFBF/CCCC/FAAB top 1, A C B B F A A F B F C
  - 38 medium AAAA/BFCC/FCBB/BFCF left 2, C F F F A B C C B B
  - 39 medium ACBB/BCAF/FCAF/ACFB right 4, F B C A B A A F B F
  - 40 medium ABFA/CAFB/CCBC/AFFB bottom 4, B B C C A F F A B A
  - 41 hard AFBC/AAFF/ACBC top 2, A B F F C C A
  - 42 hard FFCB/AFAB/CACB/CAFB bottom 1, C A F F A C B A F B
  - 43 hard FFF/CCA/BCF/BBB left 3, F C B A F B C
  - 44 hard AAAA/FCBB/BFBF/CCFC right 1, A C F F F C B B C B F
  - 45 hard CFAB/CAFB/CBCB top 2, B A B C F F C A
  - 46 hard BABF/CBCF/AACF/CBAF bottom 2, B F A A C C B F A F
  - 47 hard FFF/ABF/CAA/CCC right 2, A A F F C F C B
  - 48 hard FBBA/FFCA/CCBA/CBFA left 2, C F C B B F B A F C
  - 49 hard AAA/FAC/CFF/BBB top 1, F A A F C B C B
  - 50 hard ABBC/ABFC/FFAC/BFAC bottom 2, B B F C A A B F C F C
  - 51 hard BBAB/AACC/CABC/FFFF right 3, C F C A F B B C A A
  - 52 hard ABAA/FBBF/BFAF/CCCC left 2, F B C A A F C B B C
  - 53 hard FCAB/FBCB/FAAB/FACC top 3, A F B F B A C C C F
  - 54 hard BAFC/BFFC/BCAC/BFAA bottom 2, F B A F A B C C A F
  - 55 hard AAAA/FCBB/BBCC/FFCF right 3, B C A F A F B F C C A
  - 56 hard FAAF/CACF/ACFC/BBBB left 2, C F B F B A C F A A B
  - 57 hard FAAC/BBAC/FBFC/FABC top 3, A C C F C A B B B F
  - 58 hard ABFC/AFBC/ABFF/ACBC bottom 2, B C A A A B F F F C
  - 59 hard FFFF/ACCB/BCBC/AABA left 2, C A F F F C B B B A
  - 60 hard AABA/FFBB/BFFA/CCCC right 3, F A F F C B A B A B
  expert:
  - X1 expert AABB/.F.F/AC.C left 1, A C B F B F A C
  - X2 expert C.C/F.A/BAC/B.B bottom 3, C F B A C B A
  - X3 expert BBCA/..FF/.BCF/.B.. top 3, F A C F B B F C B B
  - X4 expert ACBF/AA../...F/.BFF right 1, F A F B C A B F
  - X5 expert BAAB/F.FF/A.CB/A... left 1, B A F F A F A A B C
  - X6 expert F.F./FCCA/.C../FCBA right 2, A C C A B C F C F
  - X7 expert CCC./B.FA/B.B./F.AA bottom 3, C C F A F C B B A
  - X8 expert A..A/CFFF/B..C/B.BB top 1, B B A A C C B F F F
  - X9 expert .C../CBF./.A.B/BCFF/AA.. right 4, F B F B A A C A C C B
  - X10 expert .ACF./..CC./FBAF./..ABA left 1, C F B C F A C A A B
  - X11 expert ...AA/.C.AF/.BCBB/F.C.C top 4, B A A C B F A C F C
  - X12 expert C..C/B..B/F.AA/B..C/AF.A bottom 1, A A C F B B F A A C
  - X13 expert .BB./CAB./FFCC/BFA./C... top 1, F A B B C F A C C C F B
  - X14 expert C.F.F/BFA.C/B.BA./CF..A right 4, F A A F F B B C F C A
  - X15 expert .FBA/FABF/.C../.B.A/.CBC left 2, B B F A B C F F C B C A
  - X16 expert B.FF/A.AA/A.CB/F.B./CCC. bottom 4, A C A F B A B C C B F F
  - X17 expert CCFFB/AC.FB/A..A./FC.B. left 2, C B F C F C A A B B F
  - X18 expert .F.BA/.FF../.ACBF/CBABC right 3, B A C B F B F F A C A C
  - X19 expert .BBCC/A.BCF/...B./A..A./F..FA top 4, A C C B B A A F C B B A F
  - X20 expert CAF../B...A/B.FAC/..F../.BFCA bottom 1, C A F F B F B B F C C A A A
  - X21 expert .C.FB/...CC/CB..A/..FAA/BF..B top 4, A C B C B A F A F F C C B
  - X22 expert B...A/F...F/BC.../ACBF./ACAFC right 3, C C F A F A C F C B B F B A
  - X23 expert CAB.C/..ABC/...F./..FFF/BACB. left 2, B A C A F B F B A F F B C C
  - X24 expert BBA.B/BCA.F/AA.F./.C.../FF..C bottom 2, F A C C A B A F C A F F B
  - X25 expert FC.FC/AB.A./BA.CA/CF.BB/..F.. left 4, F B A C C F F A F B A B C C
  - X26 expert F.BA./...F./C.CCC/ABFBF/.B.AA top 3, C C C A F C A B A B B B F A F
  - X27 expert AF.../C.C../..BC./AABBF/ACBFF right 3, B F B F F B A C C B C C F A
