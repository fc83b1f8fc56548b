"""YAML in and out: a catalogue becomes a checked Deck, or a list of problems."""
