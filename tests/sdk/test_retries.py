from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from blackjack.sdk import ApiError, Client, GameChanged, NoReply
from tests.sdk.proxy import answers, loses_reply, loses_request, passes
from tests.servers import Server

pytestmark = pytest.mark.usefixtures("pauses")

EIGHTS = "8S AH 8D 6C 3S 2D 2H 5D"
MOMENTS = {
    "": "deal shuffle new",
    "deal": "insure decline restart",
    "deal decline": "hit stay double split surrender new",
    "deal decline split": "hit stay double",
    "deal decline stay": "deal shuffle new restart",
}
OWN_MOVES = [(before, move) for before, moves in MOMENTS.items() for move in moves.split()]
RIVALS = [(before, ours, theirs) for before, ours in OWN_MOVES for theirs in MOMENTS[before].split() if ours != theirs]


def after(client, moves):
    game = client.new_game("vegas-strip", cards=EIGHTS, seed=1)
    for move in moves.split():
        game.act(move)
    return game


def times_out(forward):
    forward()
    return answers(504)(forward)


@pytest.mark.parametrize("fault", [loses_reply, loses_request, times_out])
@pytest.mark.parametrize(("before", "move"), [*OWN_MOVES, ("deal decline", "stand")])
def test_a_move_is_made_once_whatever_is_lost(client, direct, proxy, before, move, fault):
    game, undisturbed = after(client, before), after(direct, f"{before} {move}").state
    proxy.will(fault)
    state = game.act(move)
    assert state == direct.game(game.id).state
    assert (state.version, state.hands) == (undisturbed.version, undisturbed.hands)


@pytest.mark.parametrize(("before", "ours", "theirs"), RIVALS)
def test_a_rivals_move_is_not_taken_for_our_lost_one(client, direct, proxy, before, ours, theirs):
    game = after(client, before)
    rival = direct.game(game.id)
    proxy.will(lambda _: loses_request(rival.act(theirs)))
    with pytest.raises(GameChanged):
        game.act(ours)
    assert game.state == rival.state


def test_a_rivals_deal_for_another_bet_is_not_ours(client, direct, proxy):
    game = after(client, "")
    proxy.will(lambda _: loses_request(direct.game(game.id).deal(bet=5)))
    with pytest.raises(GameChanged):
        game.deal(bet=50)


@pytest.mark.parametrize("theirs", [{"bet": 5}, {"boxes": [5, 5]}, {"bet": 5, "side_bets": {"21+3": 1}}])
def test_a_rivals_deal_on_other_boxes_or_side_bets_is_not_ours(client, direct, proxy, theirs):
    game = client.new_game("american")
    proxy.will(lambda _: loses_request(direct.game(game.id).deal(**theirs)))
    with pytest.raises(GameChanged):
        game.deal(5, side_bets={"lucky-lucky": 1})


def test_a_lost_deal_is_ours_however_it_was_spelt_and_though_it_cut_the_next_bet(client, proxy):
    game = client.new_game("american", bankroll=30, cards="9S 8S KH 7D 8D AH")
    proxy.will(loses_reply)
    state = game.deal(boxes=[{"bet": "20.0", "side_bets": {"Lucky Lucky": 2}}, {}])
    assert (state.version, state.phase, state.bankroll, state.next_bet) == (1, "finished", 7, 7)


def test_a_rivals_move_after_ours_is_told(client, direct, proxy):
    game = after(client, "deal decline")
    proxy.will(lambda forward: loses_request([forward(), direct.game(game.id).stay()]))
    with pytest.raises(GameChanged) as raised:
        game.hit()
    assert (raised.value.extras, game.state.phase) == ({"version": 4}, "finished")


def test_a_round_settled_from_another_game_is_not_our_hit(client, direct, proxy, name):
    client.sign_in(name)
    direct.token = client.token
    game = client.new_game("classic")
    game.deal()
    proxy.will(lambda _: loses_request(direct.new_game().deal()))
    with pytest.raises(GameChanged):
        game.hit()
    assert game.state.phase == "finished"


@pytest.mark.parametrize("theirs", ["hit", "stay"])
@pytest.mark.parametrize("call", ["hit", "odds", "quit"])
def test_a_stale_game_catches_up_and_says_so(client, direct, call, theirs):
    game = after(client, "deal decline")
    moved = direct.game(game.id).act(theirs)
    with pytest.raises(GameChanged) as raised:
        getattr(game, call)()
    assert (raised.value.status, raised.value.code) == (412, "version_mismatch")
    assert game.state == moved == direct.game(game.id).state


def test_a_move_tried_again_by_hand_takes_no_second_card(client, proxy):
    game = after(client, "deal decline")
    proxy.will(loses_reply, *[loses_request] * 3)
    with pytest.raises(NoReply) as raised:
        game.hit()
    assert raised.value.maybe_done
    with pytest.raises(GameChanged):
        game.hit()
    assert len(game.state.hands[0].cards) == 3


@pytest.mark.parametrize(("fault", "error"), [(loses_reply, NoReply), (times_out, ApiError)])
@pytest.mark.parametrize(
    ("call", "arguments"), [("new_game", ()), ("sign_in", ("twice",)), ("set_password", ("pw",)), ("delete_me", ())]
)
def test_what_is_not_safe_to_repeat_is_sent_once(client, proxy, name, call, arguments, fault, error):
    client.sign_in(name)
    proxy.will(fault)
    with pytest.raises(error):
        getattr(client, call)(*arguments)
    assert len(proxy.requests) == 1


def test_quitting_and_signing_out_survive_a_lost_reply(client, proxy, name):
    client.sign_in(name)
    game = client.new_game()
    proxy.will(loses_reply, passes, loses_reply)
    game.quit()
    client.sign_out()
    assert [method for method, _ in proxy.requests] == ["DELETE"] * 4
    with pytest.raises(ApiError, match="not_found"):
        game.quit()


def test_reads_are_tried_again_with_growing_pauses(client, proxy, pauses):
    proxy.will(loses_reply, answers(502), loses_request)
    assert client.analyse_hand("10 10", 6).best == "stay"
    assert pauses == pytest.approx([0.1, 0.3, 0.9])


def test_retry_after_is_heeded_in_seconds_or_as_a_date(client, proxy, pauses):
    soon = format_datetime(datetime.now(UTC) + timedelta(seconds=50), usegmt=True)
    proxy.will(answers(429, retry_after="2"), answers(503, retry_after=soon))
    assert client.new_game().state.phase == "ready"
    assert pauses[0] == 2
    assert 2 < pauses[1] <= 50


@pytest.mark.parametrize(("seconds", "waits"), [("4", 2), ("11", 0), ("9" * 400, 0), ("0", 100), ("soon", 3)])
def test_patience_has_an_end(proxy, pauses, seconds, waits):
    proxy.will(*[answers(503, retry_after=seconds)] * 200)
    with pytest.raises(ApiError):
        Client(proxy.url, patience=10.05).health()
    assert len(pauses) == waits


def test_a_full_server_says_how_long_to_wait():
    with Server("--max-games", "1") as server, Client(server.url, patience=5) as client:
        client.new_game().deal()
        with pytest.raises(ApiError) as raised:
            client.new_game()
    assert (raised.value.code, raised.value.retry_after) == ("unavailable", 60)
