"""The figures that steer the generator. They change which cards are found, never their figures."""

import math

from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import Shape

# Where to look.
BOX_SHAPES = (Shape(3, 3), Shape(3, 4), Shape(4, 4))
ROOMY_SHAPES = (Shape(3, 4), Shape(4, 4), Shape(4, 5))
"""For cards that need gaps."""
DENSITY = {Level.EXPERT: 0.75}
UNIQUE_DENSITY = {Level.MEDIUM: 0.35, Level.HARD: 0.5, Level.EXPERT: 0.62}
"""The share of cells that hold an insect where such cards are richest without being trivial."""
AIMS = {Level.EASY: (2, 8), Level.MEDIUM: (8, 25), Level.HARD: (25, 80), Level.EXPERT: (100, 5000)}
"""Each search aims at odds from this range, so that a level's cards are not all alike."""

# One search.
TEMPERATURE = 0.1
"""A trial with odds 10% further from the aim is kept one time in three."""
CLOSE_ENOUGH = math.log(1.1)
EXTRA_SOLUTION_COST = 0.3
"""Where one solution is wanted, halving their number is worth odds that are 20% further off."""
PATIENCE = 150
"""Trials without a better score after which the search starts afresh."""
POLISHING = {Level.EASY: 40, Level.MEDIUM: 220, Level.HARD: 100}
"""The effort without a better score after which a search that has a card ends. Expert ones go on."""
HABIT_COST = 0.1
"""Just over CLOSE_ENOUGH, so that a search goes on past a grid whose level does not hold."""

# A search for a grid that can be reasoned out. Such grids are rare, so it is longer and cooler.
REASONED_GROUNDS: dict[Level, dict[Shape, tuple[int, ...]]] = {
    Level.MEDIUM: {Shape(3, 4): (7, 8), Shape(4, 4): (7, 8, 9)},
    Level.HARD: {Shape(4, 4): (8, 9, 10), Shape(4, 5): (9, 10, 11)},
    Level.EXPERT: {Shape(4, 4): (10, 11), Shape(4, 5): (11, 12), Shape(5, 5): (12, 13, 14)},
}
"""The numbers of insects with which most searches succeed."""
REASONED_TEMPERATURE = 0.12
REASONED_PATIENCE = 700
REASONED_TRIAL_COST = 0.27
"""A fraction of what a trial takes, so that the hunt is the more patient."""
SURPLUS_SCALE = 10
"""The first few undecided bites count for most."""
SOLUTION_COST = 0.2
AIM_COST = 0.12
"""Low, since any grid that can be reasoned out is worth more than the right odds."""
BIG_BITES = 0.33
"""The share of bites that should take two insects or more, so that a solution is not dull."""

# A search for a card of a chapter.
CHAPTER_SPANS = {
    Chapter.COUNT_AND_MOVE: ((4, 10), (0, 0)),
    Chapter.LOOK_AHEAD: ((5, 10), (1, 5)),
    Chapter.LEAVE_NOBODY_BEHIND: ((7, 11), (1, 5)),
    Chapter.SAVE_A_BITE: ((6, 12), (1, 6)),
    Chapter.ONE_MEAL_TWO_STOPS: ((6, 12), (1, 7)),
    Chapter.FIND_THE_START: ((7, 9), (1, 4)),
}
"""The insects of the first and the last card, and then their traps."""
CHAPTER_SHAPES = (Shape(2, 3), *BOX_SHAPES)
GIVEN_START_DENSITY, FREE_START_DENSITY = 0.8, 0.5
INSECT_DISTANCE, DENSITY_DISTANCE, SHAPE_DISTANCE = 2.5, 10, 7
"""A pattern is tried less often by e to the power of these: for each insect too many or too few,
for the difference in density, and for a shape that the course does not use."""
CHAPTER_TEMPERATURE = 0.12
CHAPTER_PATIENCE = 700
CHAPTER_POLISHING = 250
CHAPTER_TRIALS = 2000
CHAPTER_SEARCHES_PER_ROUND = 6
FAULT_COST = 0.2
"""For each missing trap, and each other thing that keeps a card out of its place in the chapter."""
SPARE_TRAP_COST = 0.1
LOW_ODDS_COST = 0.3
STARTS_TO_TRY = 1
LONG_TELLING_COST = 0.04
"""For each further losing start that shows no sign at a glance."""
MOST_TRIES_COUNTED = 200
DULLNESS_COST = 0.25
EATEN_TOGETHER = 0.25
"""The share of a card's insects that should need no bite of their own."""
FAILURES_PER_TRAP = 4
"""After so many searches in vain for one card, it may have a trap fewer, or one more if it is the first."""
STEPS_WITH_TOP_ODDS = 3
"""After being eased so often, a card may have any odds, since a size that was asked for may allow no more."""
MOST_FIRST_TRAPS = 4
SEARCHES_IN_VAIN, FREE_START_SEARCHES_IN_VAIN = 40, 80
"""So many in a row end the hunt for a chapter."""

# Effort, in the units of a trial's cost: roughly milliseconds.
SWEEP_COST = 4
"""No trial takes longer, since a costly grid is swept."""
THRIFT = 0.3
"""A pattern whose trials cost ten times as much is tried half as often."""
SEARCHES_PER_ROUND = 24
EFFORT_PER_SEARCH = 400
TRIALS_PER_SEARCH = 60, 1500
EFFORT_IN_VAIN = 12_000
"""A hunting ground is given up when it has had this much more effort than its cards have earned."""
EFFORT_PER_CARD = 2_000
SEARCHES_FOR_HABITS = 2
"""For each card whose level does not hold, the searches spent on finding a better one."""
EFFORT_PER_COMPARISON = 0.4
LARGEST_REPACKING = 400
"""Choosing afresh among all grids met takes time in the square of their number."""
