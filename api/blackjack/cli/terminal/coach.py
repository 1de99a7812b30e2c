"""What the coach says at the table: hints, warnings, the count, and a review on leaving."""

from typing import NamedTuple

from blackjack import plain_text as text
from blackjack.coach import Standard
from blackjack.contract.learning import MISTAKE, Decision
from blackjack.contract.odds import GameOdds
from blackjack.sdk import Game

_TEACHERS = {"perfect": "perfect play", "basic": "basic strategy", "counting": "the count"}
_WORST_TOLD = 3


class Coach(NamedTuple):
    standard: Standard
    system: str | None
    """A count's name, or its tags as JSON."""
    warns: bool

    def odds(self, game: Game) -> GameOdds:
        return game.odds(standard=self.standard, count=self.system)

    def hint(self, odds: GameOdds) -> str:
        if (taught := self._taught(odds)) != odds.best and (lead := odds.ev[odds.best] - odds.ev[taught]) > MISTAKE:
            return (
                f"Hint: {odds.best}. {self._says(odds).capitalize()}, which is right too, "
                f"but {lead:.2%} of a bet worse with these very cards."
            )
        second = next(move for move in text.best_first(odds) if move != odds.best)
        if (lead := odds.ev[odds.best] - odds.ev[second]) <= MISTAKE:
            return f"Hint: {odds.best}. It is worth the same as {second}."
        return f"Hint: {odds.best}. It beats {second} by {lead:.2%} of a bet."

    def warning(self, game: Game) -> str:
        """Of the player's last move in the round on the table."""
        decisions = game.decisions(standard=self.standard, count=self.system).decisions if self.warns else []
        return f"Mistake: {self._told(decisions[-1])}" if decisions and decisions[-1].mistake else ""

    def count_line(self, game: Game) -> str:
        kept = game.count(self.system)
        true = "" if kept.true_count is None else f", true count {kept.true_count:+z.1f}"
        return f"Running count {text.signed(kept.running_count)}{true}"

    def review(self, game: Game) -> list[str]:
        review = game.review(standard=self.standard, count=self.system)
        if not review.decision_count:
            return []
        found = f"{text.number_of(review.mistake_count, 'mistake')} in {text.number_of(review.round_count, 'round')}"
        cost = f", at a cost of {review.cost:.2%} of a bet" if review.worst else ""
        worst = [f"  Round {mistake.round}: {self._told(mistake)}" for mistake in review.worst[:_WORST_TOLD]]
        return [f"By {_TEACHERS[self.standard]}: {found}{cost}.", *worst]

    def _taught(self, advice: GameOdds | Decision) -> str:
        return advice.best if self.standard == "perfect" else advice.counted or advice.basic or advice.best

    def _says(self, advice: GameOdds | Decision) -> str:
        teacher = _TEACHERS[self.standard] if advice.count is None else f"a count of {text.signed(advice.count)}"
        return f"{teacher} says {self._taught(advice)}"

    def _told(self, mistake: Decision) -> str:
        hand = f"{','.join(str(card.rank) for card in mistake.hand)} against {mistake.upcard.rank}"
        return f"{mistake.action} on {hand}, where {self._says(mistake)}. It cost {mistake.cost:.2%} of a bet."
