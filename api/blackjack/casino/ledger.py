"""A player's account, and what a finished round adds to it."""

from blackjack.casino.refusals import BadToken
from blackjack.game.seat import Scores
from blackjack.game.view import round_view
from blackjack.players.player import Account
from blackjack.storage import accounts, records, rounds
from blackjack.storage.saved import SavedGame
from blackjack.storage.transaction import Transaction


def lock_account(tx: Transaction, player_id: str) -> Account:
    if not (account := accounts.lock(tx, player_id)):
        raise BadToken
    return account


def enter_round(tx: Transaction, saved: SavedGame, now: float, kept_rounds: int | None) -> None:
    """The round that has just ended goes into the history and, if it is ranked, into its player's record.

    The record is locked first, so a player's rounds appear in the order of their places, and progress passes none by.
    """
    assert saved.game.round
    if saved.ranked_for:
        own = round_view(saved.game.round, saved.seat)
        records.add(tx, saved.ranked_for, saved.table, Scores().after(own.boxes.values()), own.net)
    elif saved.kept_for:
        records.lock(tx, saved.kept_for, saved.table)
    rounds.add(tx, saved, now, kept_rounds)


def settle(tx: Transaction, saved: SavedGame, now: float, kept_rounds: int | None) -> SavedGame | None:
    """No one walks away from a bad hand: an open ranked round is played out, and counts."""
    if not (saved.ranked and saved.game.open_round):
        return None
    settled = saved.holding(saved.game.walk_away())
    enter_round(tx, settled, now, kept_rounds)
    return settled
