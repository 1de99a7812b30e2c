"""One game on the server, and its state as last seen."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from time import monotonic

import httpx

from blackjack.contract.games import State
from blackjack.contract.learning import Count, Practice, Question, Review, Round, RoundReview
from blackjack.contract.odds import GameOdds, Outlook
from blackjack.contract.seats import tournament_state
from blackjack.sdk.connection import Connection, segment
from blackjack.sdk.encoding import CountOrTags, Fields, grading
from blackjack.sdk.errors import ApiError, GameChanged
from blackjack.sdk.lost_replies import acted, changed_bet, made_move, took_back_bet
from blackjack.sdk.replies import read


class Game:
    """Comes from a `Client` or a `Room`. An action applies to the version in `state` or fails.

    Each action returns the new state. In a room, other players' moves since that version do not make it fail.

    Moves are graded by a `standard`: `basic` (the default), `perfect`, or `counting` with `count`.
    """

    def __init__(self, connection: Connection, state: State) -> None:
        self.id = state.id
        self.state = state
        self._api, self._path = connection, f"/games/{segment(state.id)}"

    def __repr__(self) -> str:
        return f"<Game at {self.state.table}, round {self.state.round}, {self.state.phase}>"

    @property
    def in_round(self) -> bool:
        """Whether a decision is pending or, in a room, the seat is waiting for others."""
        return self.state.in_round

    def can(self, action: str) -> bool:
        return canonical_action(action) in self.state.allowed_actions

    def deal(
        self,
        bet: int | None = None,
        *,
        side_bets: Mapping[str, int] | None = None,
        boxes: Sequence[int | Mapping[str, object]] | None = None,
    ) -> State:
        """Start a round. The bet is by default the last one, on one box and with no side bet.

        Each of `boxes` is a bet, or has a `bet` and `side_bets`: `[{"bet": 10, "side_bets": {"21+3": 5}}, 25]`.
        """
        listed = None if boxes is None else [dict(box) if isinstance(box, Mapping) else {"bet": box} for box in boxes]
        return self.act("deal", bet=bet, side_bets=side_bets and dict(side_bets), boxes=listed)

    def hit(self) -> State:
        return self.act("hit")

    def stay(self) -> State:
        return self.act("stay")

    def stand(self) -> State:
        """Another name for `stay`."""
        return self.act("stand")

    def double(self) -> State:
        return self.act("double")

    def split(self) -> State:
        return self.act("split")

    def surrender(self) -> State:
        return self.act("surrender")

    def insure(self) -> State:
        return self.act("insure")

    def decline(self) -> State:
        """Decline early surrender or insurance, whichever is on offer."""
        return self.act("decline")

    def shuffle(self) -> State:
        return self.act("shuffle")

    def new(self) -> State:
        """Zero the scores and the balance, refill any bankroll, and start a fresh shoe."""
        return self.act("new")

    def restart(self) -> State:
        """As `new`, but the same cards come again."""
        return self.act("restart")

    def act(self, action: str, **body: object) -> State:
        """Do any of `state.allowed_actions` by name, even one that is newer than this client."""
        return self._write("POST", segment(action), body, partial(made_move, canonical_action(action), body))

    def change_bet(self, bet: int | None = None, *, side_bets: Mapping[str, int] | None = None) -> State:
        """In a room, replace a bet that has not been dealt, with all its side bets."""
        body = {"bet": bet, "side_bets": side_bets and dict(side_bets)}
        return self._write("PUT", "bet", body, partial(changed_bet, body))

    def take_back_bet(self) -> State:
        """In a room, take back a bet that has not been dealt."""
        return self._write("DELETE", "bet", {}, took_back_bet)

    def react(self, name: str) -> State:
        """Show the room one of `Client.reactions`. Too soon after the last one, it fails at once with 429."""
        self.state = read(State, self._api.send("POST", f"{self._path}/react", {"reaction": name}, patient=False))
        return self.state

    def refresh(self) -> State:
        self.state = self._api.get(State, self._path)
        return self.state

    def wait_for_turn(self, timeout: float | None = None) -> State:
        """Wait until it is this seat's turn or its round, or the tournament, is over.

        After `timeout` seconds, raise TimeoutError. If the seat is taken from its player, raise `SeatLost`.
        """
        give_up = math.inf if timeout is None else monotonic() + timeout
        before = self.state
        if before.phase != "waiting":  # a timeout may have moved for this seat meanwhile
            self.state = self._api.wait(State, self._path, before.version, 0) or before
        while self.state.phase == "waiting" and not _ended_tournament(before, self.state):
            before, left = self.state, max(give_up - monotonic(), 0)
            if changed := self._api.wait(State, self._path, before.version, left):
                self.state = changed
            elif monotonic() >= give_up:
                raise TimeoutError(f"The seat was still waiting after {timeout} seconds.")
        return self.state

    def watch(self) -> Iterator[State]:
        """The state now and after each change, until the game is deleted. A slow reader skips versions.

        If the seat is taken from its player, it raises `SeatLost`.
        """
        for state in self._api.watch(State, self._path):
            if state.version >= self.state.version:  # an action's reply may have overtaken the stream
                self.state = state
                yield state

    def quit(self) -> None:
        """Delete the game, or leave the room. An open ranked round is settled first."""
        version = None if self.state.room else self.state.version  # a timeout must not stop a player from leaving
        with self._refresh_if_stale():
            self._api.delete(self._path, gone="not_found", version=version)

    def odds(self, *, standard: str | None = None, count: CountOrTags | None = None) -> GameOdds:
        """The odds of the decision in `state`."""
        before = self.state
        with self._refresh_if_stale("no_decision" if self.in_round and before.allowed_actions else "version_mismatch"):
            odds = self._api.get(GameOdds, f"{self._path}/odds", **grading(standard, count))
        if odds.version != before.version and acted(self.refresh()).times != acted(before).times:
            raise self._changed(before)
        return odds

    def hint(self) -> str:
        """The best move, ready for `act`."""
        return self.odds().best

    def outlook(self) -> Outlook:
        """The value of a round, the chart and the side bets' odds, for this game's shoe."""
        return self._api.get(Outlook, f"{self._path}/outlook")

    def count(self, count: CountOrTags | None = None, *, deck_estimate: str | None = None) -> Count:
        """The default count is Hi-Lo. Give another by name or by its tags."""
        return self._api.get(Count, f"{self._path}/count", deck_estimate=deck_estimate, **grading(None, count))

    def rounds(
        self, *, standard: str | None = None, count: CountOrTags | None = None, since_new: bool | None = None
    ) -> Iterator[Round]:
        """Every finished round, newest first, and with a `standard` its mistakes."""
        return self._api.pages(Round, f"{self._path}/rounds", "rounds", since_new=since_new, **grading(standard, count))

    def rounds_csv(
        self, *, standard: str | None = None, count: CountOrTags | None = None, since_new: bool | None = None
    ) -> str:
        return self._api.get_csv(f"{self._path}/rounds", lengthy=True, since_new=since_new, **grading(standard, count))

    def decisions(self, *, standard: str | None = None, count: CountOrTags | None = None) -> RoundReview:
        """The decisions so far in the round on the table."""
        return self._api.get(RoundReview, f"{self._path}/decisions", **grading(standard, count))

    def review(
        self, *, standard: str | None = None, count: CountOrTags | None = None, since_new: bool | None = None
    ) -> Review:
        """The mistakes of the last 200 rounds, and their cost."""
        return self._api.get(Review, f"{self._path}/review", since_new=since_new, **grading(standard, count))

    def review_round(
        self, number: int, *, standard: str | None = None, count: CountOrTags | None = None
    ) -> RoundReview:
        return self._api.get(RoundReview, f"{self._path}/rounds/{number:d}/review", **grading(standard, count))

    def mistakes(self, *, standard: str | None = None, count: CountOrTags | None = None) -> list[Question]:
        """Past mistakes under this game's rules as practice questions, costliest first."""
        return self._api.get(Practice, f"{self._path}/mistakes", **grading(standard, count)).questions

    def _write(self, method: str, route: str, body: Fields, was_done: Callable[[State, State], bool]) -> State:
        """If a retry is refused, `was_done` tells from the states before and after whether an attempt worked."""
        before = self.state

        def recover(error: ApiError) -> httpx.Response | None:
            if error.code not in ("version_mismatch", "action_not_allowed"):
                return None
            reply = self._api.send("GET", self._path)
            return reply if was_done(before, read(State, reply)) else None

        with self._refresh_if_stale():
            reply = self._api.send(method, f"{self._path}/{route}", body, version=before.version, recover=recover)
        self.state = read(State, reply)
        return self.state

    @contextmanager
    def _refresh_if_stale(self, code: str = "version_mismatch") -> Iterator[None]:
        """An error with this code means that `state` is out of date: refresh it, and raise `GameChanged`."""
        try:
            yield
        except ApiError as error:
            if error.code == code:
                before = self.state
                self.refresh()
                raise self._changed(before) from None
            raise

    def _changed(self, before: State) -> GameChanged:
        known, now = before.version, self.state.version
        detail = f"The game went from version {known} to {now} meanwhile. Look at its state, and decide again."
        return GameChanged(412, "version_mismatch", detail, {"version": now})


def canonical_action(action: str) -> str:
    return "stay" if action == "stand" else action


def _ended_tournament(before: State, after: State) -> bool:
    return tournament_state(after) == "finished" and tournament_state(before) != "finished"
