"""Everything in the box but the cards. Each part returns its sheets of paper."""
