"""The page's own files, which are installed with the package."""

from pathlib import Path

from kameleo_cards.support.errors import KameleoError, reason_for

SOURCE = Path(__file__).parent / "page"


def read_source(name: str, folder: Path = SOURCE) -> str:
    """These are read while the output is written, where a bare OSError would be blamed on the output."""
    try:
        return (folder / name).read_text(encoding="utf-8")
    except OSError as error:
        why = reason_for(error)
    except UnicodeDecodeError:
        why = "it is damaged"
    raise KameleoError(
        f"cannot read {folder / name}, which is a part of the player: {why}; install kameleo-cards again"
    )
