"""The lab's fields, as people type them."""

import pytest

from blackjack.game.counting import SYSTEMS
from blackjack.inputs.base import validated
from blackjack.inputs.lab import PlanRequest, SimulationRequest
from blackjack.inputs.numbers import read_number, read_share
from tests.inputs.errors import rejected

LIMITS = {"rules": {"min_bet": "$25", "max_bet": 100}}


def simulation(**fields):
    return validated(SimulationRequest, fields).experiment()


def plan(**fields):
    return validated(PlanRequest, {"bankroll": 1000} | fields).experiment()


@pytest.mark.parametrize("text", ["$20,000", "20 000 €", "20k", "2e4", "20.000,00", "20,000.0", "\uff120000", 20_000.0])
def test_money(text):
    assert read_number(text) == 20_000


def test_decimals_and_shares():
    assert [read_number(text) for text in ("1,5", "−1½", "0.125", "0,125")] == [1.5, -1.5, 0.125, 0.125]
    assert [read_share(text) for text in ("50%", "1/2", ".5", "0,5")] == [0.5] * 4


def test_the_labs_table_is_a_casinos():
    assert [simulation().table, simulation(rules={"decks": 2}).table, simulation(rules="2D").table] == [
        "american",
        "american",
        "vegas-strip",
    ]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Hi-Opt II", "hi-opt-2"),
        ("hi opt i", "hi-opt-1"),
        ("Wong Halves", "halves"),
        ("Knock-Out", "ko"),
        ("HiLo", "hi-lo"),
        ("Zen Count", "zen"),
        ("-1 1 1 1 1 1 0 0 0 -1", "hi-lo"),
        ("2-A: +1,+1,+1,+1,+1,0,0,0,−1,−1", "hi-lo"),
        ("−1\t½\t1\t1\t1½\t1\t½\t0\t−½\t−1", "halves"),
        ({"name": "zen", "tags": dict(zip("A23456789T", SYSTEMS["zen"].tags, strict=True))}, "zen"),
        ([0, 1, 1, 2, 2, 2, 1, 0, -1, -2], "omega-2"),
    ],
)
def test_counts(text, name):
    assert simulation(count=text).system.halves == SYSTEMS[name].halves


@pytest.mark.parametrize(
    ("text", "bets", "boxes"),
    [
        ("0=1,2=4,4+=8", {0: 1, 2: 4, 4: 8}, {0: 1}),
        ("+2 = 2 x 4; -1=0, 0=1.5", {-1: 0, 0: 1.5, 2: 4}, {-1: 1, 0: 1, 2: 2}),
        ("0=1 3=2000", {0: 1, 3: 2000}, {0: 1}),
        ({"0": 1, "2+": "3×4"}, {0: 1, 2: 4}, {0: 1, 2: 3}),
    ],
)
def test_bets(text, bets, boxes):
    experiment = simulation(table="classic", bets=text)
    assert (experiment.bets, experiment.boxes) == (bets, boxes)


def test_spreads_and_boxes():
    assert [simulation(spread=text).bets for text in (12, "1-12", "1 to 12", "1:12", "$25–$300")] == [12] * 5
    assert [plan(**LIMITS, spread=text).bets.highest for text in (None, "1-3", "25-80", 2.5)] == [100, 75, 80, 60]
    assert [simulation(boxes=text).boxes for text in (2, "0=1,2=2")] == [{0: 2}, {0: 1, 2: 2}]


def test_plays_are_a_number_a_name_or_a_file_even_with_none_in_it():
    texts = "18\n", "Illustrious 18, Fab 4\n", "Hand,Upcard,Index,Action\n"
    assert [simulation(indices=text).plays for text in texts] == [18, "illustrious-18+fab-4", ()]


def test_the_whole_range_of_a_table_is_allowed():
    assert simulation(**LIMITS, spread=4).bets == 4
    assert simulation(**LIMITS, bets={"-1": 0, "0": 25, "2": 100}).bets[2] == 100


@pytest.mark.parametrize(
    ("read", "fields", "field", "cause"),
    [
        (simulation, LIMITS | {"spread": 5}, "spread", "from 25 to 100"),
        (simulation, LIMITS | {"bets": "0=0,1=2,2=9"}, "bets", "from 25 to 100"),
        (simulation, {"spread": "10-125"}, "spread", "whole number"),
        (simulation, {"spread": 10**400}, "spread", "must be a number"),
        (simulation, {"spread": "12-1"}, "spread", "as in 12 or 1-12"),
        (simulation, {"bets": "1,2,4"}, "bets", "0=1,2=4"),
        (simulation, {"bets": "0=1,2"}, "bets", "0=1,2=4"),
        (simulation, {"bets": "2=1,2+=4"}, "bets", "count 2 twice"),
        (simulation, {"bets": "0=4x2"}, "bets", "from 1 to 3"),
        (simulation, {"bets": "0=2x2", "boxes": 2}, "boxes", "cannot be sent with"),
        (simulation, {"boxes": {"0": 0}}, "boxes", "To sit out, bet 0"),
        (simulation, {"boxes": 3, "others": 5}, "others", "at most 4"),
        (simulation, {"bankroll": "20.000"}, "bankroll", "could be 20000 or 20"),
        (simulation, {"bankroll": -5}, "bankroll", "must be above 0"),
        (simulation, {"count": "1 1 1 1 1 0 0 0 -1 -1"}, "count", "seem to end with the ace"),
        (simulation, {"count": "1 2 3"}, "count", "in the order A, 2"),
        (simulation, {"indices": "sweet-16"}, "indices", "illustrious-18"),
        (simulation, {"indices": "illustrious-18+fab"}, "indices", "illustrious-18"),
        (
            simulation,
            {"indices": [{"kind": "insurance", "upcard": "A", "move": "insure", "index": 1.4}]},
            "indices.0.index",
            "rounded down: write 1 or 2",
        ),
        (plan, LIMITS | {"spread": 5}, "spread", "from 25 to 100"),
        (plan, {"spread": "25-300"}, "spread", "minimum is 1"),
        (plan, {"risk": 5}, "risk", "0.05 or 5%"),
        (plan, {"risk": 0.05, "kelly": 0.5}, "risk", "cannot be sent with"),
        (plan, {"bets": {"0": 1}}, "bets", "chooses the bets itself"),
        (plan, {"bankroll": None}, "bankroll", "is required"),
        (plan, {"sit_out": "maybe"}, "sit_out", "must be true or false"),
    ],
)
def test_refusals(read, fields, field, cause):
    with rejected(field, cause):
        read(**fields)
