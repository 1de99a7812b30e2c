from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from blackjack.sdk import ApiError, Client, GameChanged, NoReply
from tests.sdk.faulty_proxy import answers, loses_reply, loses_request, passes
from tests.servers import Server

pytestmark = pytest.mark.usefixtures("pauses")

EIGHTS = "8S AH 8D 6C 3S 2D 2H 5D"
ALLOWED_AFTER = {
    "": "deal shuffle new",
    "deal": "insure decline restart",
    "deal decline": "hit stay double split surrender new",
    "deal decline split": "hit stay double",
    "deal decline stay": "deal shuffle new restart",
}
MOVES = [(before, move) for before, moves in ALLOWED_AFTER.items() for move in moves.split()]
CONFLICTING_MOVES = [
    (before, ours, theirs) for before, ours in MOVES for theirs in ALLOWED_AFTER[before].split() if ours != theirs
]


def game_after(client, moves):
    game = client.new_game("vegas-strip", cards=EIGHTS, seed=1)
    for move in moves.split():
        game.act(move)
    return game


def gateway_times_out(forward):
    forward()
    return answers(504)(forward)


@pytest.mark.parametrize("fault", [loses_reply, loses_request, gateway_times_out])
@pytest.mark.parametrize(("before", "move"), [*MOVES, ("deal decline", "stand")])
def test_a_move_is_made_once_whatever_is_lost(client, direct, proxy, before, move, fault):
    game, expected = game_after(client, before), game_after(direct, f"{before} {move}").state
    proxy.inject(fault)
    state = game.act(move)
    assert state == direct.game(game.id).state
    assert (state.version, state.hands) == (expected.version, expected.hands)


@pytest.mark.parametrize(("before", "ours", "theirs"), CONFLICTING_MOVES)
def test_another_windows_move_is_not_mistaken_for_our_lost_one(client, direct, proxy, before, ours, theirs):
    game = game_after(client, before)
    other_window = direct.game(game.id)
    proxy.inject(lambda _: loses_request(other_window.act(theirs)))
    with pytest.raises(GameChanged):
        game.act(ours)
    assert game.state == other_window.state


def test_another_windows_deal_with_a_different_bet_is_not_mistaken_for_ours(client, direct, proxy):
    game = game_after(client, "")
    proxy.inject(lambda _: loses_request(direct.game(game.id).deal(bet=5)))
    with pytest.raises(GameChanged):
        game.deal(bet=50)


@pytest.mark.parametrize("theirs", [{"bet": 5}, {"boxes": [5, 5]}, {"bet": 5, "side_bets": {"21+3": 1}}])
def test_another_windows_deal_with_different_boxes_or_side_bets_is_not_mistaken_for_ours(client, direct, proxy, theirs):
    game = client.new_game("american")
    proxy.inject(lambda _: loses_request(direct.game(game.id).deal(**theirs)))
    with pytest.raises(GameChanged):
        game.deal(5, side_bets={"lucky-lucky": 1})


def test_our_lost_deal_is_recognised_despite_other_spellings_and_a_lowered_next_bet(client, proxy):
    game = client.new_game("american", bankroll=30, cards="9S 8S KH 7D 8D AH")
    proxy.inject(loses_reply)
    state = game.deal(boxes=[{"bet": "20.0", "side_bets": {"Lucky Lucky": 2}}, {}])
    assert (state.version, state.phase, state.bankroll, state.next_bet) == (1, "finished", 7, 7)


def test_another_windows_move_after_our_lost_one_raises_game_changed(client, direct, proxy):
    game = game_after(client, "deal decline")
    proxy.inject(lambda forward: loses_request([forward(), direct.game(game.id).stay()]))
    with pytest.raises(GameChanged) as raised:
        game.hit()
    assert (raised.value.extras, game.state.phase) == ({"version": 4}, "finished")


def test_a_round_settled_by_a_deal_in_another_game_is_not_mistaken_for_our_hit(client, direct, proxy, name):
    client.sign_in(name)
    direct.token = client.token
    game = client.new_game("classic")
    game.deal()
    proxy.inject(lambda _: loses_request(direct.new_game().deal()))
    with pytest.raises(GameChanged):
        game.hit()
    assert game.state.phase == "finished"


@pytest.mark.parametrize("theirs", ["hit", "stay"])
@pytest.mark.parametrize("call", ["hit", "odds", "quit"])
def test_a_stale_game_refreshes_and_raises_game_changed(client, direct, call, theirs):
    game = game_after(client, "deal decline")
    moved = direct.game(game.id).act(theirs)
    with pytest.raises(GameChanged) as raised:
        getattr(game, call)()
    assert (raised.value.status, raised.value.code) == (412, "version_mismatch")
    assert game.state == moved == direct.game(game.id).state


def test_a_hit_that_the_caller_repeats_draws_no_second_card(client, proxy):
    game = game_after(client, "deal decline")
    proxy.inject(loses_reply, *[loses_request] * 3)
    with pytest.raises(NoReply) as raised:
        game.hit()
    assert raised.value.maybe_done
    with pytest.raises(GameChanged):
        game.hit()
    assert len(game.state.hands[0].cards) == 3


@pytest.mark.parametrize(("fault", "error"), [(loses_reply, NoReply), (gateway_times_out, ApiError)])
@pytest.mark.parametrize(
    ("call", "arguments"), [("new_game", ()), ("sign_in", ("twice",)), ("set_password", ("pw",)), ("delete_me", ())]
)
def test_a_request_that_is_not_safe_to_repeat_is_sent_once(client, proxy, name, call, arguments, fault, error):
    client.sign_in(name)
    proxy.inject(fault)
    with pytest.raises(error):
        getattr(client, call)(*arguments)
    assert len(proxy.requests) == 1


def test_quitting_and_signing_out_survive_a_lost_reply(client, proxy, name):
    client.sign_in(name)
    game = client.new_game()
    proxy.inject(loses_reply, passes, loses_reply)
    game.quit()
    client.sign_out()
    assert [method for method, _ in proxy.requests] == ["DELETE"] * 4
    with pytest.raises(ApiError, match="not_found"):
        game.quit()


def test_reads_are_retried_with_growing_pauses(client, proxy, pauses):
    proxy.inject(loses_reply, answers(502), loses_request)
    assert client.analyse_hand("10 10", 6).best == "stay"
    assert pauses == pytest.approx([0.1, 0.3, 0.9])


def test_retry_after_is_obeyed_in_seconds_or_as_a_date(client, proxy, pauses):
    soon = format_datetime(datetime.now(UTC) + timedelta(seconds=50), usegmt=True)
    proxy.inject(answers(429, retry_after="2"), answers(503, retry_after=soon))
    assert client.new_game().state.phase == "ready"
    assert pauses[0] == 2
    assert 2 < pauses[1] <= 50


@pytest.mark.parametrize(("seconds", "waits"), [("4", 2), ("11", 0), ("9" * 400, 0), ("0", 100), ("soon", 3)])
def test_the_total_wait_is_limited_by_patience(proxy, http, pauses, seconds, waits):
    proxy.inject(*[answers(503, retry_after=seconds)] * 200)
    with pytest.raises(ApiError):
        Client(proxy.url, patience=10.05, http=http).health()
    assert len(pauses) == waits


def test_a_full_server_says_how_long_to_wait():
    with Server("--max-games", "1") as server, Client(server.url, patience=5) as client:
        client.new_game().deal()
        with pytest.raises(ApiError) as raised:
            client.new_game()
    assert (raised.value.code, raised.value.retry_after) == ("unavailable", 60)
