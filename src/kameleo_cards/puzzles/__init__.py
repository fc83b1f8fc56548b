"""Solving, grading and finding puzzles."""
