"""Finding new puzzles, and better versions of a given one."""
