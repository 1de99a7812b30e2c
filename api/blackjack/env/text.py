"""A round as text, for `render_mode="ansi"`."""

from blackjack.env.observations import ACTIONS
from blackjack.game.actions import Move
from blackjack.game.hand import Hand
from blackjack.game.money import ONE_CHIP, Money
from blackjack.game.round import Round
from blackjack.game.rules import Rules


def round_text(rules: Rules, round_: Round, moves: tuple[Move, ...], count: int | None, *, over: bool) -> str:
    """Until the episode is `over`, the dealer's hand is shown as it was dealt, even if the round has no decision."""
    [box] = round_.boxes
    dealer = round_.dealer if over else Hand.of(round_.dealer.cards[: 1 + rules.dealer_cards_exposed])
    rows = [("Dealer", _cards(dealer, face_down=rules.hides_hole_card and not over))]
    for number, hand in enumerate(box.hands):
        notes = [_cards(hand), *["doubled"] * hand.doubles]
        if over and hand.result:
            notes.append(f"{'surrender' if hand.surrendered else hand.result.outcome} {_bets(hand.result.net)}")
        elif len(box.hands) > 1 and number == round_.turn.hand:
            notes.append("to play")
        rows.append((f"Hand {number + 1}" if len(box.hands) > 1 else "You", ", ".join(notes)))
    if box.insurance:
        rows.append(("Insured", "for half a bet" if box.insurance.net is None else _bets(box.insurance.net)))
    if count is not None:
        rows.append(("Count", str(count)))
    actions = ", ".join(f"{action} {move}" for action, move in enumerate(ACTIONS) if move in moves)
    rows.append(("Reward", _bets(box.net)) if over else ("Actions", actions))
    return "".join(f"{label:8}{text}\n" for label, text in rows)


def _cards(hand: Hand, *, face_down: bool = False) -> str:
    codes = [card.code for card in hand.cards] + ["??"] * face_down
    return f"{' '.join(codes)} ({'soft ' if hand.soft else ''}{hand.total})"


def _bets(net: Money) -> str:
    return f"{net.tenths / ONE_CHIP.tenths:+g}" if net else "0"
