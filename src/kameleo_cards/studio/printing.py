"""The Print tab's questions: a product's form, its files, and pictures of their pages."""

import math
import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.catalogue.report import Report
from kameleo_cards.jobs.publish import Publish, for_a_page
from kameleo_cards.jobs.running.saved_printer import SETTINGS, Settings, load_settings
from kameleo_cards.printing.raster import MOST_PIXELS, page_png
from kameleo_cards.studio.asking import DRAWING, Given, MalformedError, Options, Questions, Sent
from kameleo_cards.studio.decks.problems import problem_list
from kameleo_cards.studio.decks.snapshot import Snapshot
from kameleo_cards.studio.prints.advice import in_studio_words, suggests_course
from kameleo_cards.studio.prints.command import ShownCommand, command_for
from kameleo_cards.studio.prints.making import Printout, Recipe
from kameleo_cards.studio.prints.products import PRODUCTS, Product
from kameleo_cards.studio.prints.tray import Tray
from kameleo_cards.studio.prints.upright import upright_page
from kameleo_cards.studio.shelf import Shelf
from kameleo_cards.support.errors import Fault, KameleoError
from kameleo_cards.support.json_data import Json
from kameleo_cards.support.text import quoted
from kameleo_cards.theming.folder import THEME_FILE

_NARROWEST, _WIDEST = 50, 4200
"""Of a page's picture, in pixels."""
_ROOM_TO_ROUND = 0.99
"""So that a picture whose sides are rounded up still has no more than MOST_PIXELS."""


class _Order(NamedTuple):
    """What the page asks for, with the saved printer as it is now."""

    product: Product
    options: Options
    saved: Settings
    has_saved: bool
    damage: str | None
    """Why the saved printer cannot be read."""

    def typed_options(self) -> Options:
        return self.product.typed(self.options, self.saved)

    def without(self, left_out: Settings) -> "_Order":
        return self._replace(saved={name: self.saved[name] for name in self.saved if name not in left_out})


class Printing:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self._workspace, self._tray = shelf, shelf.workspace, Tray()
        self.questions: Questions = {
            "print_form": lambda given: self._form(_order_of(given)),
            "print": self._print,
            "print_page": self._page,
            "print_file": self._file,
        }

    def _form(self, order: _Order) -> Json:
        _, themes = self._workspace.contents()
        return {
            "products": [
                {"name": name, "title": product.title, "about": product.about}
                for name, product in PRODUCTS.items()
            ],
            "controls": order.product.controls(order.options, order.saved, themes),
            "saved": {"exists": order.has_saved, "damage": order.damage},
        }

    def _print(self, given: Given) -> Json:
        order, snapshot = _order_of(given), self._shelf.deck(given).snapshot()
        options = order.typed_options()
        theme = self._workspace.theme_folder(str(options["theme"])) if "theme" in options else None
        if theme and not os.path.lexists(theme / THEME_FILE):
            gone = f"the theme {quoted(str(options['theme']))} is not in the folder any more: choose another"
            return self._stopped(order, [Fault("theme", gone), *order.product.faults(options)], [])
        report = snapshot.report(theme)
        if order.product.form.job_type is Publish:
            report = for_a_page(report)
        if report.errors or order.damage:
            faults = order.product.faults(options)
            of_deck_alone, _ = report.by_file()
            if theme and report.errors > of_deck_alone.errors:
                faults.append(Fault("theme", "this theme cannot be used: mend it, or choose another"))
            return self._stopped(order, faults, self._problems(snapshot, report))
        recipe = Recipe(order.product, report.deck(), options, theme, order.saved)
        source = self._source(snapshot, theme)
        try:
            key, printed = self._tray.put(recipe, source)
            # Without a saved layout that did not suit, other options may apply.
            order = order.without(printed.left_out)
            if (options := order.typed_options()) != recipe.options:
                key, printed = self._tray.put(recipe._replace(options=options), source)
        except KameleoError as error:
            return self._stopped(order, error.faults, self._problems(snapshot, report))
        used = {**order.product.fixed, **options, **printed.used}
        command = command_for(order.product.form.job_type, snapshot, used, self._workspace.root)
        return {
            "form": self._form(order),
            "faults": [],
            "suggestsCourse": False,
            "problems": self._problems(snapshot, report, printed.problems),
            "print": _print_json(key, printed, order.product, command),
        }

    def _source(self, snapshot: Snapshot, theme: Path | None) -> object:
        """Changes with the deck, and with the files of a theme that was chosen."""
        return snapshot.stamp, snapshot.path, theme and self._workspace.stamp()

    def _stopped(self, order: _Order, faults: Iterable[Fault], problems: list[Json]) -> Json:
        places = {name: place for place, name in enumerate(order.product.form.options)}
        faults = sorted(faults, key=lambda fault: places.get(fault.option or "", -1))
        return {
            "form": self._form(order),
            "faults": [
                {"option": option, "message": in_studio_words(wording, option)} for option, wording in faults
            ],
            "suggestsCourse": any(suggests_course(fault.wording) for fault in faults),
            "problems": problems,
            "print": None,
        }

    def _problems(self, snapshot: Snapshot, report: Report, later: Iterable[Problem] = ()) -> list[Json]:
        """Those of the check, and those that were found `later`, while drawing."""
        problems = dict.fromkeys([*report.notes, *report.problems, *later])
        return problem_list(snapshot, problems, self._workspace.root, theme=report.theme)

    def _page(self, given: Given) -> Sent:
        file = self._tray.file(given.text("print"), given.text("name"))
        page = given.whole("page", 0, len(file.page_sizes) - 1)
        width = given.whole("width", _NARROWEST, _WIDEST)
        pdf, (across, down) = file.data, file.page_sizes[page]
        pixels_per_point = min(width / across, math.sqrt(MOST_PIXELS / (across * down)) * _ROOM_TO_ROUND)
        with DRAWING:
            if given.switch("isUpright"):
                pdf, (across, down) = upright_page(pdf, page)
                page = 0
            return Sent(page_png(pdf, page, round(across * pixels_per_point)), "image/png")

    def _file(self, given: Given) -> Sent:
        file = self._tray.file(given.text("print"), given.text("name"))
        media_type = "application/pdf" if file.page_sizes else "text/html"
        return Sent(file.data, media_type, file.name if given.switch("isDownload") else None)


def _print_json(key: str, printed: Printout, product: Product, command: ShownCommand) -> Json:
    """The Print of page/print/types.d.ts."""
    files = [
        {
            "name": file.name,
            "title": title,
            "bytes": len(file.data),
            "pages": file.page_sizes,
            "pageWord": file.page_word,
        }
        for file, title in zip(printed.files, product.file_titles, strict=False)
    ]
    return {
        "key": key,
        "files": files,
        "summary": [in_studio_words(line) for line in printed.summary.splitlines()],
        "warnings": [f"{in_studio_words(warning)}." for warning in printed.warnings],
        "command": command.line,
        "commandNote": command.note,
    }


def _order_of(given: Given) -> _Order:
    product = PRODUCTS.get(given.text("product"))
    if product is None:
        raise MalformedError("there is no such product")
    order = _Order(product, given.options("options"), {}, False, None)
    if not product.form.options.keys() & SETTINGS:
        return order
    is_ignored = given.switch("ignoresSaved")
    try:
        saved = load_settings()
    except KameleoError as error:
        damage = None if is_ignored else f"{in_studio_words(error.wording)}."
        return order._replace(has_saved=True, damage=damage)
    return order._replace(has_saved=bool(saved), saved={} if is_ignored else saved)
