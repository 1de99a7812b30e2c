"""Builds a room's invitation from the address at which the caller opens the table."""

from urllib.parse import parse_qsl, urlencode, urljoin

import segno
from pydantic import HttpUrl

from blackjack.contract.rooms import Invitation
from blackjack.inputs.base import InvalidInput
from blackjack.web.guards.host_and_origin import host_name, is_loopback

MAX_PAGE_LENGTH = 500
"""A longer link makes a QR code that is slow to draw, and too fine to scan."""


def invitation(room_id: str, page: str, on_network: str | None) -> Invitation:
    """`on_network` is the address of this server's own table on the local network, if the caller may know it."""
    try:
        url = HttpUrl(page)  # it reads an address as a browser does
        query = [(name, value) for name, value in parse_qsl(url.query or "", keep_blank_values=True) if name != "room"]
        api = next((HttpUrl(urljoin(str(url), value)) for name, value in query if name == "api" and value), url)
    except ValueError:
        raise InvalidInput.field("page", "must be an http or https address, as must its api parameter") from None
    port = "" if url.port == {"http": 80, "https": 443}[url.scheme] else f":{url.port}"
    table = f"{url.scheme}://{url.host}{port}{url.path}"  # without credentials or a fragment
    if len(table + urlencode(query)) > MAX_PAGE_LENGTH:
        raise InvalidInput.field("page", f"must have at most {MAX_PAGE_LENGTH} characters when percent-encoded")
    shared = not (_is_this_machine(url) or _is_this_machine(api))
    if on_network and api is url and not shared:
        table, shared = on_network, True
    link = f"{table}?{urlencode([*query, ('room', room_id)])}"
    return Invitation(link, shared, _qr_code(link) if shared else None)


def _is_this_machine(url: HttpUrl) -> bool:
    """Whether the address means the local machine, so that another device could not use it."""
    name = host_name(url.host or "")
    return is_loopback(name) or name in ("0.0.0.0", "[::]")


def _qr_code(link: str) -> str:
    """It has its own white background and quiet zone, so that it scans on a dark page too."""
    return segno.make_qr(link).svg_data_uri(light="#fff", border=4, scale=6, encode_minimal=False)
