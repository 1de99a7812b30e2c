import csv
import json
import re

from playwright.sync_api import expect

from tests.browser.rooms import Room, wait_for_turn
from tests.browser.visitor import SIXTEEN_AGAINST_TEN, TWENTY_AGAINST_NINETEEN, new_name


def bets(value):
    return f"{value:+.2f}".replace("-", "−")


def play(you, rounds, basic_strategy=False):
    """Plays rounds through the API and reloads the page. By default it always stays."""
    request = you.requester()
    for _ in range(rounds):
        game = request("POST", "/deal").json()
        while game["phase"] != "finished":
            passive = "stay" if "stay" in game["allowed_actions"] else "decline"
            move = request("GET", "/odds").json()["basic"] if basic_strategy else passive
            game = request("POST", f"/{move}").json()
    return you.reload()


def download(you):
    with you.page.expect_download() as file:
        you.page.get_by_role("button", name="Download CSV").click()
    return list(csv.DictReader(file.value.path().read_text("utf-8-sig").splitlines()))


def test_history_shows_each_decisions_cost_and_separates_luck_from_skill(visit):
    you = visit("vegas-strip", f"{SIXTEEN_AGAINST_TEN} {TWENTY_AGAINST_NINETEEN} AS 9H KD 9C {SIXTEEN_AGAINST_TEN}")
    expect(you.choose("Learn", "History")).to_contain_text("No rounds yet")
    history = you.press("Escape Enter s Enter s Enter").choose("Learn", "History")
    timeline = you.request("GET", "/review?standard=basic").json()["timeline"]
    own = sum(each["own_play"] for each in timeline)
    expect(history.locator("#history .figures dd")).to_have_text(["50%", "−0.04 bets", f"{bets(1.5 - own)} bets"])
    expect(history.locator("figcaption b").first).to_have_text("+1.50 bets")
    assert history.locator("#plot .result").get_attribute("d").count("L") == 3
    [row] = (row for row in download(you) if row["mistakes"] != "0")
    assert (round(float(row["cost"]), 2), row["wrong_moves"], row["right_moves"]) == (0.04, "stay", "surrender")

    rounds = history.locator(".round")
    expect(rounds.locator("summary strong")).to_have_text(["You win 1.5 chips", "You win 1 chip", "You lose 1 chip"])
    expect(rounds.locator("mark")).to_have_count(1)
    for at, told in enumerate(
        ["nothing to decide", "You chose stay. The best move.", "Basic strategy says surrender. Cost: 4.1%"]
    ):
        rounds.nth(at).locator("summary").click()
        expect(rounds.nth(at)).to_contain_text(told)
    history.get_by_text("Costliest mistakes").click()
    assert you.names(history.locator("#worst")) == ["10 of spades", "6 of diamonds", "king of hearts"]
    expect(history.locator("#worst .values")).to_contain_text(re.compile("share of the bet.*Surrender.*−50.00%"))
    today = you.page.evaluate("new Date().toLocaleDateString('en', { dateStyle: 'medium' })")
    expect(history.locator("#worst")).to_contain_text(f"Round 1 · Vegas Strip · {today}")

    # Expanded rounds stay open while a new round is played, here or in a room.
    you.request("POST", "/deal")
    you.refocus()
    expect(you.status).to_contain_text("You have 16")
    expect(history.locator(".round[open]")).to_have_count(3)


def test_basic_strategy_play_has_mistakes_only_under_the_perfect_standard(visit, server):
    you = visit()
    game = server.http.post("/games", json={"table": "vegas-downtown", "seed": "trip"}).json()["id"]
    you.page.evaluate(
        "([key, seat]) => localStorage.setItem(key, seat)", [f"blackjack {server.url}/", json.dumps({"game": game})]
    )
    history = play(you, 200, basic_strategy=True).choose("Learn", "History")
    expect(history.locator("#history .figures dd")).to_contain_text(["100%", "0.00"])
    expect(history.locator("#worst")).to_be_hidden()
    assert {row["mistakes"] for row in download(you)} == {"0"}

    history.get_by_role("button", name="Change").click()
    you.page.locator("[name=standard][value=perfect]").check()
    you.press("Escape")
    history.get_by_text("Costliest mistakes").click()
    expect(history.locator("#worst .decision")).to_contain_text(["was best for the cards left"] * 10)


def test_the_download_matches_the_scope_on_screen_and_old_mistakes_stay_marked(visit):
    you = play(visit("classic", name=new_name()), 218)
    you.request("POST", "/new")
    history = play(you, 2).choose("Learn", "History")
    rounds = history.locator(".round")
    expect(rounds).to_have_count(2)
    assert len(download(you)) == 2

    history.get_by_label("Show").select_option("All my rounds")
    for shown in range(20, 220, 20):
        expect(rounds).to_have_count(shown)
        history.get_by_text("Older Rounds").dispatch_event("click")
    expect(rounds).to_have_count(220)
    marked = rounds.evaluate_all("rounds => rounds.map((round) => !!round.querySelector('mark'))")
    rows = sorted(download(you), key=lambda row: row["finished_at"], reverse=True)
    assert marked == [row["mistakes"] != "0" for row in rows]
    assert any(marked[200:])


def open_round(you):
    """Deals until there is something to decide."""
    while you.request("POST", "/deal").json()["phase"] == "finished":
        pass
    return you.reload()


def test_moves_made_automatically_on_leaving_a_round_are_not_graded(visit):
    you = visit("classic", name=new_name())
    open_round(you).press("Shift+N").confirm("New Game").settle()
    expect(you.choose("Learn", "History")).to_contain_text("No rounds yet in this game.")
    open_round(you).preferences("Rules").get_by_role("button", name="Reno").click()
    you.confirm("Change Table")
    expect(you.page.locator("#table-name")).to_contain_text("Reno")
    open_round(you.settle()).press("Shift+Q").confirm("Quit")
    expect(you.status).to_contain_text("Final score")

    history = you.choose("Learn", "History")
    left = history.locator(".round", has_text="Played out for you")
    expect(left).to_have_count(3)
    for each in left.all():
        each.locator("summary").click()
        expect(each).to_contain_text("was played for you. It counts as no mistake.")
    expect(history).not_to_contain_text("You chose")
    expect(history.locator("mark")).to_have_count(0)


def test_a_new_round_in_a_room_is_added_without_disturbing_the_expanded_one(visit, server):
    room = Room(server, "simple", "10S 10H KH 9D 8D 9C  10D 10C KS 9H 8H 9S")
    you, friend = room.join(visit), room.seat().play("deal")
    wait_for_turn(you.press("Enter")).press("s")
    friend.play("stay deal")
    expect(you.page.locator("#verdict")).to_be_visible()
    wait_for_turn(you.press("Enter")).press("s")
    rounds = you.choose("Learn", "History").locator("details.round")
    rounds.locator("summary").click()
    expect(rounds.locator(".decision")).to_be_visible()
    friend.play("stay")
    expect(rounds).to_have_count(2)
    expect(rounds.last.locator("summary")).to_be_focused()
    expect(rounds.last.locator(".decision")).to_be_visible()


def test_rounds_name_their_bonuses_redoubles_and_rescues(visit):
    you = visit("spanish-21", "6S 9H 7S 9C 8S 5S KH 4D 9C 2H 3H").press("Enter h Enter d d r")
    rounds = you.choose("Learn", "History").locator(".round")
    expect(rounds).to_contain_text(["You: 14, doubled twice, rescued", "Bonus: 6-7-8 of spades pays 3 to 1"])
    rounds.first.click()
    expect(rounds.locator(".decision strong")).to_contain_text(["double.", "redouble.", "rescue."])


def test_a_round_shows_free_bets_a_push_on_22_and_both_exposed_cards(visit):
    exposed = {"dealer_cards_exposed": True, "insurance": False}
    you = visit("free-bet", "8S 6H 8D KC 3H 9D KD 6S", rules=exposed).press("Enter p d s")
    played = you.choose("Learn", "History").locator(".round")
    expect(played).to_contain_text(re.compile("22 pushes.*Hand 2: 18, free bet of 1"))
    played.click()
    expect(played.locator(".decision strong")).to_contain_text(["free split.", "free double.", "stay."])
    assert you.names(played.locator(".decision").last)[2:] == ["6 of hearts", "king of clubs"]
