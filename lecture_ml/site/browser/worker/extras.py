"""The libraries that the page can load from Pyodide's own distribution, and their figures."""

import sys
from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from io import BytesIO
from traceback import walk_tb
from typing import Any

# What to load, by the first part of the name that is imported.
LIBRARIES = {name: name for name in ("PIL", "contourpy", "pandas", "scipy", "sklearn")}
LIBRARIES |= dict.fromkeys(("matplotlib", "mpl_toolkits", "pylab"), "matplotlib")
OUR_FIGURES = ("lecture_ml.plots", "lecture_ml.demos")


def library_of(module: str) -> str:
    """Return the library that the page can load for this module, or "" if there is none."""
    return "matplotlib" if module in OUR_FIGURES else LIBRARIES.get(module.partition(".")[0], "")


def absent(libraries: Iterable[str]) -> list[str]:
    """Return those of the libraries that have not been loaded."""
    return sorted({name for name in libraries if name and find_spec(name) is None})


def wanted_by(error: BaseException | None) -> str:
    """Return the library whose loading would end this error, or "" if there is none."""
    if not isinstance(error, ModuleNotFoundError) or not (library := library_of(error.name or "")):
        return ""
    importers = [frame.f_globals.get("__name__", "") for frame, _ in walk_tb(error.__traceback__)]
    if any(name.startswith(OUR_FIGURES) for name in importers):
        library = "matplotlib"  # which brings contourpy and Pillow with it
    return library if absent([library]) else ""


@contextmanager
def catching_figures(caught: list[dict[str, Any]]) -> Iterator[None]:
    """Add to ``caught`` each figure that ``plots.show`` shows, or that pyplot leaves open."""
    if absent(["matplotlib"]):
        yield
        return
    from matplotlib.backends.backend_agg import FigureCanvasAgg

    from lecture_ml.plots import figures

    def keep(picture: Any, alt: str, dpi: float = figures.DPI) -> None:
        picture.save(file := BytesIO(), "png")
        png = b64encode(file.getvalue()).decode()
        caught.append({"png": png, "alt": alt, "width": round(picture.width * 100 / dpi)})

    figures.viewers.append(keep)
    try:
        yield
    finally:
        figures.viewers.remove(keep)
        left_open = _close_pyplot()
    for figure in left_open:
        FigureCanvasAgg(figure)
        keep(figures.to_image(figure), "The figure that this cell draws.", figure.dpi)


def _close_pyplot() -> list[Any]:
    if not (pyplot := sys.modules.get("matplotlib.pyplot")):
        return []
    left_open = list(map(pyplot.figure, pyplot.get_fignums()))
    pyplot.close("all")
    return left_open
