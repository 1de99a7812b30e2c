"""Works out how many connections fit within the system's limit on open files."""

import asyncio
import select
import sys
from functools import cache

_MAX_CONNECTIONS = 10_000
_RESERVED_FILES = 64
_SELECT_LIMIT = 512
"""The most sockets that `select` can wait on in Windows. One more crashes the event loop."""


@cache
def max_connections() -> int:
    """Raises the open-file limit, then allows two files per connection and reserves some for the database."""
    # On Windows, several workers or PostgreSQL need a selector loop, which can only use `select` there.
    if not hasattr(select, "poll") and isinstance(asyncio.get_running_loop(), asyncio.SelectorEventLoop):
        return _SELECT_LIMIT - _RESERVED_FILES
    if sys.platform == "win32":
        return _MAX_CONNECTIONS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * _MAX_CONNECTIONS + _RESERVED_FILES
    for files in (wanted if hard == resource.RLIM_INFINITY else min(wanted, hard), 10_240):  # macOS may allow no more
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, soft), hard))
            break
        except (OSError, ValueError):
            continue
    return max(1, (min(wanted, resource.getrlimit(resource.RLIMIT_NOFILE)[0]) - _RESERVED_FILES) // 2)
