"""The `options` of a reset."""

import json
from collections.abc import Mapping

from blackjack.game.cards import Card
from blackjack.game.pack import Pack
from blackjack.inputs.base import InvalidInput, field_errors, unknown, validated
from blackjack.inputs.games import SetUpRequest
from blackjack.sdk.encoding import to_json


def stacked_cards(options: object, pack: Pack) -> tuple[Card, ...]:
    """Reads `cards` as `new_game` does. Errors are `ValueError`s, which an `AsyncVectorEnv`'s worker can send back."""
    if not isinstance(options, Mapping):
        raise ValueError('options must be a dict, as in {"cards": "10S 10H KS 9S"}')
    for name in options:
        if name != "cards":
            raise ValueError(unknown("option", str(name), ["cards"]))
    if not options:
        return ()
    try:
        cards = validated(SetUpRequest, json.loads(to_json(options))).cards
        with field_errors("cards"):
            pack.check_cards(cards)
    except InvalidInput as error:
        raise ValueError(str(error)) from None
    except TypeError:
        raise ValueError('cards: must be text, such as "10S 10H KS 9S", or a list of cards') from None
    return cards
