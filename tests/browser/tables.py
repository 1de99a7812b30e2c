"""Helpers for the list of tables."""

from playwright.sync_api import expect

from tests.browser.visitor import TWENTY_AGAINST_NINETEEN


def table_button(you, title):
    return you.preferences("Rules").locator("#tables").get_by_role("button", name=title)


def go_to(you, title):
    table_button(you, title).click()
    expect(you.page).to_have_title(f"Blackjack – {title}")
    return you.settle()


def ahead_at_reno(visit, **options):
    """A game with 1,100 chips and a score of 1–0."""
    return visit("reno", TWENTY_AGAINST_NINETEEN, chips=1000, **options).stake("100").press("Enter s")
