"""Remembering a printer."""

from kameleo_cards.art.geometry import Size
from kameleo_cards.jobs.options.press import PressOptions
from kameleo_cards.jobs.options.request import Request, Switch
from kameleo_cards.jobs.running.saved_printer import SETTINGS, Settings, load_settings, save_settings
from kameleo_cards.support.errors import OptionError, named


class Printer(Request):
    # Not the whole group, whose checks would refuse to save settings that no one command can use together.
    paper = PressOptions.paper
    flip = PressOptions.flip
    layout = PressOptions.layout
    margin = PressOptions.margin
    scale = PressOptions.scale
    back_offset = PressOptions.back_offset
    reset = Switch("Forget all that was saved.")

    def run(self) -> Settings:
        """Save what was given, and return all that is now saved."""
        typed = {name: str(value).strip() for name, value in self.given.items() if name in SETTINGS}
        settings = typed if self.reset else load_settings() | typed
        settings = {name: settings[name] for name in SETTINGS if name in settings}
        if "back_offset" in typed:
            self._check_offset(PressOptions.paper.read(settings.get("paper")))
        if typed or self.reset:
            save_settings(settings)
        return settings

    def _check_offset(self, paper: Size) -> None:
        """Only when it is typed: a file that already holds such an offset must still open."""
        across, down = self.back_offset
        if abs(across) >= paper.width / 2 or abs(down) >= paper.height / 2:
            raise OptionError(
                f"{named('back_offset')}: {across:g},{down:g} mm would push every back off paper of {paper}: "
                "backs are usually a few mm off, which calibrate measures"
            )
