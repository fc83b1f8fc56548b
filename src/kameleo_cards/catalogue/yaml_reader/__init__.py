"""YAML read into drafts. All that is known of YAML, and all advice about it, is here."""
