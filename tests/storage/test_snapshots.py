from dataclasses import fields

from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.game.rules import Rules
from blackjack.storage.saved import Player, SavedGame
from blackjack.storage.snapshots import RULE_ORDER, dump_finished_round, dump_game, load_finished_round, load_game
from tests.notation import played
from tests.strategies import any_rules, random_play

owners = st.none() | st.builds(Player, st.just("id"), st.text(min_size=1))


def test_every_rule_is_stored():
    assert sorted(RULE_ORDER) == sorted(field.name for field in fields(Rules))


@settings(max_examples=60)
@given(any_rules, st.randoms(use_true_random=True), owners, st.booleans())
def test_any_game_and_its_rounds_come_back_as_they_were(rules, random, owner, arranged):
    for _, _, game in random_play(rules, random):
        saved = SavedGame("game", "reno", owner, arranged, game)
        assert load_game("game", dump_game(saved)) == saved
        if game.phase == "finished":
            loaded = load_finished_round("game", 1, 0.0, dump_finished_round("reno", rules, game.round))
            assert (loaded.table, loaded.rules, loaded.round) == ("reno", rules, game.round)


@given(st.floats(0, 1))
def test_stacked_cards_and_any_penetration_come_back_exactly(penetration):
    saved = SavedGame("game", "reno", None, True, played("reno", "8S 6H 8D 10C", "deal split", penetration=penetration))
    assert load_game("game", dump_game(saved)) == saved


def test_a_snapshot_does_not_grow_with_the_rounds_played():
    game, sizes = played("classic"), []
    for _ in range(500):
        game = game.act("deal").act("stay")
        sizes.append(len(dump_game(SavedGame("game", "classic", None, True, game))))
    assert max(sizes[-100:]) < 1.2 * max(sizes[:100])
