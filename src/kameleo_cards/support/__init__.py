"""Plumbing that knows nothing of the game: errors, files, text and worker processes."""
