"""Learn → Lab, against simulations of few rounds with a fixed seed."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from blackjack.coach import TAUGHT_PLAYS
from blackjack.game.counting import HI_LO
from blackjack.use_cases.lab import default_plays
from tests.browser.test_accessibility import audit
from tests.browser.test_chart import reader_of
from tests.browser.test_devices import RELEASED_KEYS, compact, store_as_released
from tests.browser.test_drills import Drills
from tests.browser.visitor import SIXTEEN_AGAINST_TEN, new_name
from tests.notation import rules_of
from tests.reading import Line, misreadings
from tests.servers import Server

FEW = 2_000_000
ENDLESS = 10**11


@pytest.fixture(scope="module")
def server():
    """A separate server, which allows a simulation too long to finish during a test."""
    with Server("--max-simulation-rounds", str(ENDLESS)) as running:
        yield running


class Lab:
    def __init__(self, you):
        self.you = you
        self.asked = []
        self.rewritten = {"seed": 1}
        you.intercept("**/simulations", self._rewrite)
        self.dialog = you.choose("Learn", "Lab")
        self.status = self.dialog.locator("#lab-status")
        self.results = self.dialog.locator("#lab-results")
        self.verdict = self.dialog.locator("#lab-verdict")
        self.error = self.dialog.get_by_role("alert")
        expect(self.status).to_contain_text("Can counting beat this game?")

    def _rewrite(self, route):
        self.asked.append(route.request.post_data_json | self.rewritten)
        route.continue_(post_data=self.asked[-1])

    def field(self, label):
        return self.dialog.get_by_label(label, exact=True)

    def press(self, label):
        self.dialog.get_by_role("button", name=label, exact=True).click()

    def start(self, rounds=FEW, button="Run"):
        self.dialog.locator("#lab-rounds :checked").evaluate("(option, rounds) => { option.value = rounds; }", rounds)
        self.press(button)

    def run(self, rounds=FEW, button="Run"):
        with self.you.page.expect_request("**/simulations", timeout=60_000):
            self.start(rounds, button)
        expect(self.status).to_contain_text("Played", timeout=120_000)  # the first run waits for compilation
        return self

    def figure(self, name):
        return self.dialog.locator(f"dt:text-is('{name}') + dd")

    def number(self, name):
        return float(re.sub("[±,%]", "", self.figure(name).inner_text()).replace("−", "-"))

    def assert_figures_are_the_servers(self, bankroll):
        """Compares the page's figures with the server's for the same cards and the displayed bets."""
        fields = self.dialog.locator("#lab-ramp input").all()
        bets = {field.get_attribute("data-count"): int(field.input_value()) for field in fields}
        question = self.asked[-1] | {"spread": None, "bets": bets, "bankroll": bankroll}
        reply = self.you.server.http.post("/simulations", json=question).json()
        assert self.number("Win for 100 rounds") == pytest.approx(reply["ev"] * 100, abs=0.06)
        assert self.number("Swing for 100 rounds") == pytest.approx(reply["sd"] * 10, rel=0.006)
        assert self.number("Your edge") == pytest.approx(reply["edge"] * 100, abs=0.006)
        assert self.number("Risk of ruin") == pytest.approx(reply["risk_of_ruin"] * 100, abs=0.51)
        assert self.number("Rounds to get ahead") == pytest.approx(reply["n0"], rel=0.006)


def test_results_match_the_server_follow_edited_bets_and_outlast_a_reload(visit):
    you = visit("classic", SIXTEEN_AGAINST_TEN).press("Enter")
    lab = Lab(you)
    lab.dialog.locator("#lab-game").select_option(label="Vegas Strip")
    lab.dialog.get_by_text("Change the rules").click()
    lab.field("Dealer hits soft 17").check()
    lab.field("Highest bet").fill("125")
    lab.run()
    assert (lab.asked[0]["rules"]["decks"], lab.asked[0]["rules"]["dealer_hits_soft_17"]) == (6, True)
    expect(lab.verdict).to_contain_text("This game can be beaten")
    expect(lab.field("Bet at 0")).to_have_value("10")
    expect(lab.dialog.locator("#lab-ramp input").last).to_have_value("125")
    lab.assert_figures_are_the_servers(10_000)

    lab.press("Sit Out Bad Counts")
    lab.field("Bet at +3").fill("45")
    lab.field("Bankroll").fill("2000")
    expect(lab.field("Bet at −1")).to_have_value("0")
    expect(lab.verdict).to_contain_text("your bankroll is at risk")
    lab.assert_figures_are_the_servers(2000)
    lab.field("Bet at +3").press("h")
    you.press("Tab s")
    assert (len(lab.asked), you.moves_sent) == (1, ["deal"])

    expect(lab.run().field("Bet at +3")).to_have_value("45")
    before = lab.results.inner_text()
    you.reload().choose("Learn", "Lab")
    expect(lab.status).to_have_text("Played 2 million rounds.")
    expect(lab.results).to_have_text(before, use_inner_text=True)
    for label, value in {"Bet at +3": "45", "Bankroll": "2000", "Highest bet": "125"}.items():
        expect(lab.field(label)).to_have_value(value)
    expect(lab.dialog.locator("#lab-game :checked")).to_have_text("Vegas Strip (custom)")
    lab.dialog.get_by_text("Change the rules").click()
    lab.field("Bet at +3").fill("2.5")
    expect(lab.verdict).to_contain_text("Bet at +3: type whole chips from 1 to 1,000, or 0 to sit out.")
    expect(lab.figure("Risk of ruin")).to_have_count(0)
    lab.press("Use Suggested Bets")
    expect(lab.field("Bet at −1")).to_have_value("10")
    lab.field("Decks").fill("8")
    expect(lab.results).to_be_hidden()
    expect(lab.status).to_contain_text("Your choices have changed")


@pytest.mark.parametrize("table", ["american", "spanish-21"])
def test_whoever_follows_the_printed_card_and_chart_makes_the_coachs_moves(visit, table):
    you = visit(table)
    reader = reader_of(you.choose("Learn", "Strategy Chart"))
    lab = Lab(you.press("Escape")).run(5000)
    you.page.emulate_media(media="print")
    lines = []
    for row in lab.dialog.locator("#lab-card tbody tr").all_inner_texts():
        hand, upcard, counts, play = row.replace("−", "-").split("\t")
        when, index = "below" if "below" in counts else "from", int(re.search(r"-?\d+", counts)[0])
        move, _, _, *condition = play.lower().split()
        lines.append(Line(hand if "," in hand else hand.lower(), upcard, move, when, index, " ".join(condition)))
    rules = rules_of(table).without_stakes
    assert table != "american" or Line("hard 16", "10", "stay", "from", 0, "if you cannot surrender") in lines
    notes = lab.dialog.locator("#lab-card-note").inner_text()
    assert misreadings(reader._replace(lines=lines, notes=notes), rules, default_plays(rules, HI_LO)) == []


def test_a_run_leaves_the_bet_drill_alone_and_each_ramp_keeps_its_best_score(visit):
    you = visit("reno")
    ramp = [{"count": 0, "bet": 5}, {"count": 2, "bet": 50}]
    best = {compact(["bet", "hi-lo", ramp]): {"right": 9, "asked": 10, "time": 20_000}}
    store_as_released(you, "", {"ramps": {"hi-lo": {"game": "Macau", "ramp": ramp}}, "drills": best})
    lab = Lab(you).run(5000)
    drills = Drills(you.press("Escape"), "Bet")
    ramps = drills.dialog.locator("#drill-ramp")
    expect(ramps.locator("option")).to_have_text(["Usual bets, 10 to 120", "Macau, 5 to 50"])
    expect(drills.best).to_contain_text("9 of 10")

    you.press("Escape").choose("Learn", "Lab")
    lab.field("Bet at +3").fill("345")
    lab.press("Practise This Ramp")
    drills.dialog = you.page.locator("#drills-dialog")
    expect(drills.dialog.get_by_role("listitem").filter(has_text="345 at +3")).to_be_visible()
    expect(you.page.locator("#drill-best")).to_have_text("No best yet")
    drills.dialog.get_by_role("button", name="Delete Ramp").click()
    you.confirm("Delete")
    expect(drills.dialog).to_contain_text("These are usual bets")
    expect(drills.dialog.locator("#drill-ramp option")).to_have_count(2)
    drills.choose(ramp="Macau, 5 to 50")
    expect(you.page.locator("#drill-best")).to_contain_text("9 of 10")


def test_a_ramp_for_spanish_decks_goes_by_the_running_count_and_is_kept_apart(visit):
    you = visit("vegas-strip")
    lab = Lab(you)
    lab.dialog.locator("#lab-game").select_option("Spanish 21")
    expect(lab.dialog.locator("#lab-summary")).to_contain_text("Hi-Lo is unbalanced")
    lab.rewritten |= {"indices": 0}
    lab.run(20_000).dialog.locator("#lab-ramp input").last.fill("345")
    lab.press("Practise This Ramp")
    expect(you.page.locator("#drill-about")).to_contain_text("each running count. These are your bets from the Lab")
    expect(Drills(you.press("Escape Escape"), "Bet").dialog).to_contain_text(
        "true count, rounded down. These are usual"
    )


def test_ramps_kept_on_two_devices_both_survive(visit):
    name = new_name()
    one, other = visit(name=name), visit(name=name)
    other.drop("**/me/learning*")
    for you, game, bet in ((other, "Reno", 20), (one, "Macau", 30)):
        you.page.evaluate(
            "async (kept) => (await import('./js/lab/kept-ramps.js')).keepRamp({ name: 'hi-lo' }, ...kept)",
            [game, [{"count": 0, "bet": 5}, {"count": 2, "bet": bet}]],
        )
    one.page.evaluate("async () => (await import('./js/player-storage.js')).synced()")
    other.page.unroute("**/me/learning*")
    ramps = Drills(other.reload(), "Bet").dialog.locator("#drill-ramp option")
    expect(ramps).to_have_text(["Usual bets, 10 to 120", "Reno, 5 to 20", "Macau, 5 to 30"])


def test_bets_that_a_release_stored_are_found_even_once_the_server_has_another_rule(visit):
    def add_rule(route):
        rules = route.fetch().json()["rules"]
        route.fulfill(json={"rules": [*rules, rules[0] | {"name": "later", "label": "Later"}]})

    you = visit("vegas-strip")
    you.intercept("**/rules", add_rule)
    store_as_released(you, "", {"edited bets": {RELEASED_KEYS["edited bets"]: [{"count": 0, "bet": 77}]}})
    lab = Lab(you)
    edited = """async (change) => {
        const [bets, form] = await Promise.all(["saved-bets", "form"].map((name) => import(`./js/lab/${name}.js`)));
        if (change) bets.saveBets(form.enteredExperiment(), change);
        return bets.editedBets(form.enteredExperiment())?.[0].bet;
    }"""
    assert you.page.evaluate(edited) == 77
    lab.field("Highest bet").fill("100")
    assert you.page.evaluate(edited) is None
    lab.field("Highest bet").fill("120")
    assert [you.page.evaluate(edited, change) for change in ([{"count": 0, "bet": 5}], [])] == [5, None]


def test_the_form_waits_for_the_tables_and_without_results_follows_the_count_system(visit):
    you = visit("vegas-strip")
    Lab(you).field("Highest bet").fill("100")
    Drills(you.press("Escape"), "Deck").choose(system="Zen")
    you.drop("**/tables")
    you.page.reload()
    dialog = you.choose("Learn", "Lab")
    expect(dialog.get_by_role("alert")).to_be_visible()
    you.page.unroute_all()
    expect(dialog.locator("#lab-game option[value=reno]")).to_have_count(1)
    expect(dialog.locator("#lab-highest")).to_have_value("100")
    expect(dialog.locator("#lab-count")).to_have_value("zen")
    expect(dialog.locator("#lab-yours")).to_have_text("Your game: Vegas Strip", timeout=20_000)


def test_the_verdict_says_when_a_game_cannot_be_beaten_or_is_too_close_to_call(visit):
    lab = Lab(visit("vegas-strip", rules={"blackjack_pays": "6:5"}))
    lab.field("Highest bet").fill("10")
    expect(lab.run().verdict).to_contain_text("This game cannot be beaten with flat bets of 10")
    expect(lab.figure("Risk of ruin")).to_have_text("100%")
    lab.dialog.locator("#lab-game").select_option(label="Vegas Strip")
    expect(lab.run(5000).verdict).to_contain_text("Too close to call")
    expect(lab.figure("Risk of ruin")).to_have_text("Unclear")


def test_a_table_without_bets_is_simulated_and_a_rare_loss_does_not_hide_its_edge(visit):
    you = visit("classic")
    lab = Lab(you).run(FEW // 4)
    expect(lab.verdict).to_contain_text("This game can be beaten")
    lab.press("Sit Out Bad Counts")
    expect(lab.field("Bet at 0")).not_to_have_value("0")

    you.press("Escape").preferences("Rules").get_by_role("button", name="Reno").click()
    expect(you.page.locator("#table-name")).to_contain_text("Reno")
    you.settle().choose("Learn", "Lab")
    expect(lab.dialog.locator("#lab-game :checked")).to_have_text("Classic")
    expect(lab.verdict).to_contain_text("This game can be beaten")
    lab.dialog.locator("#lab-game").select_option(label="Your game: Reno")
    expect(lab.dialog.locator("#lab-summary")).to_contain_text("1 deck, 50% dealt")


def test_stopping_editing_the_form_and_closing_each_abort_the_request(visit):
    you = visit("vegas-strip")
    lab = Lab(you)
    for end, status in [
        (lambda: lab.press("Stop"), "Stopped. The figures are for the first"),
        (lambda: lab.field("Lowest bet").fill("20"), "Your choices have changed"),
        (lambda: you.press("Escape").choose("Learn", "Lab"), "Stopped. The figures are for the first"),
    ]:
        lab.start(ENDLESS)
        expect(lab.status).to_contain_text("Playing", timeout=120_000)
        with you.page.expect_event("requestfailed", lambda request: request.url.endswith("/simulations")):
            end()
        expect(lab.status).to_contain_text(status)
        expect(lab.results).to_be_visible(visible="Stopped" in status)
        expect(lab.error).to_be_empty()


def test_invalid_input_server_refusals_and_an_interrupted_stream_are_explained(visit):
    you = visit("vegas-strip")
    lab = Lab(you)
    for label, wrong, why in [
        ("Lowest bet", "", "“Lowest bet” must be a whole number from 1 to"),
        ("Highest bet", "5", "Your highest bet cannot be less than your lowest."),
        ("Highest bet", "2000", "This table takes bets from 1 to 1,000."),
        ("Bankroll", "100", "Your bankroll must cover your highest bet."),
    ]:
        right = lab.field(label).input_value()
        lab.field(label).fill(wrong)
        lab.start()
        expect(lab.error).to_contain_text(why)
        expect(lab.field(label)).to_be_focused()
        lab.field(label).fill(right)
    assert lab.asked == []

    lab.start(ENDLESS + 1)
    expect(lab.error).to_contain_text("This server does not allow that many rounds.")
    lab.rewritten |= {"table": "reno", "rules": None, "others": 6}
    lab.start()
    expect(lab.error).to_contain_text("“Other players” must be at most 4")
    lab.rewritten = {"seed": 1}
    too_often = {"status": 429, "headers": {"Retry-After": "30"}, "json": {"code": "too_many"}}
    you.intercept("**/simulations", lambda route: route.fulfill(**too_often), times=1)
    lab.start()
    expect(lab.error).to_have_text("That was tried too often. Wait 30 seconds.")
    lab.rewritten["rounds"] = FEW // 2
    lab.start(button="Try Again")
    expect(lab.status).to_have_text("Interrupted. The figures are for the first 1 million rounds.", timeout=120_000)
    del lab.rewritten["rounds"]
    expect(lab.run(button="Try Again").error).to_be_empty()


def test_an_unbalanced_count_fits_the_smallest_phone_and_its_card_prints_alone(visit):
    you = visit("vegas-strip", size=(320, 568))
    lab = Lab(you)
    lab.dialog.locator("#lab-count").select_option("ko")
    for summary in lab.dialog.locator("summary").all():
        summary.click()
    expect(lab.run().verdict).to_be_in_viewport()
    card = lab.dialog.locator("#lab-card")
    expect(card.locator("tbody tr")).to_have_count(TAUGHT_PLAYS)
    expect(card).to_contain_text("Count +1 for 2, 3, 4, 5, 6, 7; −1 for 10, A. Start each shoe at −20")
    audit(you)

    assert len(re.findall(rb"/Type /Page\b", you.page.pdf(format="Letter", landscape=True))) == 1
    you.page.emulate_media(media="print")
    expect(card).to_be_visible()
    for other in (you.page.get_by_role("main"), lab.status, lab.verdict):
        expect(other).to_be_hidden()


def test_the_bankroll_percentiles_match_simulated_players_who_stop_at_zero(visit):
    page, bankroll, rounds, sd = visit().page, 600, 1000, 20
    luck = np.random.default_rng(1).normal(0, sd, (5000, rounds))
    for ev in (0.5, -0.1):
        paths = bankroll + (luck + ev).cumsum(axis=1)
        ends = np.where(paths.min(axis=1) > 0, paths[:, -1], 0)
        fan = page.evaluate(
            "async (given) => (await import('./js/lab/ruin.js')).spreadAfter(...given)",
            [{"ev": ev, "sd": sd}, bankroll, rounds],
        )
        assert fan["percentiles"] == pytest.approx(np.percentile(ends, [5, 25, 50, 75, 95]), abs=50)
