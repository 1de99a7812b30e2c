"""The chances behind a decision: of busting, of the dealer busting, and of winning by staying or doubling."""

from collections.abc import Iterator
from operator import add

from blackjack.game.cards import DECK, VALUES, count_values, without
from blackjack.game.hand import Hand
from blackjack.game.settle import settle, wins_by_charlie
from blackjack.game.situation import NO_CARDS, Situation
from blackjack.odds.answers import ENDINGS, Chances
from blackjack.odds.decision import dealer_probabilities
from blackjack.odds.hands import hand_of
from blackjack.odds.position import blackjack_value
from blackjack.odds.rule_arrays import DEALER_HANDS


def analyse_chances(situation: Situation) -> Chances:
    hand = hand_of(*situation.hand)._replace(split=situation.hands > 1)
    draws = [(chance, hand.with_card(DECK[value - 1]), after) for chance, value, after in _draws(situation)]
    doubles = [(chance, *_results(drawn, after)) for chance, drawn, after in draws if "double" in situation.moves]
    dealer, (stay_wins, stay_loses) = dealer_probabilities(situation), _results(hand, situation)
    return Chances(
        bust=sum((chance for chance, drawn, _ in draws if drawn.bust), 0.0),
        charlie=sum((chance for chance, drawn, _ in draws if wins_by_charlie(situation.rules, drawn)), 0.0),
        dealer_bust=dealer["bust"],
        dealer_blackjack=dealer["blackjack"],
        stay_wins=stay_wins,
        stay_loses=stay_loses,
        double_wins=sum(chance * wins for chance, wins, _ in doubles) if doubles else None,
        double_loses=sum(chance * loses for chance, _, loses in doubles) if doubles else None,
    )


def _results(hand: Hand, situation: Situation) -> tuple[float, float]:
    """The probabilities that the hand wins and that it loses, if it takes no more cards."""
    if hand.bust:
        return 0.0, 1.0
    endings, results = dealer_probabilities(situation), {"win": 0.0, "loss": 0.0, "push": 0.0}
    for ending, dealer in zip(ENDINGS, DEALER_HANDS, strict=True):
        results[settle(situation.rules, hand, dealer).outcome] += endings[ending]
    return results["win"], results["loss"]


def _draws(situation: Situation) -> Iterator[tuple[float, int, Situation]]:
    """Each value that the next card can have: its probability, the value, and the situation once it is drawn."""
    if sum(situation.unseen) == situation.rules.hole_card:
        situation = _refilled(situation)
    shoe = _mean_shoe(situation)
    for value, copies in zip(VALUES, shoe, strict=True):
        if copies:
            hand, unseen = tuple(sorted((*situation.hand, value))), without(situation.unseen, count_values([value]))
            yield copies / sum(shoe), value, situation._replace(hand=hand, unseen=unseen)


def _refilled(situation: Situation) -> Situation:
    """The discards become the shoe. Any hole card is known, since it was the only unseen card."""
    hole = situation.unseen.index(1) + 1 if situation.rules.hole_card else None
    unseen = tuple(map(add, situation.unseen, situation.discards))
    return situation._replace(unseen=unseen, discards=NO_CARDS, hole=hole)


def _mean_shoe(situation: Situation) -> list[float]:
    """The unseen cards without the hole card, averaged over the values that it can still have."""
    if not situation.rules.hole_card:
        return list(situation.unseen)
    ruled_out = None if situation.before_peek else blackjack_value(situation)
    holes = [
        copies * (value == situation.hole if situation.hole else value != ruled_out)
        for value, copies in zip(VALUES, situation.unseen, strict=True)
    ]
    return [copies - hole / sum(holes) for copies, hole in zip(situation.unseen, holes, strict=True)]
