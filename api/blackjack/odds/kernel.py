"""Compiles a function to machine code that runs without the GIL, and keeps that on the disk where it can."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

_Function = TypeVar("_Function", bound=Callable[..., Any])
_PACKAGE = Path(__file__).parent.parent
_SOURCES = sorted([*_PACKAGE.glob("odds/*.py"), *_PACKAGE.glob("game/*.py")])
_EDITION = hashlib.sha256(b"".join(path.read_bytes() for path in _SOURCES)).hexdigest()[:12]
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "fastmath": {"contract"}, "no_cfunc_wrapper": True}


def kernel(*examples: object) -> Callable[[_Function], _Function]:
    """Compile at once, for arguments of the same types as the examples, and never again for others."""
    signatures = [tuple(map(numba.typeof, examples))]

    def compiled(function: _Function) -> _Function:
        # Numba watches only the kernel's own file, though it builds in the kernels and tables of other files.
        # It files the code by this name, so a change to any of them makes a new entry.
        function.__qualname__ += f"_{_EDITION}"
        with suppress(Exception):
            return cast(_Function, numba.njit(signatures, cache=True, **_OPTIONS)(function))
        with suppress(Exception):
            numba.njit(cache=True)(function).recompile()  # forgets the entry, which may be damaged
            return cast(_Function, numba.njit(signatures, cache=True, **_OPTIONS)(function))
        # No folder is writable, or the disk is full. Any other fault comes again here.
        return cast(_Function, numba.njit(signatures, **_OPTIONS)(function))

    return compiled
