# To add a language, run "kameleo-cards new --language it", translate the values, and use --language it.yaml.
# Keep each {name} as it is, and put a phrase in "quotes" if it begins with one or holds a colon.
# A ~ is a space that never ends a line.
# Where words agree with what is eaten, give each kind a gender (ant_gender: f, or m or n), and add _m, _f or _n to a key
# for its form in that gender (tell_several_f: le {count}~{kinds}). docs/themes.md lists the phrases that can have them.
# A new language file starts with the next two blocks and the names, so whatever game prints belongs in them.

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
# The titles of the bundled decks
player_deck_course: Course
player_deck_classic: Classic
player_deck_logic: Logic
player_deck_expert: Expert
# Tokens
tokens_title: Tokens and {hunter}
tokens_mat: First cut along the long line, and keep the mat.
tokens_cut: Cut the tokens apart along the lines.
tokens_fold: Cut along the solid lines, fold each token on the dashes and glue it.
tokens_standee: Cut out {the_hunter}. Fold the strip into a tent, and glue the tab inside its floor.
tokens_spare: "A second set: for a friend, or for when a piece gets lost."
eaten: eaten
glue: glue
tokens_card: First cut out the card below. Fold it between the short dashes, and glue it.
# On the floor of the standee, beside its crease: two very short lines.
standee_crease: fold here to pack flat
# Box
tagline: Eat {every_prey}!
box_title: Tuck box, {size} mm
box_text: Print on cardstock. Cut along the solid outline, and score and fold on the dashes. Glue the grey tab inside the far side, then fold in the flaps and tuck in both lids.
box_halves: Print both halves on cardstock. Cut along the solid outlines, and score and fold on the dashes. Glue each grey tab inside the free edge of the other half, then fold in the flaps and tuck in both lids.
box_blurb: "{Hunter_subject} is hungry. Can you find the way to eat {every_prey}?"
box_facts: "Cards: {count} · Players: 1 or 2 · Age: 8 and up"

# Rules
rules_title: How to play
rules_goal: "{Hunter_subject} is hungry. Can you eat {every_prey} on the card?"
rules_setup_title: Get ready
rules_setup: Take a card. It has a small symbol at the top. Find the mat with the same symbol. Put the tokens on the mat, just as the card shows. The circles on the mat are called stops. Each stop looks along one line of tokens.
rules_solo_title: Play on your own
rules_solo_1: Put {the_hunter} on any stop you like.
rules_pointer: The pointer shows which way {hunter_subject} faces.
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
rules_card_front: The front is your puzzle. More full dots mean a harder one. The symbol shows which mat to use. A square with a cross stays empty.
rules_card_back_1: The back shows a way to win. Start at number 1.
rules_card_back_2: Follow the arrows. At each number, eat what has that number too.
rules_card_back_3: The small pictures show what you eat, one bite after the other.
rules_card_back_4: Did you find another way? That wins too!
rules_solo_given: "Does the card show {the_hunter} in a circle? Then start on that stop. If not, pick any stop."
rules_duel_given: "Any stop will do, even if the card shows a start."
rules_card_given: "On the front, the circle with {the_hunter} is your start."
# Credits
credit: Kameleo is a game by Bruno Cathala, published by Blue Orange. This edition is unofficial, with its own art and puzzles.
credits_title: Credits
credits_typeface: "The typeface is Fira Sans, © The Mozilla Foundation and Telefonica S.A., under the SIL Open Font License 1.1."
credits_in_rules: "The credits for the art and its licences come with the rules."
credits_at_end: "The credits for the art and its licences have a page of their own, at the end."
# The guide to a whole game. A key that ends in _letter is for where paper is Letter.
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
guide_mats_task: "Nothing to cut. Keep them: each card shows the symbol of its mat."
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
guide_card_stock_letter: "Cardstock is best: 80~lb cover or 110~lb index. Paper works too, but the solutions show through."
guide_on_card_letter: on cardstock
guide_tokens_with_card: Cut off the last card first. Then cut out the pieces. Fold each on its dashes, and glue it.
guide_credits: Credits
guide_credits_task: Nothing to cut. Who made the art, and its licences. Keep this with the game.
# Margins of the sheets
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
print_one_side: one side
# The thinking page
signs_title: Three signs that you cannot win
signs_opening: Look before you bite! Think of a bite, and look for these signs. If you see one, that bite cannot win. They show bad starts too.
signs_walk: Your walk
signs_walk_text: Count what is left to eat. Here you count {count}, so your walk has {count} stops. The one you stand on is the first.
signs_sure: Sure stops
signs_sure_text: "Eat {bite}, and you jump over the round stop. No bite can jump over the other stops. They are sure stops: you must land there."
signs_out_of_reach: Out of reach
signs_out_of_reach_rule: Is there food that no stop of your walk looks at? Then you can never eat it.
signs_out_of_reach_example: Say you eat {bite} first. Now your walk cannot reach {prey}.
signs_empty_stop: An empty stop
signs_empty_stop_rule: Does a sure stop have nothing to eat? Then you will get stuck.
signs_empty_stop_example: Say you eat {bite} first. Later you must land on the stop with the ring, and its food is gone.
signs_one_meal: One meal, two stops
signs_one_meal_rule: Do two sure stops have just one meal to share? Then the second gets nothing.
signs_one_meal_example: Say you eat {bite} first. Now both stops with a ring have only {prey} to eat.
signs_conclusion: So eat {bite} first!
signs_closing: No sign? The bite may still be wrong. Sometimes you just have to try. Look again after each bite, and go back as soon as you see a sign.
legend_walk: your walk and its end
legend_missed: you never get here
legend_sure: "a sure stop: you must land here"
legend_open: you may jump over this
legend_bite: "a bite: where you stood, and what you ate"
legend_eaten: eaten before
legend_mark: here is the trouble
legend_start: starts that fail for the same reason
# Hints on paper
hints_first_title: First hints
hints_first_text: Stuck? Find your card’s number, and read only its box. It may ask about one of the three signs.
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
sheet_names: A stop is named by its side and a number. Count columns from the left, and rows from the top.
hints_whole_way: "The whole way from {stop}: eat {bites}."
hints_first_text_plain: Stuck? Find your card’s number, and read only its box.
# Hints: a question that points at a sign, then the reason, then the move
ask_start_out_of_reach: From which starts would your walk miss {prey}?
ask_start_empty_stop: From which starts would you find nothing left to eat at {stop}?
ask_start_one_meal: From which starts would {stop} and {other} have to share one meal?
ask_bite_out_of_reach: After which bite would your walk miss {prey}?
ask_bite_empty_stop: Which bite would leave you nothing to eat at {stop}?
ask_bite_one_meal: After which bite would {stop} and {other} have to share one meal?
clue_start: Start at {stop}.
hint_eat: Eat {bite}.
# Reasons. Each is one simple sentence, with no capital and no full stop, since it ends one of the longer ones below.
reason_out_of_reach: "your walk cannot reach {prey}"
reason_empty_stop: you must land on {stop}, where nothing is left to eat
reason_one_meal: you must land on both {stop} and {other}, but one meal ({prey}) empties both
reason_stuck: nothing is left to eat at {stop}
reason_dead_end: every bite at {stop} gets you stuck
starts_fail_at_once: From {stops}, {reason}.
starts_fail_alike: From {stops}, after the bites that you must make, {reason}.
start_fails: From {stop}, you must eat {bites}, and then {reason}.
start_fails_later: From {stop}, every way fails sooner or later.
trap_fails_at_once: If you eat {bites}, {reason}.
trap_fails: If you eat {bite}, you must next eat {bites}, and then {reason}.
trap_fails_later: If you eat {bites}, this fails later, however you go on.
# Parts of sentences
in_row: "{prey} in row~{row}"
in_column: "{prey} in column~{column}"
in_cell: "{prey} in row~{row}, column~{column}"
and: and
or: or
tell_several: the {count}~{kinds}

# The overview
overview_axes: Odds (full dots) and habit odds (hollow dots), on a log scale
overview_odds: odds {odds} · habits {habits}
overview_direct: direct reasoning
overview_suppose: needs supposing
overview_search: needs a search
overview_many: "{count} solutions"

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

# Explanations. {see} is empty or names earlier steps.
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

# Pictures of explanations
tell_legend: The pictures show only the stops that are still ahead. A thick outline marks what the step is about. A stop with a cross is of no use, and a stop with a picture has its bite.

# The short explanation
short_solutions_one: There is just one solution, from {stop}.
short_solutions_many: There are {count} solutions. Here is one, from {stop}.
short_walk: "Your walk has one stop for each {prey_name} left: {count} at first."
short_sure_stops: You must land on any stop that no bite can jump over.
short_not_stuck: Never take a bite that gets you stuck at once.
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
short_untold: "You cannot win from {stops}: --start or --full shows why."
short_route: Start at {stop}, and eat {bites}.
short_route_as_above: As above, from {stop}.
short_every_way: Those are all the ways to go on, and none of them wins.
short_more_ways: The other ways fail too. For the proof, add --full.

# Hints during play
hint_wrong_start: Your start went wrong.
hint_wrong_bite: Bite {number}, at {stop}, went wrong.
hint_after: After bite {number}, {reason}.
hint_start_again: Start again, at {stop}.
hint_go_back: Go back to {stop}, and eat {bite}.
hint_forced: Only with {bite} can you go on without getting stuck.
hint_can_win: "Nothing has gone wrong: you can still win from here."

# Worksheets and books
sheet_name: Name
sheet_date: Date
sheet_set: Set~{number}
sheet_start: Start at {stop}
sheet_reminder: "Eat everything! Write 1 on your start. Pick one kind in its line, and write 1 on all of that kind there. Move one stop for each that you ate, with the arrows. Write 2 where you land and on what you eat there, and so on. If there is nothing left to eat where you land, you are stuck: try again."
sheet_goal: "{Hunter_subject} walks round the grid, on the circles. They are called stops. Can you eat {every_prey}?"
sheet_step_1: Pick a stop to start on, and write 1 in it.
sheet_step_2: Look along its line. Pick one kind. You eat all of that kind in the line, even the ones far away. Write the same number next to them.
sheet_step_3: How many did you eat? Move that many stops, with the arrows. Write the next number where you land, and eat again.
sheet_step_4: Nothing left to eat in the line? You are stuck, so try again. Has everything got a number? You win!
sheet_example: An example
key_title: Key
key_solution: "{stop}: {bites}."
key_starts: "Starts that can win: {stops}."
book_solutions: Solutions
book_notes: Notes

# The end of a proof, when a step takes away the last bite at a stop where an earlier one said that you must eat
tell_clash: "That cannot work, since you must eat at {stop}{see}. You would be stuck there: {why}."

# Worksheets: given starts, spare grids, keys and binding
sheet_reminder_given: "Eat everything! Start at the stop marked 1. Pick one kind in its line, and write 1 on all of that kind there. Move one stop for each that you ate, with the arrows. Write 2 where you land and on what you eat there, and so on. If there is nothing left to eat where you land, you are stuck: try again."
sheet_step_1_given: Start at the stop that already has the number 1.
sheet_some_given: If a stop already has a 1, you must start there.
sheet_gap: A square with a cross is empty. Look past it.
sheet_spare: Spare grid
sheet_code: Code~{code}
key_any_start: Any start can win.
key_losing_starts: "Any start can win, except: {stops}."
book_binding_title: To make this book
book_binding: Print at 100% on both sides, and flip on the {edge}. Stack the sheets in order, with this side at the bottom, facing down. Fold them together in half, with the cover outside. Staple twice through the fold.

# Lessons: the pupils' pages
lesson_sign: "The sign:"
lesson_chapter: Chapter~{number}
lesson_untried: These lessons have not been tried in a class.
lesson_teacher_untried: These lessons have not been tried in a class. The timings and the mistakes are predictions, so trust what you see.
lesson_try_title: This goes wrong
lesson_win_title: This wins
lesson_starts_title: Cross these out
lesson_ask_bite: You are at {stop}. Will you eat {bites}?
lesson_ask_start: Only one start can win. Which ones can you cross out?
lesson_moves_one: Eat {bite}, and move 1 stop, to {stop}.
lesson_moves_many: Eat {bite}, and move {count} stops, to {stop}.
lesson_then: Then eat {bites}.
lesson_follow: Then follow the numbers.
lesson_last_start: "Can you find a sign for each other start? Only {stop} has none. Start there, and follow the numbers."
lesson_mark_support: Leaf
lesson_mark_core: Moon
lesson_mark_stretch: Cloud
lesson_check: Show what you know
lesson_check_text: Work on your own. Each puzzle has just one way to win.
lesson_chart: My progress
lesson_chart_text: Colour a circle for each puzzle that you solve. Tick the boxes when they are true.
lesson_chart_puzzles: Puzzles I solved
lesson_chart_explain: I can explain it
lesson_chart_check: "I showed what I know"
lesson_certificate: Certificate
lesson_certificate_for: This is to certify that
lesson_certificate_text: "has learned to think before biting, and can now say:"
lesson_certificate_teacher: Teacher

# Lessons: the teacher's pages
lesson_example: The idea page
lesson_teacher: For the teacher
lesson_aim: Aim
lesson_prepare: Before the lesson
lesson_prepare_text: Project or copy the idea page, with its lower part covered. Give each pupil one sheet, and neighbours different sets if you have them. Each needs a pencil, an eraser and a few counters. Where this page says “token”, say “{prey_name}” to pupils.
lesson_tier_support: Support
lesson_tier_core: Core
lesson_tier_stretch: Stretch
lesson_plan: A plan for 45 minutes
lesson_minutes: "{first}–{last}~min"
lesson_stage_warm_up: Warm up
lesson_stage_show: Show
lesson_stage_solve: Solve
lesson_stage_swap: Swap
lesson_stage_close: Close
lesson_solve: Pupils work on their sheets, alone or in pairs. Go round with the questions below. Whoever finishes takes another sheet.
lesson_swap: "Neighbours swap sheets and replay the numbers with a finger. To mark, lay the key beside the sheet: the first number that differs is the place to talk about. The key also says why the first wrong bite fails."
lesson_questions: Questions to ask, and what to listen for
lesson_mistakes: Mistakes to expect, and what helps
lesson_check_key: One puzzle a chapter, in order. If a pupil misses one, go back to its idea page.

# Lesson 1. The first three phrases are for the pupils.
lesson_1_idea: Look along your line, and pick one kind. Eat all of that kind in the line. Then move one stop for each, with the arrows. Eat everything to win!
lesson_1_tip: Count what you ate. Move that many stops.
lesson_1_can: I can eat, count and move.
lesson_1_aim: Pupils follow a rule exactly, and record their moves so that someone else can replay them. Any wrong bite gets stuck on the very next stop, so nobody has to plan yet.
lesson_1_warm_up: Stand six pupils in a ring, and pass a ball clockwise. Call “two”, “one”, “three”. The class points to where it will land before it moves. Agree that whoever holds it is not counted.
lesson_1_show: Read the rule, and take a vote on the first bite. Play both bites, with a pupil counting each move aloud. Uncover the page, and show how each bite’s number goes on its stop and on all that it eats.
lesson_1_close: "Play the board again with one deliberate miscount, and let the class catch you. Ask for the rule in three words: eat, count, move."
lesson_1_question_1: What can you eat from here?
lesson_1_answer_1: Everything in the row or column, however far away. Nothing is in the way.
lesson_1_question_2: How do you know how far to move?
lesson_1_answer_2: “I ate two, so I move two.” The kind makes no difference.
lesson_1_question_3: How can you tell that you have won?
lesson_1_answer_3: Every token has a number, and each number is on one stop.
lesson_1_mistake_1: Lands one stop short, often after a corner.
lesson_1_remedy_1: They count the stop they stand on, or the corner. Have them tap each new circle and count aloud.
lesson_1_mistake_2: Moves three stops after bite 3.
lesson_1_remedy_2: "The bite’s number has become a distance. Ask: “How many tokens have a 3?”"
lesson_1_mistake_3: Eats only the nearer of two of a kind.
lesson_1_remedy_3: Run a finger along the whole line before writing. A bite takes them all.

# Lesson 2. The first three phrases are for the pupils.
lesson_2_idea: A bite can look fine and still go wrong later. Before you write, play it with your finger. Where do you land? What must you eat there? And then?
lesson_2_tip: Try it with your finger first. Then write.
lesson_2_can: I can try a bite in my head before I make it.
lesson_2_aim: Pupils notice when they have a choice, and follow one option to its end before they commit to it. They reason in the form “if I eat this, then I must eat that, and then I am stuck”.
lesson_2_warm_up: Count from 1 to 10 in turns with a pupil, each saying one or two numbers. Whoever says 10 wins. Play again, stop at 5, and ask the class to think ahead before anyone speaks. (Say 6 and 7, and you can always say 10.)
lesson_2_show: Take a vote on the first bite. Follow the bigger bite first, covering what is eaten, and let pupils say “then I must…” at each stop. Go back to the choice, not to a new puzzle, and try the other.
lesson_2_close: "Each pupil finishes this sentence about one puzzle: “I did not eat …, because then …”. Hear three of them."
lesson_2_question_1: Where did you have a real choice?
lesson_2_answer_1: At a stop with two kinds in its line. Have them put a dot beside it.
lesson_2_question_2: If you eat that, what happens next?
lesson_2_answer_2: A chain with “must” in it, which ends in a win or at an empty line.
lesson_2_question_3: You are stuck. How far back must you go?
lesson_2_answer_3: Only to the last choice that still has a bite to try.
lesson_2_mistake_1: Always takes the biggest bite.
lesson_2_remedy_1: Bigger feels better. Go back to the idea page, where the smaller bite wins.
lesson_2_mistake_2: Rubs everything out, then repeats the same try.
lesson_2_remedy_2: Keep the failed try, and use the spare grid. Copy the numbers as far as the last choice.
lesson_2_mistake_3: Eats a token twice when looking ahead.
lesson_2_remedy_3: That is a lot to hold in mind. Put a counter on each token that the finger has eaten.

# Lesson 3. The first three phrases are for the pupils.
lesson_3_idea: Count the {prey_plural} that are left. Your walk has that many stops, and you stand on the first. You can never eat what no stop of your walk looks at.
lesson_3_tip: Mark the end of your walk. Can you still reach {every_prey}?
lesson_3_can: I can see when food is out of reach.
lesson_3_aim: Pupils work out where their walk ends, and reject a bite because it leaves a token that no stop to come can see. For the first time they know that a try is lost without playing it out.
lesson_3_warm_up: "Draw stops 1 to 8, and stand on 1 with six tokens. Eat 1, 2 and 3; then 3, 2 and 1; then one at a time. What is the furthest stop where you can eat? (Stop 6: one for each token, counting your own.)"
lesson_3_show: Count the tokens, and mark the last stop of the walk. For each token, ask which stops of the walk look at it. Some have only one chance. Which first bite jumps over one of those stops?
lesson_3_close: "Ask: “How can you know that you have lost while you can still eat?” Agree on one sentence, and put it on the wall."
lesson_3_question_1: Where does your walk end? Does that change?
lesson_3_answer_1: "One stop for each token, counting their own. The end never moves: a bite only uses up stops."
lesson_3_question_2: Which token is the hardest to reach?
lesson_3_answer_2: One that only one or two stops of the walk look at. Have them point to those stops.
lesson_3_question_3: Is this your last chance to eat it?
lesson_3_answer_3: If no later stop looks at it, it must be eaten now.
lesson_3_mistake_1: Makes the walk one stop too long.
lesson_3_remedy_1: A move leaves out the stop you stand on, but the walk includes it, since you eat there too.
lesson_3_mistake_2: Gives up on a token too soon.
lesson_3_remedy_2: "Four stops look at each token: both ends of its row and of its column. Check all four."
lesson_3_mistake_3: Plans to eat a token, then jumps over its stop.
lesson_3_remedy_3: Ring that stop. Before any bite of two or more, ask which stops it skips.

# Lesson 4. The first three phrases are for the pupils.
lesson_4_idea: "Some stops cannot be jumped over. They are sure stops: you must land there. So do not eat all their food on the way. Save a bite for them!"
lesson_4_tip: Mark the sure stops, where you must land. Save them a bite.
lesson_4_can: I can save a bite for a stop where I must land.
lesson_4_aim: Pupils tell a stop where they must land from one where they might, and leave food for it. They see that eating from a row also takes food from the columns that cross it.
lesson_4_warm_up: "Draw stepping stones, each with the longest jump allowed from it: 1, 2, 1, 1, 3, 1, 1, 1. Which stones must everyone step on? (The first, second, fourth, fifth and eighth.) How can you be sure?"
lesson_4_show: Go along the walk, and ask for the biggest bite at each stop. Mark the stops that nothing can jump over. Find a sure stop with just one token, and ask which first bite would steal it.
lesson_4_close: Pupils point to a token on their sheet that they saved, and tell a partner which stop it was for.
lesson_4_question_1: Can any bite jump over this stop?
lesson_4_answer_1: "They check the stops before it: only two or more of a kind in a line make a jump."
lesson_4_question_2: What will you eat when you get there?
lesson_4_answer_2: They name one token, and keep it in mind as taken.
lesson_4_question_3: Which other stop needs that token?
lesson_4_answer_3: They look along the line that crosses their own, to both of its ends.
lesson_4_mistake_1: Thinks that any empty line means a loss.
lesson_4_remedy_1: It only matters if you land there. Look for a bite that jumps over it.
lesson_4_mistake_2: Treats every stop of the walk as sure.
lesson_4_remedy_2: Find two of a kind in a line, and draw their jump as an arc. Stops under an arc are not sure.
lesson_4_mistake_3: Saves a token, then eats it along with its twin.
lesson_4_remedy_3: A bite takes all of its kind in the line. To save one, leave that whole kind alone there.

# Lesson 5. The first three phrases are for the pupils.
lesson_5_idea: Two sure stops may look at the same food. If that is all they have, the first stop eats it, and the second goes hungry. Leave a meal for each!
lesson_5_tip: Mark the sure stops. Two of them need two meals.
lesson_5_can: I can see when two stops have only one meal.
lesson_5_aim: Pupils weigh two needs together. Each stop has food when it is looked at alone, yet both cannot be fed. They argue that something is impossible by counting meals against stops.
lesson_5_warm_up: "Put one counter between two pupils, and ask each: “Can you have a counter?” Both say yes. Can both have one? Add a second of the same colour, with the rule that you take all of a colour. Then try two colours."
lesson_5_show: Imagine each first bite. Mark the sure stops that follow it, and list what each could still eat. After the wrong bite no list is empty, but two are the same. Ask who gets that meal, and what happens next.
lesson_5_close: Ask how this sign differs from an empty stop. (The stop is not empty yet, but it is bound to be.) Pupils name all three signs.
lesson_5_question_1: Which two stops look at the same token?
lesson_5_answer_1: The two ends of one line, or a row and a column that cross at it.
lesson_5_question_2: Two of a kind are in the line. Why not one each?
lesson_5_answer_2: The first bite takes both. Two of a kind in a line are one meal.
lesson_5_question_3: What must you leave so that both can eat?
lesson_5_answer_3: "A second meal: another kind, or a token that only the later stop looks at."
lesson_5_mistake_1: Checks each stop alone, and finds nothing wrong.
lesson_5_remedy_1: Draw a line from each sure stop to its meal. Two lines must not end on the same meal.
lesson_5_mistake_2: Misses the stop on the far side.
lesson_5_remedy_2: Opposite stops share a whole line. Lay a pencil across the grid to join them.
lesson_5_mistake_3: Rejects a good bite because two stops share food.
lesson_5_remedy_3: "Ask: “Must you land on both? Is that all they have?” The sign needs a yes to both."

# Lesson 6. The first three phrases are for the pupils.
lesson_6_idea: Now you choose the start, as in the real game. Do not try them all! Use the three signs to cross out starts that cannot win. Then try what is left.
lesson_6_tip: Cross out the starts that cannot win. Try what is left.
lesson_6_can: I can rule out starts, and find the one that wins.
lesson_6_aim: Pupils solve by elimination. They use the three signs to cross out whole groups of starts, keep a record of what is ruled out, and test only what remains.
lesson_6_warm_up: Think of a number from 1 to 16, and answer only yes or no. Compare “Is it 7?” with “Is it even?”. A good question rules out many at once. Then recall the three signs.
lesson_6_show: "Count the tokens: every walk is that long. Look for two stops with one meal, and ask which starts that spoils. Cross them out. Share the other starts among the tables, and collect their reasons."
lesson_6_close: Ask which reason crossed out the most starts, and why “I tried it once” is weaker than “it cannot work, because…”.
lesson_6_question_1: Why can this start not win?
lesson_6_answer_1: "A sign, with its place: which token is out of reach, or which stop goes hungry."
lesson_6_question_2: Does the same reason spoil the next start?
lesson_6_answer_2: Often. Move the start on by one stop, and the end of the walk moves by one too.
lesson_6_question_3: This start shows no sign. Must it win?
lesson_6_answer_3: No. A sign proves a loss, but its absence proves nothing. It has to be tried.
lesson_6_mistake_1: Plays every start to the end, and tires.
lesson_6_remedy_1: Ask for three starts crossed out, each with a reason, before any number is written.
lesson_6_mistake_2: Crosses out the right start after one failed try.
lesson_6_remedy_2: Even the winning start has a wrong turn. Cross it out only when every choice has failed.
lesson_6_mistake_3: Crosses out a stop, and then will not land on it.
lesson_6_remedy_3: A bad start can be a good stop later. Keep the crosses small, outside the circles.

# The player: this language's own name, and the steps of an explanation
player_own_language_name: English
player_step_untold: You cannot win from {stops}. Try it, and ask why!
player_step_route: "Here is the whole route: start at {stop}, and follow the numbers."
player_step_start_goes_on: From {stop}, you must eat as the numbers show, and then {reason}.
player_step_trap_goes_on: If you eat {bite}, you must go on as the numbers show, and then {reason}.
player_step_one_way: If you eat as the numbers show, {reason}.
player_step_crossed_stops: the stops with a cross
player_step_marked_stops: the marked stops

# The player's page, before it starts, and the project's site
player_needs_scripts: This game needs JavaScript. Turn it on in your browser's settings.
player_not_started: If the game does not start, open this page in an up-to-date browser. An iPhone or iPad cannot play it from a file, so ask for a link to it.
player_print: Print it and play on paper
player_print_language: 1. In which language?
player_print_paper: 2. On which paper?
player_print_sides: 3. Does your printer print both sides?
player_print_two_sides: Both sides
player_print_one_side: One side only
player_print_two_sides_how: Print at 100% (actual size). Print a game on both sides, flipped on the long edge. Its pages say what to cut.
player_print_one_side_how: Print at 100% (actual size). You fold each card in half and glue it. The pages say how.
player_print_only_a4: In this language, the files are made for A4 paper only. For Letter paper, choose English.
player_pdf_starter: Starter set
player_pdf_starter_note: "Begin here: nine easy cards, the pieces and the rules."
player_pdf_course: The course
player_pdf_course_note: A whole game whose cards teach one idea after another.
player_pdf_classic: The classic game
player_pdf_classic_note: 60 cards, from easy to hard, with hints and a box.
player_pdf_logic: The logic game
player_pdf_logic_note: 54 cards that need no guess, with hints and a box.
player_pdf_logic_book: Puzzle book
player_pdf_logic_book_note: The logic cards for a pencil, to fold and staple.
player_pdf_lessons: Six lessons
player_pdf_lessons_note: The pupils’ pages, for ages 8 to 11.
player_pdf_lessons_key: Lesson plans and keys
player_pdf_lessons_key_note: The teacher’s pages for the six lessons.
player_pdf_class_set: Worksheets for a class
player_pdf_class_set_note: Twelve puzzles, in four versions.
player_pdf_class_set_key: Key to the worksheets
player_pdf_class_set_key_note: The answers, for the teacher.

# The web player: two players
player_duel_title: Two players
player_duel_rule: Take turns to eat. If you cannot, the other player wins the card. If all is eaten, nobody does. Three cards win the game!
player_duel_give_up: Give up the game in hand, and start a new one?
player_duel_choose: Who will you play?
player_duel_friend: A friend
player_duel_friend_note: Take turns on this screen.
player_duel_gentle: Gentle computer
player_duel_gentle_note: It makes mistakes.
player_duel_perfect: Perfect computer
player_duel_perfect_note: It never makes a mistake.
player_duel_resume: Go on with your game
player_duel_new: Change players
player_duel_next: Next card
player_duel_again: Play again
player_duel_goal: Three cards win the game
player_duel_name_player: Player {number}
player_duel_name_you: You
player_duel_name_computer: Computer
player_duel_score: "Cards: {count} of {total}"
player_duel_place_player: Player {number}, tap a stop for {the_hunter}.
player_duel_place_you: Tap a stop for {the_hunter}. The computer eats first.
player_duel_place_computer: The computer is picking a stop.
player_duel_bite_player: Player {number}, it is your turn to eat.
player_duel_bite_you: It is your turn to eat.
player_duel_bite_computer: It is the computer’s turn.
player_duel_computer_placed: The computer picks {stop}.
player_duel_computer_ate: The computer eats {bite}.
player_duel_wait: Wait a moment.
player_duel_over: This card is finished.
player_duel_placed_already: The stop has been picked.
player_duel_not_food: Pick something in the line in front of you.
player_duel_stuck_player: Player {number} has nothing to eat in this line.
player_duel_stuck_you: You have nothing to eat in this line.
player_duel_stuck_computer: The computer has nothing to eat in this line.
player_duel_keeps_player: Player {number} wins the card!
player_duel_keeps_you: You win the card!
player_duel_keeps_computer: The computer wins the card.
player_duel_draw: Everything is eaten, so no one wins this card.
player_duel_wins_player: Player {number} wins the game!
player_duel_wins_you: You win the game!
player_duel_wins_computer: The computer wins this time.

# The web player: the first lesson
player_learn_title: How to play
player_learn_goal: Eat {every_prey}!
player_learn_place: Tap the stop with the star to put {the_hunter} there.
player_learn_look: "{Hunter_subject} looks along this whole line."
player_learn_bite: "One tap eats all of a kind in the line: try {bite}!"
player_learn_behind: You ate both, even the one at the back!
player_learn_move: You ate 2, so you moved 2 stops along the arrows.
player_learn_trap: Now try {bite}, and you will move 1 stop.
player_learn_stuck: "Oops, you are stuck with nothing to eat: tap “{undo}”!"
player_learn_retry: This time, eat {bite}.
player_learn_alone: "Good: what can you eat from here?"
player_learn_last: Only one bite is left!
player_learn_won: You ate {every_prey}, so you win!
player_learn_wrong_place: "The stops are the circles: tap the one with the star."
player_learn_other_stop: That is a stop too, but start on the star for now.
player_learn_other_bite: You could eat that too, but try {bite} for now.
player_learn_wrong_bite: "You can only eat in the line in front of you: tap {bite}."
player_learn_no_food: "There is nothing to eat there: tap {bite}."
player_learn_no_walking: "You only move by eating: tap {bite}."
player_learn_still_stuck: You are stuck, but “{undo}” takes your bite back.
player_learn_next: Next
player_learn_skip: Skip
player_learn_done: Let’s play!

# The player's board, as a screen reader tells it
player_board_name: The board. Move with the arrow keys, and choose with Enter.
player_board_stop: stop {stop}
player_board_cell: "{what}, row {row}, column {column}"
player_board_gap: empty square
player_board_eaten: eaten
player_board_here: "{hunter_subject} is here"
player_board_faced: "{hunter_subject} faces this square"
player_board_crossed: do not start here
player_board_good: choose this
player_board_bite: bite {number}
player_board_walk_end: your walk ends here

# Player: the home screen
player_tagline: Eat {every_prey}!
player_play: Play
player_continue: Continue
player_how: Learn
player_two: Two players
player_cards: Pick a card
player_decks: Decks
player_language: Language
player_idea: Idea
player_idea_of: Idea of chapter {number}
player_tally: "Solved: {number} of {count}"
player_tally_unaided: "Without hints: {number}"
player_mark_solved: solved
player_mark_unaided: solved without hints
player_unknown_link: That link leads to no card here. Pick one below.
player_reset: Clear progress
player_reset_question: Clear all ticks, stars and unfinished games on this device, in every deck? You cannot undo this.
player_reset_yes: Yes, clear all
player_reset_no: No, keep them
player_ending: You solved every card!
player_ending_all_stars: And you have a star on every one. Well done!
player_ending_more_stars: Want more stars? Solve a card again, without hints.

# Player: buttons under the board. Five must fit side by side on a small phone.
player_home: Home
player_undo: Undo
player_restart: Restart
player_hint: Hint
player_why: Why?
player_explain: Solution
player_aid: Walk
player_next: Next card
player_back: Back
player_forward: Next
player_close: Close

# Player: playing a card
player_pick_start: Where will you start? Tap a circle.
player_start_first: First pick your start. Tap one of the circles round the edge.
player_placed: You are at {stop}. Tap something to eat in your line, or pick another start.
player_given_start: You start at {stop}. Tap something to eat in your line.
player_empty_start: There is nothing to eat at {stop}. Pick another start.
player_ate_one: You eat {bite}, and move 1 stop.
player_ate_many: You eat {bite}, and move {count} stops.
player_your_bite: What will you eat at {stop}?
player_undone: One step back.
player_out_of_line: Your tongue cannot reach that. Pick from the line in front of you.
player_gap: That square is empty. Tap something to eat in your line.
player_no_walking: You only move by eating. Tap something to eat in your line.
player_start_is_given: This card picks the start for you. Tap something to eat in your line.
player_stuck: Stuck! There is nothing to eat at {stop}. Undo, and try another way.
player_still_stuck: Your line is empty, so you cannot go on. Undo a bite, or restart.
player_won: You win! You ate {every_prey}.
player_won_unaided: You win, and with no hints! That earns a star.
player_already_won: "Nothing is left: you have won! Ready for the next card?"
player_hint_count: Hint {number} of {count}
player_step: Step {number} of {count}
player_only_watching: To play, tap “{button}”.
player_walk_is: (Your walk is the stops that you can still get to.)
player_aid_later: "Pick a start, and you will see your walk: the stops that you can still get to."
player_aid_on_one: Just one is left to eat, so your walk ends here.
player_aid_on_many: "{count} are left to eat, so your walk has {count} stops. The dark diamonds are sure stops: you must land there."

# A small book's only section of puzzles
book_puzzles: Puzzles

# The overview, under a card of the course
overview_chapter: chapter~{number}

# Lessons: the unit's name, and the notes on its keys
lesson_unit: Lessons in thinking ahead
lesson_key_why: Why
lesson_key_no_choice: There is no wrong bite to make. If the numbers differ, check the counting.
lesson_key_guide: "Compare the numbers. The small pictures show what goes wrong: a heavy ring or frame marks the trouble. Ticks are earlier bites."
lesson_key_walk: A bar marks the end of the walk.
lesson_key_sure: A diamond marks a sure stop.
lesson_key_sure_at_start: The large grid has those that show at the start; after a bite there may be more.
lesson_key_starts: A cross marks a start that shows a sign at once, and a boxed cross one that fails when it is tried.
lesson_key_flags: Flags mark starts that fail for the same reason.

# A book with fewer than three signs
book_signs_title: How to see that you cannot win
book_signs_opening_one: Look before you bite! Think of a bite, and look for this sign. If you see it, that bite cannot win. It shows bad starts too.

# Player: the star, and what a card offers
player_star_at_stake: "A hint costs this card’s star."
player_star_why_is_free: "Asking why is free now."
player_star_ask_explain: "If you look at the solution, this win earns no star. Look anyway?"
player_star_ask_why: "I can tell you if you can still win, but that is a hint, so this win earns no star. Shall I?"
player_star_keep: "No, keep trying"
player_star_spend: "Yes, show me"
player_won_with_hints: "You win! For a star too, tap “{button}” and win with no hints."
player_redone: "One step forward."
player_other_ways: "There is more than one way to win this card. Here is one. The hints show another, and both are right."
player_offer_lesson: "New here? Tap “{button}” for the rules."
player_offer_idea: "“{button}” shows this chapter’s trick."

# The player's board, at a choice in an explanation
player_board_choice: one of your choices

# The player with one card on trial, which may have no way to win
trial_no_way: There is no way to win this card, from any start.
trial_start_loses: There is no way to win from {stop}, the start that this card gives.
trial_wins_elsewhere: It could be won from {stops}.
trial_more_ways: The other ways from {stop} fail too.
trial_start_unknown: The start that this card gives is not one of its stops.

# A bookmark in the kit
mats_title: Mats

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
