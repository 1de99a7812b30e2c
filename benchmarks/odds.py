"""The CPU time of the library's analyses, warm, on shoes that are not cached: `python -m benchmarks.odds`.

Each time is also given as a multiple of a fixed pure-Python baseline, so that runs on different machines compare.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random
from statistics import median

import blackjack
from blackjack.game.cards import DECK, VALUES, Counts, count_values, value_name, without
from blackjack.game.pack import pack_of
from blackjack.game.situation import situation_of
from blackjack.game.tables import TABLES
from blackjack.views.lab import by_rank
from tests.odds.enumeration import Enumeration

TABLE = "vegas-strip"
RULES = TABLES[TABLE].rules
VARIANTS = ("spanish-21", "free-bet", "double-exposure")
SHOES = 25

Work = Callable[[], object]


def milliseconds(work: Work) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def median_of(works: Iterable[Work]) -> float:
    """The first run is left out, because it loads the kernels and tabulates the rules."""
    return median([milliseconds(work) for work in works][1:])


def random_seen(random: Random) -> list[dict[str, int]]:
    """Distinct sets of ten cards that have been dealt."""
    seen: dict[Counts, None] = {}
    while len(seen) <= SHOES:
        seen[count_values(random.choices(VALUES, k=10))] = None
    return list(map(by_rank, seen))


def whole_shoe_milliseconds(table: str = TABLE) -> float:
    return median_of(partial(blackjack.analyse_shoe, table, seen=seen) for seen in random_seen(Random(1)))


def ratios_to_usual_table(work: Callable[[str, dict[str, int]], object]) -> str:
    """Each variant's time as a multiple of the usual table's. They take turns, so that load affects them alike."""
    turns = [
        [milliseconds(partial(work, table, seen)) for table in (TABLE, *VARIANTS)] for seen in random_seen(Random(4))
    ]
    usual, *variants = map(median, zip(*turns[1:], strict=True))
    return ", ".join(f"{table} {time_taken / usual:.1f}" for table, time_taken in zip(VARIANTS, variants, strict=True))


def hardest_split(table: str, seen: dict[str, int]) -> object:
    if TABLES[table].rules.dealer_cards_exposed:
        return blackjack.analyse_hand("2 2", dealer="2 2", table=table, seen=seen)
    return blackjack.analyse_hand("2 2", "2", table=table, seen=seen)


def nearly_empty(random: Random) -> Iterator[Work]:
    """Low pairs against low upcards, where eight decks are down to a few low cards and the dealer draws to 19."""
    rules = {"decks": 8, "penetration": 1, "dealer_stands_on": 19, "hit_split_aces": True}
    for size in range(1, 21):
        unseen = count_values(random.choices(VALUES[:5], weights=(8, 4, 2, 1, 1), k=size))
        for pair, upcard in ((1, 1), (1, 2), (2, 1), (2, 2)):
            seen = by_rank(without(without(pack_of(8).counts, unseen), count_values([pair, pair, upcard])))
            hand = [value_name(pair)] * 2
            yield partial(blackjack.analyse_hand, hand, value_name(upcard), table=TABLE, rules=rules, seen=seen)


def main() -> None:
    baseline = median_of(Enumeration(situation_of(RULES, (10, 6), (10,))).ev for _ in range(SHOES + 1))

    def report(name: str, time_taken: float, note: str = "") -> None:
        print(f"{name:48}{time_taken:8.2f} ms{time_taken / baseline:8.3f} of the baseline  {note}".rstrip())

    def hand(cards: str, upcard: str) -> float:
        analyse = partial(blackjack.analyse_hand, cards, upcard, table=TABLE)
        return median_of(partial(analyse, seen=seen) for seen in random_seen(Random(1)))

    report("baseline: 10 6 against a 10, plain enumeration", baseline)
    report("analyse_hand: 10 6 against a 10", hand("10 6", "10"))
    report("analyse_hand: 2 2 against a 2, resplitting", hand("2 2", "2"), "(target 5 ms)")
    times = [milliseconds(work) for work in nearly_empty(Random(2))][4:]  # the first four tabulate the rules
    report(f"analyse_hand: worst of {len(times)} near the shoe's end", max(times), "(target 50 ms)")
    report("analyse_shoe: ev, chart and basic_ev", whole_shoe_milliseconds(), "(target 40 ms)")

    random = Random(3)
    dealt = [[card.code for card in random.sample(DECK, 10)] for _ in range(SHOES + 1)]
    side_bets = median_of(partial(blackjack.analyse_side_bets, TABLE, seen=seen) for seen in dealt)
    report("analyse_side_bets: all five", side_bets, "(target 5 ms)")

    shoes = ratios_to_usual_table(lambda table, seen: blackjack.analyse_shoe(table, seen=seen))
    print(f"a variant's shoe, in times that of {TABLE}: {shoes} (target 4)")
    print(f"a variant's 2 2 against a 2, likewise: {ratios_to_usual_table(hardest_split)} (target 3)")


if __name__ == "__main__":
    main()
