from kameleo_cards.cli.terminal import say
from kameleo_cards.jobs.options.flags import as_flag
from kameleo_cards.jobs.printer import Printer
from kameleo_cards.jobs.running.saved_printer import SETTINGS, settings_path
from kameleo_cards.support.text import visible


def command(job: Printer) -> None:
    """Remember your paper and printer settings.

    Commands that print on paper then use them, unless they are given the option itself, or
    --no-saved. Without options, this shows what is saved.

    \b
    Examples:
      kameleo-cards printer --paper letter --back-offset 1,-0.5
      kameleo-cards printer
      kameleo-cards printer --reset
    """
    saved = job.run()
    say(f"Saved in {visible(str(settings_path()))}:" if saved else "Nothing is saved:")
    for name in SETTINGS:
        value = visible(saved[name]) if name in saved else f"{job.options()[name].default} (the default)"
        say(f"  {as_flag(name):<15}{value}")
