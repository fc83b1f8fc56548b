"""A catalogue to start from."""

from pathlib import Path

from kameleo_cards.catalogue.writer import STARTER
from kameleo_cards.jobs.host import Host
from kameleo_cards.jobs.request import Option
from kameleo_cards.jobs.values import read_path
from kameleo_cards.jobs.writing import Made, WritingFile
from kameleo_cards.support.files import refuse_existing


class New(WritingFile):
    suffix = ".yaml"

    output = Option(read_path, "FILE.yaml", "The file to create.", is_argument=True)

    def destination(self) -> Path:
        path = super().destination()
        refuse_existing(path, "choose another name")
        return path

    def make(self, host: Host) -> Made:
        return Made(STARTER.read_bytes(), "edit it, then check it with validate and print it with export.")
