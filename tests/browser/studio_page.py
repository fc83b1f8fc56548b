"""What the studio's browser tests do again and again."""

from collections.abc import Callable

from playwright.sync_api import Locator, Page, Route, expect


def press(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def show_tab(page: Page, name: str) -> None:
    page.get_by_role("tab", name=name).click()


def settle(page: Page) -> None:
    """Wait until the server has answered every edit."""
    expect(page.locator("body[data-busy]")).to_have_count(0)


def save(page: Page) -> None:
    page.locator("#save").click()
    settle(page)
    expect(page.locator("#file")).not_to_contain_text("not saved")


def save_copy(page: Page, name: str) -> None:
    page.locator("#save-copy").click()
    page.locator("#file-name").fill(name)
    press(page, "Save file")


def cards(page: Page) -> Locator:
    return page.locator("#cards > li")


def title_of(page: Page, card_id: str) -> Locator:
    return page.get_by_label(f"Title of card {card_id}", exact=True)


def hold(page: Page, question: str) -> Callable[[], None]:
    """Keeps a question from reaching the server, until the function that is returned is called."""
    held: list[Route] = []
    is_holding = True
    page.route(f"**/ask/{question}*", lambda route: held.append(route) if is_holding else route.continue_())

    def release() -> None:
        nonlocal is_holding
        is_holding = False
        for route in held:
            route.continue_()

    return release
