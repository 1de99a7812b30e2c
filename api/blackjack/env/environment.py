"""The environment. It plays on the engine's `Dealer`, since it needs none of a `Game`'s seats, scores or versions."""

from collections.abc import Mapping
from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from blackjack import odds
from blackjack.env.count import Counter
from blackjack.env.observations import ACTIONS, Observation, Observer, mask_of, move_for
from blackjack.env.options import stacked_cards
from blackjack.env.policies import Policy, policy_value
from blackjack.env.text import round_text
from blackjack.game.actions import Move, passive_move
from blackjack.game.box import Box
from blackjack.game.dealer import Dealer, before_deal
from blackjack.game.money import ONE_CHIP
from blackjack.game.round import Round
from blackjack.game.seat import SOLO
from blackjack.game.shoe import Shoe
from blackjack.game.shuffle import SECRET_BYTES
from blackjack.game.situation import situation_in
from blackjack.inputs.base import field_errors, validated
from blackjack.inputs.counts import read_system
from blackjack.inputs.tables import TableRequest

_BOXES = (Box.opened(SOLO, ONE_CHIP),)
"""One chip is staked at every table, even one without betting, so that the result in chips is the reward."""
_NO_DECISION: tuple[Move, ...] = ("stay",)


class UnknownRenderMode(ValueError, TypeError):
    """Stable-Baselines3 asks every environment for `rgb_array`, and goes on without it only after a `TypeError`."""


class BlackjackEnv(gymnasium.Env[Observation, int]):
    """An episode is one round on one box. The shoe carries over between episodes, and a `seed` starts a new one.

    Arguments
        `table`, `rules`: as for a game. `rules` may be a rule string, such as "6D H17 DAS".
        `count`: a counting system's name or tags, to add the count to each observation.
        `exact_values`: whether `info` has `values`.
        `render_mode`: "ansi", for `render` to return the round as text.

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
        The round's net result, in bets, at its last step. A step after that warns, and pays 0.

    Info
        `action_mask`: 1 for each allowed action.
        `values`: each action's exact expected value for the cards left, or minus infinity if it is not allowed. The
        regret is the highest value minus the value of the action taken.
    """

    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["ansi"], "render_fps": 4}  # type: ignore[misc]

    def __init__(
        self,
        table: str | None = None,
        rules: Mapping[str, object] | str | None = None,
        count: str | Mapping[str, float] | None = None,
        exact_values: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise UnknownRenderMode(f"This environment does not render as {render_mode!r}: use render_mode='ansi'")
        self.render_mode = render_mode
        self.rules = validated(TableRequest, {"table": table, "rules": rules}).chosen_rules()
        with field_errors("count"):
            self._counter = None if count is None else Counter(read_system(count), self.rules.pack)
        self._observer = Observer(self.rules)
        self._exact_values = exact_values
        self.observation_space = self._observer.space(with_count=count is not None)
        self.action_space: Any = Discrete(len(ACTIONS))
        self._dealer: Dealer | None = None
        self._undealt: Round | None = None
        self._over = False
        """Whether the reward has been paid. A round with no decision finishes a step before that."""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal a round. One that is still open is first finished, by declining and staying.

        `options={"cards": "10S 10H KS 9S"}` starts a new shoe with those cards on top, in dealing order: the player's,
        the dealer's, the player's, any hole card, then the draws. Later episodes go on from that shoe.
        A bad option raises `ValueError`, and changes nothing.
        """
        cards = () if options is None else stacked_cards(options, self.rules.pack)
        super().reset(seed=seed)
        if seed is not None or cards or not self._dealer:
            shoe = Shoe.first(self.rules.pack, self.np_random.bytes(SECRET_BYTES), cards)
            if self._counter:
                self._counter.start_shoe()
        else:
            shoe = self._shoe_after(self._dealer)
        if self._exact_values or not self._undealt:  # only the odds read a round's counts of the shoe
            self._undealt = before_deal(self.rules, shoe, _BOXES)
        self._dealer = dealer = Dealer(self.rules, shoe, self._undealt)
        self._over = False
        dealer.deal()
        return self._observe(dealer)

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        dealer, reward = self._dealt("step"), 0.0
        move = move_for(action, dealer.allowed)
        if dealer.allowed:
            dealer.play(move)
        if self._over:
            gymnasium.logger.warn("step was called after the episode ended, so it pays 0. Call reset first.")
        elif not dealer.allowed:
            reward, self._over = _net(dealer.round), True
        observation, info = self._observe(dealer)
        return observation, reward, self._over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is allowed, for maskable learners such as sb3-contrib's `MaskablePPO`."""
        return mask_of(self._dealt("action_masks").allowed or _NO_DECISION).astype(bool)

    def render(self) -> Any:
        """The round as text. The hole card stays face down until the episode ends."""
        if self.render_mode is None:
            gymnasium.logger.warn("render returns nothing unless the environment is made with render_mode='ansi'.")
            return None
        dealer = self._dealt("render")
        count = self._counter.count(dealer.round, len(dealer.shoe.cards)) if self._counter else None
        return round_text(self.rules, dealer.round, dealer.allowed or _NO_DECISION, count, over=self._over)

    def value_of(self, policy: Policy, *, count: int | None = None) -> float:
        """The exact mean reward of `policy(observation, mask)` from a full shoe, if it resplits what it splits.

        A policy whose moves depend on the count raises `ValueError`, unless `count` gives the one to show it in every
        observation. The shoe is still a full one.
        """
        return policy_value(self.rules, policy, has_count=self._counter is not None, count=count)

    def _dealt(self, method: str) -> Dealer:
        if not self._dealer:
            raise gymnasium.error.ResetNeeded(f"Call reset before {method}.")
        return self._dealer

    def _shoe_after(self, dealer: Dealer) -> Shoe:
        """Finish the dealer's round, and return the shoe for the next."""
        while dealer.allowed:
            dealer.play(passive_move(dealer.round.phase))
        if dealer.shoe.shuffle_due(self.rules.penetration):
            if self._counter:
                self._counter.start_shoe()
            return dealer.shoe.shuffled()
        if self._counter:
            self._counter.carry_over(dealer.round)
        return dealer.shoe

    def _observe(self, dealer: Dealer) -> tuple[Observation, dict[str, Any]]:
        round_, moves = dealer.round, dealer.allowed or _NO_DECISION
        hand = round_.boxes[0].hands[round_.turn.hand if dealer.allowed else -1]
        observation = self._observer.observe(hand, round_.dealer.cards, moves)
        if self._counter:
            observation += (self._counter.count(round_, len(dealer.shoe.cards)),)
        info: dict[str, Any] = {"action_mask": mask_of(moves)}
        if self._exact_values:
            values = odds.hand_odds(situation_in(self.rules, round_)).ev if dealer.allowed else {"stay": _net(round_)}
            info["values"] = np.array([values.get(move, -np.inf) for move in ACTIONS])
        return observation, info


def _net(finished_round: Round) -> float:
    return finished_round.boxes[0].net.tenths / ONE_CHIP.tenths
