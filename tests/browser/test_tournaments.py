"""A tournament, from the form that makes it to the podium and the rematch."""

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.layout_faults import faults
from tests.browser.rooms import FULL_TABLE, TWO_SEATS, Room, seat, wait_for_turn
from tests.browser.visitor import DESKTOP, PHONE, new_name

NICKNAMES = ["W" * 32, "שלום עליכם חברים יקרים מאוד", "الملكة الجميلة 21", "The Duchess of Double Down", "Ace", None]
IS_INSIDE_ITS_SEAT = """(marker) => {
    const [inner, outer] = [marker, marker.closest(".seat")].map((part) => part.getBoundingClientRect());
    return inner.width > 8 && inner.right <= outer.right;
}"""
# Notes whether the player's own betting spot is drawn at any moment of a deal.
WATCH_FOR_OWN_SPOT = """new MutationObserver(() => (window.hadSpot ||= !!document.querySelector(".dealing .seat.own")))
    .observe(document.body, { attributes: true, subtree: true })"""


def skip_the_pause(you):
    """Needs a fake clock."""
    you.page.clock.fast_forward(2500)
    expect(you.page.locator("#podium")).to_be_visible()


def test_the_maker_of_a_tournament_starts_it_and_only_their_browser_has_the_key(visit, server):
    you = visit()
    form = you.choose("Game", "Play with Others…")
    form.get_by_label("Your nickname").fill("Dealer")
    form.get_by_label("Play a tournament").check()
    form.get_by_label("Rounds", exact=True).fill("8")
    form.get_by_label("Chips for each player").fill("300")
    audit(you)
    form.get_by_role("button", name="Make a Room").click()
    field = you.page.get_by_role("textbox", name="Nickname")
    expect(field).to_have_attribute("aria-invalid", "true")
    field.fill("Lucky")
    expect(you.press("Enter").dialog).to_contain_text("Invite Friends")
    you.press("Escape").page.get_by_role("button", name="Start").click()
    expect(you.notice).to_contain_text("A tournament needs an opponent.")
    assert faults(you.page) == []
    assert you.button("Host…").bounding_box()["y"] == you.button("Leave Room").bounding_box()["y"]

    you.reload().choose("Game", "Host…").get_by_label("Bots").select_option("1")
    expect(you.page.locator(".seat:not(.free)")).to_have_count(2)
    you.dialog.get_by_role("button", name="Start").click()
    expect(you.status).to_have_text("Round 1 of 8: choose your bet and deal. You play first.")
    expect(you.page.locator("#bankroll")).to_have_text("300")

    room = you.game["room"]["id"]
    assert you.page.url == f"{server.url}/?room={room}"
    assert list(you.host_keys) == [room]


def test_bets_are_secret_and_the_standings_and_the_podium_wait_for_the_cards(visit, server):
    # Two twenties beat the dealer's nineteen, and a sixteen loses all its chips.
    room = Room(server, cards="10S 10H 10D KH QS QH 6D 9C", tournament={"rounds": 1, "chips": 100})
    friend, loser = room.seat(nickname="Ace"), room.seat(seat=2)
    you = room.join(visit, quick=False)
    room.host("start")
    friend.play("deal", bet=40)
    loser.play("deal", bet=100)
    expect(seat(you, 0).locator(".standing")).to_have_text("Has bet")
    expect(seat(you, 0).get_by_role("img", name="Plays first")).to_be_visible()
    you.stake("40").press("Enter")
    expect(seat(you, 0).locator(".standing")).to_have_text("Bet 40")
    friend.play("stay")
    wait_for_turn(you).press("s")

    you.page.clock.install(time=0)
    you.page.clock.pause_at(3600)
    loser.play("stay")
    expect(you.page.locator("#felt.dealing")).to_be_visible()
    expect(you.page.locator("#board li > :last-child")).to_have_text(["100"] * 3)
    you.until(lambda: you.page.clock.run_for(300) or you.page.locator("#verdict").is_visible())
    expect(you.page.locator("#board li > :last-child")).to_have_text(["140", "140", "0"])
    expect(you.dialog).to_be_hidden()
    skip_the_pause(you)
    you.page.clock.resume()
    expect(you.page.locator("#winner")).to_have_text("You tie for first place")
    expect(you.page.locator("[data-step='1'] .name")).to_have_text(["Ace (guest)", "You"])
    audit(you)

    room.host("start")
    expect(you.dialog).to_be_hidden()
    expect(you.page.locator("#bankroll")).to_have_text("100")
    expect(you.button("Deal Hand")).to_be_enabled()


def test_a_player_who_is_out_watches_and_a_latecomer_sits_down_for_the_rematch(visit, server):
    room = Room(server, cards="10S 10H 10D KH 6D QS QH 9C  9S 9H KC 9D 8C AC", tournament={"rounds": 5, "chips": 50})
    you = room.join(visit, size=PHONE)
    friends = [room.seat(), room.seat()]
    room.host("start")
    for friend, bet in zip(friends, (10, 30), strict=True):
        friend.play("deal", bet=bet)
    expect(you.button("Deal Hand")).to_be_enabled()
    wait_for_turn(you.stake("50").press("Enter")).press("s")
    for friend in friends:
        friend.play("stay")
    expect(you.status).to_contain_text("You lose 50. You are out, and watching.")
    expect(you.page.get_by_role("button", name="Buy in again")).to_be_hidden()
    expect(seat(you, 1).locator(".balance")).to_have_text("20 behind", use_inner_text=True)

    you.page.evaluate(WATCH_FOR_OWN_SPOT)
    for friend in friends:
        friend.play("deal")
    expect(seat(you, 0)).to_contain_class("sidelined")
    assert not you.page.evaluate("window.hadSpot")

    you.press("Shift+Q").confirm("Leave Room").until(lambda: not room.state["seats"][0]["taken"])
    expect(you.open(room.link).status).to_contain_text("can sit down when the tournament is over")
    expect(you.page.get_by_role("button", name="Sit Down")).to_be_hidden()
    friends[0].leave()
    expect(you.status).to_have_text("Guest 3 wins.")
    you.reload().page.get_by_role("button", name="Sit Down").click()
    expect(you.page.get_by_role("region", name="This room")).to_contain_text("Guest 3 wins")
    expect(you.page.get_by_role("group", name="Your seat")).to_contain_text("50 chips")


def test_a_player_who_does_not_bet_is_told_that_they_bet_the_minimum(visit, server):
    # The dealer's blackjack ends the round before a decision can time out too.
    room = Room(server, cards="10S 10H KH 9S 6D AC " * 4, bots=1, turn_seconds=1, tournament={"rounds": 5})
    you = room.join(visit)
    room.host("start")
    expect(you.notice).to_have_text("You did not bet in time, so you bet the minimum.")


def test_a_player_is_told_of_a_skipped_bet_a_missed_rematch_and_what_signing_out_costs(visit, server):
    room = Room(server, cards=TWO_SEATS, tournament={"rounds": 1})
    you, friend = room.join(visit, name=new_name(), size=PHONE), room.seat()
    room.host("start")
    expect(you.button("Deal Hand")).to_be_enabled()
    room.host("skip", seat=0)
    expect(you.notice).to_contain_text("Take the bet back or change it to play on.")
    you.drop("**/games/**")
    you.page.evaluate("dispatchEvent(new Event('online'))")  # reopens the stream, which now fails
    expect(you.page.locator("#out-of-touch")).to_contain_text("Lost the connection")
    friend.play("deal stay")
    room.host("start")
    you.page.unroute_all()
    you.refocus()
    expect(you.notice).to_have_text("The tournament ended while you were away. This is a rematch.")
    expect(you.sign_out().page.get_by_role("alertdialog")).to_contain_text("place in the tournament")


def test_seven_long_nicknames_fit_at_each_stage_and_keep_their_markers(visit, server):
    room = Room(server, "american", FULL_TABLE, tournament={"rounds": 2})
    friends = [room.seat(nickname=nickname) for nickname in NICKNAMES]
    you = room.watch_as_host(visit)

    def check(*sizes):
        for size in [*sizes, (568, 320), (320, 568)]:
            you.resize(size)
            assert (size, faults(you.page)) == (size, [])
        markers = you.page.locator(".seat [data-initial]")
        assert markers.evaluate_all(f"(markers) => markers.map({IS_INSIDE_ITS_SEAT})") == [True] * 5

    check()
    you.page.get_by_role("button", name="Sit Down").click()
    you.settle().page.get_by_role("button", name="Start").click()
    for at, friend in enumerate(friends):
        friend.play("deal", bet=100 + 50 * at)
    expect(you.button("Deal Hand")).to_be_enabled()
    you.press("Enter")
    for friend in friends:
        if "stay" in friend.state["allowed_actions"]:
            friend.play("stay")
    wait_for_turn(you).press("s")
    expect(you.page.locator("#round")).to_contain_text("Last round")
    check(DESKTOP)
    audit(you)

    you.page.clock.install(time=0)
    for friend in friends:
        friend.leave()
    expect(you.status).to_contain_text("You win the tournament.")
    skip_the_pause(you)
    expect(you.page.locator("#podium div > small")).to_have_text(["Left", "Left"])
    you.dialog.get_by_role("button", name="To the Table").click()
    assert faults(you.page) == []
