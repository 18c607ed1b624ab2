"""One stand-in for anything that cannot be had here: a library, a file's contents, or IPython.

Whatever is asked of it does nothing, so ``plt.plot(x)`` or ``drive.mount(...)`` costs nothing.
The error comes when code needs a value from it.
"""

from typing import Any, NoReturn

import numpy as np

_NEED_A_VALUE = (  # the special methods by which Python and NumPy ask for one
    "bool iter len contains int float index round array mro_entries eq ne lt le gt ge abs neg "
    "add radd sub rsub mul rmul truediv rtruediv floordiv rfloordiv pow rpow matmul rmatmul"
)


class UnavailableError(ImportError):
    """Code needed a value from a stand-in."""


class StandIn:
    """Stands for ``what``, and for anything that comes from it.

    Each time that it must refuse to give a value, it adds ``what`` to the list of ``refusals``.

    >>> StandIn("pandas").read_csv("a.csv").head()
    (pandas is not available here)
    """

    def __init__(self, what: str, refusals: list[str] | None = None) -> None:
        self._what = what
        self._refusals = [] if refusals is None else refusals
        self.__all__ = ()  # for `from library import *`

    def __getattr__(self, name: str) -> "StandIn":
        if name.startswith("_") and name != "__version__":
            raise AttributeError(name)
        return self

    def __call__(self, /, *args: Any, **kwargs: Any) -> "StandIn":
        return self

    __getitem__ = __setitem__ = __enter__ = __call__

    def __exit__(self, *error: object) -> None:
        pass

    def __instancecheck__(self, value: object) -> bool:
        return False

    def subplots(self, nrows: int = 1, ncols: int = 1, **kwargs: Any) -> tuple["StandIn", Any]:
        """Return a figure and its axes, which are unpacked and looped over, so have a number."""
        axes = np.empty((nrows, ncols), object)
        axes.fill(self)
        return self, axes.squeeze()[()] if kwargs.get("squeeze", True) else axes

    def __repr__(self) -> str:
        return f"({self._what} is not available here)"

    def __format__(self, spec: str) -> str:
        return repr(self)

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        self._refusals.append(self._what)
        raise UnavailableError(f"{self._what} is not available here")


for _name in _NEED_A_VALUE.split():
    setattr(StandIn, f"__{_name}__", StandIn._refuse)
