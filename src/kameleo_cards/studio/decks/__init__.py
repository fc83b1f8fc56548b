"""A deck while it is open in the studio: its states, their history, and its file."""
