"""Events as they appear in replies."""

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


class Indexes(NamedTuple):
    """Maps the table's box numbers, and their hands, to indexes in a reply's `boxes` and `hands`."""

    boxes: dict[int, int]
    hands: dict[tuple[int, int], int]

    @classmethod
    def of(cls, shown: Mapping[int, Box]) -> "Indexes":
        turns = [(number, hand) for number, box in shown.items() for hand in range(len(box.hands))]
        return cls(
            {number: index for index, number in enumerate(shown)}, {turn: index for index, turn in enumerate(turns)}
        )


def event(step: events.Event, indexes: Indexes, faces: Faces) -> Event:
    match step:
        case events.PlayerCard():
            hand, box, card = indexes.hands[step.box, step.hand], indexes.boxes[step.box], faces[step.card]
            return {"type": "card", "to": "player", "hand": hand, "box": box, "card": card, "total": step.total}
        case events.DealerCard():
            return {"type": "card", "to": "dealer", "card": faces[step.card], "total": step.total}
        case events.Revealed():
            return {"type": "reveal", "card": faces[step.card], "total": step.total}
        case events.Settled() | events.Split() | events.Doubled() | events.Surrendered():
            hand, box = indexes.hands[step.box, step.hand], indexes.boxes[step.box]
            return {"type": _HAND_STEPS[type(step)], "hand": hand, "box": box}
        case events.Cleared():
            return {"type": "clear"}
        case events.Shuffled():
            return {"type": "shuffle"}
        case events.Insured():
            return {"type": "insure", "box": indexes.boxes[step.box]}
        case events.InsuranceDecided():
            return {"type": "insurance_result", "box": indexes.boxes[step.box], "won": step.won}
        case events.SideBetDecided():
            return {"type": "side_bet", "box": indexes.boxes[step.box], "name": step.name, "result": step.result}
        case _:
            assert_never(step)
