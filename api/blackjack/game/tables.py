"""The tables: named sets of rules. The engine looks only at the rules, never at a table's name."""

from dataclasses import replace
from typing import NamedTuple

from blackjack.game.rules import Rules


class Table(NamedTuple):
    name: str
    title: str
    description: str
    rules: Rules
    group: str = "Casino tables"


_CLASSIC = Rules()
_SIMPLE = replace(
    _CLASSIC,
    dealer_stands_on=17,
    ties="push",
    five_card_win="none",
    blackjack_pays="1:1",
    penetration=0.5,
    stay_on_21=True,
)
_CASINO = replace(
    _SIMPLE,
    decks=6,
    blackjack_pays="3:2",
    betting=True,
    double="any",
    double_after_split=True,
    max_hands=4,
    insurance=True,
    penetration=0.75,
)

_NO_BETS, VARIANTS = "No bets", "Variants"

DEFAULT_TABLE, LAB_TABLE = "classic", "american"
TABLES = {
    table.name: table
    for table in (
        Table(
            "classic",
            "Classic",
            "One deck, played to its last card. The dealer stands on 19 and wins ties. Five cards win. No bets.",
            _CLASSIC,
            _NO_BETS,
        ),
        Table(
            "simple",
            "Simple",
            "One deck, and only hit or stay. The dealer stands on 17, ties push and a blackjack wins. No bets.",
            _SIMPLE,
            _NO_BETS,
        ),
        Table(
            "vegas-strip",
            "Vegas Strip",
            "Six decks, with surrender and resplit aces. The dealer stands on soft 17.",
            replace(_CASINO, surrender=True, resplit_aces=True),
        ),
        Table(
            "vegas-downtown",
            "Vegas Downtown",
            "Two decks. The dealer hits soft 17.",
            replace(_CASINO, decks=2, dealer_hits_soft_17=True, penetration=0.65),
        ),
        Table(
            "atlantic-city",
            "Atlantic City",
            "Eight decks, with surrender. The dealer stands on soft 17.",
            replace(_CASINO, decks=8, surrender=True),
        ),
        Table(
            "reno",
            "Reno",
            "One deck. The dealer hits soft 17. Double on 10 or 11 only, and never after a split.",
            replace(
                _CASINO, decks=1, dealer_hits_soft_17=True, double="10-11", double_after_split=False, penetration=0.5
            ),
        ),
        Table(
            "european",
            "European",
            "Six decks and no hole card. Double on 9 to 11, and split once.",
            replace(_CASINO, hole_card=False, double="9-11", max_hands=2),
        ),
        Table(
            "american",
            "American",
            "Six decks, with 21+3 and Lucky Lucky. The dealer hits soft 17. Late surrender, and resplit aces.",
            replace(
                _CASINO,
                dealer_hits_soft_17=True,
                surrender=True,
                surrender_timing="late",
                resplit_aces=True,
                side_bets=("21+3", "lucky-lucky"),
            ),
        ),
        Table(
            "macau",
            "Macau",
            "Six decks and no hole card, with Perfect Pairs and Lucky Ladies. A dealer's blackjack takes original "
            "bets only. Early surrender, but not under an ace.",
            replace(
                _CASINO,
                hole_card=False,
                surrender=True,
                surrender_timing="early_ten",
                original_bets_only=True,
                side_bets=("perfect-pairs", "lucky-ladies"),
            ),
        ),
        Table(
            "spanish-21",
            "Spanish 21",
            "Six decks with no 10s. Your 21 always wins, and some pay a bonus. Double on any number of cards, "
            "redouble, and rescue.",
            replace(
                _CASINO,
                spanish_decks=True,
                dealer_hits_soft_17=True,
                player_21_wins=True,
                tied_blackjack="win",
                bonus_21=True,
                double_any_cards=True,
                max_doubles=3,
                double_rescue=True,
                resplit_aces=True,
                hit_split_aces=True,
                surrender=True,
                surrender_timing="late",
                side_bets=("match-the-dealer",),
            ),
            VARIANTS,
        ),
        Table(
            "free-bet",
            "Free Bet",
            "Six decks. The house pays for your doubles on hard 9 to 11, and for all splits but tens. A dealer's 22 "
            "pushes.",
            replace(
                _CASINO,
                dealer_hits_soft_17=True,
                resplit_aces=True,
                dealer_22_pushes=True,
                free_doubles=True,
                free_splits=True,
            ),
            VARIANTS,
        ),
        Table(
            "double-exposure",
            "Double Exposure",
            "Six decks, and both dealer cards face up. The dealer wins ties, and a blackjack pays even money.",
            replace(
                _CASINO,
                dealer_cards_exposed=True,
                ties="dealer",
                tied_blackjack="win",
                blackjack_pays="1:1",
                double="9-11",
                double_after_split=False,
                max_hands=2,
                insurance=False,
            ),
            VARIANTS,
        ),
    )
}


def is_custom(table: str, rules: Rules) -> bool:
    return table not in TABLES or rules != TABLES[table].rules
