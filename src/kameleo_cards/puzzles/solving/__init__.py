"""The exact solver, and the measures of a grid that follow from it."""
