"""Blackjack for Gymnasium: `gymnasium.make("blackjack.env:Blackjack-v0", table="vegas-strip")`."""

import warnings
from collections.abc import Callable, Mapping
from itertools import compress
from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete, Tuple
from numpy.typing import NDArray

from blackjack import odds
from blackjack.coach.count import count_of
from blackjack.game import dealer
from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move, passive_move
from blackjack.game.cards import DECK
from blackjack.game.counting import System
from blackjack.game.game import Game
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.seat import SOLO
from blackjack.game.shuffle import SECRET_BYTES
from blackjack.game.situation import Situation, situation_in
from blackjack.inputs.base import field_errors, validated
from blackjack.inputs.counts import read_system
from blackjack.inputs.tables import TableRequest

ACTIONS: tuple[Move, ...] = ("stay", "hit", "double", "split", "surrender", "insure", "decline")
Observation = tuple[int, ...]
Mask = NDArray[np.int8]

_MAX_CARDS, _MAX_COUNT = 7, 30
_OFFERS: dict[tuple[Move, ...], int] = {SURRENDER_MOVES: 1, INSURANCE_MOVES: 2}


class BlackjackEnv(gymnasium.Env[Observation, int]):
    """An episode is one round on one box. The shoe carries over between episodes, and a `seed` starts a new one.

    Arguments
        `table`, `rules`: as for a game. `rules` may be a rule string, such as "6D H17 DAS".
        `count`: a counting system's name or tags, to add the count to each observation.
        `exact_values`: whether `info` has `values`.

    Actions
        0 stay, 1 hit, 2 double, 3 split, 4 surrender, 5 insure, 6 decline. After a double, 2 is a redouble and
        4 a rescue. An action that is not allowed counts as stay or decline. A round with no decision, such as a
        blackjack, still takes one step, with only stay allowed.

    Observation, a tuple of
        the hand's total, with 22 for any bust; whether it is soft; its pair's value, or 0; its number of cards, up
        to 7; the dealer's upcard, with 1 for an ace; 1 while early surrender is offered, 2 while insurance is, or
        else 0. Then, only where they apply:
        - with `dealer_cards_exposed`, whether the dealer's two cards are soft. Their total is in place of the upcard
        - with `max_doubles` above 1 or `double_rescue`, how often the hand has doubled
        - with `free_splits`, whether the hand has only a free bet
        - with `count`, the count, clamped to -30 to 30.

    Reward
        The round's net result, in bets, at its last step.

    Info
        `action_mask`: 1 for each allowed action.
        `values`: each action's exact expected value for the cards left, or minus infinity if it is not allowed. The
        regret is the highest value minus the value of the action taken.
    """

    metadata: ClassVar[dict[str, Any]] = {"render_modes": []}  # type: ignore[misc]

    def __init__(
        self,
        table: str | None = None,
        rules: Mapping[str, object] | str | None = None,
        count: str | Mapping[str, float] | None = None,
        exact_values: bool = False,
        render_mode: None = None,
    ) -> None:
        if render_mode is not None:
            raise ValueError(f"render_mode cannot be {render_mode!r}: this environment does not render")
        self.rules = validated(TableRequest, {"table": table, "rules": rules}).chosen_rules()
        with field_errors("count"):
            self._system: System | None = None if count is None else read_system(count)
        self._exact_values = exact_values
        self._game: Game | None = None
        parts: list[Any] = [Discrete(size) for size in _sizes(self.rules) if size]
        parts += [Discrete(2 * _MAX_COUNT + 1, start=-_MAX_COUNT)] if self._system else []
        self.observation_space = Tuple(parts)
        self.action_space: Any = Discrete(len(ACTIONS))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None or not self._game:
            self._game = Game.start(self.rules, self.np_random.bytes(SECRET_BYTES))
        self._game = self._game.walk_away().act(SOLO, "deal")
        return self._observe(self._game)

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._game:
            raise gymnasium.error.ResetNeeded("Call reset before step.")
        if action not in self.action_space:
            raise ValueError(f"{action!r} is not an action: use a number from 0 to {len(ACTIONS) - 1}")
        game, move = self._game, ACTIONS[action]
        if round_ := game.open_round:
            move = move if move in game.allowed_actions(SOLO) else passive_move(round_.phase)
            game = self._game = game.act(SOLO, move)
        observation, info = self._observe(game)
        return observation, _reward(game), not game.open_round, False, info

    def value_of(self, policy: Callable[[Observation, Mask], int]) -> float:
        """A policy's exact mean reward from a full shoe, assuming that it resplits any pair that it splits.

        The policy is called with observations that have no count.
        """
        odds.warm_up()
        from blackjack.odds.fixed_play import FixedPlay

        def choose(situation: Situation) -> Move:
            if len(situation.hand) < 2 + situation.doubles:  # no round has such a hand, so a policy need not know it
                return "stay"
            hand, shown = (Hand.of(DECK[value - 1] for value in cards) for cards in (situation.hand, situation.dealer))
            hand = hand._replace(doubles=situation.doubles)
            observation = _observation(self.rules, hand, shown, situation.moves, free=situation.free)
            move = ACTIONS[policy(observation, _mask(situation.moves))]
            return move if move in situation.moves else "decline" if situation.before_peek else "stay"

        return FixedPlay(self.rules, choose).round_value(self.rules.pack.counts)

    def _observe(self, game: Game) -> tuple[Observation, dict[str, Any]]:
        round_ = game.round
        assert round_
        moves = round_.allowed_moves(self.rules) or ("stay",)
        hand = round_.boxes[0].hands[-1] if round_.finished else round_.active_hand
        shown = Hand.of(round_.dealer.cards[: 1 + self.rules.dealer_cards_exposed])
        free = self.rules.free_splits and (hand.free if round_.finished else situation_in(self.rules, round_).free)
        observation = _observation(self.rules, hand, shown, moves, free=free)
        if self._system:
            observation += (max(-_MAX_COUNT, min(count_of(game, self._system).count, _MAX_COUNT)),)
        info: dict[str, Any] = {"action_mask": _mask(moves)}
        if self._exact_values:
            values = {"stay": _reward(game)} if round_.finished else odds.hand_odds(situation_in(self.rules, round_)).ev
            info["values"] = np.array([values.get(move, -np.inf) for move in ACTIONS])
        return observation, info


def _sizes(rules: Rules) -> tuple[int, ...]:
    """How many values each part of an observation can take. A part that these rules leave out has 0."""
    upcard, soft_dealer = (22, 2) if rules.dealer_cards_exposed else (11, 0)
    doubles = rules.max_doubles + 1 if rules.max_doubles > 1 or rules.double_rescue else 0
    return 23, 2, 11, _MAX_CARDS + 1, upcard, 3, soft_dealer, doubles, 2 if rules.free_splits else 0


def _observation(rules: Rules, hand: Hand, shown: Hand, moves: tuple[Move, ...], *, free: bool) -> Observation:
    """`shown` holds the dealer's cards that were dealt face up."""
    pair, cards = hand.cards[0].value if hand.pair else 0, min(len(hand.cards), _MAX_CARDS)
    upcard = shown.total if rules.dealer_cards_exposed else shown.cards[0].value
    usual = min(hand.total, 22), int(hand.soft), pair, cards, upcard, _OFFERS.get(moves, 0)
    return tuple(compress((*usual, int(shown.soft), hand.doubles, int(free)), _sizes(rules)))


def _mask(moves: tuple[Move, ...]) -> Mask:
    return np.array([move in moves for move in ACTIONS], np.int8)


def _reward(game: Game) -> float:
    """The round's net result in bets. At a table without betting, the round is replayed with a stake of one chip."""
    if not (round_ := game.round) or not round_.finished:
        return 0.0
    box = round_.boxes[0]
    if not box.bet:
        *_, end = dealer.replay(game.rules, round_)
        box = end.boxes[0]
    return box.net.tenths / box.bet.tenths


# Gymnasium warns because it has its own Blackjack-v1, but that is a simpler game, not a later version of this one.
warnings.filterwarnings("ignore", ".*Blackjack-v0 is out of date")
gymnasium.register("Blackjack-v0", entry_point=f"{__name__}:BlackjackEnv")
