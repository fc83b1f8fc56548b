"""How a player can think a grid out, in no language."""
