"""The exact value of a round for a player who always makes the same move with the same hand."""

from collections.abc import Callable
from typing import NamedTuple, get_args

import numpy as np

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move, plays_for
from blackjack.game.cards import ACE, VALUES, Counts, full_shoe
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.situation import NO_CARDS, Situation
from blackjack.odds.hands import KIND, NUMBER
from blackjack.odds.insurance import insurance_value
from blackjack.odds.moves import hand_values, move_values
from blackjack.odds.openings import before_any_card, openings_from
from blackjack.odds.position import chance_past_peek
from blackjack.odds.pruning import Pruning
from blackjack.odds.rule_arrays import HIT, PLAYS, STAY, Origin, Plays, samples_from, split_origin, surrender_payoff

Choose = Callable[[Situation], Move]


class FixedPlay(NamedTuple):
    choose: Choose
    """Depends only on the hand, the upcard and the allowed moves. It is assumed to resplit any pair that it splits."""
    plays: dict[tuple[Origin, int], Plays]
    """By origin and upcard, the one play chosen for each hand, as a bit."""


def fixed_play(rules: Rules, choose: Choose) -> FixedPlay:
    """Tabulate a strategy. For hands of three or more cards, it may depend only on the total and the card count."""

    def plays_by_upcard(hand: Hand) -> list[int]:
        if len(hand.cards) < 2:
            return [HIT] * len(VALUES)
        moves = tuple(move for move in plays_for(rules, hand, rules.max_hands) if move in PLAYS)
        if not moves:
            return [STAY] * len(VALUES)
        values = tuple(sorted(card.value for card in hand.cards))
        return [PLAYS.index(choose(Situation(rules, moves, values, upcard, shoe, NO_CARDS))) for upcard in VALUES]

    shoe, origins = full_shoe(rules.decks), get_args(Origin) if rules.max_hands > 1 else ("deal",)
    plays = {
        (origin, upcard): np.array([1 << play for play in by_kind], np.uint8)[KIND]
        for origin in origins
        for upcard, by_kind in enumerate(zip(*map(plays_by_upcard, samples_from(origin)), strict=True), ACE)
    }
    return FixedPlay(choose, plays)


def round_value(rules: Rules, shoe: Counts, player: FixedPlay) -> float:
    """The expected value of a round dealt from `shoe`."""
    by_upcard = {
        start.upcard: hand_values(start, player.plays["deal", start.upcard]) for start in before_any_card(rules, shoe)
    }
    ev = 0.0
    for situation, dealt, against_blackjack_ev in openings_from(rules, shoe):
        upcard, past_peek = situation.upcard, chance_past_peek(situation)
        if situation.moves and rules.asks_surrender(upcard) and _accepts(player, situation, SURRENDER_MOVES):
            ev += dealt * surrender_payoff(rules)[0]
            continue
        if rules.insurance and upcard == ACE and _accepts(player, situation, INSURANCE_MOVES):
            ev += dealt * insurance_value(situation)[0]
        ev += dealt * (1 - past_peek) * against_blackjack_ev
        if situation.moves and past_peek:
            move = player.choose(situation)
            after_split = player.plays[split_origin(situation.hand[0]), upcard] if move == "split" else None
            values = move_values(situation._replace(moves=(move,)), by_upcard[upcard], Pruning(after_split))
            ev += dealt * past_peek * values[move]
        else:
            ev += dealt * float(by_upcard[upcard][NUMBER[situation.hand], STAY])
    return ev


def _accepts(player: FixedPlay, situation: Situation, offer: tuple[Move, ...]) -> bool:
    return player.choose(situation._replace(moves=offer)) != "decline"
