"""The lab's findings, for a person at a terminal."""

from blackjack.contract.lab import IndexPlay, Removal, Simulation
from blackjack.game.counting import SYSTEMS, System

_RARE = 0.005
"""The share of rounds below which a count's own figures are mostly noise."""


def simulation(found: Simulation) -> str:
    (_, lowest), *steps = found.bets.items()
    bets = ", ".join([str(lowest), *(f"{units} from a count of {count}" for count, units in steps[:1])])
    bets += "".join(f", {units} from {count}" for count, units in steps[1:])
    figures = {
        "Rounds": f"{found.rounds:,}, with {len(found.indices)} index plays and the seed {found.seed}",
        "Bets": f"{bets}. The mean is {found.average_bet:.2f}",
        "Win": f"{100 * found.ev:+.2f} units in 100 rounds, give or take {200 * found.error:.2f} (two standard errors)",
        "Edge": None if found.edge is None else f"{found.edge:+.3%} of what is bet",
        "Swing": f"{found.sd:.2f} units a round (standard deviation)",
        "SCORE": None if found.score is None else f"{found.score:.1f}",
        "N0": None if found.n0 is None else f"{found.n0:,.0f} rounds, until the mean win is one standard deviation",
        "Risk of ruin": None if found.risk_of_ruin is None else f"{found.risk_of_ruin:.1%}",
    }
    lines = [f"{name:14}{figure}" for name, figure in figures.items() if figure]
    lines += ["", f"{'Count':>5}{'Share':>9}{'Edge':>9}"]
    lines += [f"{row.count:5}{row.share:9.1%}{row.ev:+9.2%}" for row in found.counts if row.share >= _RARE]
    return "\n".join([*lines, "", _verdict(found)])


def plays(found: list[IndexPlay], system: System) -> str:
    if not found:
        return "No play gains anything with this count."
    lines = [f"{'Hand':12}{'Dealer':>6}  {'Move':11}{'Instead of':12}{'Count':11}{'Gain':>6}"]
    lines += [
        f"{_hand(play):12}{play.upcard:>6}  {play.move:11}{play.instead_of:12}"
        f"{play.when:6}{play.index:>3}  {100 * (play.gain or 0):6.3f}"
        for play in found
    ]
    count = "true count" if system.balanced else "running count"
    return "\n".join([*lines, "", f"By the {count} of {system.title}, rounded down. Gains are units in 100 rounds."])


def removal(found: Removal) -> str:
    lines = [f"{'Rank':>4}{'Effect':>10}", *(f"{rank:>4}{effect:+10.3%}" for rank, effect in found.effects.items())]
    lines += ["", f"{'Correlation with':18}{'betting':>8}{'insurance':>11}"]
    lines += [
        f"{SYSTEMS[count.name].title:18}{count.betting_correlation:8.2f}{count.insurance_correlation:11.2f}"
        for count in found.counts
    ]
    return "\n".join(lines)


def _verdict(found: Simulation) -> str:
    if abs(found.ev) <= 2 * found.error:
        return "It is too close to call. More rounds would tell."
    return "Played this way, the game can be beaten." if found.ev > 0 else "Played this way, the game cannot be beaten."


def _hand(play: IndexPlay) -> str:
    return {"insurance": "any", "pairs": f"{play.row},{play.row}"}.get(play.kind, f"{play.kind} {play.row}")
