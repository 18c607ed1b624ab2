"""Turn a deck's Markdown into HTML, with its mathematics, code, pictures and links."""

import mimetypes
from base64 import b64encode
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer
from sphinx.application import Sphinx

from lecture_ml.site.edition.contents import DECKS
from lecture_ml.site.edition.links import address_of, is_cut, target_of
from lecture_ml.site.slides.outline import SlideError

PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp"}


class Markdown:
    """Renders pieces of one deck. An address in it starts from the deck's own folder."""

    def __init__(self, app: Sphinx, source: Path, text: str) -> None:
        self.app, self.source, self.lines = app, source, text.splitlines()

    def block(self, lines: list[str]) -> str:
        """Return the HTML of paragraphs, lists, tables and code."""
        return self._rendered(_PARSER.parse("\n".join(lines)))

    def inline(self, text: str) -> str:
        """Return the HTML of a headline."""
        return self._rendered(_PARSER.parseInline(text))

    def _rendered(self, tokens: list[Token]) -> str:
        for token in (child for parent in tokens for child in parent.children or ()):
            if token.type == "image":
                token.attrs["src"] = self._picture(str(token.attrs["src"]))
            elif token.type == "link_open":
                address = self._link(str(token.attrs.pop("href")))
                token.attrs |= {"href": address} if address else {}
        return _PARSER.renderer.render(tokens, _PARSER.options, {})

    def _picture(self, address: str) -> str:
        """The picture goes inside the deck, so one that is in the notes stays with the notes."""
        if urlsplit(address).scheme:
            return address
        name = unquote(address)
        path = Path(self.app.srcdir, name[1:]) if name[:1] == "/" else self.source.parent / name
        if path.suffix.lower() not in PICTURES:
            kinds = ", ".join(sorted(PICTURES))
            raise self._fault(f"A browser cannot show {name}. Save it as one of: {kinds}.", name)
        if not path.is_file():
            raise self._fault(f"There is no picture {name}. It should be at {path}.", name)
        kind = mimetypes.guess_type(path)[0] or "image/webp"  # which older Pythons do not know
        return f"data:{kind};base64,{b64encode(path.read_bytes()).decode()}"

    def _link(self, address: str) -> str | None:
        """Return where a link leads on the site, or None if it leads to a page that was cut."""
        url = urlsplit(address)
        if url.scheme or url.netloc or not url.path:
            return address
        target = target_of(unquote(url.path), f"{DECKS}/{self.source.stem}")
        if found := address_of(self.app, target, seen_from=f"slides/{self.source.stem}"):
            return found + (f"#{url.fragment}" if url.fragment else "")
        if is_cut(self.app, target):
            return None
        if url.path.endswith(".html"):  # an address on the site, as the browser will read it
            return address
        raise self._fault(f"The link to {url.path} leads to no page or deck.", unquote(url.path))

    def _fault(self, message: str, words: str) -> SlideError:
        lines = enumerate(self.lines, start=1)
        return SlideError(message, next((n for n, line in lines if words in unquote(line)), 1))


def coloured(code: str, *_: str) -> str:
    """Return Python code as HTML."""
    return highlight(code, PythonLexer(), HtmlFormatter(noclasses=True, nowrap=True, style="xcode"))


def _mathematics(latex: str, options: dict[str, Any]) -> str:
    return (r"\[{}\]" if options["display_mode"] else r"\({}\)").format(escapeHtml(latex))


_PARSER = (
    MarkdownIt("commonmark", {"highlight": coloured, "html": False, "typographer": True})
    .enable(["table", "smartquotes"])
    .use(dollarmath_plugin, renderer=_mathematics)
)
