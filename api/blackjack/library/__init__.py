"""The names of the SDK's client, calling the use cases directly. They take what the API takes, and raise its errors."""

from collections.abc import Callable, Mapping, Sequence

from blackjack.contract.games import Card
from blackjack.contract.lab import CountSystem, IndexPlay, Removal, Simulation
from blackjack.contract.learning import Cell, Question
from blackjack.contract.odds import Odds, ShoeOdds, SideBetOdds
from blackjack.contract.service import PayTable, RuleField, Table
from blackjack.inputs.analysis import HandRequest, ShoeRequest, SideBetRequest
from blackjack.inputs.games import NewGame
from blackjack.inputs.lab import IndexRequest, RemovalRequest, SimulationRequest
from blackjack.inputs.practice import PracticeRequest
from blackjack.lab import cores
from blackjack.library.game import FACES, LocalGame
from blackjack.library.requests import api_errors, parse
from blackjack.sdk import ApiError as ApiError
from blackjack.sdk import BlackjackError as BlackjackError
from blackjack.sdk import Game
from blackjack.sdk.encoding import Cards, CountOrTags, RuleChanges, Seen, cell_fields
from blackjack.use_cases import analysis, catalogue, lab, play
from blackjack.use_cases.practice import questions


@api_errors
def new_game(
    table: str | None = None,
    *,
    rules: RuleChanges | None = None,
    seed: int | str | None = None,
    cards: Cards | None = None,
    bankroll: int | None = None,
) -> Game:
    """`cards` go on top of the shoe, first dealt first. Without a `bankroll`, chips are unlimited."""
    request = parse(NewGame, table=table, rules=rules, seed=seed, cards=cards, bankroll=bankroll)
    set_up = play.set_up(request)
    return LocalGame(set_up.solo(bankroll=request.chosen_bankroll(set_up.rules)))


@api_errors
def analyse_hand(
    hand: Cards,
    upcard: str | int | Card,
    *,
    table: str | None = None,
    rules: RuleChanges | None = None,
    seen: Seen | None = None,
) -> Odds:
    """The value of each move, and the dealer's chances."""
    return analysis.hand(parse(HandRequest, table=table, rules=rules, hand=hand, upcard=upcard, seen=seen).situation())


@api_errors
def analyse_shoe(table: str | None = None, *, rules: RuleChanges | None = None, seen: Seen | None = None) -> ShoeOdds:
    """The value of the next round, and the strategy chart."""
    return analysis.shoe(*parse(ShoeRequest, table=table, rules=rules, seen=seen).shoe())


@api_errors
def analyse_side_bets(
    table: str | None = None, *, rules: RuleChanges | None = None, seen: Seen | None = None
) -> list[SideBetOdds]:
    """Every side bet on the next round, offered or not. The cards seen need their suits."""
    return analysis.side_bets(*parse(SideBetRequest, table=table, rules=rules, seen=seen).shoe()).side_bets


@api_errors
def analyse_removal(table: str | None = None, *, rules: RuleChanges | None = None) -> Removal:
    """The effects of removal, and each count's correlation with them."""
    return lab.removal(parse(RemovalRequest, table=table, rules=rules).chosen_rules())


@api_errors
def analyse_indices(
    table: str | None = None,
    *,
    rules: RuleChanges | None = None,
    count: CountOrTags | None = None,
    limit: int | None = None,
) -> list[IndexPlay]:
    """Index plays, the most valuable first."""
    request = parse(IndexRequest, table=table, rules=rules, count=count, limit=limit)
    return lab.indices(request.chosen_rules(), request.count, request.limit).indices


@api_errors
def simulate(
    table: str | None = None,
    *,
    rules: RuleChanges | None = None,
    rounds: int | None = None,
    seed: int | str | None = None,
    count: CountOrTags | None = None,
    deck_estimate: str | None = None,
    indices: int | Sequence[IndexPlay | Mapping[str, object]] | None = None,
    bets: Mapping[int, float] | Mapping[str, float] | None = None,
    spread: int | None = None,
    others: int | None = None,
    bankroll: float | None = None,
    progress: Callable[[Simulation], object] | None = None,
) -> Simulation:
    """Runs on all cores. `progress` is called with the results so far, several times a second."""
    game = {"table": table, "rules": rules, "rounds": rounds, "seed": seed, "others": others}
    counting = {"count": count, "deck_estimate": deck_estimate, "indices": indices}
    request = parse(SimulationRequest, **game, **counting, bets=bets, spread=spread, bankroll=bankroll)
    for result in lab.simulate(request.plan(), cores()):
        if progress:
            progress(result)
    return result


@api_errors
def practice(
    table: str | None = None,
    *,
    rules: RuleChanges | None = None,
    kind: str | None = None,
    limit: int | None = None,
    seed: str | None = None,
    count: CountOrTags | None = None,
    cells: Sequence[Cell | Mapping[str, object]] | None = None,
    standard: str | None = None,
) -> list[Question]:
    """`kind` is `any`, `hard`, `soft`, `pairs`, `close`, or `indices` for the index plays of `count`."""
    lesson = {"kind": kind, "cells": cells and [*map(cell_fields, cells)], "standard": standard}
    request = parse(PracticeRequest, table=table, rules=rules, limit=limit, seed=seed, count=count, **lesson)
    return questions(request.lesson(), request.count, request.limit, request.seed, FACES).questions


def tables() -> list[Table]:
    return catalogue.tables().tables


def rules() -> list[RuleField]:
    """Each rule's label and allowed values."""
    return catalogue.rules().rules


def side_bets() -> list[PayTable]:
    return catalogue.side_bets().side_bets


def counts() -> list[CountSystem]:
    return catalogue.counts().counts
