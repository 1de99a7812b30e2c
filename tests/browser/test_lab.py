"""Learn → Lab, for one game."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from blackjack.coach import TAUGHT_PLAYS
from blackjack.game.counting import HI_LO
from blackjack.use_cases.lab import default_plays
from tests.browser.audit import audit
from tests.browser.lab import ENDLESS, FEW, Lab, assert_rounded_from, numbers_in
from tests.browser.test_chart import reader_of
from tests.browser.visitor import SIXTEEN_AGAINST_TEN
from tests.notation import rules_of
from tests.reading import Line, misreadings


def assert_figures_are_a_simulations(lab, bankroll):
    """Compares the page's figures with the server's for the same cards and the displayed bets."""
    asked = {name: value for name, value in lab.asked[-1].items() if name not in ("kelly", "chip", "sit_out", "hours")}
    reply = lab.you.server.http.post("/simulations", json=asked | {"bets": lab.bets(), "bankroll": bankroll}).json()
    pace = numbers_in(lab.figure("Pace").inner_text())[0]
    expected = {"Win an hour": reply["ev"] * pace, "Your edge": reply["edge"] * 100, "SCORE": reply["score"]}
    for name, exact in (expected | {"Risk of ruin": reply["risk_of_ruin"] * 100, "N0": reply["n0"]}).items():
        assert_rounded_from(lab.figure(name).inner_text(), exact)


def test_a_plan_has_the_servers_answer_and_never_passes_for_another_bankrolls(visit):
    you = visit("classic", SIXTEEN_AGAINST_TEN).press("Enter")
    lab = Lab(you, plays=True)
    expect(lab.dialog.locator("#lab-game :checked")).to_have_text("American")
    lab.field("Highest bet").fill("$1,000")
    lab.field("Bankroll").fill("$20,000")
    lab.run()
    plan = you.server.http.post("/plans", json=lab.asked[0]).json()
    assert (plan["table"], plan["bankroll"], plan["verdict"]) == ("american", 20_000, "wins")
    expect(lab.verdict.locator("p")).to_have_text(plan["summary"])
    assert set(lab.bets().values()) == set(plan["bets"].values())
    for name, exact in [
        ("Win an hour", plan["win_per_hour"]),
        ("Win in 40 hours", plan["trip"]["win"]),
        ("Risk of ruin", plan["risk_of_ruin"] * 100),
        ("Bankroll needed", plan["bankroll_needed"]),
        ("SCORE", plan["score"]),
        ("N0", plan["n0"]),
    ]:
        assert_rounded_from(lab.figure(name).inner_text(), exact)
    assert_rounded_from(lab.note("SCORE").inner_text(), plan["score_range"]["low"])
    assert_rounded_from(lab.note("Win in 40 hours").inner_text().split(":")[1], plan["trip"]["chance_behind"] * 100)

    for typed, priced in [("5,000", "5,000"), ("5k", "20,000")]:
        lab.field("Bankroll").fill(typed)
        expect(lab.verdict.locator("h3")).to_have_text("These bets are for a bankroll of 20,000")
        expect(lab.note("Risk of ruin")).to_contain_text(f"all {priced} chips")
    you.drop("**/plans", times=1)
    lab.start()
    expect(lab.error).to_have_text("The server cannot be reached.")
    lab.field("Bankroll").fill("20000")
    expect(lab.verdict.locator("p")).to_have_text(plan["summary"])
    lab.field("Bet at +3").press("h")
    you.press("Tab s")
    assert (len(lab.asked), you.moves_sent) == (1, ["deal"])


def test_figures_follow_edited_and_typed_bets_on_several_boxes_and_outlast_a_reload(visit):
    you = visit("vegas-strip")
    lab = Lab(you)
    lab.field("Dealer hits soft 17").check()
    lab.run(5000).field("Bets as text").fill("0=5,2=2x40")
    lab.press("Use These Bets")
    expect(lab.error).to_contain_text("multiples of it, and 400 chips is outside the limits of 10 to 120.")
    lab.field("Bets as text").fill("2=4")
    lab.press("Use These Bets")
    expect(lab.field("Bet at 0")).to_have_value("40")
    lab.set_rounds(FEW).field("Bets as text").fill("0=1,2=2x4,4+=2x12")
    with you.page.expect_request("**/plans"):
        lab.press("Use These Bets")
    expect(lab.status).to_contain_text("Played")
    bets = "Bet 10 chips, then 40 chips from +2, then 120 chips from +4. Play 1 box, then 2 boxes from +2"
    expect(lab.dialog.locator("#lab-card-bets")).to_contain_text(bets)
    edge = numbers_in(lab.field("Bet at +2").locator("+ small").inner_text())[0]
    assert edge == pytest.approx(1, abs=0.5)  # in percent of the bets on both boxes
    expect(lab.dialog.locator("#lab-practise-note")).to_contain_text("The drill teaches one box")

    lab.press("Sit Out Bad Counts")
    lab.field("Bet at +3").fill("45")
    lab.field("Bankroll").fill("2000")
    expect(lab.field("Bet at −1")).to_have_value("0")
    expect(lab.verdict).to_contain_text("your bankroll is at risk")
    assert_figures_are_a_simulations(lab, 2000)

    before = lab.results.inner_text()
    you.reload().choose("Learn", "Lab")
    expect(lab.status).to_have_text("Played 2 million rounds.")
    lab.field("Bets as text").fill("0=ten")
    expect(lab.results).to_have_text(before, use_inner_text=True)
    lab.press("Use These Bets")
    expect(lab.error).to_contain_text("Your bets:")
    for label, value in {"Bet at +3": "45", "Bankroll": "2000", "Boxes": "0=1,2=2"}.items():
        expect(lab.field(label)).to_have_value(value)
    expect(lab.dialog.locator("#lab-game :checked")).to_have_text("Vegas Strip (custom)")
    for wrong in ("2.5", "5", "125"):
        lab.field("Bet at +3").fill(wrong)
        expect(lab.verdict).to_contain_text("Bet at +3: type whole chips from 10 to 120, or 0 to sit out.")
    expect(lab.figure("Risk of ruin")).to_have_count(0)
    lab.press("Use Suggested Bets")
    expect(lab.field("Bet at −1")).to_have_value("10")
    lab.field("Decks").fill("8")
    expect(lab.results).to_be_hidden()
    expect(lab.status).to_contain_text("Your choices have changed")


def test_a_counters_own_tags_plays_and_chart_are_used_and_what_is_wrong_with_them_is_named(visit):
    lab = Lab(visit("reno"), plays=True).choose(count="own", plays="own", strategy="own", sizing="risk")
    lab.field("Your tags").fill("-1 1 1 1 1 1 0 0 0 -1")
    lab.field("Leave below").fill("-2")
    lab.field("Your index plays").fill("Hand\tUpcard\tIndex\tAction\n16\tT\t0\tStand\n12\t4\tsoon\tStand")
    lab.upload("Your chart", "\ufeffHand;2;3\r\n12;S;S\r\n".encode())
    expect(lab.field("Your chart")).to_have_value("Hand;2;3\n12;S;S\n")
    lab.start()
    expect(lab.error).to_contain_text("“Your index plays”: line 3")
    expect(lab.field("Your index plays")).to_be_focused()

    lab.field("Your index plays").fill("Hand,Upcard,Index,Action\n16,T,0,Stand\nInsurance,A,3,Insure\n15,T,0,Surrender")
    lab.run(20_000)
    assert (lab.asked[-1]["risk"], "kelly" in lab.asked[-1]) == ("5%", False)
    expect(lab.dialog.locator("#lab-unused")).to_contain_text("Hard 15 against 10, surrender")
    expect(lab.dialog.locator("#lab-card tbody tr")).to_have_count(2)
    expect(lab.dialog.locator("#lab-card")).to_contain_text("Count +1 for 2, 3, 4, 5, 6; −1 for 10, A. Divide")
    expect(lab.dialog.locator("#lab-chart-cells tbody th")).to_have_text(["Hard 12 against 2", "Hard 12 against 3"])
    expect(lab.note("Pace")).to_contain_text("each change is taken to cost 3 minutes")
    lab.press("Practise This Ramp")
    expect(lab.dialog.locator("#lab-ramp-note")).to_contain_text("not your own tags")


def test_a_rule_string_shows_the_rules_and_a_typed_one_is_read_before_a_run(visit):
    lab = Lab(visit("reno"))
    text = lab.field("Rule string")
    expect(text).to_have_value("1D H17 D10 50% min_bet=10 max_bet=120")
    text.fill("6d, h17, xyz")
    lab.start()
    expect(lab.dialog.locator(".rule-string small")).to_contain_text("'XYZ' is not a rule")
    expect(text).to_be_focused()
    assert lab.asked == []

    text.fill("6d, s17, das, ls, rsa, cut 1, max_bet=500")
    rules = lab.run(5000).asked[0]["rules"]
    assert (rules["decks"], rules["penetration"]) == (6, pytest.approx(5 / 6))
    assert (rules["min_bet"], rules["max_bet"]) == ("10", "500")
    lab.field("Resplit aces").uncheck()
    expect(text).to_have_value(re.compile("^6D S17 DAS LS [^R]*$"))

    for typed, limits in [
        ("CSM max_bet=1000", "min_bet=10"),
        ("CSM max_bet=50", "max_bet=50"),
        ("CSM min_bet=75", "=75"),
    ]:
        text.fill(typed.lower())
        text.press("Enter")
        expect(text).to_have_value(re.compile(f"^6D .*{limits}$"))
    expect(lab.field("Highest bet")).to_have_value("1,000")
    expect(lab.dialog.locator("#lab-summary")).to_contain_text("6 decks, shuffled before every round.")


def test_custom_rules_take_a_rule_string_too(visit):
    you = visit("reno")
    text = you.custom_rules().get_by_label("Rule string")
    expect(text).to_have_value("1D H17 D10 50%")
    text.fill("DD DAS 6:5")
    you.dialog.get_by_role("button", name="Play by These Rules").click()
    expect(you.page.locator("#table-name")).to_contain_text("custom")
    assert [you.game["rules"][name] for name in ("decks", "double_after_split", "blackjack_pays")] == [2, True, "6:5"]


@pytest.mark.parametrize("table", ["american", "spanish-21"])
def test_whoever_follows_the_printed_card_and_chart_makes_the_coachs_moves(visit, table):
    you = visit(table)
    reader = reader_of(you.choose("Learn", "Strategy Chart"))
    lab = Lab(you.press("Escape"), plays=True).run(5000)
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


def test_the_verdict_says_first_when_a_game_cannot_be_beaten_or_the_bankroll_is_too_small(visit):
    lab = Lab(visit("vegas-strip", rules={"blackjack_pays": "6:5"}))
    lab.field("Highest bet").fill("10")
    expect(lab.run().verdict).to_contain_text("This game cannot be beaten")
    expect(lab.figure("Risk of ruin")).to_have_text("100%")
    lab.choose(game="vegas-strip").field("Highest bet").fill("120")
    expect(lab.run(5000).figure("Risk of ruin")).to_have_text("Unclear")
    expect(lab.verdict).to_contain_text("No clear answer yetIt is too close to call")
    lab.field("Bankroll").fill("100")
    expect(lab.run().verdict).to_contain_text("Look for a cheaper tableThe minimum bet of 10 is too large")


def test_a_table_without_bets_is_simulated_and_a_rare_loss_does_not_hide_its_edge(visit):
    you = visit("classic")
    lab = Lab(you).choose(game="").run(FEW // 4)
    expect(lab.verdict).to_contain_text("This game can be beaten")
    lab.press("Sit Out Bad Counts")
    expect(lab.field("Bet at 0")).not_to_have_value("0")

    you.press("Escape").preferences("Rules").get_by_role("button", name="Reno").click()
    expect(you.page.locator("#table-name")).to_contain_text("Reno")
    you.settle().choose("Learn", "Lab")
    expect(lab.dialog.locator("#lab-game :checked")).to_have_text("Classic")
    expect(lab.verdict).to_contain_text("These bets beat the game")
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
        with you.page.expect_event("requestfailed", lambda request: request.url.endswith("/plans")):
            end()
        expect(lab.status).to_contain_text(status)
        expect(lab.results).to_be_visible(visible="Stopped" in status)
        expect(lab.error).to_be_empty()

    held = you.hold("**/rules")
    lab.start()
    you.until(lambda: held)
    lab.press("Stop")
    expect(lab.status).to_have_text("Stopped.")


def test_invalid_input_server_refusals_and_an_interrupted_stream_are_explained(visit):
    you = visit("vegas-strip")
    lab = Lab(you)
    for label, wrong, why in [
        ("Lowest bet", "", "“Lowest bet” is empty."),
        ("Highest bet", "5", "Your highest bet cannot be less than your lowest."),
        ("Highest bet", "lots", "“Highest bet”: must be a number"),
        ("Bankroll", "plenty", "“Bankroll”: must be a number"),
        ("Spread", "1-20", "“Spread”: "),
    ]:
        right = lab.field(label).input_value()
        lab.field(label).fill(wrong)
        lab.start()
        expect(lab.error).to_contain_text(why)
        expect(lab.field(label)).to_be_focused()
        lab.field(label).fill(right)

    lab.start(ENDLESS + 1)
    expect(lab.error).to_contain_text("This server does not allow that many rounds.")
    lab.rewritten |= {"table": "reno", "rules": None, "others": 6}
    lab.start()
    expect(lab.error).to_contain_text("“Other players”: must be at most 4")
    lab.rewritten = {"seed": 1, "indices": 0}
    too_often = {"status": 429, "headers": {"Retry-After": "30"}, "json": {"code": "too_many"}}
    you.intercept("**/plans", lambda route: route.fulfill(**too_often), times=1)
    lab.start()
    expect(lab.error).to_have_text("That was tried too often. Wait 30 seconds.")
    lab.rewritten["rounds"] = FEW // 2
    lab.start(button="Try Again")
    expect(lab.status).to_have_text("Interrupted. The figures are for the first 1 million rounds.", timeout=120_000)
    del lab.rewritten["rounds"]
    expect(lab.run(button="Try Again").error).to_be_empty()


def test_an_unbalanced_count_fits_the_smallest_phone_and_its_card_prints_alone(visit):
    you = visit("vegas-strip", size=(320, 568))
    lab = Lab(you, plays=True)
    lab.choose(count="ko")
    for summary in lab.dialog.locator("summary:visible").all():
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
