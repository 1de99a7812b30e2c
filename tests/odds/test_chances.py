"""The chances behind a decision, against the real engine playing every order of a small shoe."""

import pytest

from blackjack.odds import hand_chances
from tests.notation import rules_of
from tests.odds.dealing import deals, decision, mean, values_of, ways_after


def share(rules, ways, move, test):
    """The probability that the finished round passes the test, after this move and then no more cards."""
    return mean(rules, ways_after(rules, ways, move), lambda _: "stay", test)


def hand(round_):
    return round_.boxes[0].hands[0]


@pytest.mark.parametrize(
    ("table", "changes", "first", "rest", "moves"),
    [
        pytest.param("vegas-strip", {}, "10 10 6", "A A 2 5 7 9 10 10", "", id="after a peek under a ten"),
        pytest.param("vegas-strip", {}, "7 A 5", "A 3 6 8 9 10 10 10", "decline", id="after a peek under an ace"),
        pytest.param("vegas-downtown", {}, "A 6 7", "A 2 4 6 10 10 10", "", id="soft"),
        pytest.param("european", {}, "6 10 5", "A A 3 6 8 10 10", "", id="no hole card"),
        pytest.param("classic", {}, "2 4 3", "2 2 3 4 8 9 10 10 10", "hit hit", id="Charlies and lost ties"),
        pytest.param("reno", {"double": "any"}, "9 10 4", "6", "", id="only the hole card is left"),
        pytest.param("european", {"decks": 1}, "6 9 4", "", "", id="no card is left"),
        pytest.param("free-bet", {}, "6 6 5", "A 2 5 6 8 10 10", "", id="a 22 pushes"),
        pytest.param("spanish-21", {}, "3 9 4", "2 2 4 6 8 10 10", "double", id="a redouble"),
        pytest.param("spanish-21", {}, "6 9 7", "2 4 8 8 10 10", "", id="a bonus"),
        pytest.param("double-exposure", {}, "6 9 4 4", "A 2 6 8 10 10", "", id="exposed cards"),
    ],
)
def test_chances_match_the_engine(table, changes, first, rest, moves):
    rules = rules_of(table, **changes)
    ways = deals(rules, values_of(first), values_of(rest))
    for move in moves.split():
        ways = ways_after(rules, ways, move)
        ways = [way for way in ways if hand(way[1]).cards == hand(ways[0][1]).cards]  # any one of the hands
    ways, situation = decision(rules, ways)

    draw = "hit" if "hit" in situation.moves else "double"

    def pushes(round_):
        return hand(round_).result.reason == "dealer_22"

    def outcome(move, wanted):
        if move in situation.moves:
            return share(rules, ways, move, lambda round_: hand(round_).result.outcome == wanted)
        return None

    assert hand_chances(situation)._asdict() == pytest.approx(
        {
            "bust": share(rules, ways, draw, lambda round_: hand(round_).bust),
            "charlie": share(rules, ways, draw, lambda round_: hand(round_).result.reason == "five_cards"),
            "dealer_bust": share(rules, ways, "stay", lambda round_: round_.dealer.bust and not pushes(round_)),
            "dealer_22": share(rules, ways, "stay", pushes),
            "bonus": share(rules, ways, draw, lambda round_: bool(hand(round_).result.bonus)),
            "twenty_one": share(rules, ways, draw, lambda round_: hand(round_).total == 21),
            "dealer_blackjack": share(
                rules, ways, "stay", lambda round_: hand(round_).result.reason == "dealer_blackjack"
            ),
            "stay_wins": outcome("stay", "win"),
            "stay_loses": outcome("stay", "loss"),
            "double_wins": outcome("double", "win"),
            "double_loses": outcome("double", "loss"),
        }
    )
