"""`blackjack play --room` with friends: changing a bet, the host's controls and tournaments."""

from io import StringIO

import pytest
from rich.cells import cell_len
from rich.console import Console

from blackjack.cli import host_keys
from blackjack.cli.terminal import keys
from blackjack.cli.terminal.names import short_name
from blackjack.cli.terminal.scene import Prompt, Scene
from blackjack.cli.terminal.table import draw_scene
from blackjack.contract.rooms import Invitation
from blackjack.sdk import Client
from tests.cli.terminals import Terminal, run

pytestmark = pytest.mark.usefixtures("home")


@pytest.fixture
def client(server):
    with Client(server.url) as opened:
        yield opened


def as_host(client, room):
    host_keys.remember(room.id, host_keys.Hosted(room.host_key, client.url, client.url))
    return Terminal("play", "--room", room.link)


def drawn(state, columns=80, rows=24, **fields):
    console = Console(file=StringIO(), width=columns, height=rows)
    lines = [line.plain for line in draw_scene(Scene("Table", state, **fields), console)]
    assert len(lines) <= rows and max(map(cell_len, lines)) < columns
    return "\n".join(lines)


def test_a_guest_changes_a_bet_takes_it_back_reacts_and_is_told_of_being_removed(client):
    room = client.new_room("reno", turn_seconds=600)
    room.sit()
    with Terminal("play", "--room", room.link, "--nickname", "[red]Ace", "--bankroll", "100") as terminal:
        assert "manage" not in terminal.wait_for_text("[red]Ace (guest)", "Enter deal")
        terminal.press("60\r100\r")
        terminal.wait_for_text("Your bet is changed.", "bet 100", "Chips 0")
        terminal.press("b")
        terminal.wait_for_text("Your bet is taken back.", "Chips 100")
        terminal.press("e1")
        terminal.wait_for_text("[red]Ace (guest): Hello! 👋")
        room.remove(1)
        assert terminal.wait_for_exit() == 1
        terminal.wait_for_text("Final score", "host removed you")
        assert terminal.restored


def test_a_bet_in_a_seat_taken_from_a_bot_can_be_changed(client):
    room = client.new_room("reno", seats=2, bots=1, turn_seconds=600, cards="10S 10H 6H 10D 9D KH 9C")
    friend = room.sit()
    friend.deal()
    with Terminal("play", "--room", room.link) as terminal:
        assert "take back" not in terminal.wait_for_text("You are in from the next round.", "bot's hand:")
        friend.stay()
        terminal.wait_for_text("Enter deal")
        terminal.press("5\r7\r")
        terminal.wait_for_text("Your bet is changed. Waiting for the deal.", "bet 7")


def test_at_a_table_without_bets_a_deal_can_only_be_taken_back(client):
    room = client.new_room("classic", turn_seconds=600)
    room.sit()
    with Terminal("play", "--room", room.link) as terminal:
        terminal.wait_for_text("Enter deal")
        terminal.press("\r\r")
        terminal.wait_for_text("You cannot deal now.", "B take back")
        terminal.press("bb")
        terminal.wait_for_text("You have no bet to take back. Ready to deal.")


def test_a_host_runs_a_tournament_to_its_podium_and_a_rematch(client):
    cards = "10S 10H 9S 6H 7D 10D 9D KH 2C"
    room = client.new_room("vegas-strip", cards=cards, tournament={"rounds": 1})
    with as_host(client, room) as terminal:
        terminal.wait_for_text("Tournament of 1 round", "G start")
        terminal.press("mb9\r")
        terminal.wait_for_text("That must be at most 6")
        terminal.press("mt600\r")
        terminal.wait_for_text("600 s a turn")
        lucky, _ = room.sit(nickname="Lucky"), room.sit(nickname="Slow")
        terminal.press("g")
        terminal.wait_for_text("Round 1 of 1", "You play first", "leads")
        lucky.deal(77)
        assert "77" not in terminal.wait_for_text("has bet")
        terminal.press("50\rmk3")
        terminal.wait_for_text("The host skipped Slow (guest).", "bet 77", "You have 17")
        terminal.press("s")
        lucky.wait_for_turn()
        lucky.stay()
        screen = terminal.wait_for_text("Lucky (guest) wins the tournament!", "█ 1st █", "G rematch")
        assert "out of chips" not in screen
        terminal.press("mx3y")
        terminal.wait_for_text("The host removed Slow (guest).")
        terminal.press("g")
        terminal.wait_for_text("Round 1 of 1", "Chips 1000")
        terminal.press("q")
        terminal.wait_for_text("You will be out of the tournament.")


def test_a_latecomer_watches_and_sits_down_for_the_rematch(client):
    room = client.new_room("reno", bots=1, turn_seconds=600, tournament={})
    player = room.sit()
    room.start()
    assert "tournament has started" in run("play", "--room", room.link).stderr
    with Terminal("play", "--room", room.link) as terminal:
        terminal.wait_for_text("Watching", "Round 1 of 20", "only when it ends")
        player.quit()
        terminal.wait_for_text("You can sit down now. Bot 1 wins the tournament!")
        terminal.press("j")
        terminal.wait_for_text("Here for a rematch: You")
        terminal.press("q")
        assert terminal.wait_for_exit() == 0


def test_a_player_whose_keys_cannot_be_polled_joins_in_a_rematch(client, monkeypatch):
    room = client.new_room("reno", bots=1, turn_seconds=600, cards="10S 10H 6H 10D 9D KH 9C", tournament={})
    leaver = room.sit()
    room.start()
    leaver.quit()

    def lines():
        room.start()
        yield "25"
        raise EOFError

    monkeypatch.setattr(keys, "piped_line", lines().__next__)
    assert "bet 25" in run("play", "--room", room.link).stdout


def test_seven_seats_with_long_names_fit_at_every_stage(client):
    cards = "10S 10H 10D 10C KS KH KD 6H 9S 9H 9D 9C 8S 8H 7S KC 2C"
    room = client.new_room("american", cards=cards, turn_seconds=600, tournament={"rounds": 1, "chips": 1_000_000})
    seats = [room.sit(nickname=f"{'李' * 15}{number}") for number in range(7)]
    screens = [drawn(seats[0].refresh())]
    room.start()
    for seat in seats:
        seat.deal(100 + seat.state.seat)
    screens.append(drawn(seats[0].refresh(), message="Your turn.", commands={"hit": "hit", "stay": "stay"}))
    for seat in seats:
        seat.stay()
    screens.append(drawn(seats[0].refresh()))
    assert [screen.count("李.. (guest)") >= 6 for screen in screens] == [True] * 3
    assert "╭" in screens[1] and "█ 3rd █" in screens[2]


def test_a_seat_with_unlimited_chips_does_not_look_broke(client):
    state = client.new_room("reno", bots=1).sit(bankroll=50).state
    rows = [line.split() for line in drawn(state).splitlines()]
    assert ["Chips", "Balance"] in rows and ["Bot", "1", "0"] in rows and ["You", "50", "0"] in rows


def test_the_qr_code_is_whole_or_absent(client):
    state = client.new_room().sit().state
    prompt = Prompt("Press any key.", (), Invitation(f"http://192.168.100.200:8000/?room={state.room.id}", True, ""))
    assert sum(line.startswith(("█", "▀")) for line in drawn(state, prompt=prompt).splitlines()) == 21
    assert "█" not in (small := drawn(state, rows=20, prompt=prompt)) and "Enlarge" in small


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Lucky (guest)", "Lucky (guest)"),
        ("The Luckiest of All (guest)", "The Luckie.. (guest)"),
        ("李" * 9 + " (player)", "李李李李.. (player)"),
        ("A registered name that is long", "A registered name.."),
    ],
)
def test_a_shortened_name_keeps_its_marker(name, short):
    assert short_name(name) == short
