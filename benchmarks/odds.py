"""How long the odds take, in processor time, warm, on shoes that were not asked before: `python -m benchmarks.odds`."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from statistics import median

from blackjack.game.cards import DECK, VALUES, Counts, count_values, full_shoe, without
from blackjack.game.situation import Situation, situation_of
from blackjack.game.tables import TABLES
from blackjack.odds import hand_odds, shoe_odds, side_bet_odds
from tests.odds.enumeration import Enumeration

RULES = TABLES["vegas-strip"].rules
SHOES = 25


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def median_of(works: Iterable[Callable[[], object]]) -> float:
    """The first run is left out: it loads the kernels and tabulates the rules."""
    return median([milliseconds(work) for work in works][1:])


def few_seen(random: Random) -> list[Counts]:
    """Different sets of ten cards that are gone from the shoe."""
    seen: dict[Counts, None] = {}
    while len(seen) <= SHOES:
        seen[count_values(random.choices(VALUES, k=10))] = None
    return list(seen)


def nearly_empty(random: Random) -> Iterator[Situation]:
    """Low pairs against low upcards, where eight decks are down to a few low cards and the dealer draws to 19."""
    rules = replace(RULES, decks=8, penetration=1, dealer_stands_on=19, hit_split_aces=True)
    for size in range(1, 21):
        unseen = count_values(random.choices(VALUES[:5], weights=(8, 4, 2, 1, 1), k=size))
        for pair, upcard in ((1, 1), (1, 2), (2, 1), (2, 2)):
            seen = without(without(full_shoe(8), unseen), count_values([pair, pair, upcard]))
            yield situation_of(rules, (pair, pair), upcard, seen)


def main() -> None:
    seens = few_seen(Random(1))
    shoe = median_of(partial(shoe_odds, RULES, without(full_shoe(RULES.decks), seen)) for seen in seens)
    print(f"whole shoe, six decks, with the chart  {shoe:8.2f} ms  (target 40)")

    random = Random(3)
    shoes = [tuple(random.randint(4, 6) for _ in DECK) for _ in range(SHOES + 1)]
    side_bets = median_of(partial(side_bet_odds, RULES, unseen) for unseen in shoes)
    print(f"all four side bets                     {side_bets:8.2f} ms  (target 5; {side_bets / shoe:.3f} of a shoe)")

    pair = median_of(partial(hand_odds, situation_of(RULES, (2, 2), 2, seen)) for seen in seens)
    print(f"2 2 against a 2, resplitting           {pair:8.2f} ms  (target 5)")

    ends = list(nearly_empty(Random(2)))
    for situation in ends[:4]:
        hand_odds(situation)
    worst = max(milliseconds(partial(hand_odds, situation)) for situation in ends[4:])
    print(f"worst hand where the shoe may run out  {worst:8.2f} ms  (target 50; the slowest of {len(ends) - 4})")

    hands = [situation_of(RULES, (10, 2), 2, seen) for seen in seens]
    ours = median_of(partial(hand_odds, situation) for situation in hands)
    plain = milliseconds(Enumeration(hands[0]).ev)
    print(
        f"10 2 against a 2                       {ours:8.2f} ms  (plain enumeration {plain:,.0f}: {plain / ours:,.0f}×)"
    )


if __name__ == "__main__":
    main()
