"""How many connections the system's limit on open files leaves room for."""

import asyncio
import select
import sys
from functools import cache

_MOST_CONNECTIONS = 10_000
_FILES_KEPT_BACK = 64
_MOST_SELECTED = 512
"""Sockets that `select` can wait on in Windows. One more ends the event loop."""


@cache
def most_connections() -> int:
    """So few that each can have a file open too, and the database never goes short. Takes all the files that it may."""
    # On Windows, several workers or PostgreSQL need this kind of loop, and it has nothing better than `select`.
    if not hasattr(select, "poll") and isinstance(asyncio.get_running_loop(), asyncio.SelectorEventLoop):
        return _MOST_SELECTED - _FILES_KEPT_BACK
    if sys.platform == "win32":
        return _MOST_CONNECTIONS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * _MOST_CONNECTIONS + _FILES_KEPT_BACK
    for files in (wanted if hard == resource.RLIM_INFINITY else min(wanted, hard), 10_240):  # macOS may allow no more
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, soft), hard))
            break
        except (OSError, ValueError):
            continue
    return max(1, (min(wanted, resource.getrlimit(resource.RLIMIT_NOFILE)[0]) - _FILES_KEPT_BACK) // 2)
