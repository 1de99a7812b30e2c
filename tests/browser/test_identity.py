"""Who is playing which game: across tabs, devices, sign-ins and outages."""

from playwright.sync_api import expect

from tests.browser.visitor import SIXTEEN_AGAINST_TEN, bearer, new_name

LOW_CARDS = "2S KH 3D 9C 4H 5S"


def hands_recorded(server, name):
    record = server.http.get(f"/players/{name}").json()
    return record["wins"] + record["losses"] + record["pushes"]


def open_a_hand(server, token, table="classic"):
    """Deals a ranked round as if on another device. At Classic, no round ends on the deal."""
    game = server.http.post("/games", json={"table": table}, headers=bearer(token)).json()
    return server.http.post(f"/games/{game['id']}/deal", headers=bearer(token)).json()


def test_a_player_returns_to_an_open_hand_after_the_token_expires_and_on_any_device(visit, server):
    name = new_name()
    you = visit("vegas-strip", SIXTEEN_AGAINST_TEN, name=name)
    you.bet.fill("500")
    you.press("Enter Enter")
    server.http.delete("/me/token", headers=bearer(you.identity["token"])).raise_for_status()
    you.reload()
    expect(you.notice).to_contain_text("Your sign-in has ended")
    assert you.game["player"] is None
    you.badge.click()
    expect(you.dialog.get_by_label("Name", exact=True)).to_have_value(name)
    you.press("Enter")
    for device in (you, visit().sign_in(name)):
        expect(device.notice).to_have_text("You have a hand open. Here it is.")
        expect(device.status).to_contain_text(f"Welcome, {name}. You have 16")
        expect(device.page.locator("#hands .wager")).to_have_text("Bet 500")


def test_a_deal_never_forfeits_a_hand_elsewhere_and_a_forfeited_hand_is_reported(visit, server):
    name = new_name()
    you = visit("reno", name=name)
    token = you.identity["token"]
    elsewhere = open_a_hand(server, token)
    you.press("Enter")
    expect(you.notice).to_have_text("You have a hand open. Here it is.")
    assert (you.identity["game"], you.moves_sent, hands_recorded(server, name)) == (elsewhere["id"], [], 0)

    later = open_a_hand(server, token)
    you.refocus()
    expect(you.notice).to_contain_text("Your hand at Classic was played out for you.")
    assert you.identity["game"] == later["id"]
    expect(you.reload().notice).to_be_empty()

    you.press("Shift+N").confirm("New Game")
    expect(you.status).to_contain_text("New game.")
    expect(you.notice).to_contain_text("played out for you")
    assert hands_recorded(server, name) == 2


def test_signing_out_offline_takes_effect_and_reaches_the_server_later(visit, server):
    name = new_name()
    you = visit("classic", name=name).press("Enter")
    token, game = you.identity["token"], you.identity["game"]
    you.drop("**/*")
    you.sign_out()
    expect(you.badge).to_have_text("Enter your name")
    expect(you.notice).to_contain_text("You are signed out on this computer.")
    expect(you.page.locator(".hand .card")).to_have_count(0)
    assert server.http.get("/me", headers=bearer(token)).status_code == 200

    next_person = you.second_tab(closing_this=True)
    expect(next_person.badge).to_have_text("Enter your name")
    next_person.until(lambda: token not in next_person.page.evaluate("JSON.stringify(localStorage)"))
    assert server.http.get("/me", headers=bearer(token)).status_code == 401
    assert next_person.sign_in(name).identity["game"] == game


def test_other_tabs_and_their_dialogs_follow_the_player(visit, server):
    first, second = new_name(), new_name()
    you = visit("classic", name=first).play_out()
    history, player = you.second_tab(), you.second_tab()
    expect(history.choose("Learn", "History").locator(".round")).to_have_count(1)
    player.choose("Game", "Player…").get_by_text("Set a password").click()
    player.dialog.get_by_label("New password").fill("meant for the first")

    you.sign_out()
    expect(history.dialog).to_contain_text("No rounds yet")
    expect(history.notice).to_contain_text("signed out in another tab")
    expect(player.dialog.get_by_label("Name", exact=True)).to_be_visible()
    you.settle().sign_in(second)
    expect(player.dialog.get_by_role("heading", level=3)).to_have_text(second)
    expect(player.dialog.get_by_label("New password")).to_have_value("")
    expect(history.badge).to_have_text(f"{second} 0–0")
    expect(history.dialog.locator(".round")).to_have_count(0)


def test_other_tabs_follow_moves_quitting_and_starting_again(visit):
    name = new_name()
    you = visit("classic", LOW_CARDS, name=name).press("Enter")
    other = you.second_tab().press("Shift+Q")
    you.press("h")
    expect(other.status).to_contain_text("You have 9")
    expect(other.notice).to_contain_text("moved on in another tab")
    expect(other.dialog).to_have_count(0)

    you.press("s Shift+Q").confirm("Quit")
    farewell = other.page.get_by_role("region", name="Final score")
    expect(farewell).to_contain_text(f"you 0, dealer 1. You are still signed in as {name}.")
    you.press("Enter")
    expect(farewell).to_be_hidden()
    expect(other.button("Deal Hand")).to_be_enabled()

    you.press("Shift+Q")
    farewell.get_by_role("button", name="Sign Out").click()
    for tab in (you, other):
        expect(tab.badge).to_have_text("Enter your name")
        expect(tab.button("Deal Hand")).to_be_enabled()


def test_a_stale_window_asks_before_it_leaves_a_live_hand(visit, server):
    name = new_name()
    you = visit("classic", name=name)
    for recorded, leave in enumerate(
        [lambda: you.press("Shift+Q"), lambda: you.preferences("Rules").get_by_role("button", name="Reno").click()]
    ):
        you.request("POST", "/deal").raise_for_status()
        leave()
        expect(you.page.get_by_role("alertdialog")).to_contain_text("as if you had stayed")
        you.confirm("Keep Playing").press("Escape")
        assert (you.game["phase"], hands_recorded(server, name)) == ("playing", recorded)
        you.press("s")

    # A hand dealt after the page's last check is not played out either.
    game = you.identity
    held = you.hold(f"**/games/{game['game']}")
    you.preferences("Rules").get_by_role("button", name="Reno").click()
    checked = you.until(lambda: held)[0].fetch()
    you.request("POST", "/deal").raise_for_status()
    held[0].fulfill(response=checked)
    expect(you.page).to_have_title("Blackjack – Reno")
    you.settle()
    assert server.http.get(f"/games/{game['game']}", headers=bearer(game["token"])).json()["phase"] == "playing"


def test_the_table_says_when_a_game_is_unranked_and_custom_rules_are_not_inherited(visit):
    you = visit("reno", name=new_name())
    unranked = you.page.locator("#felt").get_by_text("Unranked")
    expect(unranked).to_be_hidden()
    you.choose("Game", "Restart Game")
    expect(unranked).to_be_visible()
    you.settle().press("Shift+N")
    expect(unranked).to_be_hidden()

    you.custom_rules().get_by_label("Decks", exact=True).fill("3")
    you.press("Enter")
    expect(you.page).to_have_title("Blackjack – Reno (custom)")
    expect(unranked).to_be_visible()
    you.sign_out()
    expect(you.status).to_contain_text("Signed out.")
    assert you.settle().sign_in(new_name()).game["ranked"]
    expect(you.page).to_have_title("Blackjack – Reno")


def test_a_tab_that_only_follows_a_move_does_not_rewrite_the_identity(visit):
    """Its copy may be stale, since another tab's write takes a moment to reach it."""
    you = visit("classic", LOW_CARDS).press("Enter")
    other = you.second_tab()
    other.page.evaluate("() => { window.written = []; Storage.prototype.setItem = (key) => written.push(key) }")
    you.press("h")
    expect(other.status).to_contain_text("You have 9")
    assert other.settle().page.evaluate("written") == []
