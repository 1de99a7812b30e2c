"""The chances behind a decision: of busting, of the dealer busting, and of winning by staying or doubling."""

from blackjack.game.bonuses import bonus_for
from blackjack.game.hand import Hand
from blackjack.game.settle import settle, wins_by_charlie
from blackjack.game.situation import Situation
from blackjack.odds.answers import Chances
from blackjack.odds.decision import dealer_probabilities, ending_chances
from blackjack.odds.endings import endings_for
from blackjack.odds.hands import with_value
from blackjack.odds.layers import hand_in
from blackjack.odds.next_card import next_cards


def analyse_chances(situation: Situation) -> Chances:
    hand = hand_in(situation)
    draws = [(chance, with_value(hand, value), after) for chance, value, after in next_cards(situation)]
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
        dealer_22=dealer["22"],
        twenty_one=sum((chance for chance, drawn, _ in draws if drawn.total == 21), 0.0),
        bonus=sum((chance for chance, drawn, _ in draws if situation.rules.bonus_21 and bonus_for(drawn)), 0.0),
    )


def _results(hand: Hand, situation: Situation) -> tuple[float, float]:
    """The probabilities that the hand wins and that it loses, if it takes no more cards."""
    if hand.bust:
        return 0.0, 1.0
    results = {"win": 0.0, "loss": 0.0, "push": 0.0}
    for chance, (dealer, *_) in zip(ending_chances(situation), endings_for(situation.rules).members, strict=True):
        results[settle(situation.rules, hand, dealer).outcome] += chance
    return results["win"], results["loss"]
