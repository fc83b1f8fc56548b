# What 1.2.0 added to catalogues, themes and language files. This folder is never edited.
# Its language file is the French of 1.2.0, under a code that is not bundled.
format: 1
theme: .
language: oc
cards:
  - {id: one, grid: tache . . / B B B, given_start: right 1, course_chapter: Count and move}
  - {id: two, grid: CFF/CAB}
