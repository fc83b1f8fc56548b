"""One module a command. Its function `command` takes requests, and its docstring is its help."""
