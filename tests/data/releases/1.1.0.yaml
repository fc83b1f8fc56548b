# What release 1.1.0 promised beyond 1.0.0. This file is never edited: a later release gets a file of its own.
commands:
  game: [--theme, --level, --cards, --output, -o, --paper, --flip, --back-offset, --margin, --scale, --copies,
    --layout, --reverse-backs, --bleed, --marks, --back-marks, --cutter, --language, --low-ink, --card-size, --part,
    --stock, --sleeves, --starter, --no-saved, --watch]
  export: [--theme, --margin, --scale, --copies, --back-marks, --cutter, --no-saved]
  kit: [--theme, --margin, --scale, --copies, --bleed, --marks, --back-marks, --cutter, --sleeves, --no-saved,
    --watch]
  worksheets: [--theme, --level, --cards, --output, -o, --paper, --flip, --back-offset, --margin, --scale,
    --language, --per-page, --sets, --give-start, --booklet, --copies, --colour, --no-saved, --watch]
  calibrate: [--theme, --no-saved]
  printer: [--paper, --flip, --layout, --margin, --scale, --back-offset, --reset]
  play: [--theme]
  explain: [--theme, --output, -o, --paper, --margin, --scale, --language, --low-ink, --card, --grid, --start,
    --json, --no-saved]
  answer: [--theme, --card, --set, --moves, --json]
  studio: [--port, --no-browser]
  new: [--theme]
  validate: [--theme, --language]
  solve: [--suggest]
  generate: [--reasoned, --extend]
  convert: [--theme, --output, -o, --force]
  render: [--theme]
  overview: [--theme]
  publish: [--theme, --bulk, --profile]
# Each line is run, and ends with the status before it.
runs:
  - 0 printer --paper letter --layout fold --flip short --margin 8 --scale 99,99 --back-offset 1,1
  - 0 printer --reset
  - 0 new mine.yaml
  - 0 new --theme shore
  - 0 game mine.yaml --sleeves --no-saved
  - 0 game --starter --layout fold
  - 0 export --cards 1 --margin 10 --scale 99,99 --copies 2 --back-marks --theme reef
  - 0 export mine.yaml --cutter silhouette
  - 0 export mine.yaml --cutter cricut
  - 0 kit logic --part thinking --theme shore
  - 0 worksheets mine.yaml --per-page 2 --sets 2 --give-start --colour
  - 0 worksheets mine.yaml --booklet
  - 0 explain logic --card L1 -o steps.pdf
  - 0 explain --grid AABC/ABFC/AFCC --start top1
  - 0 answer --card 1 --moves bottom3:B,A,C,F
  - 1 answer --card 1 --set 2 --moves bottom3:B,A,C,F
  - 2 answer --card 1 --moves nonsense
  - 0 solve AB/CF --suggest
  - 0 generate --count 1 --level medium --reasoned --extend mine.yaml --jobs 1 -o more.yaml
  - 0 convert mine.yaml -o mine.csv
  - 0 convert mine.csv -o mine.xlsx
  - 1 convert mine.csv -o mine.xlsx
  - 0 validate mine.xlsx --theme reef --language fr
  - 0 publish mine.yaml --for gamecrafter --bulk
  - 0 publish mine.yaml --for mpc --bulk
  - 0 schema theme
files:
  - output/classic-starter-fold.pdf
  - output/classic.pdf
  - output/logic-kit.pdf
  - output/mine-1-back.png
  - output/mine-1-front.png
  - output/mine-book.pdf
  - output/mine-cuts-backs.svg
  - output/mine-cuts.dxf
  - output/mine-cuts.svg
  - output/mine-game.pdf
  - "output/mine-gamecrafter/001_1[back,1].png"
  - "output/mine-gamecrafter/001_1[face,1].png"
  - output/mine-gamecrafter/print-shop.pdf
  - output/mine-mpc/001_1_back.png
  - output/mine-mpc/001_1_front.png
  - output/mine-mpc/order.xml
  - output/mine-mpc/print-shop.pdf
  - output/mine-worksheets-key.pdf
  - output/mine-worksheets.pdf
  - output/mine.pdf
json:
  solve: [habit_odds, reasoning, suggestions]
  suggestion: [grid, odds, solutions, level, changes]
  change: [row, column, from, to]
  validate: [notes, omitted_problems]
  problem: [sheet, cell]
  explain: [grid, solutions, reasoning, starts]
  start: [verdict, steps, choice]
  step: [rule, text, supposing]
  answer: [wins, bite, message, grid]
codes: [doubtful-tabs, open-quote, lines-joined, outside-theme, bad-picture, bad-font, bad-colour, bad-placeholder,
  missing-phrase, low-resolution, look-alike, svg-feature, bad-workbook, csv-syntax, cell-changed, passed-over]
names: [calibrate, convert, explain, game, generate, kit, new, overview, publish, worksheets]
functions:
  calibrate:
    positional: [output]
    keywords: [paper, flip, back_offset, theme, language]
  convert:
    positional: [deck, output]
    keywords: [theme, force]
  explain:
    positional: [deck, output]
    keywords: [theme, paper, margin, scale, language, low_ink, card, grid, start]
  game:
    positional: [deck, output]
    keywords: [theme, level, cards, paper, flip, back_offset, margin, scale, copies, layout, reverse_backs, bleed,
      marks, back_marks, cutter, language, low_ink, card_size, part, stock, sleeves, starter]
  generate:
    positional: [output]
    keywords: [force, level, seed, count, size, gaps, unique, reasoned, extend, jobs]
  kit:
    positional: [deck, output]
    keywords: [theme, level, cards, paper, flip, back_offset, margin, scale, copies, layout, reverse_backs, bleed,
      marks, back_marks, cutter, language, low_ink, card_size, part, stock, sleeves]
  new:
    positional: [output]
    keywords: [theme]
  overview:
    positional: [deck, output]
    keywords: [theme, level, cards, language]
  publish:
    positional: [deck, output]
    keywords: [theme, level, cards, language, target, base_url, bulk, profile]
  worksheets:
    positional: [deck, output]
    keywords: [theme, level, cards, paper, flip, back_offset, margin, scale, language, per_page, sets, give_start,
      booklet, copies, colour]
  load:
    positional: [catalogue, theme]
    keywords: []
  export:
    positional: [deck, output]
    keywords: [theme, margin, scale, copies, back_marks, cutter]
  render:
    positional: [deck, card, output]
    keywords: [theme]
attributes:
  Card: [habit_odds, reasoning]
  Analysis: [habit_odds, reasoning]
  Problem: [sheet, cell]
  CatalogueError: [omitted]
# The grid of classic card 21 in some sets of worksheets, which `answer` must go on knowing.
sets:
  1: [BAAA, BCAC, BFCB]
  2: [AAA, CFB, FBB, AFB]
  3: [FABF, ACAF, CCCF]
  4: [FBC, FFB, FBA, CCC]
  5: [BAAA, BFAF, BCFB]
  26: [AFCA, FBFA, BBBA]
decks:
  logic:
  - L1 medium B..B/B.AC/.AA. top 1, B A B C A
  - L2 medium FF./A../..C/F.C right 2, A C F C F F
  - L3 medium C.FC/...C/.F../C.B. left 3, F C F C B C
  - L4 medium ...C/FCAF/..A./...A top 2, C A C F A
  - L5 medium .BB./F.AC/..FC/F... bottom 4, C B F F A B
  - L6 medium .BB/FC./..B/F../.AA right 1, B B F A C F
  - L7 medium .A../BFFB/.F../.A.. left 3, F F B A B
  - L8 medium .CC./..AB/C.FB/..BB bottom 4, B C B F A C
  - L9 medium AAA./ACBC/...C/..F. bottom 1, A C B A C F C
  - L10 hard A.../A..B/A.CF/.CC. left 4, C B A A C F
  - L11 hard .CCC./AC.FB/B...B bottom 5, B C C B F C A
  - L12 hard B.B./B..A/.FF./B.CA left 1, B F C A B F B
  - L13 hard ..C./BCC./.F.A/BB.B top 4, A C C B F B
  - L14 hard AB..C/...F./..B.B/AAF.F right 4, A F F B A F B C
  - L15 hard A.AA/BFC./.F../.FBA top 1, B F A B A C
  - L16 hard .ACF/F.AF/...F/.BB. left 4, B A F F A C F
  - L17 hard A.../ABFF/.CC./.AF. right 1, A B C F F A A
  - L18 hard .C../FBFB/.CA./.B.. bottom 3, F C B A B F
  - L19 hard CC./.AF/..F/CB./.FF right 5, F A C B F F C
  - L20 hard .F.F/.BAF/C.AB/C..C bottom 4, C A C B F F B
  - L21 hard B..B/..FB/A.FA/...B/CC.C top 1, C C F B A C B
  - L22 hard ...F/.A.A/.BCA/BCCC left 4, C F B B C A A
  - L23 hard ..CBF/C.AA./.AC../....F/...FF left 5, F C A C A C B F
  - L24 hard .FFAA/B.C.A/B.B.. top 5, A C B A F F B
  - L25 hard ..BB/C.../C.C./C.AF/.FFB right 1, B C B F F F C A
  - L26 hard F..A./.ABA./.C.AF/...FF top 1, F C B A A F F
  - L27 hard AA.A/A.../BC.F/B.B./.C.. bottom 2, A B B F A A C
  - L28 expert A.A./BCAC/C.AB/...F bottom 4, C A F B B A C C
  - L29 expert B..BF/B..AC/..B../AF.CF bottom 1, A F A F B B C C B
  - L30 expert CC.AF/.AA../CF.BF left 3, F A C A B F C A
  - L31 expert C.BCB/F.ACB/.C.../..A.B/...A. top 3, B C C F C B A B A
  - L32 expert A.A./ABFB/.CC./AFB. right 2, F C B B F A B A
  - L33 expert .B../AC.F/BCFA/BB.. top 1, A C A B F B B F
  - L34 expert FC.FC/.B.AA/..F../FA.C. left 2, B F A F C C C A F
  - L35 expert B..C./.A.../F.B../A.CAF/B.A.F bottom 1, A A C F A C B B A F
  - L36 expert .C../A.F./A.A./A.CB/FCBB bottom 1, F C C A C A B B F
  - L37 expert BFCA/.F../..A./BFBA right 1, B F A A A C F B
  - L38 expert .C.B./..F../BB.AC/CF.FC right 3, C F A F C C C B B
  - L39 expert .BF.A/.CC../B..../.FF.A/.ACBA right 1, F C A B A C B B A F
  - L40 expert C.../FF.C/.F.A/AF.B/C.C. left 5, C A F A F B C C
  - L41 expert CFBA/...C/CFA./.F../BFC. right 5, B A C F A C B C
  - L42 expert F.F.C/F.AAB/.B.../F.B.A/C.C.B left 2, F C F C A A F A B B C B
  - L43 expert C.CF./.BAAF/.C.../....F/CAB.F left 5, C F C B C A B F F A
  - L44 expert A.A/CB./.B./FBA/C.C bottom 3, A F C B B A C B
  - L45 expert C...C/...FB/BFCBF/A..BC/..A.. top 1, B F C F B C F A A C B
  - L46 expert FFCC./FAAB./.C..C/.BAF. right 2, A B C F A F F C B C
  - L47 expert AC.BF/..B../....C/AF.CF/FBAAC right 3, C C B C B A C F A F B F A
  - L48 expert FABF/..B./.CBA/.F../.FBA left 1, F A B C F F A
  - L49 expert .F.B./F.B.C/A.AAA/C.C.B top 5, B B C A B F F C
  - L50 expert CFAB/...B/FCA./..A./CBAB bottom 2, F F B C B B C A
  - L51 expert ..CAB/AAA../..FFB/F.BCB left 4, C F B F A C A B A B
  - L52 expert BACF/BCCF/..C./.F.A top 4, A C C F F A B C
  - L53 expert .FBA./CA.FA/.CAB./.C.../.CBF. top 2, A A F F C B C B A A B C
  - L54 expert ..F../BFCAC/FB..A/ACF../BB... bottom 2, C B F F C A B A A F F
