"""Changes worked into a YAML catalogue as it was typed, so that all the rest of the text stays."""
