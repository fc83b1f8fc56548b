"""Solving, reasoning and searching, each of which uses only those before it. All the bit tricks are here."""
