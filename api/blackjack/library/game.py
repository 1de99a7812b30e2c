"""A game in this process, with the methods of the SDK's `Game`."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, takewhile

from blackjack.contract.games import State
from blackjack.contract.learning import Count, Question, Review, Round, RoundReview
from blackjack.contract.odds import GameOdds, Outlook
from blackjack.game.actions import ACTIONS, Action
from blackjack.inputs.base import RequestModel, unknown
from blackjack.inputs.games import Deal, PassiveMove
from blackjack.library.requests import GameQuery, api_errors, game_query, parse
from blackjack.library.store import MemoryStore
from blackjack.sdk import Game
from blackjack.sdk.encoding import CountOrTags, Fields
from blackjack.sdk.game import canonical_action
from blackjack.sessions.saved import SavedGame, SavedRound
from blackjack.sessions.solo import Solo
from blackjack.use_cases import analysis, play, practice, reviews
from blackjack.use_cases.errors import GameNotFound, NotFound, NotInRoom, RoundNotFound
from blackjack.views import csv_files, games, learning
from blackjack.views.cards import faces_under

FACES = faces_under("")
_ACTIONS: dict[str, Action] = {action: action for action in ACTIONS}


class LocalGame(Game):
    """It overrides each method of `Game` that would send a request."""

    def __init__(self, solo: Solo) -> None:
        self.id, self._store, self._has_quit = solo.id, MemoryStore(solo), False
        self.refresh()

    @api_errors
    def act(self, action: str, **body: object) -> State:
        if not (name := _ACTIONS.get(canonical_action(action))):
            raise NotFound(unknown("action", action, ACTIONS))
        if name == "deal":
            with play.bet_errors(request := parse(Deal, body)):
                play.act(self._store, self._saved, name, request.bets())
        else:
            move = parse(PassiveMove if name in ("stay", "decline") else RequestModel, body) if body else None
            play.act(self._store, self._saved, name, automatic=isinstance(move, PassiveMove) and move.automatic)
        return self.refresh()

    @api_errors
    def react(self, name: str) -> State:
        raise NotInRoom(self._saved.game.allowed_actions(0))

    @api_errors
    def _write(self, method: str, route: str, body: Fields, was_done: Callable[[State, State], bool]) -> State:
        """Only `change_bet` and `take_back_bet` come here."""
        raise NotInRoom(self._saved.game.allowed_actions(0))

    @api_errors
    def refresh(self) -> State:
        self.state = games.state(self._saved, None, FACES, self._store.now())
        return self.state

    def wait_for_turn(self, timeout: float | None = None) -> State:
        return self.refresh()

    def watch(self) -> Iterator[State]:
        """Nobody else can change this game, so the iterator ends unless its reader has acted meanwhile."""
        version = None
        while not self._has_quit and self.state.version != version:
            version = self.state.version
            yield self.state

    @api_errors
    def quit(self) -> None:
        self._store, self._has_quit = MemoryStore(self._saved.session), True

    @api_errors
    def odds(self, *, standard: str | None = None, count: CountOrTags | None = None) -> GameOdds:
        grading, saved = game_query(standard=standard, count=count).grading, self._saved
        situation = analysis.current_decision(saved)
        return analysis.hand_in_game(situation, reviews.grader(grading, situation.rules), saved.game.version)

    @api_errors
    def outlook(self) -> Outlook:
        return analysis.outlook(self._saved.game)

    @api_errors
    def count(self, count: CountOrTags | None = None, *, deck_estimate: str | None = None) -> Count:
        query = game_query(count=count, deck_estimate=deck_estimate)
        return practice.count(self._saved.game, query.count, query.deck_estimate)

    @api_errors
    def rounds(
        self, *, standard: str | None = None, count: CountOrTags | None = None, since_new: bool | None = None
    ) -> Iterator[Round]:
        query = game_query(standard=standard, count=count, since_new=since_new)
        if standard is None:
            return (learning.finished_round(saved, FACES) for saved in self._rounds(query))
        return (learning.graded_round(graded, FACES) for graded in self._grade(self._rounds(query), query))

    @api_errors
    def rounds_csv(
        self, *, standard: str | None = None, count: CountOrTags | None = None, since_new: bool | None = None
    ) -> str:
        if standard is None:
            lines = csv_files.of_rounds(self.rounds(count=count, since_new=since_new))
        else:
            query = game_query(standard=standard, count=count, since_new=since_new)
            lines = csv_files.of_graded_rounds(self._grade(self._rounds(query), query), FACES)
        return csv_files.round_header(graded=standard is not None).removeprefix("\ufeff") + lines

    @api_errors
    def decisions(self, *, standard: str | None = None, count: CountOrTags | None = None) -> RoundReview:
        grading, saved = game_query(standard=standard, count=count).grading, self._saved
        return reviews.current_round(saved, reviews.grader(grading, saved.game.rules), FACES)

    @api_errors
    def review(
        self, *, standard: str | None = None, count: CountOrTags | None = None, since_new: bool | None = None
    ) -> Review:
        query = game_query(standard=standard, count=count, since_new=since_new)
        return learning.summary(self._grade_latest(query), FACES)

    @api_errors
    def review_round(
        self, number: int, *, standard: str | None = None, count: CountOrTags | None = None
    ) -> RoundReview:
        found = takewhile(lambda saved: saved.number == number, self._store.rounds(newest=number))
        if not (graded := next(self._grade(found, game_query(standard=standard, count=count)), None)):
            raise RoundNotFound(number)
        return learning.round_review(graded, FACES)

    @api_errors
    def mistakes(self, *, standard: str | None = None, count: CountOrTags | None = None) -> list[Question]:
        query = game_query(standard=standard, count=count)
        return practice.past_mistakes(self._grade_latest(query), query.grading, FACES).questions

    @property
    def _saved(self) -> SavedGame:
        if self._has_quit:
            raise GameNotFound
        return SavedGame(self._store.session)

    def _rounds(self, query: GameQuery) -> Iterator[SavedRound]:
        game = self._saved.game
        oldest = game.rounds_before if query.since_new else 0
        return takewhile(lambda saved: saved.number > oldest, self._store.rounds(newest=game.round_number))

    def _grade(self, rounds: Iterable[SavedRound], query: GameQuery) -> Iterator[learning.Graded]:
        grader = reviews.grader(query.grading, self._saved.game.rules)
        return (reviews.grade(saved, reviews.review(saved), grader) for saved in rounds)

    def _grade_latest(self, query: GameQuery) -> list[learning.Graded]:
        return list(self._grade(islice(self._rounds(query), reviews.REVIEWED_ROUNDS), query))
