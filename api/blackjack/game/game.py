"""A game: round after round from one shoe, with the score. An action returns a new game and leaves the old one be."""

from typing import Literal, NamedTuple

from blackjack.game import dealer
from blackjack.game.actions import Action
from blackjack.game.cards import Card, check_copies
from blackjack.game.events import CLEAR, SHUFFLE, Event
from blackjack.game.round import Round, RoundPhase
from blackjack.game.rules import Rules
from blackjack.game.shoe import Shoe
from blackjack.game.shuffle import next_secret

Phase = Literal["ready", RoundPhase]


class ActionNotAllowed(Exception):
    def __init__(self, action: Action, allowed: tuple[Action, ...]) -> None:
        super().__init__(f"{action} is not allowed now. Choose one of: {', '.join(allowed)}.")
        self.allowed = allowed


class BetError(ValueError):
    """A bet outside the table's limits."""


class Scores(NamedTuple):
    player: int = 0
    dealer: int = 0
    pushes: int = 0

    def after(self, round_: Round) -> "Scores":
        outcomes = [result.outcome for result in round_.results]
        return Scores(
            self.player + outcomes.count("win"),
            self.dealer + outcomes.count("loss"),
            self.pushes + outcomes.count("push"),
        )


class Game(NamedTuple):
    rules: Rules
    shoe: Shoe
    next_bet: int
    stacked: tuple[Card, ...] = ()
    """The cards put on top of the first shoe, kept for a restart."""
    restarted: bool = False
    """Whether the player may have seen these cards before."""
    version: int = 0
    round_number: int = 0
    round: Round | None = None
    scores: Scores = Scores()
    balance: int = 0
    """Tenths of a chip."""
    last_action: Action | None = None
    events: tuple[Event, ...] = ()
    """What the last action did."""

    @classmethod
    def start(cls, rules: Rules, secret: bytes, stacked: tuple[Card, ...] = ()) -> "Game":
        check_copies(stacked, rules.decks)
        return cls(rules, Shoe.first(rules.decks, secret, stacked), rules.bets.start, stacked)

    @property
    def phase(self) -> Phase:
        return self.round.phase if self.round else "ready"

    @property
    def in_round(self) -> bool:
        return self.round is not None and self.round.phase != "finished"

    @property
    def allowed_actions(self) -> tuple[Action, ...]:
        moves = self.round.allowed_moves(self.rules) if self.round else ()
        return (*moves, "new", "restart") if moves else ("deal", "shuffle", "new", "restart")

    def act(self, action: Action, bet: int | None = None) -> "Game":
        if action not in self.allowed_actions:
            raise ActionNotAllowed(action, self.allowed_actions)
        match action:
            case "deal":
                return self._deal(self.next_bet if bet is None else bet)
            case "shuffle":
                return self._with_clear_table(action, self._replace(shoe=self.shoe.shuffled()))
            case "new":
                return self._with_clear_table(action, Game.start(self.rules, next_secret(self.shoe.secret)))
            case "restart":
                again = Game.start(self.rules, self.shoe.secret, self.stacked)
                return self._with_clear_table(action, again._replace(restarted=True))
            case _:
                assert self.round
                return self._after(action, dealer.play(self.rules, self.shoe, self.round, action))

    def abandoned(self) -> "Game":
        """The open round played out as if the player declined and stayed: one step, and no action of theirs."""
        game, events = self, self.events[:0]
        while game.in_round:
            game = game.act("decline" if game.phase == "insurance" else "stay")
            events += game.events
        return game._replace(version=self.version + 1, last_action=None, events=events)

    def _deal(self, bet: int) -> "Game":
        rules = self.rules
        if bet not in rules.bets:
            limits = (
                f"from {rules.min_bet} to {rules.max_bet} chips" if rules.betting else "0, as this table has no bets"
            )
            raise BetError(f"the bet must be {limits}")
        if self.shoe.shuffle_due(rules.penetration):
            return self._after("deal", dealer.deal(rules, self.shoe.shuffled(), bet), self._swept)
        return self._after("deal", dealer.deal(rules, self.shoe, bet), self._cleared)

    def _after(self, action: Action, step: dealer.Step, earlier: tuple[Event, ...] = ()) -> "Game":
        round_, shoe, events = step
        finished = round_.phase == "finished"
        return Game(
            self.rules,
            shoe,
            round_.bet,
            self.stacked,
            self.restarted,
            self.version + 1,
            self.round_number + (action == "deal"),
            round_,
            self.scores.after(round_) if finished else self.scores,
            self.balance + round_.net if finished else self.balance,
            action,
            earlier + events,
        )

    def _with_clear_table(self, action: Action, game: "Game") -> "Game":
        return game._replace(
            version=self.version + 1, round_number=self.round_number, round=None, last_action=action, events=self._swept
        )

    @property
    def _cleared(self) -> tuple[Event, ...]:
        return (CLEAR,) if self.round else ()

    @property
    def _swept(self) -> tuple[Event, ...]:
        return (*self._cleared, SHUFFLE)
