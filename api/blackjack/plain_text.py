"""A state or its odds in a few lines of ASCII, for a person at a terminal."""

from collections import Counter

from blackjack.contract.games import Card, Dealer, Hand, State
from blackjack.contract.odds import Odds

_REASONS = {
    "surrender": "surrendered",
    "bust": "bust",
    "five_cards": "five cards",
    "blackjack": "blackjack",
    "dealer_blackjack": "the dealer has blackjack",
    "dealer_bust": "the dealer busts",
    "dealer_five_cards": "the dealer has five cards",
    "higher": "higher than the dealer",
    "lower": "lower than the dealer",
    "tie": "ties go to the dealer",
}
_OUTCOMES = {"win": "You win", "loss": "You lose"}
_TAKEN = {"win": "won", "loss": "lost", "push": "pushed"}


def state_text(state: State) -> str:
    deck, rules = state.deck, state.rules
    played = (f", round {state.round}" if state.round else "") + (", ranked" if state.ranked else "")
    rows = [("Game", f"{state.id} at {state.table}{played}")]
    if state.hands:
        rows.append(("Dealer", _cards(state.dealer)))
    several = len(state.hands) > 1
    rows += [(f"Hand {n}" if several else "You", _hand(hand, several)) for n, hand in enumerate(state.hands, 1)]
    if state.phase == "insurance":
        rows.append(("Offer", f"insurance for {amount_text(state.hands[0].bet / 2)}, which pays 2 to 1"))
    if state.insurance:
        rows.append(("Insured", f"for {state.insurance.bet}"))
    if state.phase == "finished":
        rows.append(("Result", verdict(state)))
    rows.append(("Score", score(state)))
    shuffle = ", just shuffled" if just_shuffled(state) else ", shuffle due" if deck.shuffle_due else ""
    rows.append(("Cards", f"{deck.remaining} of {deck.size} left{shuffle}"))
    if rules.betting and not state.in_round:
        rows.append(("Bet", f"{state.next_bet}, or name one from {rules.min_bet} to {rules.max_bet}"))
    rows.append(("Moves", " ".join(state.allowed_actions)))
    return "".join(f"{label:8}{text}\n" for label, text in rows)


def odds_text(odds: Odds) -> str:
    lines = [f"{'Move':12}{'Value':>9}"]
    lines += [f"{move:12}{odds.ev[move]:+z9.3%}" + ("  best" if move == odds.best else "") for move in best_first(odds)]
    lines += ["", f"{'Dealer':12}{'Chance':>9}"]
    lines += [f"{end:12}{chance:9.3%}" for end, chance in endings(odds).items()]
    if odds.estimated:
        lines += ["", "These are estimates: the shoe may run out among split hands."]
    return "\n".join(lines) + "\n"


def verdict(state: State) -> str:
    """A finished round in a sentence or two: `You win 25: the dealer busts.`"""
    (hand, *others), insurance = state.hands, state.insurance
    if others:
        tally = Counter(_TAKEN.get(str(each.outcome), each.outcome) for each in state.hands)
        dealer = "The dealer busts" if state.dealer.total > 21 else f"The dealer has {state.dealer.total}"
        said = f"{dealer}: {', '.join(f'{hands} {taken}' for taken, hands in tally.items())}."
    elif hand.outcome in _OUTCOMES:
        amount = f" {amount_text(abs(hand.net))}" if hand.net else ""
        said = f"{_OUTCOMES[hand.outcome]}{amount}: {_REASONS.get(str(hand.reason), hand.reason)}."
    else:
        said = f"{str(hand.outcome).capitalize()}."
    if insurance and insurance.net:
        said += f" Insurance {'wins' if insurance.net > 0 else 'loses'} {amount_text(abs(insurance.net))}."
    return f"{said} In all: {signed(state.net or 0)}." if (others and hand.bet) or insurance else said


def result(hand: Hand) -> str:
    """A finished hand in a word: `bust -25`."""
    word = hand.reason if hand.reason in ("blackjack", "bust", "surrender", "five_cards") else hand.outcome
    return str(word).replace("_", " ") + (f" {signed(hand.net)}" if hand.net else "")


def score(state: State) -> str:
    scores = state.scores
    money = f", balance {signed(state.balance)}" if state.rules.betting else ""
    return f"you {scores.player}, dealer {scores.dealer}, pushes {scores.pushes}{money}"


def total(hand: Hand | Dealer) -> str:
    return f"soft {hand.total}" if hand.soft and hand.total < 21 and len(_face_up(hand)) > 1 else str(hand.total)


def just_shuffled(state: State) -> bool:
    return any(event["type"] == "shuffle" for event in state.events)


def best_first(odds: Odds) -> list[str]:
    """The moves, best first."""
    return sorted(odds.ev, key=lambda move: (move != odds.best, -odds.ev[move]))


def endings(odds: Odds) -> dict[str, float]:
    """The ways that the dealer can end."""
    return {end.replace("_", " "): chance for end, chance in odds.dealer_probabilities.items() if chance}


def amount_text(amount: float) -> str:
    return f"{amount:.1f}".removesuffix(".0")


def signed(amount: float) -> str:
    return f"+{amount_text(amount)}" if amount > 0 else amount_text(amount)


def _hand(hand: Hand, several: bool) -> str:
    parts = [_cards(hand)]
    if hand.bet:
        parts.append(f"bet {hand.bet}{', doubled' if hand.doubled else ''}")
    if several:
        parts.append(result(hand) if hand.outcome else "<- to play" if hand.status == "playing" else hand.status)
    return "  ".join(parts)


def _cards(hand: Hand | Dealer) -> str:
    return f"{' '.join(card.code or '??' for card in hand.cards)}  ({total(hand)})"


def _face_up(hand: Hand | Dealer) -> list[Card]:
    return [card for card in hand.cards if card.code]
