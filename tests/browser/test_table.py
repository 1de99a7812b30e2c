import re

from playwright.sync_api import expect

from tests.browser.visitor import ACE_UP, FOUR_EIGHTS, SIXTEEN_AGAINST_TEN

MOVES = "#toolbar > :nth-child(2) button:visible"

# Records each change to the face-up cards, the totals and the player's score, and whether any card moved.
WATCH = """() => {
    window.seen = [];
    const text = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent).join(" ");
    new MutationObserver(() => {
        const cards = [...document.querySelectorAll(".hand .card")];
        const faces = cards.filter(({ alt }) => alt !== "face-down card").length;
        const step = `${faces} up: ${text("#hands .total")} to ${text("#dealer .total")}, won ${text("#player-score")}`;
        if (seen.at(-1) !== step) seen.push(step);
        window.moved ||= cards.some((card) => card.getAnimations().length);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def animate_quickly(you):
    """Every animation still runs, but the next one starts sooner."""
    you.page.evaluate("import('./js/table/motion.js').then(({ limitDelay }) => limitDelay(10))")


def test_the_first_visit_is_a_classic_table_ready_to_deal(visit):
    you = visit()
    expect(you.page.get_by_role("button", name="Table Classic")).to_be_visible()
    expect(you.page.get_by_role("button", name="Enter your name")).to_be_visible()
    expect(you.page.get_by_role("img", name="Five cards win")).to_contain_text("Dealer wins ties")
    expect(you.page.get_by_role("spinbutton", name="Cards left")).to_have_value("52")
    expect(you.page.get_by_role("spinbutton", name="Cards left")).not_to_be_editable()
    expect(you.page.locator(MOVES)).to_have_text([re.compile(label) for label in ("Deal Hand", "Hit Me", "Stay")])
    expect(you.button("Deal Hand")).to_be_enabled()
    expect(you.page.locator("#rail")).to_be_hidden()
    expect(you.dialog).to_have_count(0)


def test_a_classic_round_by_the_toolbar_survives_a_reload(visit):
    you = visit("classic", "10S KH 6D 6C 4H 8D")
    you.button("Deal Hand").click()
    you.button("Hit Me").click()
    you.settle().reload()
    assert you.names(you.cards()) == ["10 of spades", "6 of diamonds", "4 of hearts"]
    assert you.names(you.dealer) == ["king of hearts", "face-down card"]
    you.until(lambda: you.dealer.locator("img").first.evaluate("image => image.naturalWidth"))
    you.button("Stay").click()
    expect(you.status).to_have_text("Dealer busts with 24. You win.")
    expect(you.page.locator("#scores dd:visible")).to_have_text(["1", "0"])
    expect(you.page.get_by_label("Cards left")).to_have_value("46")
    you.button("Shuffle Deck").click()
    expect(you.page.get_by_label("Cards left")).to_have_value("52")
    expect(you.page.locator(".hand .card")).to_have_count(0)
    expect(you.page.locator("#player-score")).to_have_text("1")


def test_actions_are_enabled_exactly_when_the_server_allows_them(visit):
    you = visit("vegas-strip", "8S AH 8D 7C 2H 3H 4H")
    for key in ("Escape", "Enter", "n", "p", "h", "s", "s"):
        you.press(key)
        enabled = you.page.locator("[role=menu] [aria-disabled=false]").evaluate_all(
            "items => items.map((item) => item.dataset.command)"
        )
        game = you.game
        assert set(enabled) & set(game["offered_actions"]) == set(game["allowed_actions"])


def test_cards_are_dealt_one_by_one_and_totals_and_scores_wait_for_them(visit):
    you = visit("classic", "10S KH QD 6C 8D", quick=False)
    you.page.evaluate(WATCH)
    you.press("Enter s")
    assert you.page.evaluate("seen") == [
        "0 up:  to , won 0",
        "1 up:  to , won 0",
        "2 up: 10 to , won 0",
        "3 up: 10 to 10, won 0",
        "3 up: 20 to 10, won 0",
        "4 up: 20 to 10, won 0",
        "4 up: 20 to 16, won 0",
        "5 up: 20 to 16, won 0",
        "5 up: 20 to 24, won 0",
        "5 up: 20 to 24, won 1",
    ]
    assert you.page.evaluate("moved")
    expect(you.page.get_by_role("log").locator("p")).to_have_text(
        [
            "You: 10 of spades. Total 10.",
            "Dealer: king of hearts. Total 10.",
            "You: queen of diamonds. Total 20.",
            "Dealer: face-down card. Total 10.",
            "Dealer turns over the 6 of clubs. Total 16.",
            "Dealer: 8 of diamonds. Total 24.",
            "You: Win.",
        ]
    )


def test_nothing_moves_with_quick_deals_or_reduced_motion(visit):
    quick, still = visit("classic", quick=False), visit("classic", quick=False)
    quick.preferences("Game").get_by_label("Quick deals").check()
    still.page.emulate_media(reduced_motion="reduce")
    for you in (quick, still):
        you.page.evaluate(WATCH)
        you.press("Escape Enter s")
        assert (you.moves_sent, you.page.evaluate("moved")) == (["deal", "stay"], False)


def test_input_is_not_queued_behind_a_slow_reply(visit):
    you = visit("classic", "2S KH 3D 9C 4H 5S").press("Enter")
    held = you.hold("**/hit")
    for key in "hhs":
        you.page.keyboard.press(key)
    you.dealer.click()
    expect(you.button("Hit Me")).to_be_disabled()
    you.cards().hover()
    you.page.mouse.down()
    you.until(lambda: held)
    assert held[0].request.headers["if-match"] == '"1"'
    held[0].continue_()
    you.settle().page.mouse.up()
    assert (you.settle().moves_sent, you.game["hands"][0]["total"]) == (["deal", "hit"], 9)


def test_each_split_hand_has_a_wager_a_total_and_then_a_result(visit):
    you = visit("vegas-strip", f"{FOUR_EIGHTS} 10H 10D 9S 5S KS 2D", quick=False)
    animate_quickly(you)
    you.chip(5).click()
    you.press("Enter p p p d")
    expect(you.page.locator("#hands [aria-current]")).to_have_accessible_name("Your hand 2")
    expect(you.page.locator("#hands .wager")).to_have_text(["Bet 10", "Bet 5", "Bet 5", "Bet 5"])
    you.press("s s h")
    expect(you.page.locator("#hands .tag")).to_have_text(["21 Win +10", "18 Push", "17 Loss −5", "23 Bust −5"])
    expect(you.page.locator("#verdict")).to_contain_text("You break even")
    assert [you.names(you.cards(hand))[0] for hand in range(4)] == [
        f"8 of {suit}" for suit in ("spades", "clubs", "hearts", "diamonds")
    ]


def test_insurance_is_asked_on_the_felt(visit):
    you = visit("vegas-strip", f"10S AH 9D KC {ACE_UP} {ACE_UP} AS AD KS KD")
    question = you.page.get_by_role("region", name="Insurance")
    you.chip(25).click()
    you.press("Enter")
    expect(you.dialog).to_have_count(0)
    question.get_by_role("button", name="Insure").click()
    expect(you.status).to_have_text("Dealer has blackjack. Insurance pays 25. You break even.")
    you.press("Enter")
    question.get_by_role("button", name="Decline").click()
    expect(question).to_be_hidden()
    you.settle().press("s Enter i")
    expect(you.page.locator("#hands .spot")).to_have_text("Insurance −12.5")
    you.press("s Enter n")
    expect(you.status).to_have_text("Both have blackjack. Push.")


def test_a_bet_can_be_typed_lowered_and_cleared_within_the_limits(visit):
    you = visit("reno", "AS 9H KD 9C", rules={"min_bet": 5, "max_bet": 200})
    for typed in ("5000", "0", "12.5", ""):
        you.bet.fill(typed)
        you.button("Deal Hand").click()
        expect(you.status).to_have_text("Bets from 5 to 200 here, in whole chips. Change your bet.")
        expect(you.bet).to_have_value(typed)
        expect(you.bet).to_have_attribute("aria-invalid", "true")
    assert you.press("Enter").moves_sent == []
    you.bet.fill("126")
    you.press("Enter")
    for bet in ("125", "100", "75"):
        you.page.get_by_role("button", name="Lower the bet").click()
        expect(you.bet).to_have_value(bet)
    you.chip(100).click(click_count=2)
    expect(you.status).to_contain_text("Bets from 5 to 200 here. Your bet is 200.")
    you.page.get_by_role("button", name="Clear the bet").click()
    expect(you.bet).to_have_value("5")
    you.bet.fill("15")
    you.button("Deal Hand").click()
    expect(you.status).to_have_text("Blackjack! You win 22.5.")
    expect(you.page.locator("#balance")).to_have_text("+22.5")


def test_the_odds_are_left_of_the_dealer_with_the_best_move_marked(visit):
    you = visit("vegas-strip", SIXTEEN_AGAINST_TEN)
    you.press("Enter").preferences("Game").get_by_label("Show probabilities").check()
    you.press("Escape")
    expect(you.page.locator("#move-values li")).to_have_text(
        ["Surrender −50.00% (best)", "Hit −53.47%", "Stay −54.10%", "Double −106.94%"]
    )
    expect(you.page.locator("#dealer-odds li")).to_have_text(
        ["17 12.2%", "18 12.2%", "19 12.2%", "20 36.7%", "21 3.8%", "Bust 23.0%"]
    )
    odds = you.page.locator("#odds").bounding_box()
    assert odds["x"] + odds["width"] < you.dealer.bounding_box()["x"]
    you.press("s")
    expect(you.page.locator("#move-values li")).to_have_count(0)
