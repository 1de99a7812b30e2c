"""The client: a connection to a server, and the player who is signed in."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from itertools import count as count_from
from typing import Any, Self, TypeVar

import httpx

from blackjack.contract import games
from blackjack.contract.files import ChartFile, FilePlay, FileSheet, GameList, PlayFile
from blackjack.contract.games import Card, State
from blackjack.contract.lab import (
    DEFAULT_ROUNDS,
    CountSystem,
    CountSystems,
    IndexPlay,
    IndexPlays,
    Plan,
    Removal,
    Simulation,
)
from blackjack.contract.learning import Cell, Cells, Practice, Progress, Question, Review, Round, RoundReview
from blackjack.contract.odds import Odds, ShoeOdds, SideBetAnalysis, SideBetOdds
from blackjack.contract.players import HighScores, Learning, Record, SignIn
from blackjack.contract.rooms import Reaction, Reactions
from blackjack.contract.service import (
    Bonus,
    Bonuses,
    CardStyles,
    ChosenRules,
    Health,
    PayTable,
    PayTables,
    RuleField,
    RuleFields,
    Table,
    Tables,
)
from blackjack.inputs.numbers import read_number
from blackjack.sdk.connection import PAGE_SIZE, Connection, segment
from blackjack.sdk.encoding import (
    Bets,
    Boxes,
    Cards,
    CountOrTags,
    Fields,
    File,
    Number,
    OwnChart,
    Plays,
    RuleChanges,
    Seen,
    grading,
)
from blackjack.sdk.errors import NoReply
from blackjack.sdk.game import Game
from blackjack.sdk.replies import read, read_messages, read_text
from blackjack.sdk.room import Room

Result = TypeVar("Result", bound=Simulation)


class Client:
    """Threads may share a client, each with its own games.

    `timeout` is the seconds to wait for a reply. A request that fails in transit is retried up to `retries` times,
    where that is safe. `patience` limits the total seconds that one request waits to retry, `Retry-After` included.
    `http` is an httpx client to use, with its own timeout, proxy and certificates. It is left open.
    """

    def __init__(
        self,
        url: str = "http://127.0.0.1:8000",
        *,
        token: str | None = None,
        timeout: float = 30,
        retries: int = 3,
        patience: float = 60,
        http: httpx.Client | None = None,
    ) -> None:
        self._api = Connection(url, timeout, retries, patience, http)
        self.token = token

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._api.close()

    @property
    def url(self) -> str:
        """The server's address."""
        return self._api.url

    @property
    def token(self) -> str | None:
        """Sent with every request. Save it to come back without signing in again."""
        return self._api.token

    @token.setter
    def token(self, token: str | None) -> None:
        self._api.token = token

    def new_game(
        self,
        table: str | None = None,
        *,
        rules: RuleChanges | None = None,
        seed: int | str | None = None,
        cards: Cards | None = None,
        bankroll: int | None = None,
    ) -> Game:
        """The game belongs to the signed-in player, if any. `cards` go on top of the shoe, first dealt first.

        Without a `bankroll`, chips are unlimited.
        """
        state = self._api.post(State, "/games", table=table, rules=rules, seed=seed, cards=cards, bankroll=bankroll)
        return Game(self._api, state)

    def game(self, game_id: str) -> Game:
        return Game(self._api, self._api.get(State, f"/games/{segment(game_id)}"))

    def claim(self, game_id: str) -> Game:
        """Make a guest's game or seat the signed-in player's. Only the rounds dealt from now on count in the record."""
        reply = self._api.send("POST", f"/games/{segment(game_id)}/claim", repeatable=True)
        return Game(self._api, read(State, reply))

    def new_room(
        self,
        table: str | None = None,
        *,
        rules: RuleChanges | None = None,
        seed: int | str | None = None,
        cards: Cards | None = None,
        seats: int | None = None,
        bots: int | None = None,
        turn_seconds: int | None = None,
        listed: bool | None = None,
        tournament: Mapping[str, int] | None = None,
    ) -> Room:
        """The room starts empty, apart from its bots. Its `host_key` cannot be fetched again.

        `tournament` has `rounds` and `chips`, or is `{}` for the defaults.
        """
        body = {"table": table, "rules": rules, "seed": seed, "cards": cards}
        body |= {"seats": seats, "bots": bots, "turn_seconds": turn_seconds, "listed": listed}
        reply = self._api.send("POST", "/rooms", body | {"tournament": tournament})
        return Room(self._api, read(games.Room, reply), read(games.HostedRoom, reply).host_key or None)

    def room(self, room_id: str, *, host_key: str | None = None) -> Room:
        return Room(self._api, self._api.get(games.Room, f"/rooms/{segment(room_id)}"), host_key)

    def rooms(self) -> Iterator[Room]:
        """The listed rooms, newest first."""
        return (Room(self._api, state) for state in self._api.pages(games.Room, "/rooms", "rooms"))

    def reactions(self) -> list[Reaction]:
        """The messages that a seat can send with `Game.react`."""
        return self._api.get(Reactions, "/reactions").reactions

    def analyse_hand(
        self,
        hand: Cards,
        upcard: str | int | Card | None = None,
        *,
        dealer: Cards | None = None,
        table: str | None = None,
        rules: RuleChanges | None = None,
        seen: Seen | None = None,
    ) -> Odds:
        """Where the dealer's cards are exposed, give both as `dealer`, in place of `upcard`."""
        cards = {"hand": hand, "upcard": upcard, "dealer": dealer, "seen": seen}
        return self._api.compute(Odds, "/analysis/hand", table=table, rules=rules, **cards)

    def analyse_shoe(
        self,
        table: str | None = None,
        *,
        rules: RuleChanges | None = None,
        seen: Seen | None = None,
        chart: OwnChart | None = None,
    ) -> ShoeOdds:
        """The value of the next round, and the sheets of the strategy chart. With your own `chart`, also its value."""
        return self._api.compute(ShoeOdds, "/analysis/shoe", table=table, rules=rules, seen=seen, chart=chart)

    def analyse_side_bets(
        self, table: str | None = None, *, rules: RuleChanges | None = None, seen: Seen | None = None
    ) -> list[SideBetOdds]:
        """Every side bet on the next round, offered or not. The cards seen need their suits."""
        return self._api.compute(SideBetAnalysis, "/analysis/side-bets", table=table, rules=rules, seen=seen).side_bets

    def analyse_removal(self, table: str | None = None, *, rules: RuleChanges | None = None) -> Removal:
        """The effects of removal on the game and on each side bet, and each count's correlation with the game's."""
        return self._api.compute(Removal, "/analysis/removal", table=table, rules=rules)

    def analyse_indices(
        self,
        table: str | None = None,
        *,
        rules: RuleChanges | None = None,
        count: CountOrTags | None = None,
        limit: int | None = None,
    ) -> list[IndexPlay]:
        """Index plays, the most valuable first."""
        return self._api.compute(
            IndexPlays, "/analysis/indices", table=table, rules=rules, count=count, limit=limit
        ).indices

    def simulate(
        self,
        table: str | None = None,
        *,
        rules: RuleChanges | None = None,
        rounds: Number | None = None,
        seed: int | str | None = None,
        count: CountOrTags | None = None,
        deck_estimate: str | None = None,
        indices: Plays | None = None,
        chart: OwnChart | None = None,
        bets: Bets | None = None,
        spread: int | str | None = None,
        boxes: Boxes | None = None,
        leave_below: int | None = None,
        others: int | None = None,
        bankroll: Number | None = None,
        progress: Callable[[Simulation], object] | None = None,
    ) -> Simulation:
        """Money is in units. Has no timeout. `progress` is called with the results so far, several times a second."""
        body: dict[str, object] = {"table": table, "rules": rules, "rounds": rounds, "seed": seed, "count": count}
        body |= {"deck_estimate": deck_estimate, "indices": indices, "chart": chart, "bets": bets, "spread": spread}
        body |= {"boxes": boxes, "leave_below": leave_below, "others": others, "bankroll": bankroll}
        return self._run(Simulation, "/simulations", body, progress)

    def plan(
        self,
        table: str | None = None,
        *,
        bankroll: Number,
        rules: RuleChanges | None = None,
        kelly: Number | None = None,
        risk: Number | None = None,
        spread: int | str | None = None,
        chip: Number | None = None,
        sit_out: bool | None = None,
        hours: Number | None = None,
        rounds_per_hour: Number | None = None,
        count: CountOrTags | None = None,
        deck_estimate: str | None = None,
        indices: Plays | None = None,
        chart: OwnChart | None = None,
        boxes: Boxes | None = None,
        leave_below: int | None = None,
        others: int | None = None,
        rounds: Number | None = None,
        seed: int | str | None = None,
        progress: Callable[[Plan], object] | None = None,
    ) -> Plan:
        """The bets for a bankroll, and what they win in an hour and in a trip. Money is in chips.

        The table's limits are the rules `min_bet` and `max_bet`. `progress` is as for `simulate`.
        """
        body: dict[str, object] = {"table": table, "rules": rules, "bankroll": bankroll, "kelly": kelly, "risk": risk}
        body |= {"spread": spread, "chip": chip, "sit_out": sit_out, "hours": hours, "rounds_per_hour": rounds_per_hour}
        body |= {"count": count, "deck_estimate": deck_estimate, "indices": indices, "chart": chart, "boxes": boxes}
        body |= {"leave_below": leave_below, "others": others, "rounds": rounds, "seed": seed}
        return self._run(Plan, "/plans", body, progress)

    def _run(self, kind: type[Result], path: str, body: Fields, progress: Callable[[Result], object] | None) -> Result:
        # Always as a stream, since a proxy gives up on a request that is silent for long.
        reply = self._api.send("POST", path, body, repeatable=True, lengthy=True, stream=True)
        result = None
        with closing(reply), suppress(httpx.RequestError):
            for result in read_messages(kind, reply):
                if progress:
                    progress(result)
        if not result or result.rounds < _rounds_in(body):
            raise NoReply(f"The simulation on {self._api.url} was cut off before its last round.", False)
        return result

    def read_rules(self, rules: RuleChanges | None = None, *, table: str | None = None) -> ChosenRules:
        """The rules that result from a rule string or other changes, both by name and as a rule string."""
        return self._api.compute(ChosenRules, "/rules", table=table, rules=rules)

    def read_games(self, text: File) -> GameList:
        """The games of a CSV file, each ready for `plan`, and the lines that could not be read."""
        return self._api.compute(GameList, "/files/games", text=text)

    def read_indices(self, text: File) -> list[FilePlay]:
        """The index plays of a CSV or JSON file, as `indices` takes them."""
        return self._api.compute(PlayFile, "/files/indices", text=text).indices

    def read_chart(self, text: File) -> list[FileSheet]:
        """The sheets of a CSV or JSON file, as `chart` takes them."""
        return self._api.compute(ChartFile, "/files/chart", text=text).chart

    def practice(
        self,
        table: str | None = None,
        *,
        rules: RuleChanges | None = None,
        kind: str | None = None,
        limit: int | None = None,
        seed: str | None = None,
        count: CountOrTags | None = None,
        cells: Sequence[Cell | Mapping[str, object]] | None = None,
        standard: str | None = None,
    ) -> list[Question]:
        """`kind` is `any`, `hard`, `soft`, `pairs`, `close`, `exceptions`, or `indices` for the plays of `count`."""
        body: dict[str, object] = {"table": table, "rules": rules, "kind": kind, "limit": limit, "seed": seed}
        body |= {"count": count, "cells": cells, "standard": standard}
        return self._api.compute(Practice, "/practice", **body).questions

    def practice_cells(self, *, dealer_cards_exposed: bool | None = None) -> list[Cell]:
        """The cells that `practice` takes. With exposed cards, their columns are the dealer's totals."""
        return self._api.get(Cells, "/practice/cells", dealer_cards_exposed=dealer_cards_exposed).cells

    def sign_in(self, name: str, password: str | None = None) -> Record:
        """Register a new name or sign in to an existing one. Later calls are made as that player."""
        signed_in = self._api.post(SignIn, "/players", name=name, password=password)
        self.token = signed_in.token
        return signed_in.player

    def sign_out(self) -> None:
        try:
            self._api.delete("/me/token", gone="unauthorized")
        finally:
            self.token = None

    def set_password(self, password: str, old_password: str | None = None) -> None:
        self._api.send("PUT", "/me/password", {"password": password, "old_password": old_password})

    def me(self) -> Record:
        return self._api.get(Record, "/me")

    def delete_me(self) -> None:
        """Delete the player, with all their games, history and learning progress."""
        self._api.send("DELETE", "/me")
        self.token = None

    def my_learning(self, *, values: bool | None = None) -> Learning:
        """The learning progress that has been saved for the player. With `values=False`, only its keys."""
        return self._api.get(Learning, "/me/learning", values=values)

    def change_learning(self, entries: Mapping[str, object]) -> Learning:
        """Save JSON values under their keys, all or none. A value of None removes its key."""
        return read(Learning, self._api.send("PATCH", "/me/learning", {"entries": entries}))

    def my_games(self) -> Iterator[Game]:
        """Last played first."""
        return (Game(self._api, state) for state in self._api.pages(State, "/games", "games"))

    def my_rounds(
        self, *, standard: str | None = None, count: CountOrTags | None = None, custom: bool | None = None
    ) -> Iterator[Round]:
        """Every ranked round, newest first, and with `custom` also those with custom rules and shuffled cards."""
        return self._api.pages(Round, "/me/rounds", "rounds", custom=custom, **grading(standard, count))

    def my_rounds_csv(
        self, *, standard: str | None = None, count: CountOrTags | None = None, custom: bool | None = None
    ) -> str:
        return self._api.get_csv("/me/rounds", lengthy=True, custom=custom, **grading(standard, count))

    def my_review(
        self, *, standard: str | None = None, count: CountOrTags | None = None, custom: bool | None = None
    ) -> Review:
        """The mistakes of the last 200 ranked rounds, and their cost."""
        return self._api.get(Review, "/me/review", custom=custom, **grading(standard, count))

    def my_progress(
        self, *, standard: str | None = None, count: CountOrTags | None = None, days: int | None = None
    ) -> Progress:
        """Mistakes by day and by cell. The first call reviews every round, so it has no timeout."""
        query = grading(standard, count) | {"days": days}
        return read(Progress, self._api.send("GET", "/me/progress", query=query, lengthy=True))

    def review_my_round(
        self, game_id: str, number: int, *, standard: str | None = None, count: CountOrTags | None = None
    ) -> RoundReview:
        """One of `my_rounds`, even if its game has been deleted."""
        return self._api.get(
            RoundReview, f"/me/rounds/{segment(game_id)}/{number:d}/review", **grading(standard, count)
        )

    def player(self, name: str) -> Record:
        return self._api.get(Record, f"/players/{segment(name)}")

    def high_scores(
        self, table: str | None = None, *, sort: str | None = None, played: bool | None = None
    ) -> Iterator[Record]:
        """Every player, best first. `sort` is `wins`, `balance` or `win_rate`."""
        query = {"table": table, "sort": sort, "played": played, "limit": PAGE_SIZE}
        yielded: set[str] = set()
        for offset in count_from(0, PAGE_SIZE):
            page = self._api.get(HighScores, "/players", **query, offset=offset)
            # A player who is overtaken meanwhile appears again on the next page.
            yield from (record for record in page.players if record.name not in yielded)
            yielded.update(record.name for record in page.players)
            if offset + PAGE_SIZE >= page.total:
                return

    def high_scores_csv(self, table: str | None = None, *, sort: str | None = None, played: bool | None = None) -> str:
        return self._api.get_csv("/players", table=table, sort=sort, played=played)

    def tables(self) -> list[Table]:
        return self._api.get(Tables, "/tables").tables

    def rules(self) -> list[RuleField]:
        """Each rule's label and allowed values."""
        return self._api.get(RuleFields, "/rules").rules

    def side_bets(self) -> list[PayTable]:
        """Each side bet, with its pay table."""
        return self._api.get(PayTables, "/side-bets").side_bets

    def bonuses(self) -> list[Bonus]:
        """The pay table of the rule `bonus_21`."""
        return self._api.get(Bonuses, "/bonuses").bonuses

    def counts(self, *, spanish_decks: bool | None = None) -> list[CountSystem]:
        """The named counts. Whether one is balanced, and where it starts, depends on the kind of deck."""
        return self._api.get(CountSystems, "/counts", spanish_decks=spanish_decks).counts

    def card_styles(self) -> CardStyles:
        return self._api.get(CardStyles, "/cards")

    def card_image(self, code: str, style: str | None = None) -> str:
        """A card such as `10S`, or `back`, as SVG."""
        reply = self._api.send("GET", f"/cards/{segment(code)}.svg", query={"style": style})
        return read_text("image/svg+xml", reply)

    def health(self) -> Health:
        return self._api.get(Health, "/health")


def _rounds_in(body: Fields) -> float:
    rounds: Any = body["rounds"] or DEFAULT_ROUNDS
    return read_number(rounds) if isinstance(rounds, str) else float(rounds)
