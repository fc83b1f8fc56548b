"""The failures a user can mend. Each message says what is wrong and what to do."""


class KameleoError(Exception):
    """The base of every error raised on purpose."""


class OptionError(KameleoError, ValueError):
    """An option's value makes no sense, whatever the catalogue holds."""


class FitError(KameleoError):
    """Something does not fit on its card, on the paper or in memory."""


class OutputError(KameleoError):
    """A result cannot be written. Existing files are as they were."""


def reason_for(error: OSError) -> str:
    """The system's own words, to go in the middle of a sentence."""
    return (error.strerror or str(error)).lower()
