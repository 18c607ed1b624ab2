"""Save a picture for the site, and write the HTML that shows it."""

import hashlib
from html import escape
from pathlib import Path

from PIL import Image

PHONE = "screen and (max-width: 520px)"  # course.css says the same


def save(content: bytes, folder: Path) -> str:
    """Write a WebP picture, and return the file's name.

    A file is named by its content, so equal pictures share one and no browser shows an old one.
    """
    name = hashlib.sha256(content).hexdigest()[:12] + ".webp"
    (folder / name).write_bytes(content)
    return name


def picture_html(folder: Path, url: str, alt: str, file: str, phone: str = "") -> str:
    """Return a picture that holds its place on the page, and loads when the reader nears it."""

    def size(name: str) -> str:
        with Image.open(folder / name) as picture:
            return f'width="{picture.width // 2}" height="{picture.height // 2}"'

    source = f'<source media="{PHONE}" srcset="{url}{phone}" {size(phone)}>' if phone else ""
    image = f'<img src="{url}{file}" alt="{escape(alt)}" {size(file)} loading="lazy">'
    return f"<picture>{source}{image}</picture>"
