"""Drives Learn → Lab, with plans of few rounds and a fixed seed."""

import re

import pytest
from playwright.sync_api import expect

FEW = 2_000_000
ENDLESS = 10**11


def numbers_in(text):
    return [float(number) for number in re.findall(r"-?\d+\.?\d*", text.replace(",", "").replace("−", "-"))]


def assert_rounded_from(text, exact):
    """The first number in the text is `exact`, to its last digit that is not a trailing 0."""
    whole, _, decimals = re.search(r"[\d.]*\d", text.replace(",", ""))[0].partition(".")
    place = -len(decimals) if decimals else len(whole) - len(whole.rstrip("0"))
    assert numbers_in(text)[0] == pytest.approx(exact, abs=0.51 * 10**place), text


class Lab:
    def __init__(self, you, plays=False):
        """Unless `plays`, its requests have no index plays, which take a second to work out for new rules."""
        self.you = you
        self.asked = []
        self.rewritten = {"seed": 1} | ({} if plays else {"indices": 0})
        you.intercept("**/plans", self._rewrite)
        self.dialog = you.choose("Learn", "Lab")
        self.status = self.dialog.locator(".lab-bar:visible [role=status]")
        self.results = self.dialog.locator("#lab-results")
        self.verdict = self.dialog.locator(".lab-verdict:visible")
        self.error = self.dialog.get_by_role("alert")
        expect(self.status).not_to_be_empty()

    def _rewrite(self, route):
        self.asked.append(route.request.post_data_json | self.rewritten)
        route.continue_(post_data=self.asked[-1])

    def field(self, label):
        """Also unfolds it."""
        found = self.dialog.get_by_label(re.compile(rf"^\s*{re.escape(label)}(?!\w)")).first
        found.evaluate("(field) => field.closest('details')?.setAttribute('open', '')")
        return found

    def choose(self, **choices):
        for name, value in choices.items():
            self.dialog.locator(f"#lab-{name}").select_option(value, force=True)
        return self

    def upload(self, label, content):
        with self.you.page.expect_file_chooser() as chooser:
            self.field(label).locator("+ button").click()
        chooser.value.set_files({"name": "mine.csv", "mimeType": "text/csv", "buffer": content})

    def press(self, label):
        self.dialog.get_by_role("button", name=label, exact=True).click()

    def set_rounds(self, rounds):
        self.dialog.locator("#lab-rounds :checked").evaluate("(option, rounds) => { option.value = rounds; }", rounds)
        return self

    def start(self, rounds=FEW, button="Run"):
        self.set_rounds(rounds).press(button)

    def run(self, rounds=FEW, button="Run", until="Played"):
        with self.you.page.expect_request("**/plans", timeout=60_000):
            self.start(rounds, button)
        ended = re.compile(f"{until}|No rounds were played")
        expect(self.status).to_contain_text(ended, timeout=120_000)  # the first run waits for compilation
        assert self.error.inner_text() == ""
        return self

    def figure(self, name):
        return self.dialog.locator(f"dt:text-is('{name}') + dd")

    def note(self, name):
        return self.figure(name).locator("~ .aside")

    def bets(self):
        fields = self.dialog.locator("#lab-ramp input")
        return dict(fields.evaluate_all("all => all.map((field) => [field.dataset.count, field.valueAsNumber])"))
