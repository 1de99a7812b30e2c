"""The names of the SDK's client, calling the use cases directly. They take what the API takes, and raise its errors."""

from collections.abc import Callable

from blackjack.contract.lab import CountSystem, IndexPlay, Removal, Simulation
from blackjack.contract.learning import Question
from blackjack.contract.odds import Odds, ShoeOdds, SideBetOdds
from blackjack.contract.service import Bonus, PayTable, RuleField, Table
from blackjack.inputs.analysis import HandRequest, ShoeRequest, SideBetRequest
from blackjack.inputs.games import NewGame
from blackjack.inputs.lab import IndexRequest, RemovalRequest, SimulationRequest
from blackjack.inputs.practice import PracticeRequest
from blackjack.lab import cores
from blackjack.library.game import FACES, LocalGame
from blackjack.library.requests import CountsQuery, parse, with_signature
from blackjack.sdk import ApiError as ApiError
from blackjack.sdk import BlackjackError as BlackjackError
from blackjack.sdk import Client, Game
from blackjack.use_cases import analysis, catalogue, lab, play
from blackjack.use_cases.practice import questions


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
    return analysis.shoe(*parse(ShoeRequest, fields).shoe())


@with_signature(Client.analyse_side_bets)
def analyse_side_bets(**fields: object) -> list[SideBetOdds]:
    return analysis.side_bets(*parse(SideBetRequest, fields).shoe()).side_bets


@with_signature(Client.analyse_removal)
def analyse_removal(**fields: object) -> Removal:
    return lab.removal((request := parse(RemovalRequest, fields)).chosen_table(), request.chosen_rules())


@with_signature(Client.analyse_indices)
def analyse_indices(**fields: object) -> list[IndexPlay]:
    request = parse(IndexRequest, fields)
    return lab.indices(request.chosen_table(), request.chosen_rules(), request.count, request.limit).indices


@with_signature(Client.simulate)
def simulate(progress: Callable[[Simulation], object] | None = None, **fields: object) -> Simulation:
    for result in filter(None, lab.simulate(parse(SimulationRequest, fields).experiment(), cores())):
        if progress:
            progress(result)
    return result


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
