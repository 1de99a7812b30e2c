"""Games and rounds as the JSON text that is stored. Money is in tenths of a chip.

Every later release must read this, so each value is spelt out here rather than dumped from its class.
"""

from base64 import b64decode, b64encode
from collections.abc import Iterable
from dataclasses import asdict
from functools import lru_cache, partial
from typing import Any

import orjson

from blackjack.game.box import Box, SideWager, Wager
from blackjack.game.cards import BY_CODE, Card
from blackjack.game.game import Game
from blackjack.game.hand import Hand
from blackjack.game.money import Money
from blackjack.game.results import Result
from blackjack.game.round import Round, Turn
from blackjack.game.rules import RULES, Rules, RulesError
from blackjack.game.seat import Scores, Seat
from blackjack.game.shoe import Shoe
from blackjack.sessions.common import SetUpKind
from blackjack.sessions.saved import SavedRound
from blackjack.sessions.solo import Solo
from blackjack.storage.errors import UnknownRule
from blackjack.storage.stored_events import dump_event, load_event

Fields = dict[str, Any]


def dump_game(solo: Solo) -> str:
    fields: Fields = {"table": solo.table, "owner": solo.owner, "arranged": solo.set_up != "standard"}
    fields |= {"shuffled": solo.set_up != "stacked", "guest_rounds": solo.guest_rounds}
    return orjson.dumps(game_fields(solo.game) | fields).decode()


def load_game(game_id: str, snapshot: str) -> Solo:
    data = orjson.loads(snapshot)
    set_up = set_up_from(arranged=data["arranged"], stacked=not data["shuffled"])
    return Solo(game_id, data["table"], set_up, data["owner"], game_from(data), data.get("guest_rounds", 0))


def set_up_from(*, arranged: bool, stacked: bool) -> SetUpKind:
    return "stacked" if stacked else "custom_rules" if arranged else "standard"


def game_fields(game: Game) -> Fields:
    shoe = game.shoe
    return {
        "rules": _dump_rules(game.rules),
        "shoe": (shoe.secret.hex(), b64encode(shoe.cards).decode(), shoe.shuffles, shoe.refills),
        "seats": [_dump_seat(seat) for seat in game.seats],
        "stacked": _dump_cards(game.top_cards),
        "restarted": game.restarted,
        "version": game.version,
        "number": game.round_number,
        "rounds_before": game.rounds_before,
        "round": game.round and _dump_round(game.round),
        "action": game.last_action,
        "events": [dump_event(event) for event in game.events],
    }


def game_from(data: Fields) -> Game:
    rules = _load_rules(data["rules"])
    secret, cards, shuffles, refills = data["shoe"]
    return Game(
        rules=rules,
        shoe=Shoe(rules.pack, bytes.fromhex(secret), b64decode(cards), shuffles, refills),
        seats=tuple(map(_load_seat, data["seats"])),
        top_cards=_load_cards(data["stacked"]),
        restarted=data["restarted"],
        version=data["version"],
        round_number=data["number"],
        rounds_before=data["rounds_before"],
        round=data["round"] and _load_round(data["round"]),
        last_action=data["action"] and tuple(data["action"]),
        events=tuple(map(load_event, data["events"])),
    )


def dump_finished_round(table: str, rules: Rules, round_: Round, seat: int) -> str:
    data = {"table": table, "rules": _dump_rules(rules), "round": _dump_round(round_), "seat": seat}
    return orjson.dumps(data).decode()


def load_finished_round(game_id: str, number: int, finished_at: float, snapshot: str) -> SavedRound:
    data = orjson.loads(snapshot)
    rules = _load_rules(data["rules"])
    return SavedRound(
        game_id, number, finished_at, data["table"], rules, data["seat"], partial(_load_round, data["round"])
    )


@lru_cache(256)
def _dump_rules(rules: Rules) -> orjson.Fragment:
    return orjson.Fragment(orjson.dumps(asdict(rules)))


def _load_rules(values: Fields) -> Rules:
    """A rule that is newer than the snapshot gets its default."""
    if unknown := values.keys() - RULES.keys():
        raise UnknownRule(", ".join(sorted(unknown)))
    return _rules_of(tuple([(name, tuple(value) if type(value) is list else value) for name, value in values.items()]))


@lru_cache(256)
def _rules_of(values: tuple[tuple[str, Any], ...]) -> Rules:
    try:
        return Rules(**dict(values))
    except RulesError as error:
        raise UnknownRule(str(error)) from error


def _dump_seat(seat: Seat) -> Fields:
    return {
        "next_bet": seat.next_bet.tenths,
        "purse": seat.purse.tenths,
        "scores": (seat.scores.player, seat.scores.dealer, seat.scores.pushes),
        "bets": [_dump_box(box) for box in seat.bets],
        "buy_in": _dump_money(seat.buy_in),
        "joined": seat.joined_mid_round,
    }


def _load_seat(data: Fields) -> Seat:
    return Seat(
        next_bet=Money(data["next_bet"]),
        purse=Money(data["purse"]),
        scores=Scores(*data["scores"]),
        bets=tuple(map(_load_box, data["bets"])),
        buy_in=_load_money(data["buy_in"]),
        joined_mid_round=data.get("joined", False),
    )


def _dump_round(round_: Round) -> Fields:
    return {
        "phase": round_.phase,
        "dealer": _dump_cards(round_.dealer.cards),
        "hole": round_.hole and round_.hole.code,
        "boxes": [_dump_box(box) for box in round_.boxes],
        "turn": (round_.turn.box, round_.turn.hand),
        "shoe": round_.shoe_at_deal,
        "seen": _dump_cards(round_.seen),
        "refill": round_.seen_at_refill,
        "drawn": _dump_cards(round_.drawn),
        "moves": round_.moves,
        "chips": [_dump_money(chips) for chips in round_.chips],
        "automatic": round_.automatic,
        "copies": round_.copies_at_deal,
    }


def _load_round(data: Fields) -> Round:
    return Round(
        phase=data["phase"],
        dealer=Hand.of(_load_cards(data["dealer"])),
        hole=BY_CODE.get(data["hole"]),
        boxes=tuple(map(_load_box, data["boxes"])),
        turn=Turn(*data["turn"]),
        shoe_at_deal=tuple(data["shoe"]),
        seen=_load_cards(data["seen"]),
        seen_at_refill=data["refill"],
        drawn=_load_cards(data["drawn"]),
        moves=tuple((box, move) for box, move in data["moves"]),
        chips=tuple(map(_load_money, data["chips"])),
        automatic=tuple(data["automatic"]),
        copies_at_deal=tuple(copies) if (copies := data.get("copies")) else None,
    )


def _dump_box(box: Box) -> Fields:
    return {
        "seat": box.seat,
        "bet": box.bet.tenths,
        "hands": [_dump_hand(hand) for hand in box.hands],
        "insurance": box.insurance and _dump_wager(box.insurance),
        "side_bets": [(bet.name, bet.stake.tenths, bet.result, _dump_money(bet.net)) for bet in box.side_bets],
    }


def _load_box(data: Fields) -> Box:
    insurance = data["insurance"] and _load_wager(*data["insurance"])
    side_bets = [SideWager(name, Money(stake), won, _load_money(net)) for name, stake, won, net in data["side_bets"]]
    return Box(data["seat"], Money(data["bet"]), tuple(map(_load_hand, data["hands"])), insurance, tuple(side_bets))


def _dump_wager(wager: Wager) -> tuple[int, int | None]:
    return wager.stake.tenths, _dump_money(wager.net)


def _load_wager(stake: int, net: int | None) -> Wager:
    return Wager(Money(stake), _load_money(net))


def _dump_money(money: Money | None) -> int | None:
    return None if money is None else money.tenths


def _load_money(tenths: int | None) -> Money | None:
    return None if tenths is None else Money(tenths)


def _dump_hand(hand: Hand) -> Fields:
    return {
        "cards": _dump_cards(hand.cards),
        "stake": hand.stake.tenths,
        "split": hand.split,
        "free": hand.free_stake.tenths,
        "doubled": hand.doubles,
        "surrendered": hand.surrendered,
        "result": hand.result and (hand.result.outcome, hand.result.reason, hand.result.net.tenths, hand.result.bonus),
    }


def _load_hand(data: Fields) -> Hand:
    hand = Hand.of(_load_cards(data["cards"]), Money(data["stake"]), split=data["split"])
    result = data["result"] and _load_result(*data["result"])
    # Before format 3, there was no free stake, and `doubled` was true or false.
    hand = hand._replace(free_stake=Money(data.get("free", 0)), doubles=int(data["doubled"]))
    return hand._replace(surrendered=data["surrendered"], result=result)


def _load_result(outcome: Any, reason: Any, net: int, bonus: str | None = None) -> Result:
    return Result(outcome, reason, Money(net), bonus)


def _dump_cards(cards: Iterable[Card]) -> str:
    return " ".join([card.code for card in cards])


def _load_cards(codes: str) -> tuple[Card, ...]:
    return tuple(BY_CODE[code] for code in codes.split())
