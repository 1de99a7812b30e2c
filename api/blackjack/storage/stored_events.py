"""Serialises events for snapshots: a type name followed by the fields."""

from typing import Any, assert_never

from blackjack.game import events
from blackjack.game.cards import BY_CODE


def dump_event(event: events.Event) -> tuple[object, ...]:
    match event:
        case events.PlayerCard():
            return "card", event.box, event.hand, event.card.code, event.total
        case events.DealerCard():
            return "dealer", event.card and event.card.code, event.total
        case events.Revealed():
            return "reveal", event.card.code, event.total
        case events.Settled():
            return "result", event.box, event.hand
        case events.Cleared():
            return ("clear",)
        case events.Shuffled():
            return ("shuffle",)
        case events.Split():
            return "split", event.box, event.hand
        case events.Doubled():
            return "double", event.box, event.hand
        case events.Surrendered():
            return "surrender", event.box, event.hand
        case events.Insured():
            return "insure", event.box
        case events.InsuranceDecided():
            return "insurance_result", event.box, event.won
        case events.SideBetDecided():
            return "side_bet", event.box, event.name, event.result
        case _:
            assert_never(event)


def load_event(data: list[Any]) -> events.Event:
    match data:
        case "card", box, hand, code, total:
            return events.PlayerCard(box, hand, BY_CODE[code], total)
        case "dealer", code, total:
            return events.DealerCard(BY_CODE.get(code), total)
        case "reveal", code, total:
            return events.Revealed(BY_CODE[code], total)
        case "result", box, hand:
            return events.Settled(box, hand)
        case ["clear"]:
            return events.Cleared()
        case ["shuffle"]:
            return events.Shuffled()
        case "split", box, hand:
            return events.Split(box, hand)
        case "double", box, hand:
            return events.Doubled(box, hand)
        case "surrender", box, hand:
            return events.Surrendered(box, hand)
        case "insure", box:
            return events.Insured(box)
        case "insurance_result", box, won:
            return events.InsuranceDecided(box, won)
        case "side_bet", box, name, result:
            return events.SideBetDecided(box, name, result)
    raise ValueError(f"a snapshot has the unknown event {data[0]!r}")
