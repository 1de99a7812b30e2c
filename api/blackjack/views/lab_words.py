"""Names the hands, plays and bets of the lab's replies, for the terminal and for CSV files."""

from itertools import groupby
from typing import NamedTuple

from blackjack.contract.lab import IndexPlay, Simulation
from blackjack.game.counting import SYSTEMS
from blackjack.lab.experiment import at_count


class Step(NamedTuple):
    """What is bet from a count up. The first step is also for every lower count."""

    start: int
    bet: float
    boxes: int


def step_at(result: Simulation, count: int) -> Step:
    bets, boxes = ({int(start): value for start, value in ramp.items()} for ramp in (result.bets, result.boxes))
    return Step(count, at_count(bets, count), int(at_count(boxes, count)))


def steps_of(result: Simulation) -> list[Step]:
    """The bets and the boxes as one ramp, with a step wherever either changes."""
    steps = [step_at(result, count) for count in sorted(map(int, {*result.bets, *result.boxes}))]
    return [next(alike) for _, alike in groupby(steps, lambda step: (step.bet, step.boxes))]


def system_name(result: Simulation) -> str:
    """The counting system as the field `count` takes it: its title, or else its tags."""
    assert result.count
    tags = " ".join(map(str, result.count.tags.values()))
    return result.count.title if result.count.name in SYSTEMS else f"A-10: {tags}"


def hand_name(group: str, row: str | None) -> str:
    return {"insurance": "any", "pairs": f"{row},{row}"}.get(group, f"{group} {row}")


def play_name(play: IndexPlay) -> str:
    """`stay on hard 16 against 10 from 0`."""
    cell = "" if play.kind == "insurance" else f" on {hand_name(play.kind, play.row)} against {play.upcard}"
    return f"{play.move}{cell} {play.when} {play.index}"
