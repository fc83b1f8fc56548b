"""Options as a command line spells them."""

_OTHER_NAMES = {"target": "for"}  # a word that Python keeps for itself


def as_flag(option: str, value: str | None = None) -> str:
    flag = f"--{_OTHER_NAMES.get(option, option).replace('_', '-')}"
    return flag if value is None else f"{flag} {value}"
