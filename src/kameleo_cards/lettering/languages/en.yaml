# To add a language, copy this file to its code (it.yaml) and translate the values.
# Keep each {name} as it is. A ~ is a space that never ends a line.

# Cards
level_easy: Easy
level_medium: Medium
level_hard: Hard
level_expert: Expert
solution: Solution
only_solution: The only solution
one_of: One of {count} solutions
ant: ant
beetle: beetle
caterpillar: caterpillar
fly: fly
chameleon: chameleon
stop_top: top~{number}
stop_right: right~{number}
stop_bottom: bottom~{number}
stop_left: left~{number}
tagline: Eat every insect!
credit: Kameleo is a game by Bruno Cathala, published by Blue Orange. This edition is unofficial, with its own art and puzzles.
overview_axes: Odds (log scale) against card order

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
calibrate_scale: Measure both rulers. If either is not 100~mm long, switch off scaling in the print dialogue and print again. Then turn the sheet over.
calibrate_hold: Hold the sheet up to a window or a lamp, with this side towards you and this text upright.
calibrate_flip: 1. Find the black dot that shines through. Read the words under its ring.
calibrate_flip_right: "Dot here: the flip edge is right."
calibrate_flip_wrong: "Dot here: the printer flips on the other edge. Change its setting, or use --flip~{flip}, and print this test again."
calibrate_x: 2. On scale X, find the mark that lies exactly on the upright line. Its number is X.
calibrate_y: 3. On scale Y, find the mark that lies exactly on the level line. Its number is Y.
calibrate_type: "4. When you run export or kit, type X and Y with their signs:"

# Tokens
tokens_title: Tokens and chameleon
tokens_cut: Cut the tokens apart along the lines.
tokens_fold: Cut along the solid lines, fold each token on the dashes and glue it.
tokens_chameleon: Cut out the chameleon, fold it on the dashes into a tent and glue the tab inside its floor. The arrows show which way it faces.
tokens_floor: "Floor: glue the tab inside the free edge"
eaten: eaten
glue: glue

# Mats
mat_title: Play mat {rows} × {columns}
mat_text: "For cards with exactly this grid. Lay the tokens on the squares and stand the chameleon on a circle, facing them. It moves clockwise, with the arrows: one circle for each insect eaten."

# Hints
hint_start_title: "First hint: where to start"
hint_start_text: Stuck? Start the chameleon here. This is where the solution on the back of the card begins; there may be others.
hint_bite_title: "Second hint: the first bite"
hint_bite_text: Still stuck? Start where the first hint says, and eat this kind first.

# Box
box_title: Tuck box, {size} mm
box_text: Print on card. Cut along the solid outline, and score and fold on the dashes. Glue the grey tab inside the far side, then fold in the flaps and tuck in both lids.
box_blurb: A hungry chameleon walks round a grid of insects. Can you plan its meal so that not one is left?
box_facts: "Cards: {count} · Players: 1 or 2 · Age: 8 and up"

# Rules
rules_title: How to play
rules_goal: The chameleon is hungry. Choose where it starts and what it bites, so that it eats every insect on the card.
rules_setup_title: Set up
rules_setup: Take a card and the mat of the same shape. Lay the tokens face up as the card shows, and leave its gaps empty. The chameleon stands outside the grid on a stop, facing a whole row or column. Corners are not stops. Columns count from the left, and rows from the top.
rules_solo_title: Playing alone
rules_solo_1: Put the chameleon on any stop.
rules_solo_2: "Bite: choose one kind of insect in the line it faces, and turn over all of that kind in the line. Other insects do not block the tongue. Turned tokens stay where they are."
rules_solo_3: Move clockwise, one stop for each insect just eaten. The stops you pass do not matter.
rules_solo_4: No insect left? You win! Insects left, but none in the line you now face? You lose, so start again. Otherwise bite again; you may not pass.
rules_losing_title: A try that fails, starting at {stop}
rules_winning_title: A try that wins, starting at {stop}
eat_ant_one: Eats 1 ant
eat_ant_many: Eats {count} ants
eat_beetle_one: Eats 1 beetle
eat_beetle_many: Eats {count} beetles
eat_caterpillar_one: Eats 1 caterpillar
eat_caterpillar_many: Eats {count} caterpillars
eat_fly_one: Eats 1 fly
eat_fly_many: Eats {count} flies
rules_move_one: moves 1 stop
rules_move_many: moves {count} stops
rules_last_bite: the last bite
rules_won: Won!
rules_won_why: no insect is left
rules_lost: Lost
rules_lost_why: nothing in this line
rules_duel_title: Two players
rules_duel_1: Shuffle the cards, draw one and lay it out. One player places the chameleon, and that is their whole first move.
rules_duel_2: The other player bites first. Then take turns to bite and move, just as when playing alone.
rules_duel_3: If you cannot bite while insects remain, you lose the round, and the winner keeps the card. If every insect is eaten, the round is a draw and nobody keeps it.
rules_duel_4: The loser places the chameleon in the next round. After a draw, the player who did not place it does. No card comes up again until the pile is used up.
rules_duel_5: The first to keep three cards wins the match.
rules_round_title: A round for two
rules_player: Player {number}
rules_places: Places the chameleon
rules_cannot_bite: Cannot bite, and loses
rules_card_title: Reading a card
rules_card_front: "The front is the challenge: its number, its level from one pip to four, the grid, and the tokens you need. A dashed square with a cross is a gap."
rules_card_back_1: The back is a solution. Start where the chameleon stands, at number 1.
rules_card_back_2: Follow the arrows. At each numbered stop, eat the insects that bear the same number.
rules_card_back_3: The strip below lists the same bites in order, and how many insects each one takes.
rules_card_back_4: The last line says if there are other solutions. Any of them wins!
