# To add a language, copy this file to its code (it.yaml), translate the values, and use --language it.yaml.
# Keep each {name} as it is, and put a phrase in "quotes" if it begins with one or holds a colon.
# A ~ is a space that never ends a line.
# Where words agree with what is eaten, give each kind a gender (ant_gender: f, or m or n), and add _m, _f or _n to a key
# for its form in that gender (tell_several_f: le {count}~{kinds}). docs/themes.md lists the phrases that can have them.

# Cards
level_easy: Easy
level_medium: Medium
level_hard: Hard
level_expert: Expert
chapter_1: Count and move
chapter_2: Look ahead
chapter_3: Leave nobody behind
chapter_4: Save a bite
chapter_5: One meal, two stops
chapter_6: Find the start
solution: Solution
only_solution: The only solution
one_of: One of {count} solutions
stop_top: top~{number}
stop_right: right~{number}
stop_bottom: bottom~{number}
stop_left: left~{number}
tagline: Eat {every_prey}!
credit: Kameleo is a game by Bruno Cathala, published by Blue Orange. This edition is unofficial, with its own art and puzzles.
overview_axes: Odds (full dots) and habit odds (hollow dots), on a log scale
overview_odds: odds {odds} · habits {habits}
overview_direct: direct reasoning
overview_suppose: needs supposing
overview_search: needs a search
overview_many: "{count} solutions"

# Margins of the sheets
sheet: Sheet
sheet_front: Front
sheet_back: Back
blank_side: This side stays blank.
print_scale: Print at 100%, never “fit to page”
print_duplex: double-sided, flip on the {edge}
print_fold: one side; fold on the dashes and glue
print_fronts: one side, then feed again for the backs
print_backs: on the fronts, turned on the {edge}
edge_long: long edge
edge_short: short edge

# Calibration
calibrate_title: Printer test
calibrate_scale: Measure both rulers. If either is not 100~mm long, switch off scaling in the print dialogue and print again. If it is still off, note both lengths. Then turn the sheet over.
calibrate_hold: Hold the sheet up to a window or a lamp, with this side towards you and this text upright.
calibrate_flip: 1. Find the black dot that shines through. Read the words under its ring.
calibrate_flip_right: "Dot here: the flip edge is right."
calibrate_flip_wrong: "Dot here: the printer flips on the other edge. Change its setting, or use --flip~{flip}, and print this test again."
calibrate_x: 2. On scale X, find the mark that lies exactly on the upright line. Its number is X.
calibrate_y: 3. On scale Y, find the mark that lies exactly on the level line. Its number is Y.
calibrate_rulers: "4. The scale is what the rulers on the front measure, in mm: first the level one, then the upright one."
calibrate_type: 5. Save it all with this command. The offset is X,Y, with their signs.

# Tokens
tokens_title: Tokens and {hunter}
tokens_mat: First cut along the long line, and keep the mat.
tokens_cut: Cut the tokens apart along the lines.
tokens_fold: Cut along the solid lines, fold each token on the dashes and glue it.
tokens_standee: Cut out {the_hunter}. Fold the strip into a tent, and glue the tab inside its floor.
tokens_spare: "A second set: for a friend, or for when a piece gets lost."
eaten: eaten
glue: glue

# Hints on paper
hints_first_title: First hints
hints_first_text: Stuck? Find your card’s number, and read only its box. Then try again.
hints_second_title: Second hints
hints_second_text: Still stuck? Read your first hint before this one.
hints_third_title: Third hints
hints_third_text: This is the last hint. It goes on from your second one.
hints_other_way: The back of your card may show another way. Both ways win.
hints_then: "{earlier}, then {bite}"
hints_elsewhere: So start elsewhere.
hints_start_and_bite: Start at {stop}, and eat {bite} first.
hints_first_choice: Think about your first bite. {question}
hints_later_choice: Eat {bites}. Now you are at {stop}. {question}
hints_instead: Eat {bite} instead.
hints_begin: First eat {bites}.
hints_go_on: At {stop}, eat {bites}.
hints_no_more: "That was all: you have won!"

# Box
box_title: Tuck box, {size} mm
box_text: Print on card. Cut along the solid outline, and score and fold on the dashes. Glue the grey tab inside the far side, then fold in the flaps and tuck in both lids.
box_halves: Print both halves on card. Cut along the solid outlines, and score and fold on the dashes. Glue each grey tab inside the free edge of the other half, then fold in the flaps and tuck in both lids.
box_blurb: "{Hunter_subject} is hungry. Can you find the way to eat {every_prey}?"
box_facts: "Cards: {count} · Players: 1 or 2 · Age: 8 and up"

# Rules
rules_title: How to play
rules_goal: "{Hunter_subject} is hungry. Can you eat {every_prey} on the card?"
rules_setup_title: Get ready
rules_setup: Take a card. It has a small sign at the top. Find the mat with the same sign. Put the tokens on the mat, just as the card shows. The circles on the mat are called stops. Each stop looks along one line of tokens.
rules_solo_title: Play on your own
rules_solo_1: Put {the_hunter} on any stop you like.
rules_solo_2: Look along the line in front of you. Pick one kind of {prey_name}. Eat all of that kind in the line, even the ones far away. Turn their tokens over and leave them there.
rules_solo_3: How many did you just eat? Move that many stops. Follow the arrows.
rules_solo_4: Now you must eat again. Nothing to eat in this line? Then you are stuck, so start again. Have you eaten {every_prey}? You win!
rules_losing_title: This try gets stuck. It starts at {stop}.
rules_winning_title: This try wins. It starts at {stop}.
eat_one: Eats 1 {kind}
eat_many: Eats {count} {kinds}
rules_move_one: moves 1 stop
rules_move_many: moves {count} stops
rules_last_bite: the last bite
rules_won: Won!
rules_won_why: nothing is left
rules_lost: Lost
rules_lost_why: nothing in this line
rules_duel_title: Play with a friend
rules_duel_1: Mix the cards. Take one and lay out its tokens. One of you puts {the_hunter} on a stop.
rules_duel_2: The other one eats first, and moves. Then take turns to eat and move.
rules_duel_3: Your turn, and nothing to eat in the line? Then your friend wins the card. If you eat {every_prey}, no one wins it.
rules_duel_4: Take a new card. If you lost, you pick the stop this time. If no one lost, swap who picks. Use all the cards before you mix them again.
rules_duel_5: The first to win three cards wins the game.
rules_round_title: Two players try a card
rules_player: Player {number}
rules_places: Picks the stop
rules_cannot_bite: Is stuck, and loses
rules_card_title: How to read a card
rules_card_front: The front is your puzzle. More full dots mean a harder one. The sign shows which mat to use. A square with a cross stays empty.
rules_card_back_1: The back shows a way to win. Start at number 1.
rules_card_back_2: Follow the arrows. At each number, eat what has that number too.
rules_card_back_3: The small pictures show what you eat, one bite after the other.
rules_card_back_4: Did you find another way? That wins too!

# The guide to a whole game
guide_card_stock: Card of 200 to 250~g/m² is best. Paper works too, but the solutions show through.
guide_first: "To start playing: {pages}"
guide_later: "This can wait: {pages}"
guide_page: page~{page}
guide_pages: pages~{first}–{last}
guide_on_paper: on plain paper
guide_on_card: on card
guide_itself: This guide
guide_itself_task: Nothing to cut.
guide_mats: Guide and mats
guide_mats_task: "Nothing to cut. Keep them: each card shows the sign of its mat."
guide_rules: Rules
guide_rules_task: Nothing to cut. The first page is enough to play.
guide_tokens: Tokens and {hunter}
guide_tokens_task: Cut out the tokens. Cut out, fold and glue {the_hunter}. Keep any mat on this sheet.
guide_tokens_fold: Cut along the solid lines. Fold each piece on its dashes, and glue it.
guide_cards: Cards
guide_first_cards: The first cards
guide_more_cards: More cards
guide_cards_cut: Cut from the front, along the marks. The solutions are on the back.
guide_cards_fold: Cut out each pair. Fold it between the short dashes, and glue it.
guide_machine: Cut them with your machine. Fold and glue whatever has dashes.
guide_box: Box
guide_box_task: Cut out, fold and glue. It holds the cards and all the pieces.
guide_hints: Hints
guide_hints_task: Nothing to cut. How to think ahead, and a little help for each card.

# Explanations. {see} is empty or names earlier steps.
in_row: "{prey} in row~{row}"
in_column: "{prey} in column~{column}"
in_cell: "{prey} in row~{row}, column~{column}"
and: and
or: or
tell_title: How to think it out
tell_none: This grid has no solution.
tell_one: There is just one solution.
tell_many: There are {count} solutions.
tell_walk: There are {count} to eat, and you move one stop for each. So you can only eat at your start and at the next {others} stops.
tell_forced: From {stops}, you have no choice and get stuck.
tell_ruled_out: You cannot win from {stops}.
tell_solved: You win from {stops}.
tell_open: What if you start at {stops}?
tell_last_stop: "Last stop: {stop}."
tell_see_one: (step~{steps})
tell_see_many: (steps~{steps})
tell_several: the {count}~{kinds}
tell_bite: "{prey} at {stop}"
tell_short_walk: You eat {bites}, and find nothing at {stop}.
tell_walk_on: "You have no choice: eat {bites}."
tell_now_at: Now you are at {stop}.
tell_stuck: Then nothing is left for you at {stop}.
tell_stuck_barred: "At {stop} you are stuck: {why}."
tell_won: "Nothing is left: you win!"
tell_only_stop: "{prey} can only be reached from {stop}: {why}."
tell_stop_and_eat: So stop there and eat it.
tell_stop_and_eat_alone: So stop there and eat it on its own{see}.
tell_stop_and_eat_all: So stop there and eat {bite}.
tell_no_jump: Do not eat {bites}, or you would jump over {stop}.
tell_out_of_reach: "{prey} cannot be eaten at all: {why}."
why_beyond: your walk does not get to {these}
why_passed: you are already past {these}
why_skipped: you skip {these}
why_barred: you may not eat it at {these}
why_eaten: you have already eaten {these}
why_saved: you need {these}
why_saved_for: "{prey} for {stop}"
why_off_limits: you may not take {these}
why_between: ;
tell_together: If you eat {kinds} at {stop}, you must take {prey}, which no earlier bite can take{see}.
tell_together_all: At {stop}, the {count}~{kinds} can only be eaten together, since no earlier bite can take one{see}.
tell_together_jumps: That would take you to {stop}.
tell_together_barred: That is ruled out{see}, so eat no {kinds} there.
tell_together_late: So late in your walk, there cannot be that many left, so eat no {kinds} there.
tell_must_stop: You must stop at {stop}, since no bite jumps over it{see}.
tell_sure_bite: There you have to eat {prey}.
tell_sure_bite_since: "There you have to eat {prey}: {why}."
tell_save_one: So do not eat it anywhere else.
tell_save_many: So do not eat them anywhere else.
tell_blocked: "But you would be stuck there: {why}."
tell_dead_end: "You would be stuck at {stop}: {why}."
tell_do_not: So do not land there with {bites}.
tell_do_not_land: So do not land there.
tell_hop: a bite of {count} at {stop}
tell_unreachable: No bite that you may take lands on {stop}{see}, so you skip it.
tell_suppose: Suppose you eat {bite}.
tell_refuted: "So that was wrong: do not eat {bite}."
tell_choice: "At {stop} you have a choice: {bites}."
tell_all_win: Each of them can still win.
tell_some_win: Trying every way shows that you can only win with {bites}.
tell_open_loses: No short reason settles this start, but trying every way shows that it cannot win.

# The thinking page
signs_title: Three signs that you cannot win
signs_opening: Look before you bite! Think of a bite, and look for these signs. If you see one, that bite cannot win. They show bad starts too.
signs_walk: Your walk
signs_walk_text: Count the tokens that are left. Here there are {count}, so your walk has {count} stops. The one you stand on is the first.
signs_sure: Sure stops
signs_sure_text: "Eat {bite}, and you jump over the round stop. No bite can jump over the other stops. They are sure stops: you must land there."
signs_out_of_reach: Out of reach
signs_out_of_reach_rule: Is there a token that no stop of your walk looks at? Then you can never eat it.
signs_out_of_reach_example: Say you eat {bite} first. Now your walk ends too soon to reach {prey}.
signs_empty_stop: An empty stop
signs_empty_stop_rule: Does a sure stop have nothing to eat? Then you will get stuck.
signs_empty_stop_example: Say you eat {bite} first. Later you must land on the stop with the ring, and its food is gone.
signs_one_meal: Two stops, one meal
signs_one_meal_rule: Do two sure stops have just one meal to share? Then the second gets nothing.
signs_one_meal_example: Say you eat {bite} first. Now both stops with a ring have only {prey} to eat.
signs_conclusion: So eat {bite} first!
signs_closing: No sign? The bite may still be wrong. Sometimes you just have to try. Look again after each bite, and go back as soon as you see a sign.

# Pictures of explanations
tell_legend: The pictures show only the stops that are still ahead. A thick outline marks what the step is about. A stop with a cross is of no use, and a stop with a picture has its bite.
legend_walk: your walk and its end
legend_missed: you never get here
legend_sure: "a sure stop: you must land here"
legend_open: you may jump over this
legend_bite: "a bite: it eats what has its number"
legend_eaten: eaten before
legend_mark: here is the trouble
legend_start: starts that fail for the same reason

# Reasons. Each is one simple sentence, with no capital and no full stop, since it ends one of the longer ones below.
reason_out_of_reach: your walk is too short to reach {prey}
reason_empty_stop: you must land on {stop}, where nothing is left to eat
reason_one_meal: "you must land on both {stop} and {other}, but they share one meal: {prey}"
reason_stuck: nothing is left to eat at {stop}
reason_dead_end: every bite at {stop} gets you stuck
starts_fail_at_once: From {stops}, {reason}.
starts_fail_alike: From {stops}, after the bites that you must make, {reason}.
start_fails: From {stop}, you must eat {bites}, and then {reason}.
start_fails_later: From {stop}, you fail later, however you go on.
trap_fails_at_once: If you eat {bites}, {reason}.
trap_fails: If you eat {bite}, you must next eat {bites}, and then {reason}.
trap_fails_later: If you eat {bites}, this fails later, however you go on.

# The short explanation
short_solutions_one: There is just one solution, from {stop}.
short_solutions_many: There are {count} solutions. Here is one, from {stop}.
short_walk: "Your walk has one stop for each {prey_name} left: {count} at first."
short_sure_stops: You must land on any stop that no bite can jump over.
short_not_stuck: Skip bites that get you stuck at once.
short_glance_title: Starts that fail at a glance
short_win_title: The way to win
short_others_title: The other starts
short_route_title: The whole route
short_forced: Eat {bites}.
short_choice: At {stop} you have a choice.
short_so_eat: So eat {bite}.
short_several_win: At {stop}, you can win with {bites}. Take {bite}.
short_any_start: You can win from every stop.
short_also_win: You can also win from {stops}.
short_untold: "Starting at {stops} fails too: --start or --full shows why."
short_route: Start at {stop}, and eat {bites}.
short_every_way: Those are all the ways to go on, and none of them wins.
short_more_ways: The other ways fail too. For the proof, add --full.

# Hints: a question that points at a sign, then the reason, then the move
ask_start_out_of_reach: From which starts is your walk too short to reach {prey}?
ask_start_empty_stop: From which starts would you find nothing left to eat at {stop}?
ask_start_one_meal: From which starts would {stop} and {other} have to share one meal?
ask_bite_out_of_reach: Which bite would leave your walk too short to reach {prey}?
ask_bite_empty_stop: Which bite would leave you nothing to eat at {stop}?
ask_bite_one_meal: After which bite would {stop} and {other} have to share one meal?
clue_start: Start at {stop}.
hint_eat: Eat {bite}.
hint_wrong_start: Your start went wrong.
hint_wrong_bite: Bite {number}, at {stop}, went wrong.
hint_now: Now {reason}.
hint_start_again: Start again, at {stop}.
hint_go_back: Go back to {stop}, and eat {bite}.
hint_forced: Only with {bite} can you go on without getting stuck.
hint_can_win: "Nothing has gone wrong: you can still win from here."

# Worksheets and books
sheet_name: Name
sheet_date: Date
sheet_set: Set~{number}
sheet_start: Start at {stop}
sheet_reminder: "Eat everything! Write 1 on your start. Pick one kind in its line, and write 1 on all of that kind there. Move one stop for each, with the arrows. Write 2 on the stop where you land, eat again, and so on. If there is nothing left to eat where you land, you are stuck: try again."
sheet_goal: "{Hunter_subject} walks round the grid, on the circles. They are called stops. Can you eat {every_prey}?"
sheet_step_1: Pick a stop to start on, and write 1 in it.
sheet_step_2: Look along its line. Pick one kind. You eat all of that kind in the line, even the ones far away. Write the same number next to them.
sheet_step_3: How many did you eat? Move that many stops, with the arrows. Write the next number where you land, and eat again.
sheet_step_4: Nothing left to eat in the line? You are stuck, so try again. Has everything got a number? You win!
sheet_example: An example
sheet_names: A stop is named by its side and a number. Count columns from the left, and rows from the top.
key_title: Key
key_solution: "{stop}: {bites}."
key_starts: "Starts that can win: {stops}."
book_solutions: Solutions
book_notes: Notes

# The end of a proof, when a step takes away the last bite at a stop where an earlier one said that you must eat
tell_clash: "That cannot work, since you must eat at {stop}{see}. You would be stuck there: {why}."

# Names. Any phrase may use them, as {the_hunter}, or {The_hunter} for a capital. "the_" is the form after "eat".
hunter: chameleon
the_hunter: the chameleon
hunter_subject: the chameleon
prey_name: insect
prey_plural: insects
every_prey: every insect
ant: ant
ant_plural: ants
the_ant: the ant
beetle: beetle
beetle_plural: beetles
the_beetle: the beetle
caterpillar: caterpillar
caterpillar_plural: caterpillars
the_caterpillar: the caterpillar
fly: fly
fly_plural: flies
the_fly: the fly

# How those forms are made of a theme's names, without a gender and with one. The last, if not empty, is for elision.
form_the: the {name}
form_subject: the {name}
form_every: every {name}
form_the_m: the {name}
form_the_f: the {name}
form_the_n: the {name}
form_subject_m: the {name}
form_subject_f: the {name}
form_subject_n: the {name}
form_every_m: every {name}
form_every_f: every {name}
form_every_n: every {name}
form_before_vowel: ""
