"""Compiles functions ("kernels") with Numba to machine code that runs without the GIL, and caches that on disk."""

import hashlib
import os
import shutil
import subprocess
import sys
import time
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
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "fastmath": {"contract"}, "no_cfunc_wrapper": True}
_MAX_UNUSED_SECONDS = 30 * 24 * 3600

_LOADING = RLock()
"""One thread loads at a time: Numba has circular imports, so two could each get a half-initialised module."""
COMPILE_IN_SUBPROCESS = Event()
"""Set by a server, because the compiler holds the GIL for seconds and would delay moves."""


def load(module: str) -> None:
    """Import a module that has kernels, which compiles them or reads them from the cache."""
    with _LOADING:
        marker = _cache_folder() / f"{module}.done"
        is_compiled = module in sys.modules or marker.exists()
        if COMPILE_IN_SUBPROCESS.is_set() and not is_compiled and os.access(marker.parent, os.W_OK):
            program = f"from blackjack import compiled; compiled.load({module!r})"
            subprocess.run([sys.executable, "-P", "-c", program], capture_output=True, check=False)
        import_module(module)
        with suppress(OSError):  # there may be no usable cache folder
            marker.touch()


def kernel(*examples: object) -> Callable[[_Function], _Function]:
    """Compile the function now, for arguments of the same types as the examples, and for no others."""
    import numba

    def decorate(function: _Function) -> _Function:
        folder, signatures = _cache_folder(), [tuple(map(numba.typeof, examples))]
        config: Any = numba.config
        users_folder, config.CACHE_DIR = config.CACHE_DIR, str(folder)
        try:
            return cast(_Function, numba.njit(signatures, cache=os.access(folder, os.W_OK), **_OPTIONS)(function))
        except Exception:
            # The disk is full, or the cache is damaged, which can raise anything. Any other error is raised again here.
            shutil.rmtree(folder, ignore_errors=True)
            return cast(_Function, numba.njit(signatures, **_OPTIONS)(function))
        finally:
            config.CACHE_DIR = users_folder

    return decorate


@cache
def _cache_folder() -> Path:
    """Create the folder if possible, and delete those that have not been used for a long time."""
    root = Path(os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_path("blackjack", appauthor=False))
    folder = root / f"blackjack-kernels-{_cache_key()}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        os.utime(folder)
        for other in root.glob("blackjack-kernels-*"):
            if time.time() - other.stat().st_mtime > _MAX_UNUSED_SECONDS:
                shutil.rmtree(other)
    return folder


def _cache_key() -> str:
    """A hash of everything that cached code depends on."""
    import numba
    from numba.core.registry import cpu_target

    # Numba checks only a kernel's own file for changes, but it compiles in kernels and constants from other files.
    sources = sorted(path for part in ("game", "odds", "lab") for path in _PACKAGE.glob(f"{part}/*.py"))
    cpu = cpu_target.target_context.codegen().magic_tuple()
    # The package's path is included because Numba stores each installation's code separately.
    build = _PACKAGE, _OPTIONS, numba.__version__, sys.version, cpu
    return hashlib.sha256(b"".join([repr(build).encode(), *map(Path.read_bytes, sources)])).hexdigest()[:16]
