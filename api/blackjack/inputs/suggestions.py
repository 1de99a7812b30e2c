"""Which name was meant by one that is unknown. No guess is better than a wrong one."""

import re
from collections.abc import Collection
from difflib import get_close_matches

_OTHER_NAMES = {
    # rules
    "decks": "num_decks n_decks number_of_decks deck_count shoe_size packs",
    "penetration": "pen cut_card deck_penetration shuffle_point reshuffle_at",
    "dealer_stands_on": "stand_on stand_on_17 dealer_stand stand_total",
    "dealer_hits_soft_17": "h17 hit_soft_17 hits_soft_17 hit_on_soft_17 dealer_hits_on_soft_17 soft_17 hit_17",
    "hole_card": "peek dealer_peek dealer_peeks peek_for_blackjack american_hole_card",
    "blackjack_pays": "blackjack_payout bj_payout bj_pays payout natural_payout blackjack_bonus",
    "ties": "push pushes dealer_wins_ties",
    "five_card_win": "charlie five_card_charlie five_card_trick",
    "stay_on_21": "stand_on_21 auto_stand",
    "min_bet": "minimum_bet table_min bet_min",
    "max_bet": "maximum_bet table_max bet_max",
    "surrender": "ls late_surrender allow_surrender surrender_allowed give_up fold",
    "insurance": "allow_insurance offer_insurance",
    "double": "doa da2 d9 d10 double_down double_on double_range double_any allow_double",
    "double_after_split": "das can_double_after_split allow_double_after_split",
    "max_hands": "max_splits max_split_hands max_hands_after_split split_to split_limit resplit spl",
    "resplit_aces": "rsa allow_resplit_aces",
    "hit_split_aces": "hsa draw_to_split_aces can_hit_split_aces",
    # tables
    "vegas-strip": "vegas las_vegas strip",
    "vegas-downtown": "downtown double_deck",
    "atlantic-city": "atlantic ac",
    "european": "europe euro enhc no_hole_card",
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
    "upcard": "dealer dealer_card dealer_upcard up",
    "seen": "removed discards dealt",
    "name": "username user player",
    "limit": "per_page page_size",
}
"""What the field and other programs call each."""
_OPPOSITES = {
    "dealer_hits_soft_17": "s17 stand_soft_17 stand_on_soft_17 stands_on_soft_17 dealer_stands_on_soft_17",
    "hole_card": "enhc european_no_hole_card",
    "double_after_split": "ndas",
    "surrender": "ns",
    "resplit_aces": "nrsa",
}


def meant(typed: str, known: Collection[str]) -> tuple[str, bool] | None:
    """The known name, and whether what was typed says the opposite of it."""
    names = {_plain(name): (name, False) for name in known}
    others = {
        _plain(other): (name, opposite)
        for table, opposite in ((_OTHER_NAMES, False), (_OPPOSITES, True))
        for name in known
        for other in table.get(name, "").split()
    }
    word, exact = _plain(typed), others | names
    if word in exact:
        return exact[word]
    if word.startswith("no") and (denied := meant(word.removeprefix("no"), known)):
        return denied[0], not denied[1]
    # One slip in a short name is a quarter of it. Another's name must be all but exact, or guesses would pile up.
    close = _closest(word, names, 0.75 if len(word) <= 5 else 0.8) or _closest(word, others, 0.9)
    return exact.get(close)


def _closest(word: str, names: Collection[str], cutoff: float) -> str:
    """A different number is a different rule."""
    digits = re.findall(r"\d+", word)
    fitting = [name for name in names if not digits or re.findall(r"\d+", name) == digits]
    return next(iter(get_close_matches(word, fitting, 1, cutoff)), "")


def did_you_mean(typed: str, known: Collection[str]) -> str:
    if not (guess := meant(typed, known)):
        return ""
    name, opposite = guess
    return f"Did you mean {name!r}? " + ("It says the opposite. " if opposite else "")


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
