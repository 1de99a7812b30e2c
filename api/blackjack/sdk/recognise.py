"""After a lost reply: is the game as it stands the work of our action, or of someone else's?"""

from blackjack.contract.games import Hand, Scores, State


def follows(before: State, action: str, bet: object, after: State) -> bool:
    """Whether `after` is one step on from `before`, and that step shows as `action`."""
    if after.version != before.version + 1 or action not in before.allowed_actions:
        return False
    if after.round != before.round:
        return action == "deal" and str(after.next_bet) == str(before.next_bet if bet is None else bet).removesuffix(
            ".0"
        )
    if not after.hands:
        if action == "shuffle":
            return after.scores == before.scores
        return action in ("new", "restart") and after.scores == Scores(0, 0, 0)
    return action == _move_between(before, after)


def _move_between(before: State, after: State) -> str | None:
    """None where the server played the round out, as it does when its owner deals in another game."""
    finished = after.phase == "finished"
    if before.active_hand is None:
        if after.insurance:
            return "insure"
        blackjack = after.hands[0].total == 21 or after.hands[0].reason == "dealer_blackjack"
        return "decline" if blackjack or not finished else None
    was, (hand, *later) = before.hands[before.active_hand], after.hands[before.active_hand :]
    if len(after.hands) > len(before.hands):
        return "split"
    if hand.status == "surrendered":
        return "surrender"
    if len(hand.cards) > len(was.cards):
        return "double" if hand.doubled else "hit"
    return None if finished and not all(_had_no_choice(after, other) for other in later) else "stay"


def _had_no_choice(state: State, hand: Hand) -> bool:
    rules = state.rules
    return (hand.total == 21 and rules.stay_on_21) or (hand.cards[0].rank == "A" and not rules.hit_split_aces)
