import re

from playwright.sync_api import expect

from tests.browser.visitor import SIXTEEN_AGAINST_TEN, new_name
from tests.servers import Server


def record(server, name):
    player = server.http.get(f"/players/{name}").json()
    return f"{name} {player['wins']}–{player['losses']}"


def test_a_new_name_starts_at_zero_keeps_its_record_and_is_remembered(visit, server):
    name = new_name()
    you = visit().sign_in(name)
    badge = you.badge
    expect(badge).to_have_text(f"{name} 0–0")
    you.play_out().press("Shift+N").confirm("New Game")
    assert record(server, name) != f"{name} 0–0"
    expect(badge).to_have_text(record(server, name))
    expect(you.page.locator("#scores dd:visible")).to_have_text(["0", "0"])
    you.reload()
    expect(badge).to_have_text(record(server, name))
    expect(visit().sign_in(name).page.locator("#player-name")).to_have_text(record(server, name))


def test_a_round_left_by_quitting_is_in_the_final_score_and_the_record(visit, server):
    name = new_name()
    you = visit(name=name).press("Enter Shift+Q")
    expect(you.dialog).to_contain_text("as if you had stayed")
    you.dialog.get_by_role("button", name="Quit").click()
    expect(you.status).to_contain_text("Final score")
    player = server.http.get(f"/players/{name}").json()
    assert player["wins"] + player["losses"] == 1
    expect(you.status).to_have_text(f"Final score: you {player['wins']}, dealer {player['losses']}.")
    expect(you.page.locator("#player-name")).to_have_text(record(server, name))


def test_a_password_is_set_changed_and_then_asked_for(visit, server):
    name = new_name()
    you = visit(name=name)
    dialog = you.choose("Game", "Player…")
    dialog.get_by_text("Set a password").click()
    expect(dialog.get_by_label("New password")).to_have_accessible_description(re.compile("If you forget it"))
    dialog.get_by_role("checkbox", name="Show it").check()
    expect(dialog.get_by_label("New password")).to_have_attribute("type", "text")
    for old, new, answer in [(None, "one", "Your password is set."), ("guess", "two", None), ("one", "two", "is set")]:
        if old:
            dialog.get_by_label("Old password").fill(old)
        dialog.get_by_label("New password").fill(new)
        you.press("Enter")
        expect(dialog.get_by_role("status" if answer else "alert")).to_contain_text(answer or "not your old password")
    token = you.identity["token"]
    dialog.get_by_role("button", name="Sign Out").click()
    expect(you.status).to_contain_text("Signed out.")
    assert server.http.get("/me", headers={"Authorization": f"Bearer {token}"}).status_code == 401
    assert you.game["player"] is None

    you.page.get_by_role("button", name="Enter your name").click()
    dialog.get_by_label("Name", exact=True).fill(name)
    you.press("Enter")
    password = dialog.get_by_label("Password", exact=True)
    expect(password).to_be_focused()
    password.fill("one")
    you.press("Enter")
    expect(dialog.get_by_role("alert")).to_have_text("That password is wrong.")
    expect(password).to_have_value("")
    password.fill("two")
    you.press("Enter")
    expect(you.status).to_contain_text(f"Welcome, {name}.")
    assert you.game["player"] == name


def test_a_password_typed_for_one_name_is_not_given_to_the_next(visit, server):
    taken, name = new_name(), new_name()
    server.http.post("/players", json={"name": taken, "password": "secret"}).raise_for_status()
    you = visit()
    dialog = you.choose("Game", "Player…")
    dialog.get_by_label("Name", exact=True).fill(taken)
    you.press("Enter")
    dialog.get_by_label("Password", exact=True).fill("a guess")
    dialog.get_by_label("Name", exact=True).fill(name)
    expect(dialog.get_by_label("Password", exact=True)).to_be_hidden()
    expect(dialog.locator(".error")).to_be_empty()
    you.press("Enter")
    expect(you.status).to_contain_text(f"Welcome, {name}.")
    assert not server.http.get(f"/players/{name}").json()["protected"]


def test_a_server_that_needs_passwords_asks_a_new_name_to_choose_one(visit):
    with Server("--no-open-names") as server:
        you = visit(at=server)
        dialog = you.choose("Game", "Player…")
        dialog.get_by_label("Name", exact=True).fill("Newcomer")
        you.press("Enter")
        expect(dialog.get_by_role("alert")).to_contain_text("Choose one for yours.")
        expect(dialog.locator("#password-advice")).to_be_visible()
        dialog.get_by_role("checkbox", name="Show it").check()
        expect(dialog.get_by_label("Password", exact=True)).to_have_attribute("type", "text")
        dialog.get_by_label("Password", exact=True).fill("secret")
        you.press("Enter")
        expect(you.status).to_contain_text("Welcome, Newcomer.")


def test_a_bad_name_is_explained_and_the_hand_stays(visit):
    you = visit("reno", SIXTEEN_AGAINST_TEN).press("Enter")
    you.choose("Game", "Player…").get_by_label("Name", exact=True).fill("a/b")
    you.press("Enter")
    expect(you.dialog.get_by_role("alert")).to_contain_text("no slash")
    assert you.game["phase"] == "playing"
    you.dialog.get_by_label("Name", exact=True).fill(new_name())
    you.press("Enter")
    expect(you.status).to_contain_text("Welcome")
    assert (you.game["table"], you.game["phase"]) == ("reno", "playing")


def test_a_server_closed_to_new_players_says_how_to_join(visit):
    with Server("--no-new-players") as club:
        you = visit(at=club)
        you.choose("Game", "Player…").get_by_label("Name", exact=True).fill("Newcomer")
        you.page.keyboard.press("Enter")
        expect(you.dialog.get_by_role("alert")).to_contain_text("takes no new players. Ask its host")
