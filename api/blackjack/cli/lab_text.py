"""Formats the results of `blackjack simulate`, `indices` and `removal` as text."""

from blackjack.contract.lab import IndexPlay, Removal, Simulation
from blackjack.game.counting import SYSTEMS, System, from_halves
from blackjack.game.pack import Pack
from blackjack.game.rules import Rules
from blackjack.odds import basic_strategy
from blackjack.views.chart import index_note

_MIN_SHARE = 0.005
"""A count that comes up in a smaller share of rounds is not listed, because its figures are mostly noise."""
_HOW_TO_READ = (
    "Make the first play that fits and is allowed, or else keep to basic strategy.",
    "A pair goes by its own lines only: hard 16 does not cover 8,8.",
)


def simulation(result: Simulation) -> str:
    (_, lowest), *steps = result.bets.items()
    bets = ", ".join([str(lowest), *(f"{units} from a count of {count}" for count, units in steps[:1])])
    bets += "".join(f", {units} from {count}" for count, units in steps[1:])
    win, margin = 100 * result.ev, 200 * result.error
    figures = {
        "Rounds": f"{result.rounds:,}, with {len(result.indices)} index plays and the seed {result.seed}",
        "Bets": f"{bets}. The average bet is {result.average_bet:.2f}",
        "Win": f"{win:+.2f} units in 100 rounds, give or take {margin:.2f} (two standard errors)",
        "Edge": None if result.edge is None else f"{result.edge:+.3%} of the amount bet",
        "Std. dev.": f"{result.sd:.2f} units per round",
        "SCORE": None if result.score is None else f"{result.score:.1f}",
        "N0": result.n0 and f"{result.n0:,.0f} rounds, until the expected win equals one standard deviation",
        "Risk of ruin": None if result.risk_of_ruin is None else f"{result.risk_of_ruin:.1%}",
    }
    lines = [f"{name:14}{figure}" for name, figure in figures.items() if figure]
    lines += ["", f"{'Count':>5}{'Share':>9}{'Edge':>9}"]
    lines += [f"{row.count:5}{row.share:9.1%}{row.ev:+9.2%}" for row in result.counts if row.share >= _MIN_SHARE]
    return "\n".join([*lines, "", _verdict(result)])


def plays(index_plays: list[IndexPlay], system: System, rules: Rules) -> str:
    if not index_plays:
        return "No play gains anything with this count."
    dealer = max(len("Dealer"), *(len(play.upcard) + 1 for play in index_plays))
    lines = [f"{'Hand':8}{'Dealer':>{dealer}}  {'Move':11}{'Instead of':12}{'Count':10}{'Gain':>6}"]
    lines[0] += "  Only" if any(play.condition for play in index_plays) else ""
    lines += [
        f"{_hand(play):8}{play.upcard:>{dealer}}  {play.move:11}{play.instead_of:12}"
        f"{play.when:6}{play.index:>3} {100 * (play.gain or 0):6.3f}  {play.condition or ''}".rstrip()
        for play in index_plays
    ]
    pack = rules.pack
    how = "rounded down" if system.is_balanced(pack) else f"which starts at {from_halves(system.start(pack))}"
    units = f"Counts are {count_name(system, pack)}, {how}. Gains are units in 100 rounds."
    note = index_note(basic_strategy(rules.without_stakes).sheets)
    return "\n".join([*lines, "", units, *_HOW_TO_READ, *filter(None, [note])])


def count_name(system: System, pack: Pack) -> str:
    return f"{system.title}'s {'true' if system.is_balanced(pack) else 'running'} count"


def removal(result: Removal) -> str:
    lines = [f"{'Rank':>4}{'Effect':>10}", *(f"{rank:>4}{effect:+10.3%}" for rank, effect in result.effects.items())]
    lines += ["", f"{'Correlation with':18}{'betting':>8}{'insurance':>11}"]
    lines += [
        f"{SYSTEMS[count.name].title:18}{count.betting_correlation:8.2f}{count.insurance_correlation:11.2f}"
        for count in result.counts
    ]
    return "\n".join(lines)


def _verdict(result: Simulation) -> str:
    if abs(result.ev) <= 2 * result.error:
        return "It is too close to call. Simulate more rounds."
    return f"Played this way, the game {'can' if result.ev > 0 else 'cannot'} be beaten."


def _hand(play: IndexPlay) -> str:
    return {"insurance": "any", "pairs": f"{play.row},{play.row}"}.get(play.kind, f"{play.kind} {play.row}")
