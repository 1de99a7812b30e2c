"""Games and rounds as the JSON text that is stored: format 1.

Every later release must read this, so each value is spelt out here rather than dumped from its class.
"""

from base64 import b64decode, b64encode
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import orjson

from blackjack.game.cards import BY_CODE, Card
from blackjack.game.events import Event
from blackjack.game.game import Game, Scores
from blackjack.game.hand import Hand
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.game.settle import Result
from blackjack.game.shoe import Shoe
from blackjack.storage.saved import Player, SavedGame, SavedRound

# A new rule goes last, with a default in `Rules` that plays as games did without it.
RULE_ORDER = (
    "decks",
    "dealer_stands_on",
    "dealer_hits_soft_17",
    "ties",
    "five_card_win",
    "blackjack_pays",
    "hole_card",
    "betting",
    "min_bet",
    "max_bet",
    "double",
    "double_after_split",
    "max_hands",
    "resplit_aces",
    "hit_split_aces",
    "surrender",
    "insurance",
    "penetration",
    "stay_on_21",
)


def dump_game(saved: SavedGame) -> str:
    game, shoe, owner = saved.game, saved.game.shoe, saved.owner
    return orjson.dumps(
        {
            "table": saved.table,
            "owner": owner and (owner.id, owner.name),
            "arranged": saved.arranged,
            "rules": _dump_rules(game.rules),
            "shoe": (shoe.secret.hex(), b64encode(shoe.cards).decode(), shoe.shuffles, shoe.refills),
            "next_bet": game.next_bet,
            "stacked": _dump_cards(game.stacked),
            "restarted": game.restarted,
            "version": game.version,
            "number": game.round_number,
            "round": game.round and _dump_round(game.round),
            "scores": (game.scores.player, game.scores.dealer, game.scores.pushes),
            "balance": game.balance,
            "action": game.last_action,
            "events": [(kind, hand, card and card.code, total) for kind, hand, card, total in game.events],
        }
    ).decode()


def load_game(game_id: str, snapshot: str) -> SavedGame:
    data = orjson.loads(snapshot)
    rules = _load_rules(tuple(data["rules"]))
    secret, cards, shuffles, refills = data["shoe"]
    game = Game(
        rules=rules,
        shoe=Shoe(rules.decks, bytes.fromhex(secret), b64decode(cards), shuffles, refills),
        next_bet=data["next_bet"],
        stacked=_load_cards(data["stacked"]),
        restarted=data["restarted"],
        version=data["version"],
        round_number=data["number"],
        round=data["round"] and _load_round(data["round"]),
        scores=Scores(*data["scores"]),
        balance=data["balance"],
        last_action=data["action"],
        events=tuple(Event(kind, hand, BY_CODE.get(code), total) for kind, hand, code, total in data["events"]),
    )
    return SavedGame(game_id, data["table"], data["owner"] and Player(*data["owner"]), data["arranged"], game)


def dump_finished_round(table: str, rules: Rules, round_: Round) -> str:
    return orjson.dumps({"table": table, "rules": _dump_rules(rules), "round": _dump_round(round_)}).decode()


def load_finished_round(game_id: str, number: int, finished_at: float, snapshot: str) -> SavedRound:
    data = orjson.loads(snapshot)
    rules = _load_rules(tuple(data["rules"]))
    return SavedRound(game_id, number, finished_at, data["table"], rules, _load_round(data["round"]))


def _dump_round(round_: Round) -> dict[str, object]:
    return {
        "bet": round_.bet,
        "shoe": round_.shoe_at_deal,
        "drawn": _dump_cards(round_.drawn),
        "moves": round_.moves,
        "phase": round_.phase,
        "dealer": _dump_cards(round_.dealer.cards),
        "hole": round_.hole and round_.hole.code,
        "hands": [(_dump_cards(hand.cards), hand.doubled, hand.surrendered) for hand in round_.hands],
        "active": round_.active,
        "results": [(result.outcome, result.reason, result.pays) for result in round_.results],
    }


def _load_round(data: dict[str, Any]) -> Round:
    split = len(data["hands"]) > 1
    return Round(
        bet=data["bet"],
        shoe_at_deal=tuple(data["shoe"]),
        drawn=_load_cards(data["drawn"]),
        moves=tuple(data["moves"]),
        phase=data["phase"],
        dealer=Hand.of(_load_cards(data["dealer"])),
        hole=BY_CODE.get(data["hole"]),
        hands=tuple(
            Hand.of(_load_cards(cards), split=split)._replace(doubled=doubled, surrendered=surrendered)
            for cards, doubled, surrendered in data["hands"]
        ),
        active=data["active"],
        results=tuple(Result(*result) for result in data["results"]),
    )


@lru_cache(256)
def _dump_rules(rules: Rules) -> tuple[object, ...]:
    return tuple(getattr(rules, name) for name in RULE_ORDER)


@lru_cache(256)
def _load_rules(values: tuple[Any, ...]) -> Rules:
    return Rules(**dict(zip(RULE_ORDER, values, strict=False)))


def _dump_cards(cards: Iterable[Card]) -> str:
    return " ".join([card.code for card in cards])


def _load_cards(codes: str) -> tuple[Card, ...]:
    return tuple(BY_CODE[code] for code in codes.split())
