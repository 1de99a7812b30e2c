"""Events as JSON."""

from collections.abc import Mapping
from typing import NamedTuple, assert_never

from blackjack.contract.games import Event
from blackjack.game import events
from blackjack.game.box import Box
from blackjack.views.cards import Faces

_HAND_STEPS = {
    events.Split: "split",
    events.Doubled: "double",
    events.Surrendered: "surrender",
    events.Settled: "result",
}


class Places(NamedTuple):
    """Where the table's boxes, and each one's hands, stand in a reply's two lists."""

    boxes: dict[int, int]
    hands: dict[tuple[int, int], int]

    @classmethod
    def of(cls, shown: Mapping[int, Box]) -> "Places":
        turns = [(number, hand) for number, box in shown.items() for hand in range(len(box.hands))]
        return cls(
            {number: place for place, number in enumerate(shown)}, {turn: place for place, turn in enumerate(turns)}
        )


def event(step: events.Event, places: Places, faces: Faces) -> Event:
    match step:
        case events.PlayerCard():
            hand, box, card = places.hands[step.box, step.hand], places.boxes[step.box], faces[step.card]
            return {"type": "card", "to": "player", "hand": hand, "box": box, "card": card, "total": step.total}
        case events.DealerCard():
            return {"type": "card", "to": "dealer", "card": faces[step.card], "total": step.total}
        case events.Revealed():
            return {"type": "reveal", "card": faces[step.card], "total": step.total}
        case events.Settled() | events.Split() | events.Doubled() | events.Surrendered():
            hand, box = places.hands[step.box, step.hand], places.boxes[step.box]
            return {"type": _HAND_STEPS[type(step)], "hand": hand, "box": box}
        case events.Cleared():
            return {"type": "clear"}
        case events.Shuffled():
            return {"type": "shuffle"}
        case events.Insured():
            return {"type": "insure", "box": places.boxes[step.box]}
        case events.InsuranceDecided():
            return {"type": "insurance_result", "box": places.boxes[step.box], "won": step.won}
        case events.SideBetDecided():
            return {"type": "side_bet", "box": places.boxes[step.box], "name": step.name, "result": step.result}
        case _:
            assert_never(step)
