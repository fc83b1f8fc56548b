"""Print-and-play cards for the logic game Kameleo."""

__version__ = "1.0.0"
