"""What both formats need: XML, and HTML that stands without the book's styles."""

import hashlib
import re
from base64 import b64decode
from pathlib import Path
from xml.etree.ElementTree import Element, indent, tostring


def node(tag: str, /, *content: Element | str, **attributes: str) -> Element:
    """Return an element that holds a text, or other elements."""
    element = Element(tag, attributes)
    for item in content:
        if isinstance(item, str):
            element.text = item
        else:
            element.append(item)
    return element


def document(root: Element) -> bytes:
    """Return the bytes of an XML file."""
    indent(root, space=" ")
    return tostring(root, encoding="UTF-8", xml_declaration=True)


def standalone(html: str, folder: str, pictures: dict[str, bytes]) -> str:
    """Rule the tables, and link each plot as a PNG file, which is added to ``pictures``.

    Platforms may remove SVG, and pictures that carry their own data.
    """

    def link(found: re.Match[str]) -> str:
        name = f"plot_{hashlib.sha256(found[1].encode()).hexdigest()[:16]}.png"
        if name not in pictures:
            pictures[name] = _png(b64decode(found[1]).decode())
        return f'src="{folder}/{name}"'

    html = html.replace("<table>", '<table style="border-collapse:collapse;margin:0.6em 0">')
    html = re.sub("<(t[hd])>", r'<\1 style="border:1px solid gray;padding:2px 8px">', html)
    return re.sub(r'src="data:image/svg\+xml;base64,([^"]+)"', link, html)


def _png(svg: str) -> bytes:
    """Draw with Matplotlib's font, which every installation has."""
    from matplotlib import get_data_path  # both are slow to import, and few kinds have a plot
    from resvg_py import svg_to_bytes

    font = Path(get_data_path()) / "fonts/ttf/DejaVuSans.ttf"
    png = svg_to_bytes(
        svg_string=svg,
        zoom=2,
        skip_system_fonts=True,
        font_files=[str(font)],
        sans_serif_family="DejaVu Sans",
    )
    return bytes(png)
