"""Making a room, sitting down, playing with others and leaving."""

from itertools import cycle, islice

from playwright.sync_api import expect

from tests.browser.rooms import TWO_SEATS, Room, seat, sit_down, wait_for_turn
from tests.browser.visitor import SIXTEEN_AGAINST_TEN, bearer, new_name

WITHOUT_CLIPBOARD = """() => {
    delete Navigator.prototype.clipboard;
    addEventListener("copy", () => (window.copied = getSelection().toString()));
}"""


def test_a_friend_joins_by_link_and_leaving_returns_to_the_solo_game(visit, server):
    host = visit("classic", SIXTEEN_AGAINST_TEN, rules={"decks": 2}).press("Enter")
    host.open(f"{server.url}/?api={server.url}/")
    assert not host.page.evaluate("performance.getEntries().some(({ name }) => name.includes('rooms'))")
    host.choose("Game", "Play with Others…").get_by_label("Time to decide").select_option("5 minutes")
    expect(host.dialog.get_by_role("combobox", name="Table").locator(":checked")).to_have_text("Vegas Strip")
    host.dialog.get_by_role("combobox", name="Table").select_option("Classic (your custom rules)")
    expect(host.dialog.get_by_label("Play a tournament")).to_be_disabled()
    host.dialog.get_by_label("List it").check()
    host.dialog.get_by_role("button", name="Make a Room").click()
    expect(seat(host, 0)).to_contain_text("You")
    expect(host.dialog).to_contain_text("blackjack --share")
    host.page.evaluate(WITHOUT_CLIPBOARD)
    host.dialog.get_by_role("button", name="Copy Link").click()
    expect(host.dialog).to_contain_text("Copied.")
    link = host.page.evaluate("copied")
    assert link == host.page.url
    assert "api=" in link
    host.press("Escape Enter")

    friend = visit(url=link)
    expect(friend.page.locator("#table-name")).to_contain_text("Classic (custom)")
    expect(seat(friend, 0).locator(".card").first).to_be_visible()
    sit_down(friend).button("Deal Hand").click()
    expect(seat(host, 1)).to_contain_text("Ready")
    for command in ("new", "restart", "shuffle", "quit", "addBox"):
        expect(friend.page.locator(f"[data-command={command}]:not([hidden])")).to_have_count(0)

    host.page.keyboard.press("Shift+Q")
    host.confirm("Leave Room")
    expect(host.status).to_contain_text("You have left the room. You have 16")
    expect(host.page.locator("#seats")).to_be_hidden()
    assert "room=" not in host.page.url
    expect(seat(friend, 0)).to_contain_text("Free seat")
    host.choose("Game", "Play with Others…").get_by_role("button", name="Watch").first.click()
    expect(seat(host, 1)).to_contain_text("Guest 2")


def test_three_browsers_play_four_rounds_while_one_reloads_and_one_goes_silent(visit, server):
    tens = cycle(rank + suit for rank in ("10", "J", "Q", "K") for suit in "SHDC")
    cards = " ".join(f"{' '.join(islice(tens, 7))} 9S" for _ in range(4))
    room = Room(server, "american", cards, turn_seconds=3)
    steady, reloading, silent = everyone = [room.join(visit) for _ in range(3)]

    def play(number, players):
        """On a slow machine anyone may time out, so press whichever key applies until the round is over."""

        def is_over():
            state = room.state
            if (state["round"], state["phase"] == "betting") >= (number, True):
                return True
            for you in players:
                you.page.keyboard.press("s" if state["round"] == number else "Enter")
            return False

        steady.until(is_over)

    play(1, everyone)

    expect(seat(reloading.reload(), 1)).to_contain_text("You")
    play(2, everyone)
    silent.until(lambda: silent.page.keyboard.press("Enter") or room.state["seats"][2]["bet"])
    play(3, [steady, reloading])
    expect(silent.notice).to_contain_text("Your time ran out")
    expect(seat(steady, 2)).to_contain_text("Away")
    play(4, [steady, reloading])
    expect(silent.status).to_have_text("You are sitting out. Deal to join the next round.")

    balances = [f"+{each['balance']}" for each in room.state["seats"][:3]]
    for you in everyone:
        expect(you.page.locator(".seat:not(.free) .balance b")).to_have_text(balances)
        assert "stay" in you.moves_sent
    silent.choose("Learn", "History").locator(".round summary").first.click()
    expect(silent.dialog.locator(".round").first).to_contain_text("Stay was played for you.")


def test_other_players_actions_do_not_reset_the_bet_the_hint_or_the_quiz(visit, server):
    room = Room(server, "american", f"{TWO_SEATS} {TWO_SEATS}")
    friend = room.seat("<b>Ann")
    you = room.join(visit, odds=True, count=True, quiz=True, warn=True, bankroll=300)
    expect(you.page.locator("#bankroll")).to_have_text("300")
    you.chip(25).click()
    friend.play("deal")
    expect(you.page).to_have_title("Your bet – Blackjack – American")
    expect(seat(you, 1).get_by_role("timer")).to_be_visible()
    you.chip(5).click()
    you.stake("30 5").press("Enter")
    expect(you.status).to_have_text("Waiting for <b>Ann.")
    expect(seat(you, 0).get_by_role("timer")).to_be_visible()
    expect(you.press("?").status).to_have_text("Hint: wait for your turn.")
    seat(you, 0).locator(".cards").click()

    friend.play("stay")
    expect(wait_for_turn(you).page).to_have_title("Your turn – Blackjack – American")
    expect(you.page.get_by_role("log")).to_contain_text("Your turn.")
    expect(you.press("?").status).to_contain_text("Hint: ")
    passer_by = room.seat()
    expect(seat(you, 2)).to_contain_text("Guest 3")
    expect(you.status).to_contain_text("Hint: ")
    expect(you.page.locator("#move-values .top")).to_be_visible()

    expect(you.press("s").status).to_contain_text("Side bets lose 5. You lose 35.")
    expect(you.status).not_to_contain_text("Played out")
    expect(you.page.locator("#warning")).to_contain_text("was better")
    expect(you.page).to_have_title("Blackjack – American")
    you.page.get_by_label("Running count?").fill("-2")
    you.chip(100).click()
    passer_by.leave()
    expect(seat(you, 2)).to_contain_text("Free seat")
    you.page.get_by_role("button", name="Check").click()
    expect(you.page.locator("#count-verdict")).to_have_text("Right.")
    expect(you.bet).to_have_value("100")
    assert you.moves_sent == ["deal", "stay"]


def test_a_newcomer_can_prepare_a_bet_during_a_round(visit, server):
    room = Room(server, "american", "2S KH 3D 9C 4H")
    friend = room.seat().play("deal")
    you = room.join(visit).stake("40 5")
    expect(you.dealer.locator("img")).to_have_count(2)
    friend.play("hit")
    expect(seat(you, 0).locator(".card")).to_have_count(3)
    expect(you.press("Enter").status).to_have_text("You are in for the next round. Waiting for Guest 1.")
    expect(you.spot(1, "21+3")).to_contain_text("5")
    assert room.state["seats"][1]["bet"] == 40
    expect(you.reload().spot(1)).to_contain_text("40")
    expect(you.spot(1, "21+3")).to_contain_text("5")


def test_a_waiting_seats_insurance_is_lost_at_the_peek_and_after_a_reload(visit, server):
    room = Room(server, "vegas-strip", "10S 10H AH 9S 6D 7C")
    friend = room.seat()
    you = room.join(visit)
    friend.play("deal")
    you.stake("20").press("Enter")
    friend.play("decline")
    wait_for_turn(you).press("i")
    insurance = you.page.locator("#hands .spot")
    expect(insurance).to_have_text("Insurance −10")
    expect(you.reload().status).to_have_text("Waiting for Guest 1.")
    expect(insurance).to_have_text("Insurance −10")


def test_bots_fill_the_table_and_delay_the_players_turn_by_under_a_second(visit, server):
    you = visit("reno")
    you.choose("Game", "Add Bots")
    expect(you.page.locator(".plate bdi")).to_have_text(["Bot 1", "Bot 2", "Bot 3", "Bot 4", "You"])

    you = Room(server, "american", "2S 3S 4S 5S 2H 3H 10S KH  2D 2C 3D 3C 4D 4C 6D 9C", bots=6).join(visit, quick=False)
    you.page.clock.install(time=0)
    you.page.clock.pause_at(3600)
    you.page.keyboard.press("Enter")
    expect(you.page.locator("#felt.dealing")).to_be_visible()
    expect(you.hands.locator("img")).to_have_count(0)
    you.page.clock.run_for(1000)
    wait_for_turn(you)


def test_another_seats_split_and_bust_are_animated_and_announced(visit, server):
    room = Room(server, "vegas-strip", "8S 10H 6H 8D 9D 10C  7S KS 3H")
    friend, you = room.seat(), room.join(visit, quick=False)
    friend.play("deal")
    you.press("Enter")
    friend.play("split hit")
    expect(seat(you, 0).locator(".tag")).to_have_text(["25 Bust", "11"])
    assert you.names(seat(you, 0)) == ["8 of spades", "7 of spades", "king of spades", "8 of diamonds", "3 of hearts"]
    expect(you.page.get_by_role("log")).to_contain_text("Guest 1 splits.Guest 1: 7 of spades. Total 15.")


def test_a_seat_that_is_out_of_chips_buys_in_again_and_keeps_its_place_under_a_name(visit, server):
    room = Room(server, "vegas-strip", SIXTEEN_AGAINST_TEN)
    you = room.join(visit, bankroll=20).stake("20").press("Enter s")
    you.page.get_by_role("button", name="Buy in again").click()
    expect(you.page.locator("#bankroll")).to_have_text("20")
    you.sign_in(name := new_name())
    assert [each["player"] for each in room.state["seats"] if each["taken"]] == [name]
    expect(you.button("Deal Hand")).to_be_enabled()


def test_a_players_seat_is_found_from_any_device_and_is_not_mistaken_for_their_solo_game(visit, server):
    room = Room(server, "classic", SIXTEEN_AGAINST_TEN)
    wait_for_turn(room.join(visit, name=(name := new_name())).press("Enter"))
    you = visit(name=name).press("Enter")
    expect(you.notice).to_be_empty()
    assert (you.game["room"], you.game["round"]) == (None, 1)
    you.choose("Game", "Play with Others…").get_by_role("button", name="Go Back").click()
    expect(wait_for_turn(you).status).to_contain_text("You have 16")

    server.http.delete("/me/token", headers=bearer(you.identity["token"])).raise_for_status()
    expect(you.notice).to_contain_text("Your sign-in has ended.")
    wait_for_turn(you.sign_in(name))


def test_a_stacked_room_a_full_room_a_lost_seat_and_a_dead_link_are_explained(visit, server):
    room = Room(server, cards=TWO_SEATS, seats=1)
    friend = room.seat()
    you = visit(url=room.link)
    expect(you.notice).to_have_text("This room’s creator knows the order of the cards.")
    you.page.get_by_role("button", name="Sit Down").click()
    expect(you.notice).to_contain_text("Every seat is taken.")
    friend.leave()
    sit_down(you).request("DELETE").raise_for_status()
    expect(you.notice).to_contain_text("Sit down to play on.")

    you.store_host_key(room.id[:-1], room.host_key)
    for link in (room.link[:-1], f"{server.url}/?room=.."):
        expect(you.open(link).notice).to_contain_text("That room has closed")
        expect(you.button("Deal Hand")).to_be_enabled()
    assert you.host_keys == {}
