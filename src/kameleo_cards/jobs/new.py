"""A catalogue or a theme to start from."""

from pathlib import Path

from kameleo_cards.catalogue.check import check
from kameleo_cards.catalogue.writer import STARTER, catalogue_bytes
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.request import Maybe
from kameleo_cards.jobs.options.values import read_path
from kameleo_cards.jobs.running.catalogue_jobs import CatalogueJob
from kameleo_cards.jobs.running.file_jobs import Done, Made
from kameleo_cards.support.errors import OptionError, OutputError, named
from kameleo_cards.support.files import check_folder, refuse_existing, write_together, writing
from kameleo_cards.theming.folder import THEME_FILE, bundled_themes

_STARTER_THEME = Path(__file__).parent.parent / "theming" / "starter.yaml"


class New(CatalogueJob):
    output = Maybe(read_path, "[FILE]", "The catalogue to create: .yaml, .csv or .xlsx.", is_argument=True)
    theme = Maybe(read_path, "FOLDER", "Create a theme there instead.")

    def check(self) -> None:
        if (self.output is None) == (self.theme is None):
            raise OptionError(
                f"name either a catalogue to create, such as my-deck.yaml, or a {named('theme')}"
            )

    def make(self, host: Host) -> Made:
        data = STARTER.read_bytes()
        if self.suffix != ".yaml":
            deck = check(STARTER).deck()
            data = catalogue_bytes(deck.cards, self.suffix, title=deck.title)
        return Made(data, "edit it, then check it with validate and print it with export.")

    def run(self, host: Host) -> Done:
        if self.theme is None:
            return super().run(host)
        folder = Path(self.theme)
        files = {
            folder / path.name: path.read_bytes() for path in sorted(bundled_themes()["reef"].glob("*.svg"))
        }
        files[folder / THEME_FILE] = _STARTER_THEME.read_bytes()
        with writing(folder):
            if folder.is_file():
                raise OutputError(f"{folder} is a file: name a folder for the theme")
        check_folder(folder, folder)
        for path in files:
            refuse_existing(path, "choose another folder")
        write_together(files)
        return Done(
            folder, f"edit its {THEME_FILE}, put your pictures beside it, and check it with validate."
        )
