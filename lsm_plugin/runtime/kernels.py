"""The one way to compile a hot loop.

Kernels release the GIL and run on our own threads: numba's `parallel=True` aborts when two
algorithms run at once.
"""

import hashlib
import sys
from collections.abc import Callable
from functools import cache
from numbers import Number
from pathlib import Path
from typing import Any, cast

import numba
from numba.core.caching import FunctionCache

KNOWN_NUMBA = ("0.68.",)  # the releases that _QuickCache was checked against


class _QuickCache(FunctionCache):
    """Loads machine code without first setting up the compiler, which imports much of numba and
    SciPy, and takes longer than a small job does. A miss sets it up as usual."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Of that set-up, only these two define symbols that machine code may call.
        import numba.cpython.hashing  # noqa: F401
        from numba.core.runtime import rtsys

        rtsys.initialize(context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)


def kernel_with[F: Callable[..., Any]](**options: Any) -> Callable[[F], F]:
    """`kernel` with further options of `numba.njit`, such as `fastmath` or `inline`."""

    def compile_once(function: F) -> F:
        # The cache is filed by this name, and breaks if two import names share an entry.
        module = function.__module__
        function.__qualname__ = f"{module}.{function.__qualname__}_{_stamp(module)}"
        jit = numba.njit(nogil=True, cache=True, error_model="numpy", **options)
        compiled = jit(function)
        if numba.__version__.startswith(KNOWN_NUMBA) and hasattr(compiled, "_cache"):
            compiled._cache.__class__ = _QuickCache
        return cast("F", compiled)

    return compile_once


def kernel[F: Callable[..., Any]](function: F) -> F:
    """Compile a function on first use, and keep the result on disk."""
    compiled: F = kernel_with()(function)
    return compiled


@cache
def _stamp(module: str) -> str:
    """A digest of what a module's kernels may take from other files, which numba does not watch:
    this file's options, constants, and our modules of compiled helpers."""
    digest, package = hashlib.sha256(Path(__file__).read_bytes()), module.partition(".")[0]
    for name, value in list(vars(sys.modules[module]).items()):
        home = getattr(value, "__module__", None) or ""
        if name.isupper() and isinstance(value, Number):
            digest.update(f"{name}={value}".encode())
        elif home != module and home.startswith(f"{package}.") and _compiles(home):
            digest.update(Path(sys.modules[home].__file__ or "").read_bytes())
            digest.update(_stamp(home).encode())
    return digest.hexdigest()[:8]


@cache
def _compiles(module: str) -> bool:
    """Whether it holds kernels, or imports anything from numba."""
    values = vars(sys.modules[module]).values()
    homes = (str(getattr(of, "__module__", "")) for value in values for of in (value, type(value)))
    return module != __name__ and any(home.startswith("numba.") for home in homes)
