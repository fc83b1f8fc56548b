"""The player: any deck as one web page."""
