import pytest

from blackjack.inputs.base import validated
from blackjack.inputs.lab import SimulationRequest
from blackjack.use_cases import lab


def simulated(**fields):
    *_, reply = lab.simulate(validated(SimulationRequest, {"rounds": 1} | fields).experiment(), 1)
    return reply


def stated(text):
    kind, row, upcard, move, index, *when = text.split()
    return {"kind": kind, "row": row, "upcard": upcard, "move": move, "index": index, "when": "".join(when) or None}


def in_words(play):
    return f"{play.move} for {play.instead_of} {play.when} {play.index}"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("hard 16 10 stand 0", "stay for hit from 0"),
        ("hard 16 10 hit 0", "stay for hit from 0"),
        ("hard 12 4 stand 0", "hit for stay below 0"),
        ("hard 12 4 stand 0 from", "hit for stay below 0"),
        ("hard 13 2 hit -1", "hit for stay below -1"),
        ("hard 11 A double 1", "hit for double below 1"),
        ("hard 10 10 hit 4", "double for hit from 4"),
        ("soft 19 6 double 0", "stay for double below 0"),
        ("pairs 10 5 stand 5", "split for stay from 5"),
        ("pairs 9 2 split -2", "stay for split below -2"),
        ("hard 15 10 surrender 0", "hit for surrender below 0"),
        ("hard 14 10 surrender 3", "surrender for hit from 3"),
        ("hard 17 A stand 2", "hit for stay below 2"),
        ("hard 17 A surrender 2", "stay for surrender from 2"),
    ],
)
def test_a_plays_direction_follows_from_the_chart(typed, meant):
    reply = simulated(indices=[stated(typed)])
    assert ([*map(in_words, reply.indices)], reply.unused) == ([meant], [])


def test_an_early_surrender_is_declined():
    reply = simulated(table="vegas-strip", rules="ES", indices=[stated("hard 14 10 surrender -1")])
    assert ([*map(in_words, reply.indices)], reply.unused) == (["decline for surrender below -1"], [])


def test_plays_change_the_players_own_chart():
    reply = simulated(chart={"hard": {"12": {"2": "S"}}}, indices=[stated("hard 12 2 stand 3")])
    assert ([*map(in_words, reply.indices)], reply.unused) == (["hit for stay below 3"], [])


def test_plays_that_are_never_made_are_accepted_and_named():
    typed = ["hard 14 10 surrender 3", "soft 19 4 double 3", "hard 12 2 stand 3", "hard 12 2 stand 4"]
    reply = simulated(table="reno", indices=list(map(stated, typed)))
    assert reply.unused == [reply.indices[number] for number in (0, 1, 3)]


@pytest.mark.parametrize(("name", "number"), [("illustrious-18", 18), ("Fab 4", 4), ("Illustrious 18 + Fab 4", 22)])
def test_a_published_list_has_this_tables_indices(name, number):
    plays, every = simulated(indices=name).indices, simulated(indices=200).indices
    assert len(plays) == number
    assert {(play.row, play.upcard, in_words(play)) for play in plays} < {
        (play.row, play.upcard, in_words(play)) for play in every
    }
