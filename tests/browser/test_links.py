"""Links to a table or a set of rules."""

from playwright.sync_api import expect

from tests.browser.visitor import SIXTEEN_AGAINST_TEN, new_name


def test_a_first_visit_starts_at_the_linked_game_and_a_reload_keeps_a_later_choice(visit, server):
    you = visit(url=f"{server.url}/?rules=2D+H17+DAS+75%")
    assert (you.game["rules"]["decks"], you.game["rules"]["penetration"], you.game["bankroll"]) == (2, 0.75, 1000)
    assert (you.identity["guestGames"], you.page.url) == ([you.game["id"]], f"{server.url}/")
    expect(you.notice).to_be_empty()
    you.preferences("Rules").get_by_role("button", name="Reno").click()
    expect(you.page.locator("#table-name")).to_contain_text("Reno")
    assert you.settle().reload().game["table"] == "reno"


def test_the_game_in_progress_waits_and_a_link_returns_to_it(visit, server):
    you = visit("reno", SIXTEEN_AGAINST_TEN).press("Enter")
    dealt = you.game
    you.open(f"{server.url}/?table=American")
    assert (you.game["table"], you.game["round"]) == ("american", 0)
    for _ in range(2):
        assert you.open(f"{server.url}/?table=reno").game == dealt


def test_a_link_asks_before_it_ends_a_ranked_hand(visit, server):
    you = visit("classic", name=new_name())
    while you.press("Enter").game["phase"] != "playing":
        pass
    dealt = you.game
    you.page.goto(f"{server.url}/?table=reno")
    assert you.confirm("Keep Playing").settle().game == dealt
    you.until(lambda: you.page.url == f"{server.url}/")
    you.page.goto(f"{server.url}/?table=reno")
    assert you.confirm("Change Table").settle().game["table"] == "reno"


def test_a_bad_link_is_explained_and_changes_nothing(visit, server):
    you = visit("reno").play_out()
    game = you.game
    for query, reason in [("table=<i>amercan", "no table '<i>amercan'"), ("rules=6D+XYZ", "XYZ"), ("rules={", "JSON")]:
        expect(you.open(f"{server.url}/?{query}").notice).to_contain_text(reason)
        assert you.game == game
    expect(you.open(f"{server.url}/?table=").notice).to_be_empty()


def test_a_link_is_followed_after_a_failure(visit, server):
    you = visit("classic")
    for route, table in [("**/rules", "reno"), ("**/games", "macau")]:
        you.drop(route, times=1)
        assert you.open(f"{server.url}/?table={table}").game["table"] == table
