"""Compiles functions to machine code that runs without the GIL, and keeps that on the disk where it can."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from threading import Event, RLock
from typing import Any, TypeVar, cast

import platformdirs

_Function = TypeVar("_Function", bound=Callable[..., Any])
_PACKAGE = Path(__file__).parent
_BUILT_IN = ("game", "odds", "lab")
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "fastmath": {"contract"}, "no_cfunc_wrapper": True}

LOADING = RLock()
"""Held while kernels are compiled or read."""
APART = Event()
"""Set by a server. The compiler holds the GIL for seconds, so there it runs in a process of its own."""


def load(module: str) -> None:
    """Import a module that has kernels, which compiles them or reads them from the disk."""
    # Threads that entered Numba's circular imports at different points could each be handed a half-made module.
    with LOADING:
        if APART.is_set() and module not in sys.modules and not _is_kept(module):
            with suppress(OSError):  # whatever goes wrong there comes again here
                subprocess.run([sys.executable, "-P", "-c", f"import {module}"], capture_output=True, check=False)
        import_module(module)


def kernel(*examples: object) -> Callable[[_Function], _Function]:
    """Compile at once, for arguments of the same types as the examples, and never again for others."""
    import numba

    signatures = [tuple(map(numba.typeof, examples))]

    def compiled(function: _Function) -> _Function:
        # Numba watches only the kernel's own file, though it builds in the kernels and tables of other files.
        # It files the code by this name, so a change to any of them makes a new entry.
        function.__qualname__ += _mark_of(function.__module__)
        with suppress(Exception):
            return cast(_Function, numba.njit(signatures, cache=True, **_OPTIONS)(function))
        with suppress(Exception):
            numba.njit(cache=True)(function).recompile()  # forgets the entry, which may be damaged
            return cast(_Function, numba.njit(signatures, cache=True, **_OPTIONS)(function))
        # No folder is writable, or the disk is full. Any other fault comes again here.
        return cast(_Function, numba.njit(signatures, **_OPTIONS)(function))

    return compiled


def _is_kept(module: str) -> bool:
    """Whether any of the folders that Numba uses has code of its package, from today's sources."""
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    folders = [Path(chosen)] if chosen else [_PACKAGE, platformdirs.user_cache_path("numba", appauthor=False)]
    return any(next(folder.rglob(f"*{_mark_of(module)}*.nbc"), None) for folder in folders)


def _mark_of(module: str) -> str:
    return f"_{module.split('.')[1]}_{_edition()}"


@cache
def _edition() -> str:
    sources = sorted(path for part in _BUILT_IN for path in _PACKAGE.glob(f"{part}/*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]
