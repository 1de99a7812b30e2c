"""Whether several hands can need more cards than the shoe has left, however they are played."""

from blackjack.game.actions import plays_for
from blackjack.game.cards import ACE, VALUES
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation
from blackjack.odds.hands import hand_of


def is_estimate(situation: Situation) -> bool:
    """The odds follow one hand through the end of the shoe exactly, but not several."""
    return _boxes_may_run_out(situation) if situation.others else split_may_run_out(situation)


def split_may_run_out(situation: Situation) -> bool:
    """Whether the shoe can run out once the pair is split, or while other split hands still wait.

    It can only if every unseen card finds a place on the table, and then one more is wanted. So this packs the cards
    into hands. It leaves out a few limits on their order, and may say yes where the truth is a narrow no.
    """
    if "split" not in situation.moves and not situation.waiting:
        return False
    rules, pair, unseen = situation.rules, situation.pair or situation.hand[0], list(situation.unseen)
    hands = _split_all_the_way(situation, unseen)
    cards = [value for value in VALUES for _ in range(unseen[value - 1])]

    one_card_each = pair == ACE and not rules.hit_split_aces
    hits_up_to = _hits_up_to(rules)
    rooms = [0 if one_card_each else hits_up_to - sum(hand) for hand in hands]
    places = len(hands) if one_card_each else _places(rules, hands)

    # Each hand's last card may be of any size. Where a hand wants one more instead, the hole card is such a card.
    if _fit(cards, rooms, len(hands), places):
        return True
    # For the dealer to want one more, some hand must stop short of going bust. An earlier hand may have.
    rooms.append(_dealers_room(situation))
    places += _dealers_places(rules)
    if one_card_each or situation.hands > situation.waiting + 1:
        return _fit(cards, rooms, len(hands), places)
    # The hands after the first are alike, so only the first two need be tried.
    return any(_fit(cards, _stopping_on_21(rooms, hand, hits_up_to), len(hands) - 1, places) for hand in (0, 1))


def _boxes_may_run_out(situation: Situation) -> bool:
    """The same packing for all the hands that still draw. It lets each take all that it can, and the dealer too."""
    rules, unseen = situation.rules, list(situation.unseen)
    hands = _split_all_the_way(situation, unseen)
    for other in situation.others:
        moves = plays_for(rules, hand_of(*other), hands=1)
        hands += _split_all_the_way(situation._replace(moves=moves, hand=other, hands=1, waiting=0, pair=None), unseen)
    cards = [value for value in VALUES for _ in range(unseen[value - 1])]
    rooms = [*(_hits_up_to(rules) - sum(hand) for hand in hands), _dealers_room(situation)]
    return _fit(cards, rooms, len(hands), _places(rules, hands) + _dealers_places(rules))


def _split_all_the_way(situation: Situation, unseen: list[int]) -> list[tuple[int, ...]]:
    """The most hands of one box that may still draw, by the cards that they hold. It takes those out of `unseen`."""
    rules, splitting, pair = situation.rules, "split" in situation.moves, situation.pair or situation.hand[0]
    hands = [*([(pair,)] * 2 if splitting else [situation.hand]), *[(pair,)] * situation.waiting]
    if (splitting or situation.waiting) and (pair != ACE or rules.resplit_aces):
        resplits = min(unseen[pair - 1], rules.max_hands - situation.hands - splitting)
        unseen[pair - 1] -= resplits
        hands += [(pair,)] * resplits
    return hands


def _hits_up_to(rules: Rules) -> int:
    return 20 if rules.stay_on_21 else 21


def _places(rules: Rules, hands: list[tuple[int, ...]]) -> int:
    """How many more cards these hands can hold."""
    return sum(21 if rules.five_card_win == "none" else rules.charlie_cards - len(hand) for hand in hands)


def _dealers_room(situation: Situation) -> int:
    """The points that the dealer can take, and still want a card."""
    return situation.rules.dealer_stands_on - 1 - situation.upcard


def _dealers_places(rules: Rules) -> int:
    return rules.charlie_cards - 2 if rules.five_card_win == "both" else 21


def _stopping_on_21(rooms: list[int], hand: int, hits_up_to: int) -> list[int]:
    """The rooms where this hand does not go bust: its last card must fit too, and may bring it to 21."""
    wider = rooms.copy()
    wider[hand] += 21 - hits_up_to
    return wider


def _fit(cards: list[int], rooms: list[int], any_size: int, places: int) -> bool:
    """Whether the cards, lowest first, may fit in rooms of so many points, but for the `any_size` highest."""
    packed = cards[: max(len(cards) - any_size, 0)]
    # Count in whole twos, threes and so on as well as in points: a room of 19 has space for a single ten.
    return len(cards) <= places and all(
        sum(card // unit for card in packed) <= sum(room // unit for room in rooms) for unit in VALUES
    )
