"""Runs the player's real modules in the browser, one by one and without the page that joins them.

@pytest.fixture(scope="module")
def page(browser):
    with page_with_modules(browser, "engine/rules.js") as page:
        yield page

page.evaluate("rows => player.parseGrid(rows).stopCount", ["AB", "A."])
"""

from contextlib import contextmanager
from pathlib import Path

from kameleo_cards import products

SOURCE = Path(products.__path__[0]) / "player/page"
# Every request is answered from SOURCE by the route below, so none leaves the browser.
_ORIGIN = "http://player.invalid/"
_IMPORT = """async paths => {
    const modules = await Promise.all(paths.map(path => import(`./${path}`)));
    window.player = Object.assign({}, ...modules);
}"""


@contextmanager
def page_with_modules(browser, *paths):
    """An empty page whose global `player` holds all that these modules export."""
    with browser.new_context() as context:
        context.route("**/*", _answer)
        page = context.new_page()
        page.goto(_ORIGIN)
        page.evaluate(_IMPORT, list(paths))
        yield page


def _answer(route):
    name = route.request.url.removeprefix(_ORIGIN)
    if not name:
        route.fulfill(body="<!doctype html><meta charset=utf-8>", content_type="text/html")
    elif (SOURCE / name).is_file():
        route.fulfill(body=(SOURCE / name).read_bytes(), content_type="text/javascript; charset=utf-8")
    else:
        route.fulfill(status=404)


def stop_data(grid, stop):
    return grid.shape.stops.index(stop)


def cells_data(grid, cells):
    return sorted(row * grid.shape.columns + column for row, column in cells)


def position_data(position):
    """A Position of types.d.ts, without its grid."""
    remaining = sum(1 << cell for cell in cells_data(position.grid, position.remaining))
    return {"stop": stop_data(position.grid, position.stop), "remaining": remaining}


def bite_data(grid, bite):
    return {
        "stop": stop_data(grid, bite.stop),
        "kind": bite.kind.value,
        "cells": cells_data(grid, bite.cells),
    }


def solution_data(grid, solution):
    return {"start": stop_data(grid, solution.start), "eat": [kind.value for kind in solution.eat]}


def signs_data(signs):
    return [sign.name.lower() for sign in signs]
