"""The names of the SDK's client, calling the use cases directly. They take what the API takes, and raise its errors."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from blackjack.contract.files import FilePlay, FileSheet, GameList
from blackjack.contract.lab import CountSystem, IndexPlay, Plan, Removal, Simulation
from blackjack.contract.learning import Question
from blackjack.contract.odds import Odds, ShoeOdds, SideBetOdds
from blackjack.contract.service import Bonus, ChosenRules, PayTable, RuleField, Table
from blackjack.inputs.analysis import HandRequest, ShoeRequest, SideBetRequest
from blackjack.inputs.files import FileRequest
from blackjack.inputs.games import NewGame
from blackjack.inputs.lab import IndexRequest, PlanRequest, RemovalRequest, SimulationRequest
from blackjack.inputs.practice import PracticeRequest
from blackjack.inputs.tables import TableRequest
from blackjack.lab import cores
from blackjack.library.game import FACES, LocalGame
from blackjack.library.requests import CountsQuery, parse, with_signature
from blackjack.sdk import ApiError as ApiError
from blackjack.sdk import BlackjackError as BlackjackError
from blackjack.sdk import Client, Game
from blackjack.use_cases import analysis, catalogue, lab, play
from blackjack.use_cases.practice import questions

Result = TypeVar("Result", bound=Simulation)


@with_signature(Client.new_game)
def new_game(**fields: object) -> Game:
    request = parse(NewGame, fields)
    set_up = play.set_up(request)
    return LocalGame(set_up.solo(bankroll=request.chosen_bankroll(set_up.rules)))


@with_signature(Client.analyse_hand)
def analyse_hand(**fields: object) -> Odds:
    return analysis.hand(parse(HandRequest, fields).situation())


@with_signature(Client.analyse_shoe)
def analyse_shoe(**fields: object) -> ShoeOdds:
    request = parse(ShoeRequest, fields)
    return analysis.shoe(*request.shoe(), request.own_chart())


@with_signature(Client.analyse_side_bets)
def analyse_side_bets(**fields: object) -> list[SideBetOdds]:
    return analysis.side_bets(*parse(SideBetRequest, fields).shoe()).side_bets


@with_signature(Client.analyse_removal)
def analyse_removal(**fields: object) -> Removal:
    request = parse(RemovalRequest, fields)
    return lab.removal(request.chosen_table(), request.chosen_rules())


@with_signature(Client.analyse_indices)
def analyse_indices(**fields: object) -> list[IndexPlay]:
    request = parse(IndexRequest, fields)
    return lab.indices(request.chosen_table(), request.chosen_rules(), request.count, request.limit).indices


@with_signature(Client.simulate)
def simulate(progress: Callable[[Simulation], object] | None = None, **fields: object) -> Simulation:
    return _last(lab.simulate(parse(SimulationRequest, fields).experiment(), cores()), progress)


@with_signature(Client.plan)
def plan(progress: Callable[[Plan], object] | None = None, **fields: object) -> Plan:
    return _last(lab.plan(parse(PlanRequest, fields).experiment(), cores()), progress)


def _last(results: Iterator[Result | None], progress: Callable[[Result], object] | None) -> Result:
    for result in filter(None, results):
        if progress:
            progress(result)
    return result


@with_signature(Client.read_rules)
def read_rules(**fields: object) -> ChosenRules:
    request = parse(TableRequest, fields)
    return catalogue.chosen_rules(request.chosen_table(), request.chosen_rules())


@with_signature(Client.read_games)
def read_games(**fields: object) -> GameList:
    return parse(FileRequest, fields).games()


@with_signature(Client.read_indices)
def read_indices(**fields: object) -> list[FilePlay]:
    return parse(FileRequest, fields).indices().indices


@with_signature(Client.read_chart)
def read_chart(**fields: object) -> list[FileSheet]:
    return parse(FileRequest, fields).chart().chart


@with_signature(Client.practice)
def practice(**fields: object) -> list[Question]:
    request = parse(PracticeRequest, fields)
    return questions(request.lesson(), request.count, request.limit, request.seed, FACES).questions


def tables() -> list[Table]:
    return catalogue.tables().tables


def rules() -> list[RuleField]:
    return catalogue.rules().rules


def side_bets() -> list[PayTable]:
    return catalogue.side_bets().side_bets


def bonuses() -> list[Bonus]:
    return catalogue.bonuses().bonuses


@with_signature(Client.counts)
def counts(**fields: object) -> list[CountSystem]:
    return catalogue.counts(spanish_decks=parse(CountsQuery, fields).spanish_decks).counts
