"""Helpers for writing games compactly, as strings of cards and moves."""

import json
from dataclasses import asdict, replace
from pathlib import Path

from blackjack.game.bets import Bet
from blackjack.game.game import Game
from blackjack.game.rules import Rules
from blackjack.game.seat import SOLO
from blackjack.game.shuffle import secret_from_seed
from blackjack.game.tables import TABLES
from blackjack.inputs.card_text import parse_card


def cases(name):
    return json.loads((Path(__file__).parent / "cases" / f"{name}.json").read_text())


def table_rules():
    """Each table's published rules. A rule that its entry does not list has its default."""
    return {name: as_json(Rules()) | values for name, values in cases("tables").items()}


def as_json(rules):
    return json.loads(json.dumps(asdict(rules)))


def rules_of(table, **changes):
    return replace(TABLES[table].rules, **changes)


def played(table, cards="", moves="", *, bet=None, seed="test", bankroll=None, **rules):
    """A game after `moves`. `cards` are stacked in the order dealt: player, dealer, player, hole card, and so on."""
    stacked = tuple(map(parse_card, cards.split()))
    game = Game.start(rules_of(table, **rules), secret_from_seed(seed), stacked, bankroll=bankroll)
    return after(game, moves, bet)


def after(game, moves, bet=None):
    """The game after more moves. `bet` is one box's chips, or a list of `Bet`."""
    for move in moves.split():
        game = game.act(SOLO, move, bet if isinstance(bet, list) else [Bet(bet)])
    return game


def hands(game):
    return [hand for box in game.round.boxes for hand in box.hands]


def moves_of(round_):
    return " ".join(move for _, move in round_.moves)


def event_names(game):
    return " ".join(type(event).__name__ for event in game.events)


def balance(game):
    return game.seats[SOLO].purse.chips


def codes(hand):
    return " ".join(card.code for card in hand.cards)
