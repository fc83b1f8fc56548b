# What release 1.2.0 promised beyond 1.1.0. This file is never edited: a later release gets a file of its own.
commands:
  worksheets: [--chapter, --reading-order, --no-solutions, --color]
  lessons: [--theme, --language, --paper, --margin, --scale, --output, -o, --chapter, --ending, --sets, --copies,
    --no-saved, --watch]
  explain: [--set, --full]
  answer: [--give-start]
  new: [--language]
  solve: [--start, --theme]
  generate: [--chapter]
# Each line is run, and ends with the status before it.
runs:
  - 0 new mine.yaml
  - 0 new --language it
  - 0 new --theme shore --language nl
  - 0 lessons --chapter 1
  - 0 lessons --chapter 2 --ending --sets 2 --copies 3
  - 0 worksheets course --chapter 1 --no-solutions
  - 0 worksheets mine.yaml --booklet --reading-order
  - 0 kit mine.yaml --part hints
  - 0 explain logic --card L1 --full --set 2
  - 0 answer --card 1 --give-start --moves C,F,A,B
  - 0 solve BAB/CCC --start right1 --theme reef
  - 0 generate --chapter 1 --count 1 --jobs 1 -o week.yaml
  - 0 publish mine.yaml --for web
  - 0 publish mine.yaml --for tts
  # The lessons are printed in these sets, and their answers must go on winning.
  - 0 answer course --card C5 --set 2 --moves right3:C,C,A,F
  - 0 answer course --card C30 --set 3 --moves left3:C,A,B,F,B,F
  - 0 answer course --card C55 --set 4 --moves bottom3:B,F,A,C,F,C,C
  - 0 answer course --card C70 --set 6 --moves right4:B,F,A,A,F,C,C
files:
  - it.yaml
  - shore/nl.yaml
  - week.yaml
  - output/course-lessons-1.pdf
  - output/course-lessons-1-key.pdf
  - output/course-lessons-2-ending-2sets-3copies.pdf
  - output/course-worksheets.pdf
  - output/mine-book-reading-order.pdf
  - output/mine-web/index.html
  - output/mine-web/CREDITS.txt
  - output/mine-web/manifest.webmanifest
  - output/mine-web/service-worker.js
  - output/mine-tts/CREDITS.txt
json:
  solve: [given_start, chapter]
  card: [given_start, course_chapter]
  explain: [summary]
  paragraph: [part, text]
  answer: [readings]
  reading: [moves, bite, message]
codes: [hidden-rows, font-licence, doubtful-name, given-start, unknown-chapter, chapter-differs]
names: [lessons]
functions:
  lessons:
    positional: [deck, output]
    keywords: [theme, language, paper, margin, scale, chapter, ending, sets, copies]
  explain:
    positional: [deck, output]
    keywords: [set, full]
  generate:
    positional: [output]
    keywords: [chapter]
  new:
    positional: [output]
    keywords: [language]
  solve:
    positional: [grid, start, theme]
    keywords: []
  worksheets:
    positional: [deck, output]
    keywords: [chapter, reading_order, no_solutions]
attributes:
  Deck: [language_file]
  Card: [given_start, course_chapter, chapter]
  Analysis: [given_start, chapter]
  CatalogueError: [faults]
# In docs/print, where people link to them.
ready_made: [class-set-a4-key.pdf, class-set-a4.pdf, class-set-letter-key.pdf, class-set-letter.pdf, classic-a4.pdf,
  classic-de-a4.pdf, classic-es-a4.pdf, classic-fr-a4.pdf, classic-letter.pdf, classic-one-sided-a4.pdf,
  classic-one-sided-de-a4.pdf, classic-one-sided-es-a4.pdf, classic-one-sided-fr-a4.pdf, classic-one-sided-letter.pdf,
  course-a4.pdf, course-de-a4.pdf, course-es-a4.pdf, course-fr-a4.pdf, course-letter.pdf, course-one-sided-a4.pdf,
  course-one-sided-de-a4.pdf, course-one-sided-es-a4.pdf, course-one-sided-fr-a4.pdf, course-one-sided-letter.pdf,
  lessons-a4-key.pdf, lessons-a4.pdf, lessons-de-a4-key.pdf, lessons-de-a4.pdf, lessons-es-a4-key.pdf,
  lessons-es-a4.pdf, lessons-fr-a4-key.pdf, lessons-fr-a4.pdf, lessons-letter-key.pdf, lessons-letter.pdf,
  logic-a4.pdf, logic-book-a4.pdf, logic-book-letter.pdf, logic-letter.pdf, logic-one-sided-a4.pdf,
  logic-one-sided-letter.pdf, starter-a4.pdf, starter-de-a4.pdf, starter-es-a4.pdf, starter-fr-a4.pdf,
  starter-letter.pdf, starter-one-sided-a4.pdf, starter-one-sided-de-a4.pdf, starter-one-sided-es-a4.pdf,
  starter-one-sided-fr-a4.pdf, starter-one-sided-letter.pdf]
decks:
  course:
  - C1 easy A../BBB right 1, A B
  - C2 easy FFC/B.. left 2, B C F F
  - C3 easy CC./FCA top 2, C C F A
  - C4 easy AAA/A../FC. bottom 1, F C A A
  - C5 easy ..B/FFF/.CF top 3, F F B C
  - C6 easy BF./BCA/C.A bottom 3, A B C F C
  - C7 easy CCB/C.A/C.F left 1, B C C A F
  - C8 easy FFF/CBA/F.A right 1, F A C F B
  - C9 easy .A.F/CAFF/.AB. top 2, A F C B F F
  - C10 easy C.B/CFF/CBC/A.. bottom 1, C F A B C B
  - C11 easy F../BBA/CC./BBA right 3, C A F B B
  - C12 easy .AA/BB./FCC/FCA left 2, B F C A C C A
  - C13 easy B.B/BAB right 2, A B B
  - C14 easy .BC/F.C/.B. left 1, B F B C
  - C15 easy B../.FF/BAB top 3, F B F B A
  - C16 easy B.A/ACA/A.. bottom 1, A A A B C
  - C17 easy BFA/.C./BCB bottom 2, C B A B F
  - C18 easy ..C/FAB/FAF right 3, A F A F B C
  - C19 medium .F.F/CC../BCAB top 2, C F F C B A
  - C20 medium F.A/FAA/.CB/F.C left 1, F F A A C C B
  - C21 medium .BAF/.B.B/CFAF bottom 4, F B A B A C F
  - C22 medium .F./CCB/CFA/A.A right 2, B F A F C A C
  - C23 medium B.../CC.C/.CAB/BFA. top 2, C C B C A B B A F
  - C24 hard B.FB/CFCA/CF.A left 1, F C C B B F F A
  - C25 easy .BCB/.A../FB.B left 1, C F B B A
  - C26 easy CBF/CBF/..A top 2, B C C A F
  - C27 easy AF./AFA/.BC bottom 2, F C A A B
  - C28 easy ..A/CCA/.C./FBB right 3, C F A C B C
  - C29 easy FCC./.AA./.AAB left 2, A F A A B C
  - C30 medium .BF/ABB/C.C/FF. right 2, A C F B F B
  - C31 medium A.F./C.FB/AAFB bottom 4, B A C F F F A
  - C32 medium BACC/..B./..BF/BA.C top 1, B C F A B B A C
  - C33 medium BA.A/.FF./.CCB/B..A left 3, C B B A F A F B
  - C34 medium B.../..F./BCAC/ACAF bottom 3, A A F C B B C F
  - C35 medium BB.F/BCA./.AAA/F..F right 1, F B A A B B F C
  - C36 hard BBF/CCC/FFF/AB. top 3, C F C B F B B A F
  - C37 easy .FB/.C./CFA top 2, F B C C A
  - C38 easy FBB/FF./.CA right 1, B C A F F
  - C39 easy .F./AAC/CBC left 3, B A C F C
  - C40 easy ..F/BA./FAF/.CC bottom 3, C A C F F B
  - C41 easy BBF./A.F./CBAC top 3, F B C A B A
  - C42 medium AAF/B.B/CCA left 2, B C C F A A
  - C43 medium A.A./CACF/BBCF right 1, A C F A B B C
  - C44 medium CFA/CFF/.BA/.CC bottom 2, F C F C C B A
  - C45 medium .CCC/FBFB/BFFA top 4, C C B A F F F B
  - C46 medium BACC/FABF/A.A. left 3, A A B A B C C F
  - C47 hard F.A./BCAB/A..B/BCF. right 4, C B C F F A A A B
  - C48 hard .AB./C.FC/.BFB/CACF bottom 2, A F F C C B C B B F
  - C49 easy .BA/..A/CFA left 1, B C F A
  - C50 easy FBB/AF./FC. bottom 1, A C F F F B B
  - C51 easy CAB/A.B/FF. top 1, C A B A F
  - C52 medium A.C/AC./FBB right 3, F B B A C C
  - C53 medium FA./FFC/BBB bottom 1, B B F F F C A
  - C54 medium BFF/CC./AA./CA. top 1, A A B C C F F
  - C55 medium ..AB/BB.B/FCAC left 3, C A F B A B B
  - C56 medium .FF./ACAF/B..B/B.F. right 2, A F F F F B B C
  - C57 medium CFC/.AF/CFA/.BA bottom 2, F B C F C A A
  - C58 hard BAA./.F.C/CFAC/.CB. left 1, B C C A A F F B C
  - C59 expert CAA./BF.A/BA.B/FC.. top 1, F A B C B B C A A F
  - C60 expert CABB/.BFF/FBCF/...A right 2, B F F C A C A B F B
  - C61 hard .A.A/..BA/F.../..CA top 2, A B A F C
  - C62 hard ..A./...B/F..B/FF.F bottom 4, F A F F B B
  - C63 hard .B.B/A.CB/F.C./..C. right 1, B F C B C A
  - C64 hard C.C./A.AA/.F../F.BA left 1, C F B A A F
  - C65 hard ..A./.FFF/B.../BAC. top 1, B C F A F A
  - C66 hard .ACB/..C./BB.B/.F.. bottom 4, B A B F B C C
  - C67 hard ...F/.BC./.BF./AAA. right 1, F C F A B
  - C68 hard CB.A/C.../..A./CC.F left 4, C C A C B A F
  - C69 hard B..A/..F./F..C/AA.A bottom 4, A A F A C F B
  - C70 hard ..F./CC.B/.B.A/.FFF top 4, A F B B F C C
  - C71 expert CAA./C.../...A/CBF. left 2, C C C B F A A
  - C72 expert B..B/C..F/..F./CF.A bottom 2, F B A F F B C
# The cards of the course whose front shows the start, and the chapter that each card is in.
course:
  with_start: [C1, C2, C3, C4, C5, C6, C7, C8, C9, C10, C11, C12, C13, C14, C15, C16, C17, C18, C19, C20, C21, C22,
    C23, C24, C25, C26, C27, C28, C29, C30, C31, C32, C33, C34, C35, C36, C37, C38, C39, C40, C41, C42, C43, C44, C45,
    C46, C47, C48, C49, C50, C51, C52, C53, C54, C55, C56, C57, C58, C59, C60]
  chapters: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3,
    3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
