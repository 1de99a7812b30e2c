from playwright.sync_api import expect

from tests.browser.visitor import SIXTEEN_AGAINST_TEN, TWENTY_AGAINST_NINETEEN, new_name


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
