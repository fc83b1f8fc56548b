"""The built-in theme: a chameleon and four insects among ferns. Only the jobs choose it."""
