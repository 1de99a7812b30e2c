"""Whether split hands can need more cards than the shoe has left, however they are played."""

from blackjack.game.cards import ACE, VALUES
from blackjack.game.situation import Situation


def split_may_run_out(situation: Situation) -> bool:
    """Whether the shoe can run out once the pair is split, or while other split hands still wait.

    It can only if every unseen card finds a place on the table, and then one more is wanted. So this packs the cards
    into hands. It leaves out a few limits on their order, and may say yes where the truth is a narrow no.
    """
    rules, splitting = situation.rules, "split" in situation.moves
    if not splitting and not situation.waiting:
        return False
    pair, unseen = situation.pair or situation.hand[0], list(situation.unseen)
    # The hands that still draw, by the cards that they hold. More hands take more cards, so resplit all the way.
    hands = [*([(pair,)] * 2 if splitting else [situation.hand]), *[(pair,)] * situation.waiting]
    if pair != ACE or rules.resplit_aces:
        resplits = min(unseen[pair - 1], rules.max_hands - situation.hands - splitting)
        unseen[pair - 1] -= resplits
        hands += [(pair,)] * resplits
    cards = [value for value in VALUES for _ in range(unseen[value - 1])]

    one_card_each = pair == ACE and not rules.hit_split_aces
    hits_up_to = 20 if rules.stay_on_21 else 21
    rooms = [0 if one_card_each else hits_up_to - sum(hand) for hand in hands]
    places = sum(1 if one_card_each else 21 if rules.five_card_win == "none" else 5 - len(hand) for hand in hands)

    # Each hand's last card may be of any size. Where a hand wants one more instead, the hole card is such a card.
    if _fit(cards, rooms, len(hands), places):
        return True
    # For the dealer to want one more, some hand must stop short of going bust. An earlier hand may have.
    rooms.append(rules.dealer_stands_on - 1 - situation.upcard)
    places += 3 if rules.five_card_win == "both" else 21
    if one_card_each or situation.hands > situation.waiting + 1:
        return _fit(cards, rooms, len(hands), places)
    # The hands after the first are alike, so only the first two need be tried.
    return any(_fit(cards, _stopping_on_21(rooms, hand, hits_up_to), len(hands) - 1, places) for hand in (0, 1))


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
