import pytest

from blackjack.casino.play import Precondition
from blackjack.game.bets import Bet, BetError
from blackjack.game.game import ActionNotAllowed
from blackjack.game.money import Money
from blackjack.inputs.card_text import parse_card
from blackjack.sessions.saved import SavedGame
from blackjack.sessions.set_up import SetUp
from blackjack.use_cases.errors import Forbidden, GameNotFound, Unauthorized, VersionMismatch
from tests.casino.house import LOSS, PUSH, WIN, at_once, count_of
from tests.notation import rules_of
from tests.storage.direct import contents

pytestmark = pytest.mark.anyio


def every_use(house, caller, game):
    return [
        house.play.get(caller, game),
        house.play.act(caller, game, "new"),
        house.play.quit(caller, game),
        house.history.of_game(caller, game, None, 1),
        house.history.with_same_rules(caller, game),
        house.history.round_of_game(caller, game, 1),
    ]


async def test_only_its_owner_can_use_an_owned_game(house, ada, bo):
    game = await house.ranked(ada, WIN, "deal stay")
    before = await contents(house.database)
    assert set(map(type, await at_once(every_use(house, None, game)))) == {Unauthorized}
    assert set(map(type, await at_once(every_use(house, bo, game)))) == {Forbidden}
    assert await contents(house.database) == before


async def test_an_unknown_game_id_is_not_found(house):
    quit_game = await house.start()
    await house.play.quit(None, quit_game)
    for game in (quit_game, "", "\0" * 22, "\ud800", "' OR ''='", "x" * 10_000):
        assert set(map(type, await at_once(every_use(house, None, game)))) == {GameNotFound}


async def test_anyone_can_play_a_guest_game_and_it_is_unranked(house, ada):
    saved = await house.moves(ada, await house.start(), "deal stay")
    assert (saved.owner, saved.ranked_for, saved.game.round.phase) == (None, None, "finished")
    assert (await house.score(ada), await house.game_ids(ada)) == ((0, 0, 0), [])


async def test_each_hand_of_a_ranked_round_goes_into_the_record(house, ada):
    await house.ranked(ada, "8S 10H 8D 8C 3H KS 9S", "deal split double stay", "vegas-strip", bet=10)
    await house.ranked(ada, PUSH, "deal stay", "vegas-strip", bet=10)
    await house.ranked(ada, "AS 9H KS 9C", "deal", "vegas-strip", bet=5)
    assert await house.accounts.record_of("Ada") == ("Ada", 2, 1, 1, Money(200 - 100 + 75), False)


async def test_a_seed_stacked_cards_or_changed_rules_make_a_game_permanently_unranked(house, ada):
    classic = rules_of("classic")
    for set_up in [(classic, ""), (classic, None, (parse_card("AS"),)), (rules_of("classic", decks=2),)]:
        saved = await house.play.start(ada, SetUp("classic", *set_up))
        assert not (await house.moves(ada, saved.id, "deal stay deal new deal stay")).ranked
    assert (await house.score(ada), await house.ranked_rounds(ada)) == ((0, 0, 0), [])
    assert (await house.play.start(ada, SetUp("classic", rules_of("classic", decks=1, penetration=1.0)))).ranked


async def test_a_restarted_game_is_unranked_until_the_next_new(house, ada):
    game = await house.ranked(ada, WIN, "deal stay restart deal stay shuffle deal")
    assert not (await house.play.get(ada, game)).ranked
    assert (await house.moves(ada, game, "new deal stay")).ranked
    assert [saved.number for saved in await house.ranked_rounds(ada)] == [4, 1]
    assert sum(await house.score(ada)) == 2


async def test_a_refused_action_changes_nothing(house, ada):
    playing = await house.ranked(ada, LOSS, "deal")
    ready = await house.start(ada, "reno")
    before = await contents(house.database)
    refusals = [
        house.play.act(ada, playing, "deal"),
        house.play.act(ada, playing, "deal", precondition=Precondition([0])),
        house.play.quit(ada, playing, Precondition([])),
        house.play.act(ada, ready, "deal", [Bet(10**30)]),
    ]
    assert list(map(type, await at_once(refusals))) == [ActionNotAllowed, VersionMismatch, VersionMismatch, BetError]
    assert await contents(house.database) == before


async def test_concurrent_actions_run_one_after_another(house):
    game = await house.start()
    done = await at_once(house.play.act(None, game, "shuffle") for _ in range(30))
    assert sorted(saved.game.version for saved in done) == list(range(1, 31))


async def test_only_one_of_several_retries_on_one_version_succeeds(house, ada):
    game = await house.ranked(ada, "2S KH 2D 9C 2H", "deal")
    done = await at_once(house.play.act(ada, game, "hit", precondition=Precondition([1])) for _ in range(8))
    assert (count_of(SavedGame, done), count_of(VersionMismatch, done)) == (1, 7)


async def test_a_players_games_are_listed_last_played_first(house, ada, bo):
    first, second, third = [await house.ranked(ada, WIN, "shuffle") for _ in range(3)]
    await house.start(bo)
    await house.moves(ada, second, "deal")
    assert await house.game_ids(ada) == [second, third, first]
