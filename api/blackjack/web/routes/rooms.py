"""Creating, listing and watching rooms. Sitting down is done by creating a game."""

from typing import Annotated, Any

import orjson
from fastapi import Body, Path, Request, Response

from blackjack.contract import games as reply
from blackjack.inputs.rooms import NewRoom
from blackjack.players.tokens import new_token
from blackjack.sessions.room import Room
from blackjack.sessions.saved import Session
from blackjack.use_cases.play import set_up
from blackjack.views import rooms as views
from blackjack.web import following
from blackjack.web.openapi.route_options import documented, reply_header
from blackjack.web.request import context, paging, strict

router = strict.router("Rooms")

RoomId = Annotated[str, Path(alias="id", description="The room's id.")]
ROOM_REPLY: dict[str, Any] = {"description": "The room.", "headers": {"ETag": reply_header("The room's version.")}}
_CREATED = ROOM_REPLY | {"headers": ROOM_REPLY["headers"] | {"Location": reply_header("The room's path.")}}
ROOM_PROBLEMS = ("not_found", "too_many_requests", "unavailable", "unknown_rule")


@router.post(
    "/rooms",
    status_code=201,
    response_model=reply.HostedRoom,
    **documented("too_many_requests", "unavailable", replies={201: _CREATED}),
)
async def create_room(request: Request, body: Annotated[NewRoom, Body(default_factory=NewRoom)]) -> Response:
    """Its id is the invitation. To sit down, send that to `POST /games` as `room`. Keep its `host_key` secret."""
    chosen, host_key = set_up(body), new_token()
    options = body.options(chosen.rules)
    request.state.new_rooms.spend(request)
    room = await context.casino(request).rooms.open(chosen, options, host_key)
    created = _json(reply.HostedRoom(**vars(_view(request, room)), host_key=host_key), 201)
    created.headers["location"] = f"{request.scope['root_path']}/rooms/{room.id}"
    return created


@router.get("/rooms", **documented("unavailable"))
async def list_rooms(
    request: Request, limit: paging.Limit = paging.DEFAULT_LIMIT, before: paging.Before = None
) -> reply.RoomPage:
    """The rooms that were created with `listed`, newest first."""
    found = await context.casino(request).rooms.listed(paging.ROOMS.read(before), limit + 1)
    page, more = paging.ROOMS.page(found, limit, lambda room: room[0])
    return reply.RoomPage([_view(request, room) for _, room in page], more)


@router.get(
    "/rooms/{id}",
    response_model=reply.Room,
    **documented(
        *ROOM_PROBLEMS, replies={200: ROOM_REPLY, 304: following.UNCHANGED}, parameters=[following.IF_NONE_MATCH]
    ),
)
async def get_room(request: Request, room_id: RoomId, wait: following.Wait = 0) -> Response:
    """The room as a spectator sees it. With `If-None-Match` and `wait`, as soon as it has changed."""
    rooms = context.casino(request).rooms
    room = await rooms.get(room_id)
    if wait and following.unchanged(request, room):
        await following.wait_for_change(request, room, None, wait)
        room = await rooms.get(room_id)
    return following.unchanged(request, room) or room_reply(request, room)


@router.get(
    "/rooms/{id}/stream", response_class=Response, **documented(*ROOM_PROBLEMS, replies={200: following.STREAM})
)
async def stream_room(request: Request, room_id: RoomId) -> Response:
    """The room as server-sent events. A slow reader skips versions."""

    async def render(latest: Session) -> reply.Room:
        assert isinstance(latest, Room)
        return _view(request, latest)

    return following.Stream(request, await context.casino(request).rooms.get(room_id), None, render)


def _view(request: Request, room: Room) -> reply.Room:
    return views.room(room, context.faces(request), context.now(request))


def room_reply(request: Request, room: Room) -> Response:
    return _json(_view(request, room))


def _json(shown: reply.Room, status: int = 200) -> Response:
    return Response(orjson.dumps(shown), status, following.version_headers(shown.version), "application/json")
