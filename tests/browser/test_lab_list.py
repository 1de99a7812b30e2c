"""Learn → Lab, for a list of games."""

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.lab import Lab
from tests.browser.visitor import PHONE

MARKUP = "<img src=x onerror=alert(1)>"
GAMES = f"""Casino,Decks,Cut,Min,Max,Players,Rules
Small,6,1.5,$10,$20,3,"h17, ds, ls, rsa"
Unknown,6,2,$15,$100,5,<b>
{MARKUP},6,1,$25,"$2,000",2,"s17, ds, ls, rsa"
"""
RECORD_TEXTS = """(status) => {
    window.texts = [];
    new MutationObserver(() => texts.push(status.textContent)).observe(status, { childList: true });
}"""


def open_list(you):
    lab = Lab(you)
    lab.dialog.get_by_role("tab", name="A list of games").click()
    return lab, lab.dialog.locator("#lab-ranking tbody button:visible")


def test_a_list_is_ranked_outlasts_a_reload_and_opens_a_game_with_the_same_figures(visit):
    you = visit("classic", size=PHONE)
    lab, names = open_list(you)
    lab.upload("Games", GAMES.encode())
    expect(lab.field("Games")).to_have_value(GAMES)
    lab.field("Spread").fill("25-1,000")
    lab.run(until="Planned 2 games.")
    assert [asked["spread"] for asked in lab.asked] == [2, "25-1,000"]
    expect(names).to_have_text([MARKUP, "Small"])
    expect(lab.verdict).to_contain_text(f"The best game is {MARKUP}")
    expect(lab.dialog.locator("#lab-problems li")).to_contain_text(["Line 3:"])
    audit(you)

    win = lab.dialog.locator("#lab-ranking td b").first.inner_text()
    names.first.click()
    expect(lab.status).to_contain_text("Played")
    expect(lab.figure("Win an hour")).to_have_text(win)
    expect(lab.dialog.locator("#lab-game :checked")).to_have_text(MARKUP)

    you.reload().choose("Learn", "Lab").get_by_role("tab", name="A list of games").click()
    expect(names).to_have_text([MARKUP, "Small"])
    lab.field("Bankroll").fill("5000")
    expect(lab.verdict).to_contain_text("It is for your earlier list and choices, with a bankroll of 10,000.")


def test_a_list_waits_for_a_busy_or_lost_server_and_continues_where_it_stopped(visit):
    you = visit("classic")
    lab, names = open_list(you)
    lab.field("Games").fill(GAMES)
    too_often = {"status": 429, "headers": {"Retry-After": "1"}, "json": {"code": "too_many_requests"}}
    replies = [lambda route: route.fulfill(**too_often), lambda route: route.fallback()]
    you.intercept("**/plans", lambda route: replies.pop(0)(route) if replies else route.abort())
    you.intercept("**/files/games", lambda route: route.fulfill(**too_often), times=1)
    lab.status.evaluate(RECORD_TEXTS)
    lab.run(5000, until="The server cannot be reached. Trying again, with 1 of 2 games planned.")
    waits = [text for text in you.page.evaluate("texts") if "The server is busy. Going on within 1 second" in text]
    assert ["with 0 of 2 games planned" in text for text in waits] == [False, True]
    lab.press("Stop")
    expect(lab.status).to_have_text("Stopped after 1 of 2 games.")
    expect(names).to_have_text(["Small"])
    replies.extend([lambda route: route.fallback()] * 3)
    lab.run(5000, button="Continue", until="Planned 2 games.")
    assert [asked["others"] for asked in lab.asked] == [2, 1]

    for label, wrong in [("Boxes", "9"), ("Bankroll", "plenty"), ("Your index plays", "Hand,Upcard,Index\n16,T,soon")]:
        lab.choose(plays="own" if "plays" in label else "0").field(label).fill(wrong)
        lab.start(5000)
        expect(lab.error).to_contain_text(f"“{label}”: ")
        expect(names).to_have_count(2)
        lab.field(label).fill("1")


def test_a_file_that_is_too_large_or_not_utf_8_is_refused_before_any_upload(visit):
    you = visit("classic")
    lab, _ = open_list(you)
    sent = you.hold("**/files/games")
    for content, why in [(b"x" * 65_537, "too large: the limit is 64 KiB"), (GAMES.encode("utf-16"), "not UTF-8")]:
        lab.upload("Games", content)
        expect(lab.error).to_contain_text(f"“mine.csv” is {why}")
    lab.field("Games").fill("é" * 40_000)
    lab.start()
    expect(lab.error).to_contain_text("The text in “Games” is too large")
    assert sent == []

    you.page.unroute("**/files/games")
    lab.field("Games").fill("Nothing to see")
    lab.start()
    expect(lab.error).to_contain_text("“Games”: ")
    lab.field("Games").fill("Casino,Min,Rules\nNorth,5,xyz")
    lab.start()
    expect(lab.status).to_have_text("Planned 0 games.")
    expect(lab.dialog.locator("#lab-problems li")).to_contain_text(["Line 2:"])
