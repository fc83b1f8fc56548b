"""The command line. Only this folder prints or exits."""
