"""A pupil's answer: its words, the ways to read them, and whether any of those wins."""
