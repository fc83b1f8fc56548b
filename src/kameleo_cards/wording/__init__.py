"""Words and prose: every printed phrase in each language, explanations as sentences, and what people type."""
