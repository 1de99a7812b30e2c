"""A state or its odds in a few lines, for a person at a terminal."""

from blackjack.contract.games import Card, Hand, State
from blackjack.contract.odds import Odds

_VERDICTS = {
    "surrender": "surrendered",
    "bust": "bust",
    "five_cards": "five cards win",
    "blackjack": "blackjack",
    "dealer_blackjack": "the dealer has blackjack",
    "dealer_bust": "the dealer busts",
    "dealer_five_cards": "the dealer has five cards",
    "higher": "higher than the dealer",
    "lower": "lower than the dealer",
    "tie": "a tie",
}
_OUTCOMES = {"win": "You win", "loss": "You lose", "push": "Push"}


def state_text(state: State) -> str:
    scores, deck, betting = state.scores, state.deck, state.rules.betting
    lines = [f"Game    {state.id} at {state.table}" + (f", round {state.round}" if state.round else "")]
    if any(event["type"] == "shuffle" for event in state.events):
        lines.append("        The cards were shuffled.")
    if state.hands:
        lines.append(f"Dealer  {_cards(state.dealer.cards, state.dealer.total, state.dealer.soft)}")
    for index, hand in enumerate(state.hands):
        label = f"Hand {index + 1}" if len(state.hands) > 1 else "You"
        lines.append(f"{label:8}{_hand(hand, betting, several=len(state.hands) > 1)}")
    if state.insurance:
        settled = "" if state.insurance.net is None else f": {_money(state.insurance.net)}"
        lines.append(f"Insured for {state.insurance.bet}{settled}")
    money = f", balance {_money(state.balance)}" if betting else ""
    lines.append(f"Score   you {scores.player}, dealer {scores.dealer}, pushes {scores.pushes}{money}")
    lines.append(f"Cards   {deck.remaining} of {deck.size} left" + (", shuffle due" if deck.shuffle_due else ""))
    lines.append(f"Moves   {' '.join(state.allowed_actions)}")
    return "\n".join(lines) + "\n"


def odds_text(odds: Odds) -> str:
    ranked = sorted(odds.ev, key=lambda move: (move != odds.best, -odds.ev[move]))
    lines = [f"{move:10}{odds.ev[move]:+9.3%}" + ("  best" if move == odds.best else "") for move in ranked]
    ends = [f"{end.replace('_', ' ')}: {chance:.1%}" for end, chance in odds.dealer_probabilities.items() if chance]
    lines.append(f"Dealer    {', '.join(ends)}")
    if odds.estimated:
        lines.append("These are estimates: the shoe may run out among split hands.")
    return "\n".join(lines) + "\n"


def verdict(hand: Hand, betting: bool) -> str:
    """A finished hand's result: `You win 25: the dealer busts.`"""
    amount = f" {abs(hand.net)}" if betting and hand.net else ""
    return f"{_OUTCOMES.get(str(hand.outcome), hand.outcome)}{amount}: {_VERDICTS.get(str(hand.reason), hand.reason)}."


def _hand(hand: Hand, betting: bool, *, several: bool) -> str:
    parts = [_cards(hand.cards, hand.total, hand.soft)]
    if betting:
        parts.append(f"bet {hand.bet}")
    if hand.outcome:
        parts.append(verdict(hand, betting))
    elif several:
        parts.append("<- to play" if hand.status == "playing" else hand.status)
    return "  ".join(parts)


def _cards(cards: list[Card], total: int, soft: bool) -> str:
    return f"{' '.join(card.code or '??' for card in cards)}  ({'soft ' if soft else ''}{total})"


def _money(chips: float) -> str:
    return f"{chips:+}" if chips else "0"
