"""Several boxes, side bets, and the decisions offered box by box."""

from playwright.sync_api import expect

from tests.browser.visitor import SIXTEEN_AGAINST_TEN, THREE_BOXES


def staked(you):
    return [(box["bet"], {side["name"]: side["bet"] for side in box["side_bets"]}) for box in you.game["boxes"]]


def test_three_boxes_are_played_paid_reviewed_and_bet_again(visit):
    you = visit("american", THREE_BOXES, chips=1000)
    you.stake("10 5 2", "25", "15 0 3")
    expect(you.page.locator("#total")).to_have_text("In all 60")
    expect(you.button("Deal Hand")).to_be_enabled()
    expect(you.page.get_by_role("button", name="Add a box")).to_be_hidden()
    bets = [(10, {"21+3": 5, "lucky-lucky": 2}), (25, {}), (15, {"lucky-lucky": 3})]

    you.press("Enter")
    assert staked(you) == bets
    expect(you.page.locator("#bankroll")).to_have_text("940")
    expect(you.box(1).locator(".spot")).to_have_text(["21+3 Flush +25", "Lucky Lucky −2"])
    expect(you.page.get_by_role("log")).to_contain_text("21+3 on box 1: Flush pays 5 to 1.")
    you.press("s p")
    expect(you.status).to_contain_text("Box 2, hand 1 of 2 has 11, dealer shows 6.")
    you.press("d s s")
    expect(you.status).to_have_text("Dealer busts with 26. Side bets pay 20. You win 120.")
    expect(you.box(2).locator(".tag")).to_have_text(["21 Win +50", "17 Win +25"])

    history = you.choose("Learn", "History")
    expect(history.locator(".round summary")).to_contain_text("Box 1: 21+3 (Flush) +25 chips, Lucky Lucky −2 chips")
    history.locator(".round summary").click()
    expect(history.locator(".round .decision > :first-child")).to_have_text([f"Box {box}" for box in "12223"])

    you.reload().page.get_by_role("button", name="Clear the bet").click()
    expect(you.page.locator("#hands .wager")).to_have_text(["Bet 25", "Bet 15"])
    you.choose("Play", "Rebet")
    expect(you.page.locator("#hands .wager")).to_have_count(3)
    assert staked(you.press("Enter")) == bets


def test_boxes_and_side_bets_by_keys_alone(visit):
    you = visit("macau")
    you.press("2 0 Enter ArrowRight 5 Enter b ArrowRight ArrowRight 3 Enter ArrowLeft ArrowLeft 7 Enter Enter")
    assert staked(you) == [(20, {"perfect-pairs": 5}), (7, {"lucky-ladies": 3})]


def test_surrender_and_insurance_are_offered_box_by_box_and_survive_a_reload(visit):
    you = visit("vegas-strip", "10S 9S AH 6D 9D 7C", rules={"surrender_timing": "early"}, odds=True)
    asked = you.page.locator(".box:has([aria-current])")
    question = you.page.locator(".question:visible")
    you.stake("10", "30").press("Enter")
    expect(question).to_contain_text("Surrender box 1?")
    expect(you.page.locator("#move-values .top")).to_contain_text("Surrender")
    lit = you.choose("Learn", "Strategy Chart").locator("td[aria-current]")
    expect(lit).to_have_accessible_name("surrender, else hit")
    you.press("Escape")
    question.get_by_role("button", name="Surrender").click()
    expect(question).to_contain_text("Surrender box 2?")
    expect(you.reload().status).to_have_text("Box 2 has 18, dealer shows an ace. Surrender or decline?")
    expect(asked).to_have_accessible_name("Box 2")
    expect(you.box(1).locator(".tag")).to_have_text("16 Surrender")
    you.press("n")
    expect(question).to_contain_text("Insure box 2? Costs 15.")
    expect(asked).to_have_accessible_name("Box 2")
    you.press("i")
    expect(you.reload().box(2).locator(".spot")).to_have_text("Insurance −15")
    expect(you.box(1).locator(".spot")).to_have_count(0)


def test_a_spot_shows_its_pay_table_and_its_edge_for_the_cards_left(visit, server):
    you = visit("american", SIXTEEN_AGAINST_TEN)
    offered = {side["name"]: side for side in server.http.get("/side-bets").json()["side_bets"]}
    asked = you.hold("**/outlook")
    spot, table = you.spot(1, "21+3"), you.page.get_by_role("region", name="Pay table")
    spot.click()
    lines = [f"{line['label']} {line['pays']} to 1" for line in offered["21+3"]["results"]]
    expect(table.get_by_role("listitem")).to_have_text(lines)
    assert asked == []

    you.preferences("Game").get_by_label("Show probabilities").check()
    you.press("Escape").until(lambda: asked)
    asked[0].abort()
    expect(spot).to_contain_text("EV …")
    you.until(lambda: asked[1:])
    asked[1].continue_()
    expect(spot).to_contain_text("EV −4.62%")
    expect(table).to_contain_text("House edge 4.62% for the cards left")

    you.chip(5).click()
    you.press("Enter s").until(lambda: asked[2:])
    expect(spot).to_contain_text("EV …")
    asked[2].continue_()
    ev = you.request("GET", "/outlook").json()["side_bets"][0]["ev"]
    expect(spot).to_contain_text(f"EV −{-ev:.2%}")
    assert len(asked) == 3


def test_an_interrupted_deal_keeps_its_bets_and_is_made_once(visit):
    you = visit("american", THREE_BOXES, chips=100).stake("10 5", "20", "30")
    you.drop("**/deal", times=1)
    you.press("Enter")
    expect(you.notice).to_contain_text("Your last move (deal) was not made.")
    you.intercept("**/deal", lambda route: (route.fetch(), route.abort()))
    you.press("Enter")
    expect(you.notice).to_contain_text("Your last move (deal) was made.")
    expect(you.spot(1, "21+3")).to_contain_text("Flush +25")
    assert staked(you) == [(10, {"21+3": 5}), (20, {}), (30, {})]


def test_macau_takes_original_bets_only_and_says_so(visit):
    you = visit("macau", "8S KH 8D 3S 9D 10C AH").stake("10").press("Enter p d s")
    expect(you.status).to_have_text("Dealer has blackjack, and takes original bets only. You lose 10.")
    expect(you.page.locator("#hands .tag")).to_have_text(["20 Loss −10", "18 Push"])
    contents = you.choose("Help", "Contents")
    expect(contents).to_contain_text("takes only each box’s original bet.")
    expect(contents).to_contain_text("Early surrender gives back half the bet, but is not offered against an ace.")
    expect(contents).to_contain_text("Perfect pair pays 25 to 1.")


def test_a_six_card_charlie_is_named_by_its_length(visit):
    you = visit("classic", "2S KH 2D 9C 2H 3S 3D 3H", rules={"charlie_cards": 6}).press("Enter h h h h")
    expect(you.status).to_have_text("You hold six cards. You win.")
    expect(you.page.locator("#hands .tag")).to_have_text("15 Six cards")
    expect(you.page.locator("#print")).to_contain_text("Six cards win")
