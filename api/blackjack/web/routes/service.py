"""Tables, rules, side bets, bonuses, card images and health."""

from functools import cache
from typing import Annotated

from fastapi import Body, Path, Query, Request, Response

from blackjack import __version__, art
from blackjack.contract.service import Bonuses, CardStyles, ChosenRules, Health, PayTables, RuleFields, Tables
from blackjack.game.cards import Card, CardError
from blackjack.inputs.base import InvalidInput, truncate, unknown
from blackjack.inputs.card_text import parse_card
from blackjack.inputs.tables import TableRequest
from blackjack.use_cases import catalogue
from blackjack.use_cases.errors import NotFound
from blackjack.web.openapi.route_options import documented
from blackjack.web.request import context, strict

router = strict.router("Service")

_SVG = "image/svg+xml"
_IMAGE = {200: {"description": "The image.", "content": {_SVG: {"schema": {"type": "string"}}}}}
_CACHEABLE = {"Cache-Control": "public, max-age=604800", "Vary": "Origin"}


@router.get("/tables", **documented())
async def list_tables() -> Tables:
    """The tables, with their rules."""
    return catalogue.tables()


@router.get("/rules", **documented())
async def list_rules() -> RuleFields:
    """Each rule's label and the values that it takes, from which a front end can build a form."""
    return catalogue.rules()


@router.post("/rules", **documented())
async def choose_rules(body: Annotated[TableRequest, Body(default_factory=TableRequest)]) -> ChosenRules:
    """A table's rules after any changes, as an object and as a rule string. Nothing is stored."""
    return catalogue.chosen_rules(body.chosen_table(), body.chosen_rules())


@router.get("/side-bets", **documented())
async def list_side_bets() -> PayTables:
    """The side bets, with their pay tables."""
    return catalogue.side_bets()


@router.get("/bonuses", **documented())
async def list_bonuses() -> Bonuses:
    """What a 21 pays under the rule `bonus_21`."""
    return catalogue.bonuses()


@router.get("/cards", **documented())
async def list_card_styles() -> CardStyles:
    """The styles of card faces and backs."""
    return CardStyles(list(art.FACES), list(art.BACKS))


@router.get("/cards/{code}.svg", response_class=Response, **documented("not_found", replies=_IMAGE))
async def get_card_image(
    code: Annotated[str, Path(description="A card such as `10S`, or `back`.")],
    style: Annotated[str | None, Query(description="The name of a face style, or of a back style for `back`.")] = None,
) -> Response:
    """A card as SVG, 250 by 350."""
    try:
        card = None if code == "back" else parse_card(truncate(code))
    except CardError as error:
        raise NotFound(str(error)) from error
    styles = art.FACES if card else art.BACKS
    chosen = styles[0] if style is None else style.strip().lower()
    if chosen not in styles:
        raise InvalidInput.field("style", unknown("style", chosen, styles))
    return Response(_svg(card, chosen), media_type=_SVG, headers=_CACHEABLE)


@router.get("/health", **documented("unavailable"))
async def check_health(request: Request) -> Health:
    """Answers 503 while the server cannot store a move."""
    status = await context.casino(request).status()
    return Health("full" if status.is_full else "ok", __version__)


@cache
def _svg(card: Card | None, style: str) -> str:
    return art.face_svg(card, style) if card else art.back_svg(style)
