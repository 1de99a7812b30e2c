"""The coach's messages: hints, warnings, the count, and a review when the player quits."""

from functools import partial
from typing import NamedTuple

from blackjack import plain_text as text
from blackjack.coach import Standard
from blackjack.contract.games import Card, State
from blackjack.contract.learning import MISTAKE_THRESHOLD, Decision
from blackjack.contract.odds import GameOdds
from blackjack.sdk import Game

_STANDARD_NAMES = {"perfect": "perfect play", "basic": "basic strategy", "counting": "the count"}
_MISTAKES_LISTED = 3


class Coach(NamedTuple):
    standard: Standard
    system: str | None
    """A count's name, or its tags as JSON."""
    warns: bool

    def odds(self, game: Game) -> GameOdds:
        return game.odds(standard=self.standard, count=self.system)

    def hint(self, odds: GameOdds, state: State) -> str:
        name = partial(text.action_name, state)
        hint = f"Hint: {name(odds.best)}."
        if odds.taught and (gain := odds.ev[odds.best] - odds.ev[odds.taught]) > MISTAKE_THRESHOLD:
            return (
                f"{hint} {self._authority(odds).capitalize()} says {name(odds.taught)}, which is right too, "
                f"but {gain:.2%} of a bet worse with the cards that are left."
            )
        second = next(move for move in text.best_first(odds) if move != odds.best)
        if (gain := odds.ev[odds.best] - odds.ev[second]) <= MISTAKE_THRESHOLD:
            return f"{hint} It is worth the same as {name(second)}."
        return f"{hint} It beats {name(second)} by {gain:.2%} of a bet."

    def warning(self, game: Game) -> str:
        """A warning if the player's last move in this round was a mistake, or else an empty string."""
        decisions = game.decisions(standard=self.standard, count=self.system).decisions
        return f"Mistake: {self._describe(decisions[-1])}" if decisions and decisions[-1].mistake else ""

    def count_line(self, game: Game) -> str:
        count = game.count(self.system)
        true_count = "" if count.true_count is None else f", true count {count.true_count:+z.1f}"
        return f"Running count {text.signed(count.running_count)}{true_count}"

    def review(self, game: Game) -> list[str]:
        review = game.review(standard=self.standard, count=self.system)
        if not review.decision_count:
            return []
        tally = f"{text.number_of(review.mistake_count, 'mistake')} in {text.number_of(review.round_count, 'round')}"
        cost = f", at a cost of {review.cost:.2%} of a bet" if review.worst else ""
        worst = [f"  Round {mistake.round}: {self._describe(mistake)}" for mistake in review.worst[:_MISTAKES_LISTED]]
        return [f"By {_STANDARD_NAMES[self.standard]}: {tally}{cost}.", *worst]

    def _authority(self, graded: GameOdds | Decision) -> str:
        return _STANDARD_NAMES[self.standard] if graded.count is None else f"a count of {text.signed(graded.count)}"

    def _describe(self, mistake: Decision) -> str:
        name = partial(text.move_name, doubles=mistake.doubles, free_moves=mistake.free_moves)
        made, taught = name(mistake.action), name(mistake.taught or mistake.best)
        kind = "a doubled " if mistake.doubles else "a free " if mistake.free else ""
        hand = f"{kind}{_ranks(mistake.hand)} against {_ranks(mistake.dealer or [mistake.upcard])}"
        return f"{made} on {hand}, where {self._authority(mistake)} says {taught}. It cost {mistake.cost:.2%} of a bet."


def _ranks(cards: list[Card]) -> str:
    return ",".join(str(card.rank) for card in cards)
