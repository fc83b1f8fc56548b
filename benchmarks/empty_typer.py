"""The yardstick for start-up."""

import typer

typer.run(lambda: None)
