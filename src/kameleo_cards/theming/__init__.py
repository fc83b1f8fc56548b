"""Themes and languages from users' files, checked as catalogues are."""
