"""The saved printer, which only the command line uses."""

from kameleo_cards.cli.running import tell, terminal_host
from kameleo_cards.cli.terminal import in_flags, say, warn
from kameleo_cards.cli.watch import Watching
from kameleo_cards.jobs.options.request import Request, Switch, Topic
from kameleo_cards.jobs.running.pdf_jobs import PdfJob
from kameleo_cards.jobs.running.saved_printer import load_settings
from kameleo_cards.jobs.running.with_saved_printer import as_options, run_with_saved


class SavedPrinter(Request):
    topic = Topic.PRINTER
    no_saved = Switch("Ignore what the printer command has saved.")

    def write(self, job: PdfJob, watching: Watching | None = None) -> None:
        if watching and watching.watch:
            job.destination()  # no save of the catalogue would mend this
            watching.repeat(lambda: self._write(job), job)
        else:
            self._write(job)

    def _write(self, job: PdfJob) -> None:
        done, used, left_out = run_with_saved(job, {} if self.no_saved else load_settings(), terminal_host())
        if used:
            say(in_flags(f"Using the saved printer: {as_options(used)}"), err=True)
        if left_out:
            warn(f"the saved {as_options(left_out)} does not suit this command, and is left out")
        tell(done)
