"""Learn → Counting Drills. The answers are worked out here from what is on the screen."""

import math
import re
from fractions import Fraction

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.visitor import new_name

HALVES = {"2": 0.5, "3": 1, "4": 1, "5": 1.5, "6": 1, "7": 0.5, "8": 0, "9": -0.5}
TURN_ALL = """(turn) => {
    const names = [];
    for (; turn.checkVisibility(); turn.click())
        names.push([...document.querySelectorAll("#drill-felt img")].map(({ alt }) => alt));
    return names;
}"""


class Drills:
    def __init__(self, you, tab):
        self.you = you
        self.dialog = you.choose("Learn", "Counting Drills")
        self.dialog.get_by_role("tab", name=tab).click()
        self.verdict = self.dialog.locator("#drill-verdict")
        self.result = self.dialog.locator("#drill-result")
        self.best = self.dialog.locator("#drill-best")

    def choose(self, **options):
        for name, label in options.items():
            self.dialog.locator(f"#drill-{name}").select_option(label=label)
        return self

    def start(self):
        self.dialog.locator("#drill-start").press("Enter")
        expect(self.dialog.get_by_role("timer")).to_be_visible()
        return self

    def figures(self):
        return [Fraction(text.replace("−", "-")) for text in self.dialog.locator("#drill-felt b").all_inner_texts()]

    def decks_in_tray(self):
        """Estimates the decks from the stack's height relative to the reference deck."""
        stack, deck = self.dialog.locator("#drill-felt .front").evaluate_all(
            "fronts => fronts.map((front) => front.getBoundingClientRect().height)"
        )
        assert deck > 20
        return round(2 * stack / deck) / 2

    def answer(self, number):
        self.you.page.keyboard.type(f"{number}\n")


def test_the_deck_drill_counts_in_halves_and_stores_the_best_score_per_player(visit):
    you = visit(name=new_name())
    drills = Drills(you, "Deck").choose(system="Wong Halves", together="In pairs")
    you.drop("**/cards/*H.svg")
    drills.dialog.get_by_role("button", name="Start").click()
    expect(drills.dialog.get_by_role("alert")).to_have_text("The server cannot be reached.")
    you.page.unroute_all()

    pairs = drills.start().dialog.locator("#drill-turn").evaluate(TURN_ALL)
    assert (len(pairs), len({name for pair in pairs for name in pair})) == (24, 48)
    you.press("Space Enter x Enter")
    expect(drills.verdict).to_have_text("Type a number.")
    you.press("Backspace")
    drills.answer(sum(HALVES.get(name.split()[0], -1) for pair in pairs for name in pair))
    expect(drills.best).to_have_text("Your best so far!")
    time = drills.result.inner_text().removeprefix("Right, in ")

    drills.start()
    you.press("Space ArrowRight Enter")
    expect(drills.dialog.locator("#drill-progress")).to_have_text("4 of 24")
    drills.dialog.locator("#drill-turn").evaluate(TURN_ALL)
    drills.answer(99)
    expect(drills.verdict).to_contain_text("A whole deck counts 0, and the cards set aside")
    you.press("Enter")
    expect(drills.result).to_contain_text("Missed")
    expect(Drills(you.reload(), "Deck").best).to_have_text(f"Best so far: {time}")
    you.press("Escape").sign_out().settle().press("Escape")
    expect(Drills(you, "Deck").best).to_have_text("No best yet")
    assert you.moves_sent == []


def test_the_tray_and_true_count_drills_work_on_the_smallest_phone(visit):
    you = visit(size=(320, 568), touch=True)
    drills = Drills(you, "Tray")
    audit(you)
    drills.start().answer(9)
    expect(drills.verdict).to_contain_text(f"No. It is {drills.decks_in_tray():g}: the tray holds")
    you.press("Enter")
    for _ in range(9):
        drills.answer(drills.decks_in_tray())
    expect(drills.result).to_have_text(re.compile(r"9 of 10 in \d+\.\d s"))
    expect(drills.dialog).to_contain_text(re.compile(r"Today: 90% right \(9 of 10\), [\d.]+\ss an answer"))

    drills.dialog.get_by_role("tab", name="True Count").tap()
    expect(drills.dialog).to_contain_text("Your results will appear here")
    drills.choose(left="By the tray").start()
    expect(drills.dialog.get_by_role("button", name="Answer")).to_be_in_viewport(ratio=1)
    audit(you)
    for key in ("1", "2", "Erase", "Point", "5", "Minus"):
        drills.dialog.get_by_role("button", name=key, exact=True).tap()
    expect(drills.dialog.get_by_label("True count")).to_have_value("−1.5")
    drills.dialog.get_by_role("button", name="Answer").tap()
    expect(drills.verdict).to_contain_text("No. The tray holds")
    you.press("Enter")
    for _ in range(9):
        drills.answer(math.floor(drills.figures()[0] / Fraction(6 - drills.decks_in_tray())))
    expect(drills.result).to_contain_text("9 of 10")


def test_the_bet_and_true_count_drills_handle_an_unbalanced_system(visit):
    drills = Drills(visit(system="ko"), "Bet")
    expect(drills.dialog).to_contain_text("Give the bet for each running count. These are usual bets for six decks.")
    drills.start()
    for _ in range(10):
        [count] = drills.figures()
        drills.answer(120 if count >= 7 else 80 if count >= 4 else 40 if count >= 1 else 20 if count >= -2 else 10)
    expect(drills.result).to_contain_text("10 of 10")

    drills.dialog.get_by_role("tab", name="True Count").click()
    drills.choose(decks="2 decks").start()
    for _ in range(10):
        running, left = drills.figures()
        drills.answer(4 + math.floor((running - 4) / left))
    expect(drills.result).to_contain_text("10 of 10")


HI_LO = dict.fromkeys("23456", 1) | dict.fromkeys("789", 0)
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def stop_time(you):
    you.page.clock.install(time=0)
    you.page.clock.pause_at(1_800_000_000)
    return you.page.clock


def test_the_speed_drill_deals_at_the_chosen_pace_and_keeps_a_best_and_a_trend(visit):
    you = visit(size=(320, 568), touch=True)
    drills = Drills(you, "Speed").choose(pace="0.5 s a card", together="In pairs")
    felt, clock, count = drills.dialog.locator("#drill-felt"), stop_time(you), 0
    drills.start()
    for question in range(5):
        assert drills.figures() == [count]
        clock.run_for(1500)
        cards = []
        while pair := you.names(felt):
            clock.run_for(999)
            assert you.names(felt) == pair and len(pair) == 2
            clock.run_for(1)
            cards += pair
        assert 8 <= len(set(cards)) == len(cards) <= 16
        count += sum(HI_LO.get(name.split()[0], -1) for name in cards)
        clock.run_for(2000)
        drills.answer(count if question else 99)
        if not question:
            expect(drills.verdict).to_contain_text(f"these {len(cards)} cards count")
            assert you.names(felt) == cards
            drills.dialog.get_by_role("button", name="Go On").tap()
    expect(drills.result).to_have_text("4 of 5 in 10.0 s")
    expect(drills.dialog).to_contain_text("Today: 80% right (4 of 5), 0.5 s a card.")
    expect(drills.best).to_have_text("Your best so far!")
    expect(drills.choose(pace="1 s a card").best).to_have_text("No best yet")


def test_the_speed_drill_pauses_on_request_and_in_a_hidden_tab_and_stops_with_its_dialog(visit):
    you = visit()
    drills = Drills(you, "Speed")
    felt, clock = drills.dialog.locator("#drill-felt"), stop_time(you)
    drills.start()
    clock.run_for(1500)

    def stands_still():
        before = you.page.locator("#drill-run").inner_html()
        clock.run_for(20_000)
        return you.page.locator("#drill-run").inner_html() == before

    card = felt.locator(".cards")
    expect(card).to_have_css("animation-name", "dealt")
    you.page.emulate_media(reduced_motion="reduce")
    expect(card).to_have_css("animation-name", "none")

    you.page.keyboard.press("Space")
    assert stands_still()
    you.page.keyboard.press("Space")
    you.page.evaluate(SET_HIDDEN, True)
    you.page.evaluate(SET_HIDDEN, False)
    assert stands_still()
    drills.dialog.get_by_role("button", name="Resume").click()
    assert not stands_still()

    you.page.evaluate(SET_HIDDEN, True)  # the time to answer does not pass either
    assert stands_still()
    you.page.evaluate(SET_HIDDEN, False)
    drills.answer(99)
    you.page.keyboard.press("Enter")
    drills.dialog.evaluate("(dialog) => new Promise((onclose) => Object.assign(dialog, { onclose }).close())")
    assert stands_still()


def test_a_spanish_table_drills_48_cards_and_an_unbalanced_hi_lo(visit):
    drills = Drills(visit("spanish-21"), "Bet")
    expect(drills.dialog).to_contain_text("Give the bet for each running count.")
    drills.dialog.get_by_role("tab", name="Deck").click()
    expect(drills.dialog).to_contain_text("Four cards are set aside")
    turned = [name for (name,) in drills.start().dialog.locator("#drill-turn").evaluate(TURN_ALL)]
    assert len(set(turned)) == 44 and not any(name.startswith("10") for name in turned)
    drills.answer(99)
    expect(drills.verdict).to_contain_text("A whole deck counts +4")
