"""What uvicorn has no option for. This leans on its internals, so `pyproject.toml` bounds its version."""

import sys

import h11
from uvicorn.protocols.http.h11_impl import STATUS_PHRASES, H11Protocol

from blackjack.web.guards.request_head import head_too_large, not_http


class Connection(H11Protocol):
    def send_400_response(self, msg: str) -> None:
        """A problem document, as for every other error. uvicorn calls this while it handles h11's complaint."""
        too_large = getattr(sys.exception(), "error_status_hint", None) == 431
        reply = head_too_large() if too_large else not_http()
        if self.conn.our_state in (h11.IDLE, h11.SEND_RESPONSE):
            headers = [*self.server_state.default_headers, *reply.raw_headers]
            head = h11.Response(
                status_code=reply.status_code, headers=headers, reason=STATUS_PHRASES[reply.status_code]
            )
            for event in (head, h11.Data(bytes(reply.body)), h11.EndOfMessage()):
                self.transport.write(self.conn.send(event) or b"")
        if self.cycle:
            self.cycle.disconnected = True  # so that a route which is under way sends no second reply
        self.transport.close()
