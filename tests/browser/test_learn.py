import re

from playwright.sync_api import expect

from tests.browser.visitor import SIXTEEN_AGAINST_TEN, TWENTY_AGAINST_NINETEEN, new_name

KEYS = {"hit": "h", "stay": "s", "double": "d", "split": "p", "surrender": "r"}
FOUR_FIVES = "5S 5H 5D 5C 4H 4D 3S"


def bets(value):
    return f"{value:+.2f}".replace("-", "−")


def test_history_prices_each_decision_and_tells_luck_from_skill(visit):
    you = visit("vegas-strip", f"{SIXTEEN_AGAINST_TEN} {TWENTY_AGAINST_NINETEEN} AS 9H KD 9C")
    expect(you.choose("Learn", "History")).to_contain_text("No rounds yet")
    history = you.press("Escape Enter s Enter s Enter").choose("Learn", "History")
    timeline = you.ask("GET", "/review").json()["timeline"]
    own = sum(each["own_play"] for each in timeline)
    expect(history.locator(".figures dd")).to_have_text(["50%", "−0.04", bets(1.5 - own)])
    expect(history.locator("figcaption b").first).to_have_text("+1.50")
    assert history.locator("#plot .result").get_attribute("d").count("L") == 3
    expect(history.get_by_role("button", name="Download")).to_be_hidden()

    rounds = history.locator(".round")
    expect(rounds.locator("summary strong")).to_have_text(["You win 1.5", "You win 1", "You lose 1"])
    expect(rounds.locator("mark")).to_have_count(1)
    for at, told in enumerate(
        ["nothing to decide", "You chose stay. The best move.", "Surrender was best. Cost: 4.1%"]
    ):
        rounds.nth(at).locator("summary").click()
        expect(rounds.nth(at)).to_contain_text(told)
    history.get_by_text("Dearest mistakes").click()
    assert you.names(history.locator("#worst")) == ["10 of spades", "6 of diamonds", "king of hearts"]


def test_a_players_rounds_outlive_their_game_and_can_be_downloaded(visit):
    you = visit().sign_in(new_name())
    for move in ["deal", "stay"] * 23:
        you.ask("POST", f"/{move}").raise_for_status()
    history = you.reload().press("Shift+Q").choose("Learn", "History")
    expect(history.locator(".round")).to_have_count(20)
    history.get_by_role("button", name="Older Rounds").click()
    expect(history.locator(".round")).to_have_count(23)
    history.locator(".round summary").last.click()
    expect(history.locator(".round").last).to_contain_text("You chose stay.")
    with you.page.expect_download() as download:
        history.get_by_role("button", name="Download CSV").click()
    assert len(download.value.path().read_text("utf-8").splitlines()) == 1 + 23


def test_the_chart_is_the_servers_with_the_hand_at_hand_lit(visit, server):
    you = visit("vegas-strip", SIXTEEN_AGAINST_TEN).press("Enter")
    chart = you.choose("Learn", "Strategy Chart")
    shoe = server.http.post("/analysis/shoe", json={"table": "vegas-strip"}).json()
    expect(chart).to_contain_text(f"House edge {-shoe['ev']:.2%}")
    shown = chart.locator("td[data-move]").evaluate_all("cells => cells.map((cell) => cell.firstChild.textContent[0])")
    cells = [cell for rows in shoe["chart"].values() for row in rows.values() for cell in row.values()]
    assert shown == [KEYS[cell[0]].upper() for cell in cells]
    sixteen = chart.get_by_role("table", name="Hard").locator("tr", has=you.page.get_by_text("16", exact=True))
    expect(sixteen.locator("td").nth(8)).to_have_attribute("aria-current", "true")
    expect(chart.locator("td[aria-current]")).to_have_accessible_name("surrender, else hit")
    expect(chart.locator("td.differs")).to_have_count(0)


def test_the_chart_for_the_cards_left_marks_what_differs_and_prints_on_one_page(visit):
    you = visit("reno", f"{FOUR_FIVES} {SIXTEEN_AGAINST_TEN}").press("Enter h s Enter")
    chart = you.choose("Learn", "Strategy Chart")
    chart.get_by_label("Cards now left").check()
    expect(chart.get_by_role("status")).to_contain_text("For the cards left before this deal")
    expect(chart.locator("td.differs[aria-current]")).to_have_accessible_name("stay; with a full shoe, hit")
    you.page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    chart.get_by_role("button", name="Print").click()
    assert you.page.evaluate("printed")
    for paper in ({"format": "A4"}, {"format": "Letter"}, {"format": "Letter", "landscape": True}):
        pdf = you.page.pdf(margin=dict.fromkeys(("top", "right", "bottom", "left"), "1cm"), **paper)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    you.page.emulate_media(media="print")
    expect(you.page.get_by_role("main")).to_be_hidden()
    assert chart.locator(".content").evaluate("all => all.scrollHeight <= all.clientHeight")


def test_the_chart_says_when_the_cards_left_will_not_do(visit):
    due = visit("reno", SIXTEEN_AGAINST_TEN, rules={"penetration": 0}).press("Enter s")
    few = visit("classic")
    while few.game["deck"]["remaining"] > 24:
        few.play_out()
    for you, why in [(due, "A shuffle is due"), (few, "too few for a chart")]:
        chart = you.choose("Learn", "Strategy Chart")
        chart.get_by_label("Cards now left").check()
        expect(chart.get_by_role("status")).to_contain_text(why)
        expect(chart.get_by_role("table")).to_have_count(3)


def test_practice_answers_at_once_and_brings_a_missed_hand_back(visit):
    you = visit("vegas-strip")
    practice = you.choose("Learn", "Practice")
    verdict = practice.locator("#practice-verdict")
    expect(verdict).to_have_text("What is the best move?")
    with you.page.expect_response("**/practice?*kind=pairs*") as reply:
        practice.get_by_label("Hands").select_option("Pairs")
    missed, second, third = reply.value.json()["questions"][:3]
    expect(verdict).to_be_visible()
    hand = you.names(practice.locator(".sample"))

    you.press(KEYS[min(missed["ev"], key=missed["ev"].get)])
    expect(verdict).to_contain_text(f"No. {missed['best'].capitalize()} beats")
    expect(practice.locator("#practice-values li")).to_have_count(len(missed["ev"]))
    for question in (second, third):
        you.press(f"Enter {KEYS[question['best']]}")
        expect(verdict).to_contain_text("Right.")
    you.press("Enter")
    assert you.names(practice.locator(".sample")) == hand
    practice.locator(f"button[value={missed['best']}]").click()
    expect(practice.locator("#practice-score")).to_have_text("3 of 4 right")
    assert you.moves_sent == []


def test_past_mistakes_are_practised_until_they_are_right(visit):
    you = visit("vegas-strip", SIXTEEN_AGAINST_TEN).press("Enter s")
    practice = you.choose("Learn", "Practice")
    with you.page.expect_response("**/review"):
        practice.get_by_label("Hands").select_option("My past mistakes")
    expect(practice.get_by_role("img", name="king of hearts")).to_be_visible()
    you.press("h Enter")
    expect(practice).to_contain_text("You missed this one before")
    you.press("r Enter")
    expect(practice).to_contain_text("You have put every one of them right.")


def test_practice_follows_custom_rules(visit):
    you = visit("vegas-strip", rules={"surrender": False, "double": "none", "max_hands": 1})
    expect(you.choose("Learn", "Practice").locator("#practice-moves button")).to_have_text(["Hit MeH", "StayS"])


def test_the_count_follows_the_cards_shown(visit):
    you = visit("reno", FOUR_FIVES)
    you.choose("Learn", "Show Count")
    count = you.press("Enter").page.get_by_role("region", name="Count")
    expect(count.locator("dd")).to_have_text(["+3", "+3.2"])
    left = ["2 4", "3 4", "4 4", "5 1", "6 4", "7 4", "8 4", "9 4", "10 16", "A 4"]
    expect(count.get_by_role("listitem")).to_have_text(left)
    you.choose("Learn", "Show Count")
    expect(count).to_be_hidden()


def test_the_quiz_hides_the_count_and_asks_for_it_between_rounds(visit):
    you = visit("vegas-strip", " ".join([SIXTEEN_AGAINST_TEN] * 4), count=True)
    count = you.page.get_by_role("region", name="Count")
    count.get_by_label("Quiz me").click()
    for answer, told in [("-1", "Right."), ("5", "No, it is −2."), ("", None)]:
        you.press("Enter")
        expect(count.locator("dd")).to_have_text(["?", "?"])
        expect(count.get_by_role("listitem")).to_have_count(0)
        you.press("s")
        expect(count.get_by_label("Your count?")).to_be_focused()
        you.page.keyboard.type(answer)
        you.press("Enter")
        if told:
            expect(count.get_by_role("status")).to_have_text(told)
    assert you.game["round"] == 4
