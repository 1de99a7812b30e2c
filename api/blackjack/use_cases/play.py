"""Starting a game and acting in it: one write path for a solo game, a seat in a room and the library."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from blackjack import odds
from blackjack.game.actions import Action, Move
from blackjack.game.bets import ONE_BOX, Bet, BetError
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.game.situation import situation_in
from blackjack.inputs.base import InvalidInput, field_errors
from blackjack.inputs.games import Deal, SetUpRequest
from blackjack.odds import BasicStrategy
from blackjack.sessions.common import round_ended
from blackjack.sessions.saved import S, SavedGame, Session
from blackjack.sessions.set_up import SetUp


class Store(ABC):
    """Where changes go: a database transaction on the server, and memory in the library."""

    @abstractmethod
    def now(self) -> float: ...

    @abstractmethod
    def add_round(self, saved: SavedGame) -> None:
        """Add the round that has just ended to this seat's history."""

    @abstractmethod
    def save(self, session: S) -> S:
        """Returns the session as it was stored."""

    def basic_strategy(self, rules: Rules) -> BasicStrategy:
        return odds.basic_strategy(rules)

    def bot_move(self, rules: Rules, round_: Round) -> Move:
        return self.basic_strategy(rules).move(situation_in(rules, round_))


def set_up(request: SetUpRequest) -> SetUp:
    rules = request.chosen_rules()
    with field_errors("cards"):
        rules.pack.check_cards(request.cards)
    return SetUp(request.chosen_table(), rules, request.seed, request.cards)


def act(
    store: Store, saved: SavedGame, action: Action, bets: Sequence[Bet] = ONE_BOX, *, automatic: bool = False
) -> SavedGame:
    before = saved.session
    after = before.act(saved.seat, action, bets, store.now(), store.bot_move, automatic=automatic)
    if action in ("new", "restart"):
        settle(store, saved)
    return SavedGame(save_change(store, before, after), saved.seat)


def settle(store: Store, saved: SavedGame) -> None:
    """Play out an open ranked round before it is abandoned, so that nobody can walk away from a bad hand."""
    if saved.ranked_for and saved.game.open_round:
        save_change(store, saved.session, saved.session._replace(game=saved.game.walk_away()))


def save_change(store: Store, before: Session, after: S) -> S:
    """Store a new version, with every player's round if one has just ended."""
    if round_ended(before.game, after.game):
        players = [SavedGame(after, seat) for seat in after.people if after.game.boxes_of(seat)]
        for saved in sorted(players, key=lambda saved: saved.owner or ""):  # the order in which players are locked
            store.add_round(saved)
    return store.save(after)


@contextmanager
def bet_errors(request: Deal) -> Iterator[None]:
    """Report a refused bet as an error in the field that holds it."""
    try:
        yield
    except BetError as error:
        raise InvalidInput.field(request.field_of(error), str(error)) from error
