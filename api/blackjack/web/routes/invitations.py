"""A room's invitation."""

import asyncio
from typing import Annotated

from fastapi import Query, Request

from blackjack.contract.rooms import Invitation
from blackjack.web.guards.addresses import source_of
from blackjack.web.invitations import MAX_PAGE_LENGTH, invitation
from blackjack.web.lan import lan_table
from blackjack.web.openapi.route_options import documented
from blackjack.web.request import context, strict
from blackjack.web.routes.rooms import RoomId

router = strict.router("Rooms")

_PAGE = "The http or https address at which the caller opens the table. The default is this server's own table."


@router.get("/rooms/{id}/invitation", **documented("not_found", "too_many_requests", "unavailable", "unknown_rule"))
async def get_invitation(
    request: Request,
    room_id: RoomId,
    page: Annotated[str | None, Query(description=_PAGE, max_length=MAX_PAGE_LENGTH)] = None,
) -> Invitation:
    """A link to the room, and its QR code.

    If `page` is on loopback and the server listens on the network, a caller on the server's machine gets a link with
    the network's address.
    """
    request.state.invitations.spend(request)
    room = await context.casino(request).rooms.get(room_id)
    # Listing the interfaces and drawing the code both take milliseconds, which moves must not wait for.
    return await asyncio.to_thread(lambda: invitation(room.id, page or str(request.base_url), _on_network(request)))


def _on_network(request: Request) -> str | None:
    """The table's address on the local network. Only direct callers get it, as others may be on another network."""
    may_know = request.state.listens_on_lan and source_of(request).is_direct
    return lan_table(request.scope["server"][1]) if may_know else None
