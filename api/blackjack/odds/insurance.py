"""The side bet that the dealer's second card is a ten."""

from functools import cache

from blackjack.game.actions import moves_for
from blackjack.game.cards import TEN
from blackjack.game.situation import Situation
from blackjack.odds.answers import best_of
from blackjack.odds.book import DOUBLE, STAY, book_for
from blackjack.odds.hands import AFTER, BUST, HELD, hand_of
from blackjack.odds.moves import values_now
from blackjack.odds.player import play_out
from blackjack.odds.position import position_in
from blackjack.odds.refill import values_past_refill
from blackjack.odds.run_out import split_may_run_out


def insurance_value(situation: Situation) -> tuple[float, bool]:
    """The value of half a bet at two to one, and whether that is an estimate."""
    ten, estimated = _share_of_tens(list(situation.unseen), situation), False
    # Without a hole card the player draws first, and so may leave the dealer's card to come from the discards.
    if not situation.rules.hole_card and (moves := moves_for(situation.rules, hand_of(*situation.hand), hands=1)):
        declined = situation._replace(moves=moves)
        estimated = split_may_run_out(declined)
        if best_of(values_now(declined)) in ("hit", "double"):
            ten = _ten_after_best_play(declined)
    return (3 * ten - 1) / 2, estimated


def _share_of_tens(unseen: list[int], situation: Situation) -> float:
    shoe = unseen if any(unseen) else situation.discards
    return shoe[TEN - 1] / sum(shoe)


def _ten_after_best_play(situation: Situation) -> float:
    position, book = position_in(situation), book_for(situation.rules, "deal")
    chosen = play_out(position, book, values_past_refill(position, book))

    @cache
    def ten_after(hand: int) -> float:
        unseen: list[int] = (position.unseen + HELD[position.hand] - HELD[hand]).tolist()
        if chosen[hand] == 1 << STAY or not any(unseen):
            return _share_of_tens(unseen, situation)
        total = 0.0
        for card, copies in enumerate(unseen):
            if copies:
                after = int(AFTER[hand, card])
                rest = [count - (other == card) for other, count in enumerate(unseen)]
                ends = after == BUST or chosen[hand] == 1 << DOUBLE
                total += copies * (_share_of_tens(rest, situation) if ends else ten_after(after))
        return total / sum(unseen)

    return ten_after(position.hand)
