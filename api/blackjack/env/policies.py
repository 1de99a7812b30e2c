"""The exact value of a policy."""

from collections.abc import Callable, Sequence
from functools import cache

from blackjack import odds
from blackjack.env.observations import MAX_COUNT, Mask, Observation, Observer, mask_of, move_for
from blackjack.game.actions import Move
from blackjack.game.cards import DECK
from blackjack.game.hand import Hand
from blackjack.game.money import NOTHING, ONE_CHIP
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation

Policy = Callable[[Observation, Mask], int]
_Ending = tuple[int, ...]
"""What follows the rest of an observation: a count, or nothing."""

_COUNTS = range(-MAX_COUNT, MAX_COUNT + 1)


def policy_value(rules: Rules, policy: Policy, *, has_count: bool, count: int | None) -> float:
    observer = Observer(rules)
    endings = _endings(observer, policy, has_count=has_count, count=count)
    odds.warm_up()
    from blackjack.odds.fixed_play import FixedPlay

    @cache
    def move_at(observation: Observation, moves: tuple[Move, ...]) -> Move:
        first, *others = endings
        move = _ask(policy, observation + first, moves)
        for other in others:
            if _ask(policy, observation + other, moves) != move:
                raise ValueError(
                    f"The policy depends on the count: it plays {observation + first} and {observation + other} "
                    "differently. The count changes during a round, so value_of cannot follow it. "
                    "value_of(policy, count=0) values the moves that the policy makes at one count."
                )
        return move

    def choose(situation: Situation) -> Move:
        if len(situation.hand) < 2 + situation.doubles:  # no round has such a hand, so a policy need not know it
            return "stay"
        cards, dealer = (tuple(DECK[value - 1] for value in values) for values in (situation.hand, situation.dealer))
        hand = Hand.of(cards)._replace(doubles=situation.doubles, free_stake=ONE_CHIP if situation.free else NOTHING)
        return move_at(observer.observe(hand, dealer, situation.moves), situation.moves)

    return FixedPlay(rules, choose).round_value(rules.pack.counts)


def _endings(observer: Observer, policy: Policy, *, has_count: bool, count: int | None) -> Sequence[_Ending]:
    """The policy is asked with each of these, and must give the same answer."""
    if count is not None:
        if not has_count:
            raise ValueError('These observations have no count: make the environment with one, as in count="hi-lo".')
        if count not in _COUNTS:
            raise ValueError(f"count must be a whole number from {-MAX_COUNT} to {MAX_COUNT}, not {count!r}")
        return [(int(count),)]
    sample = observer.observe(Hand.of([DECK[9], DECK[5]]), (DECK[9], DECK[9]), ("hit", "stay"))
    if not has_count or (not _takes(policy, (*sample, 0)) and _takes(policy, sample)):
        return [()]
    return [(each,) for each in sorted(_COUNTS, key=abs)]


def _takes(policy: Policy, observation: Observation) -> bool:
    """A policy that was written for observations without the count may fail on one that has it."""
    try:
        policy(observation, mask_of(("hit", "stay")))
    except (ValueError, LookupError, TypeError):
        return False
    return True


def _ask(policy: Policy, observation: Observation, moves: tuple[Move, ...]) -> Move:
    try:
        action = policy(observation, mask_of(moves))
    except (ValueError, LookupError) as error:
        raise ValueError(
            f"The policy failed on the observation {observation}, with {error!r}. It must answer for every hand, "
            'and can read the count only in an environment that was made with one, as in count="hi-lo".'
        ) from error
    try:
        return move_for(action, moves)
    except ValueError as error:
        raise ValueError(f"The policy was given the observation {observation}, and its answer {error}") from None
