"""Suggests the intended name for an unknown one. When unsure it suggests nothing, since a wrong guess misleads."""

import re
from collections.abc import Collection
from difflib import get_close_matches

_ALIASES = {
    # rules
    "decks": "num_decks n_decks number_of_decks deck_count shoe_size packs",
    "spanish_decks": "spanish no_tens no_10s remove_tens remove_10s without_tens 48_card_decks",
    "penetration": "pen cut_card deck_penetration shuffle_point reshuffle_at",
    "dealer_stands_on": "stand_on stand_on_17 dealer_stand stand_total",
    "dealer_hits_soft_17": "h17 hit_soft_17 hits_soft_17 hit_on_soft_17 dealer_hits_on_soft_17 soft_17 hit_17",
    "hole_card": "peek dealer_peek dealer_peeks peek_for_blackjack american_hole_card",
    "dealer_cards_exposed": "double_exposure exposed exposure face_up dealer_face_up hole_card_exposed show_hole_card",
    "blackjack_pays": "blackjack_payout bj_payout bj_pays payout natural_payout blackjack_bonus",
    "ties": "push pushes dealer_wins_ties",
    "tied_blackjack": "blackjack_tie blackjack_ties bj_tie blackjack_always_wins player_blackjack_wins",
    "dealer_22_pushes": "push_22 push_on_22 22_pushes dealer_22 dealer_push_22 dealer_pushes_on_22",
    "player_21_wins": "21_wins 21_always_wins player_21_always_wins",
    "bonus_21": "bonus bonuses 21_bonus bonus_payouts spanish_bonuses",
    "five_card_win": "charlie five_card_charlie five_card_trick",
    "stay_on_21": "stand_on_21 auto_stand",
    "min_bet": "minimum_bet table_min bet_min",
    "max_bet": "maximum_bet table_max bet_max",
    "surrender": "ls late_surrender allow_surrender surrender_allowed give_up fold",
    "insurance": "allow_insurance offer_insurance",
    "double": "doa da2 d9 d10 double_down double_on double_range double_any allow_double",
    "double_after_split": "das can_double_after_split allow_double_after_split",
    "double_any_cards": "dan double_any_number double_any_number_of_cards double_after_hit multi_card_double",
    "max_doubles": "redouble redoubles redoubling max_redoubles allow_redouble double_double",
    "double_rescue": "rescue ddr double_down_rescue surrender_after_double forfeit",
    "free_doubles": "free_bet free_bets free_double_down",
    "max_hands": "max_splits max_split_hands max_hands_after_split split_to split_limit resplit spl",
    "resplit_aces": "rsa allow_resplit_aces",
    "hit_split_aces": "hsa draw_to_split_aces can_hit_split_aces",
    # tables
    "vegas-strip": "vegas las_vegas strip",
    "vegas-downtown": "downtown double_deck",
    "atlantic-city": "atlantic ac",
    "european": "europe euro enhc no_hole_card",
    "spanish-21": "spanish spanish_blackjack spanish_twenty_one sp21 s21",
    "free-bet": "free free_bet_blackjack",
    "double-exposure": "exposure exposed double_exposure_blackjack face_up face_up_21 dealer_disclosure",
    # actions
    "deal": "start play bet",
    "hit": "twist draw card",
    "stay": "stick hold",
    "insure": "insurance even_money",
    "decline": "no_insurance",
    "odds": "hint advice",
    "rounds": "history",
    # fields
    "bet": "wager stake amount chips",
    "hand": "player player_cards player_hand cards",
    "upcard": "dealer_card dealer_upcard up",
    "dealer": "dealer_cards dealer_hand upcards",
    "seen": "removed discards dealt",
    "name": "username user player",
    "limit": "per_page page_size",
}
"""Names that blackjack players and other programs use for the same things."""
_OPPOSITES = {
    "dealer_hits_soft_17": "s17 stand_soft_17 stand_on_soft_17 stands_on_soft_17 dealer_stands_on_soft_17",
    "hole_card": "enhc european_no_hole_card",
    "double_after_split": "ndas",
    "surrender": "ns",
    "resplit_aces": "nrsa",
}


def guess_name(typed: str, known: Collection[str]) -> tuple[str, bool] | None:
    """Returns the known name that was probably meant, and whether the typed name means its opposite."""
    names = {letters_of(name): (name, False) for name in known}
    aliases = {
        letters_of(alias): (name, opposite)
        for table, opposite in ((_ALIASES, False), (_OPPOSITES, True))
        for name in known
        for alias in table.get(name, "").split()
    }
    word, exact = letters_of(typed), aliases | names
    if word in exact:
        return exact[word]
    if re.match("no(?!no)", word) and (negated := guess_name(word.removeprefix("no"), known)):
        return negated[0], not negated[1]
    # One typo is a large part of a short name, so its cutoff is lower. An alias is already a guess, so it is stricter.
    close = _closest(word, names, 0.75 if len(word) <= 5 else 0.8) or _closest(word, aliases, 0.9)
    return exact.get(close)


def _closest(word: str, names: Collection[str], cutoff: float) -> str:
    """Any digits must match exactly, because a different number means a different rule."""
    digits = re.findall(r"\d+", word)
    candidates = [name for name in names if not digits or re.findall(r"\d+", name) == digits]
    return next(iter(get_close_matches(word, candidates, 1, cutoff)), "")


def did_you_mean(typed: str, known: Collection[str]) -> str:
    if not (guess := guess_name(typed, known)):
        return ""
    name, opposite = guess
    return f"Did you mean {name!r}? " + ("It has the opposite meaning. " if opposite else "")


def letters_of(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
