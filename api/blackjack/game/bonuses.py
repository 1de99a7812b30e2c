"""Spanish 21's bonuses: what an undoubled 21 pays in place of even money."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.game.cards import DECK, Card
from blackjack.game.hand import Hand


class Bonus(NamedTuple):
    name: str
    label: str
    pays: tuple[int, int]
    """`(3, 2)` is 3 to 2."""


BONUSES = {
    bonus.name: bonus
    for bonus in (
        Bonus("five_cards", "Five-card 21", (3, 2)),
        Bonus("six_cards", "Six-card 21", (2, 1)),
        Bonus("seven_cards", "21 in seven or more cards", (3, 1)),
        Bonus("678", "6-7-8", (3, 2)),
        Bonus("suited_678", "Suited 6-7-8", (2, 1)),
        Bonus("spades_678", "6-7-8 of spades", (3, 1)),
        Bonus("777", "7-7-7", (3, 2)),
        Bonus("suited_777", "Suited 7-7-7", (2, 1)),
        Bonus("spades_777", "7-7-7 of spades", (3, 1)),
    )
}
_BY_SIZE = {5: "five_cards", 6: "six_cards", 7: "seven_cards"}
_BY_VALUES: dict[tuple[int, ...], str] = {(6, 7, 8): "678", (7, 7, 7): "777"}


def bonus_for(hand: Hand) -> Bonus | None:
    if hand.total != 21 or hand.doubles:
        return None
    if name := _BY_SIZE.get(min(len(hand.cards), max(_BY_SIZE))):
        return BONUSES[name]
    if name := _BY_VALUES.get(hand.values):
        suits = {card.suit for card in hand.cards}
        return BONUSES[f"spades_{name}" if suits == {"spades"} else f"suited_{name}" if len(suits) == 1 else name]
    return None


def suited_draw(cards: Sequence[Card]) -> Card | None:
    """The one card that would give these two a suited bonus, if there is one."""
    if len(cards) != 2 or cards[0].suit != cards[1].suit:
        return None
    held = [card.value for card in cards]
    suit = [card for card in DECK if card.suit == cards[0].suit]
    return next((card for card in suit if tuple(sorted([*held, card.value])) in _BY_VALUES), None)
