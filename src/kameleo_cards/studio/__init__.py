"""A local web page that does the same jobs by sight."""
