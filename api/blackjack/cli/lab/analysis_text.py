"""Formats the results of `blackjack indices` and `removal` as text."""

from blackjack.cli.columns import columns
from blackjack.contract.lab import IndexPlay, Removal, SideBetRemoval
from blackjack.game.counting import SYSTEMS, System, from_halves
from blackjack.game.pack import Pack
from blackjack.game.rules import Rules
from blackjack.odds import basic_strategy
from blackjack.plain_text import side_bet_title
from blackjack.views.chart import index_note
from blackjack.views.lab_words import hand_name

_HOW_TO_READ = (
    "Make the first play that fits and is allowed, or else keep to basic strategy.",
    "A pair goes by its own lines only: hard 16 does not cover 8,8.",
)


def plays(index_plays: list[IndexPlay], system: System, rules: Rules) -> str:
    if not index_plays:
        return "No play gains anything with this count."
    dealer = max(len("Dealer"), *(len(play.upcard) + 1 for play in index_plays))
    lines = [f"{'Hand':8}{'Dealer':>{dealer}}  {'Move':11}{'Instead of':12}{'Count':10}{'Gain':>6}"]
    lines[0] += "  Only" if any(play.condition for play in index_plays) else ""
    lines += [
        f"{hand_name(play.kind, play.row):8}{play.upcard:>{dealer}}  {play.move:11}{play.instead_of:12}"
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
    note = "A side bet can be counted if its effects are large beside its value with a full shoe."
    return "\n".join([*lines, "", "Side bets", *_side_bets(result.side_bets), note])


def _side_bets(bets: list[SideBetRemoval]) -> list[str]:
    """A column for each bet."""
    ranks = dict.fromkeys(rank for bet in bets for rank in bet.effects)
    rows = [["Rank", *(side_bet_title(bet.name) for bet in bets)]]
    rows += [[rank, *(f"{bet.effects[rank]:+z.3%}" if rank in bet.effects else "" for bet in bets)] for rank in ranks]
    return columns([*rows, ["Value", *(f"{bet.ev:+.3%}" for bet in bets)]])
