"""Format 2: a round is boxes with their wagers, a game has seats, and rules are stored by name.
Names that look the same have one key, and a token counts its own wrong passwords. There are rooms.
A player's history includes rounds with custom rules, and a player has a win rate and progress.

Snapshots are converted as plain JSON, so that this migration stays correct however the engine changes.
"""

import logging
from collections.abc import Callable
from typing import Any

import orjson
from alembic import op
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Integer,
    Text,
    bindparam,
    column,
    false,
    select,
    table,
    text,
    update,
)

from blackjack.players.names import name_key

revision = "2"
down_revision = "1"

Fields = dict[str, Any]

_RULE_ORDER = """
    decks dealer_stands_on dealer_hits_soft_17 ties five_card_win blackjack_pays hole_card betting min_bet max_bet
    double double_after_split max_hands resplit_aces hit_split_aces surrender insurance penetration stay_on_21
""".split()  # noqa: SIM905
_UNCHANGED = ("table", "arranged", "shoe", "stacked", "restarted", "version", "number")
_HOLE_CARD_INDEX = 3
_TENTHS = 10
_BATCH_SIZE = 2000
_log = logging.getLogger("blackjack")


def upgrade() -> None:
    # Renaming the column stops a format 1 server that is still running from reading games or adding unconverted ones.
    op.alter_column("games", "snapshot", new_column_name="state")
    _rewrite("games", "id", "state", _game)
    _rewrite("rounds", "serial", "snapshot", _finished_round)
    for name, kind in (("failures", Integer), ("failing_since", Double)):
        op.add_column("tokens", Column(name, kind, nullable=False, server_default=text("0")))
    _rekey_players()
    _add_rooms()
    _add_win_rates()
    _add_progress()


def _add_rooms() -> None:
    op.create_table(
        "rooms",
        Column("id", Text, primary_key=True),
        Column("version", BigInteger, nullable=False),
        Column("due", Double, nullable=False),
        Column("listed_at", Double),
        Column("state", Text, nullable=False),
    )
    listed = text("listed_at IS NOT NULL")
    op.create_index("rooms_by_due", "rooms", ["due"])
    op.create_index("rooms_listed", "rooms", ["listed_at", "id"], sqlite_where=listed, postgresql_where=listed)
    op.create_table(
        "seats",
        Column("game", Text, primary_key=True),
        Column("room", Text, nullable=False),
        Column("owner", Text),
        Column("played_at", Double, nullable=False),
    )
    op.create_index("seats_by_owner", "seats", ["owner"])


def _add_win_rates() -> None:
    hands, rated = "wins + losses + pushes", text("win_rate IS NOT NULL")
    op.add_column("records", Column("win_rate", Double))
    op.execute(f"UPDATE records SET win_rate = CAST(wins AS DOUBLE PRECISION) / ({hands}) WHERE {hands} >= 100")
    by_rate: list[Any] = ["board", text("win_rate DESC"), "player"]
    op.create_index("records_by_win_rate", "records", by_rate, sqlite_where=rated, postgresql_where=rated)
    for name, min_hands in (("played", 1), ("rated", 100)):
        op.execute(
            f"INSERT INTO tallies (name, total) SELECT '{name}:' || board, COUNT(*) FROM records "
            f"WHERE {hands} >= {min_hands} GROUP BY board"
        )


def _add_progress() -> None:
    has_player = text("player IS NOT NULL")
    op.add_column("rounds", Column("custom", Boolean, nullable=False, server_default=false()))
    op.drop_index("rounds_by_player", "rounds")
    op.create_index(
        "rounds_by_player",
        "rounds",
        ["player", "custom", "serial"],
        sqlite_where=has_player,
        postgresql_where=has_player,
    )
    op.create_table(
        "progress",
        Column("player", Text, primary_key=True),
        Column("grading", Text, primary_key=True),
        Column("date", Text, primary_key=True),
        Column("last_round", BigInteger, nullable=False),
        Column("figures", Text, nullable=False),
        Column("cells", Text, nullable=False),
    )


def _rekey_players() -> None:
    """A player whose new key is taken or empty keeps the old key, and can still sign in with it.

    Keys come from the running release's `name_key`, because that release will look them up.
    """
    players, run = table("players", column("id"), column("key"), column("name")), op.get_bind().execute
    everyone = run(select(players).order_by(players.c.id)).all()
    taken = {"", *(player.key for player in everyone)}
    for player in everyone:
        if (key := name_key(player.name)) not in taken:
            taken.add(key)
            run(update(players).where(players.c.id == player.id).values(key=key))


def _rewrite(name: str, key_name: str, snapshot_name: str, convert: Callable[[Fields], Fields]) -> None:
    rows, run = table(name, column(key_name), column(snapshot_name)), op.get_bind().execute
    key, snapshot = rows.c
    first = select(key, snapshot).order_by(key).limit(_BATCH_SIZE)
    store = update(rows).where(key == bindparam("row")).values({snapshot: bindparam("new")})
    batch = run(first).all()
    while batch:
        run(store, [{"row": row, "new": _converted(old, convert, name)} for row, old in batch])
        batch = run(first.where(key > batch[-1][0])).all()


def _converted(snapshot: str, convert: Callable[[Fields], Fields], table_name: str) -> str:
    """A corrupt row was already unreadable, and must not block the upgrade, so it is left unchanged."""
    try:
        return orjson.dumps(convert(orjson.loads(snapshot))).decode()
    except (ValueError, TypeError, LookupError, AttributeError):
        _log.warning("A damaged row in the table %s was left as it is.", table_name)
        return snapshot


def _game(old: Fields) -> Fields:
    rules = _rules(old["rules"])
    seat = {
        "next_bet": old["next_bet"] * _TENTHS,
        "purse": old["balance"],
        "scores": old["scores"],
        "bets": [],
        "buy_in": None,
    }
    return {name: old[name] for name in _UNCHANGED} | {
        "owner": old["owner"] and old["owner"][0],
        "shuffled": not old["arranged"],  # format 1 did not record whether a custom-rules game also had a seed
        "rounds_before": 0,
        "rules": rules,
        "seats": [seat],
        "round": old["round"] and _round(old["round"], rules),
        "action": old["action"] and [0, old["action"]],
        "events": [_event(*event) for event in old["events"]],
    }


def _finished_round(old: Fields) -> Fields:
    rules = _rules(old["rules"])
    return {"table": old["table"], "rules": rules, "round": _round(old["round"], rules), "seat": 0}


def _rules(values: list[object]) -> Fields:
    """Extra values are preserved, under names that no release recognises."""
    names = [*_RULE_ORDER, *(f"rule_{index + 1}" for index in range(len(_RULE_ORDER), len(values)))]
    return dict(zip(names, values, strict=True))


def _round(old: Fields, rules: Fields) -> Fields:
    drawn, old_shoe = old["drawn"].split(), sum(old["shoe"])
    # The cards in the order that they were shown, each with the number of cards drawn at that point.
    shown = [(index + 1, code) for index, code in enumerate(drawn)]
    if rules["hole_card"]:
        _, hole = shown.pop(_HOLE_CARD_INDEX)
        if not old["hole"]:
            before_dealer_draws = len(drawn) - (len(old["dealer"].split()) - 2)
            shown.insert(before_dealer_draws - 1, (before_dealer_draws, hole))
    return {
        "phase": old["phase"],
        "dealer": old["dealer"],
        "hole": old["hole"],
        "boxes": [_box(old)],
        "turn": [1, 0] if old["phase"] == "finished" else [0, old["active"]],
        "shoe": old["shoe"],
        "seen": " ".join(code for _, code in shown),
        "refill": sum(drawn_so_far <= old_shoe for drawn_so_far, _ in shown) if len(drawn) > old_shoe else None,
        "drawn": old["drawn"],
        "moves": [[0, move] for move in old["moves"]],
        "chips": [None],
        "automatic": [],
    }


def _box(old: Fields) -> Fields:
    bet = old["bet"] * _TENTHS
    # Format 1 stored a hand's payout per chip bet.
    results = [[outcome, reason, pays * old["bet"]] for outcome, reason, pays in old["results"]]
    hands = [
        {
            "cards": cards,
            "stake": 2 * bet if doubled else bet,
            "split": len(old["hands"]) > 1,
            "doubled": doubled,
            "surrendered": surrendered,
            "result": results[index] if results else None,
        }
        for index, (cards, doubled, surrendered) in enumerate(old["hands"])
    ]
    insurance = [bet // 2, _insurance_net(old["dealer"], bet) if results else None]
    insured = "insure" in old["moves"]
    return {"seat": 0, "bet": bet, "hands": hands, "insurance": insurance if insured else None, "side_bets": []}


def _insurance_net(dealer: str, bet: int) -> int:
    """Insurance is only offered when the upcard is an ace."""
    return bet if dealer.split()[1][:-1] in ("10", "J", "Q", "K") else -bet // 2


def _event(kind: str, hand: int | None, card: str | None, total: int | None) -> list[object]:
    match kind:
        case "card":
            return ["dealer", card, total] if hand is None else ["card", 0, hand, card, total]
        case "reveal":
            return [kind, card, total]
        case "split" | "result":
            return [kind, 0, hand]
    return [kind]
