"""A catalogue, a theme or a language to start from."""

import os
from pathlib import Path

from kameleo_cards.catalogue.check import check
from kameleo_cards.catalogue.writer import STARTER, catalogue_bytes
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.language import read_language
from kameleo_cards.jobs.options.request import Maybe
from kameleo_cards.jobs.options.values import read_path
from kameleo_cards.jobs.running.catalogue_jobs import CatalogueJob
from kameleo_cards.jobs.running.file_jobs import Done, Made
from kameleo_cards.support.errors import OptionError, OutputError, named
from kameleo_cards.support.files import check_folder, check_output, refuse_existing, write_together, writing
from kameleo_cards.theming.folder import THEME_FILE, bundled_themes
from kameleo_cards.theming.keys import code_of
from kameleo_cards.theming.recognising import as_typed_path
from kameleo_cards.wording.language_starter import starter_text
from kameleo_cards.wording.words import languages

_STARTER_THEME = Path(__file__).parent.parent / "theming" / "starter.yaml"


class New(CatalogueJob):
    output = Maybe(read_path, "[FILE]", "The catalogue to create: .yaml, .csv or .xlsx.", is_argument=True)
    theme = Maybe(read_path, "FOLDER", "Create a theme there instead.")
    language = Maybe(
        read_language,
        "CODE|FILE",
        "Create a language file to translate, such as it.yaml: in the theme, if any.",
    )

    def check(self) -> None:
        if self.output is not None and self.language is not None and self.theme is None:
            raise OptionError(
                f"{named('language')} makes a language file, and no catalogue: "
                f"to choose its place, give it the path, as in {named('language', 'words/it.yaml')}"
            )
        if (self.output is None) == (self.theme is None and self.language is None):
            raise OptionError(
                "name either a catalogue to create, such as my-deck.yaml, "
                f"or a {named('theme')} or a {named('language')}"
            )
        if self.theme is not None and isinstance(self.language, Path):
            raise OptionError(f"with {named('theme')}, give {named('language')} a code, such as it")

    def make(self, host: Host) -> Made:
        data = STARTER.read_bytes()
        if self.suffix != ".yaml":
            deck = check(STARTER).deck()
            data = catalogue_bytes(deck.cards, self.suffix, title=deck.title)
        return Made(data, "edit it, then check it with validate and print it with export.")

    def run(self, host: Host) -> Done:
        if self.theme is not None:
            return self._write_theme(Path(self.theme))
        if self.language is not None:
            return self._write_language(Path())
        return super().run(host)

    def _write_theme(self, folder: Path) -> Done:
        """A theme that is already there can only be given a language."""
        if self.language is not None and os.path.lexists(folder / THEME_FILE):
            return self._write_language(folder)
        files = {
            folder / path.name: path.read_bytes() for path in sorted(bundled_themes()["reef"].glob("*.svg"))
        }
        files[folder / THEME_FILE] = _STARTER_THEME.read_bytes()
        check_it = f"kameleo-cards validate --theme {as_typed_path(folder)}"
        summary = f"edit its {THEME_FILE}, put your pictures beside it, and check it with '{check_it}'."
        if self.language is not None:
            file = self._language_file(folder)
            files[file] = _language_bytes(file)
            summary += f"\nIn its {file.name}, {self._advice_on(file)}"
        with writing(folder):
            if folder.is_file():
                raise OutputError(f"{folder} is a file: name a folder for the theme")
        check_folder(folder, folder)
        for path in files:
            refuse_existing(path, "choose another folder")
        write_together(files)
        return Done(folder, summary)

    def _write_language(self, folder: Path) -> Done:
        file = self._language_file(folder)
        refuse_existing(file, f"edit it, or give {named('language')} the name of another .yaml file")
        write_together({check_output(file, ".yaml"): _language_bytes(file)})
        return Done(file, self._advice_on(file))

    def _language_file(self, folder: Path) -> Path:
        return self.language if isinstance(self.language, Path) else folder / f"{self.language}.yaml"

    def _advice_on(self, file: Path) -> str:
        is_found_by_code = self.theme is not None and self.language not in languages()
        name = self.language if is_found_by_code else file.as_posix()
        return f"translate the phrases from the top, and write 'language: {name}' in your catalogue."


def _language_bytes(file: Path) -> bytes:
    return starter_text(code_of(file)).encode()
