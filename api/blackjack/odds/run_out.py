"""Whether any way of playing several hands can need more cards than the shoe has left."""

from blackjack.game.actions import plays_for
from blackjack.game.cards import ACE, VALUES
from blackjack.game.rules import Rules
from blackjack.game.situation import NO_CARDS, Situation
from blackjack.odds.hands import hand_of


def is_estimate(situation: Situation) -> bool:
    """The odds are exact when one hand runs through the end of the shoe, but not when several may."""
    return _boxes_may_run_out(situation) if situation.others else split_may_run_out(situation)


def split_may_run_out(situation: Situation) -> bool:
    """Whether the shoe can run out once the pair is split, or while other split hands still wait.

    That needs every unseen card to fit into some hand, with one more card still to be drawn, so this is a packing
    problem. It ignores a few constraints on the cards' order, so it may return True for a shoe that would just last.
    """
    if "split" not in situation.moves and not situation.waiting:
        return False
    rules, pair, unseen = situation.rules, situation.pair or situation.hand[0], list(situation.unseen)
    hands = _split_all_the_way(situation, unseen)
    cards = [value for value in VALUES for _ in range(unseen[value - 1])]

    one_card_each = pair == ACE and not rules.hit_split_aces
    hits_up_to = _hits_up_to(rules)
    capacities = [0 if one_card_each else hits_up_to - sum(hand) for hand in hands]
    slots = len(hands) if one_card_each else _player_slots(rules, hands)

    # Each hand's last card may have any value. If the shoe runs out before that card, the hole card stands in.
    if _fit(cards, capacities, len(hands), slots):
        return True
    # The dealer draws only if some hand is not bust. That may be a hand that has already been played.
    capacities.append(_dealer_capacity(situation))
    slots += _dealer_slots(rules)
    if one_card_each or situation.hands > situation.waiting + 1:
        return _fit(cards, capacities, len(hands), slots)
    # The hands after the first are identical, so it is enough to try the first two.
    return any(_fit(cards, _stopping_on_21(capacities, hand, hits_up_to), len(hands) - 1, slots) for hand in (0, 1))


def _boxes_may_run_out(situation: Situation) -> bool:
    """The same packing for all the boxes that still draw, letting each hand and the dealer take all that they can."""
    rules, unseen = situation.rules, list(situation.unseen)
    hands = _split_all_the_way(situation, unseen)
    for other in situation.others:
        moves = plays_for(rules, hand_of(*other))
        hands += _split_all_the_way(
            Situation(rules, moves, other, situation.dealer, situation.unseen, NO_CARDS), unseen
        )
    cards = [value for value in VALUES for _ in range(unseen[value - 1])]
    capacities = [*(_hits_up_to(rules) - sum(hand) for hand in hands), _dealer_capacity(situation)]
    return _fit(cards, capacities, len(hands), _player_slots(rules, hands) + _dealer_slots(rules))


def _split_all_the_way(situation: Situation, unseen: list[int]) -> list[tuple[int, ...]]:
    """The hands of one box that may still draw, after every possible resplit. Removes resplit cards from `unseen`."""
    rules, splitting, pair = situation.rules, "split" in situation.moves, situation.pair or situation.hand[0]
    hands = [*([(pair,)] * 2 if splitting else [situation.hand]), *[(pair,)] * situation.waiting]
    if (splitting or situation.waiting) and (pair != ACE or rules.resplit_aces):
        resplits = min(unseen[pair - 1], situation.splits_left - splitting)
        unseen[pair - 1] -= resplits
        hands += [(pair,)] * resplits
    return hands


def _hits_up_to(rules: Rules) -> int:
    return 20 if rules.stay_on_21 or rules.player_21_wins else 21


def _player_slots(rules: Rules, hands: list[tuple[int, ...]]) -> int:
    """How many more cards these hands can hold."""
    return sum(21 if rules.five_card_win == "none" else rules.charlie_cards - len(hand) for hand in hands)


def _dealer_capacity(situation: Situation) -> int:
    """How many points the dealer can take and still have to draw."""
    return max(situation.rules.dealer_stands_on - 1 - sum(situation.dealer), 0)


def _dealer_slots(rules: Rules) -> int:
    return rules.charlie_cards - 2 if rules.five_card_win == "both" else 21


def _stopping_on_21(capacities: list[int], hand: int, hits_up_to: int) -> list[int]:
    """The capacities if `hand` must not go bust: its last card must fit too, and may bring it to 21."""
    wider = capacities.copy()
    wider[hand] += 21 - hits_up_to
    return wider


def _fit(cards: list[int], capacities: list[int], any_size: int, slots: int) -> bool:
    """Whether the sorted `cards` may fit in `slots` slots and, except the `any_size` highest, in these capacities."""
    packed = cards[: max(len(cards) - any_size, 0)]
    # Check in units of two, three and so on as well as in points: a capacity of 19 points holds only one ten.
    return len(cards) <= slots and all(
        sum(card // unit for card in packed) <= sum(capacity // unit for capacity in capacities) for unit in VALUES
    )
