from playwright.sync_api import expect

from tests.browser.visitor import bearer
from tests.servers import Server

MARKUP = "<img src=x onerror=alert(1)>"


def add_player(server, name, rounds):
    headers = bearer(server.http.post("/players", json={"name": name}).json()["token"])
    game = server.http.post("/games", headers=headers).json()["id"]
    for move in ["deal", "stay"] * rounds:
        server.http.post(f"/games/{game}/{move}", headers=headers).raise_for_status()


def test_high_scores_are_paged_and_escape_markup_in_names(visit):
    with Server() as server:
        you = visit(at=server).sign_in(MARKUP)
        expect(you.choose("Game", "High Scores")).to_contain_text("No one is here yet. Play a hand")
        you.dialog.get_by_label("Rank by").select_option("Win rate")
        expect(you.dialog).to_contain_text("No one is here yet. Play 100 hands")
        you.press("Escape").play_out()
        expect(you.choose("Game", "Player…").get_by_role("heading", level=3)).to_have_text(MARKUP)
        for number, rounds in enumerate([100, 0, *[1] * 10]):
            add_player(server, f"Player {number}", rounds)

        scores = you.press("Escape").choose("Game", "High Scores")
        rows = scores.locator("tbody tr")
        wins = server.http.get("/players/Player 0").json()["wins"]
        expect(rows).to_have_text([f"1Player 0{wins}{100 - wins}0{wins}.0%"])
        expect(scores.get_by_text("100 hands or more")).to_be_visible()

        scores.get_by_label("Rank by").select_option("Wins")
        expect(rows).to_have_count(10)
        own = scores.locator("[aria-current] th").all_inner_texts()  # the cards decide which page it is on
        scores.get_by_role("button", name="Next").click()
        expect(scores.get_by_role("status")).to_have_text("11–12 of 12")
        assert own + scores.locator("[aria-current] th").all_inner_texts() == [MARKUP]
        expect(scores.get_by_role("button", name="Next")).to_be_disabled()
        scores.get_by_label("Table").select_option("Reno")
        expect(scores).to_contain_text("No one is here yet")
