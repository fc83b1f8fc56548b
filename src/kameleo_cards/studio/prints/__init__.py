"""What the Print tab is made of: its products, the making of one, and the command that does the same."""
