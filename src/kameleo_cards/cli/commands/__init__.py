"""One module a command: parse, call, show. Each has a function `command`, whose docstring is its help."""
