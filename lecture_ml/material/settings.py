"""Read what the course's ``_config.yml`` and ``_toc.yml`` say about the material."""

import json
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from lecture_ml.material.edition import PACKED, course

HOW_TO_WITHHOLD = (
    "In _config.yml, give the chapters' numbers as a list, under sphinx and config, like this: "
    "lecture_ml_withhold: [5, 8]."
)


def withheld() -> list[int]:
    """Return the numbers of the chapters whose worked solutions are withheld."""
    if not (folder := course()):
        return []
    if not (folder / "_config.yml").exists() and (folder / PACKED).exists():
        return json.loads((folder / PACKED).read_bytes())["withhold"]
    setting = _read(folder / "_config.yml")
    for name in ("sphinx", "config", "lecture_ml_withhold"):
        setting = setting.get(name) if isinstance(setting, dict) else None
    if setting in (None, "", "null", "~"):
        return []
    if not isinstance(setting, list) or not all(str(item).isdecimal() for item in setting):
        raise ValueError(HOW_TO_WITHHOLD)
    return [int(item) for item in setting]


def packed() -> dict[str, bytes]:
    """Return the file that stands for ``_config.yml`` in the page, which has no YAML library."""
    return {PACKED: json.dumps({"withhold": withheld()}).encode()}


def is_withheld(slug: str) -> bool:
    """Whether the chapter's worked solutions are withheld."""
    return slug[:2] in (f"{number:02}" for number in withheld())


def is_kept(slug: str) -> bool:
    """Whether the course's table of contents, if there is one, lists the chapter or the page."""
    folder = course()
    contents = _read(folder / "_toc.yml") if folder else None
    return not contents or any(slug in page for page in _pages(contents))


def _pages(entry: Any) -> Iterator[str]:
    if isinstance(entry, dict):
        yield from (entry[name] for name in ("root", "file", "glob") if name in entry)
        entry = list(entry.values())
    if isinstance(entry, list):
        for inner in entry:
            yield from _pages(inner)


def _read(path: Path) -> Any:
    return _parse(path.read_bytes(), path.name) if path.is_file() else None


@lru_cache(maxsize=8)
def _parse(content: bytes, name: str) -> Any:
    import yaml  # here, so that the page can import this file

    try:
        # This loader leaves every value as text. The usual one would read chapter 010 as 8.
        return yaml.load(content, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise ValueError(f"The course's {name} cannot be read. {error}") from None
