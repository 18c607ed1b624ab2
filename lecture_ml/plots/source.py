"""Show the package's live source code inside a chapter."""

import inspect
import re
from html import escape
from pathlib import Path
from typing import Any

# Styles are written inline, on a white ground, so that a notebook needs no style sheet.
LISTING = (
    "background:#fff;color:#222;border:1px solid #ccc;padding:0.8em;margin-bottom:0.6em;"
    "overflow:auto;white-space:pre;max-height:none"
)
LINK = "cursor:pointer;text-decoration:underline"


def show_source(thing: Any) -> None:
    """Display, folded away, the plain algorithm behind a class or function of ``lecture_ml``.

    That is the module or function that it names as ``_plain`` (or a tuple of them), or else the
    file in which it is written. If other code does the work, ``_what_runs`` holds that module
    and a caption that says why. The files around it are linked underneath. They open in place, as
    no one address would serve the site, a notebook, and a reader who is offline.
    """
    from IPython.display import display

    plain, rest = sources(thing)
    name = ", ".join(plain)
    html = f'<details class="lml-source"><summary>Read the source: {_code(name)}</summary>'
    listing = _listing("\n\n".join(plain.values()))
    if hasattr(thing, "_what_runs"):
        module, why = thing._what_runs
        path = _name(_file(module))
        html += _caption(f"The listing below is the plain algorithm. In the package, {why}")
        html += listing + _link(path, rest.pop(path), "The code that runs is in ")
    else:
        html += _caption("The listing below is the code that the package runs.") + listing
    if rest:
        html += "<p>The rest of it:</p>"
    for path, code in rest.items():
        html += _link(path, code)
    text = f"The source is in {name}"
    display({"text/html": html + "</details>", "text/plain": text}, raw=True)


def sources(thing: Any) -> tuple[dict[str, str], dict[str, str]]:
    """Return the code of the plain algorithm, and that of the rest, each by its file's name."""
    thing = thing if inspect.isclass(thing) or not hasattr(thing, "fit") else type(thing)
    own = _file(thing)
    named = getattr(thing, "_plain", inspect.getmodule(thing))
    parts = named if isinstance(named, tuple) else (named,)
    plain: dict[str, str] = {}
    for part in parts:
        name = _name(_file(part))
        plain[name] = (plain[name] + "\n\n" if name in plain else "") + inspect.getsource(part)
    files = [own, *map(_file, parts)]
    if hasattr(thing, "_what_runs"):
        files.append(_file(thing._what_runs[0]))
    for folder in dict.fromkeys(file.parent for file in files):
        if (folder / "model.py").exists() or any(folder.glob("fast*")):  # one algorithm's own
            files += sorted(folder.glob("[!_]*.py")) + sorted(folder.glob("fast/[!_]*.py"))
    rest = {_name(file): file.read_text(encoding="utf-8") for file in files}
    return plain, {name: code for name, code in rest.items() if code != plain.get(name)}


def _file(thing: Any) -> Path:
    try:
        return Path(inspect.getfile(inspect.unwrap(thing)))
    except (TypeError, OSError):
        raise TypeError(
            f"show_source takes a class or function of lecture_ml, such as KMeans, not {thing!r}."
        ) from None


def _name(file: Path) -> str:
    root = Path(__file__).parents[2]
    return file.relative_to(root).as_posix() if file.is_relative_to(root) else file.name


def _caption(text: str) -> str:
    """Return a paragraph in which the words between double backticks are set as code."""
    marked = re.sub(r"``(.+?)``", r"<code>\1</code>", escape(text))
    return f'<div style="margin:0.6em 0">{marked}</div>'


def _link(path: str, code: str, opening: str = "") -> str:
    """Name a file, with the first line of its docstring. A click opens its listing."""
    about = escape(code.partition("\n")[0].strip('"').replace("``", ""))
    link = f'<span style="{LINK}">{_code(path)}</span>'
    return f"<details><summary>{opening}{link}: {about}</summary>{_listing(code)}</details>"


def _code(text: str) -> str:
    return f"<code>{escape(text)}</code>"


def _listing(code: str) -> str:
    from pygments import highlight
    from pygments.formatters import HtmlFormatter
    from pygments.lexers import PythonLexer

    coloured = highlight(
        code, PythonLexer(), HtmlFormatter(noclasses=True, nowrap=True, style="xcode")
    )
    return f'<pre tabindex="0" style="{LISTING}">{coloured}</pre>'
