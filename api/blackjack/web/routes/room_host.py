"""The host's routes. The key is sent in the body, which no log records."""

from fastapi import Request, Response

from blackjack.contract import games as reply
from blackjack.inputs.rooms import HostRequest, RoomChange, SeatRequest
from blackjack.web.openapi.route_options import documented
from blackjack.web.request import context, strict
from blackjack.web.routes.rooms import ROOM_PROBLEMS, ROOM_REPLY, RoomId, room_reply

router = strict.router("Rooms")

_OPTIONS = documented(*ROOM_PROBLEMS, "action_not_allowed", replies={200: ROOM_REPLY})


@router.patch("/rooms/{id}", response_model=reply.Room, **_OPTIONS)
async def change_room(request: Request, room_id: RoomId, body: RoomChange) -> Response:
    """Changes the number of bots, the time for a decision, or both. A removed bot plays out its hand."""
    request.state.creations.spend(request)
    return room_reply(request, await context.casino(request).room_host.change(room_id, body))


@router.post("/rooms/{id}/skip", response_model=reply.Room, **_OPTIONS)
async def skip_player(request: Request, room_id: RoomId, body: SeatRequest) -> Response:
    """Stops waiting for a seat in `waiting_for`. Its player is `away` until they next bet."""
    return room_reply(request, await context.casino(request).room_host.skip(room_id, body))


@router.post("/rooms/{id}/remove", response_model=reply.Room, **_OPTIONS)
async def remove_player(request: Request, room_id: RoomId, body: SeatRequest) -> Response:
    """Removes a person. Their hand is played out, and their game then answers 404 with the `reason`."""
    return room_reply(request, await context.casino(request).room_host.remove(room_id, body))


@router.post("/rooms/{id}/start", response_model=reply.Room, **_OPTIONS)
async def start_tournament(request: Request, room_id: RoomId, body: HostRequest) -> Response:
    """Starts the room's tournament or, once that has finished, a rematch with fresh chips."""
    # A tournament deals its rounds whether or not anyone asks, so they count now.
    (limit := context.rounds_limit(request, None)).check(request)
    room = await context.casino(request).room_host.start(room_id, body)
    assert room.tournament
    limit.add(request, room.tournament.rounds * len(room.tournament.entrants))
    return room_reply(request, room)
