"""Read a deck's Markdown into slides. See docs/guide/slides.md."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

REFERENCE = re.compile(r"\{(\w+)\} +(\S+)(.*)")
OPTION = re.compile(r'(?:[^\s"]|"[^"]*")+')  # such as k=3, or kernel="radial basis"
NOTES = re.compile(r"Notes \((\d+(?:\.\d+)?) min\): *(.*)")
LIKE_NOTES = re.compile(
    r"\s*(notes?\s*[:(]|\W*notes?\W*\(\d|\W*speaker\S* notes?\W*[:(]|<!--)", re.IGNORECASE
)
NOT_QUITE_NOTES = (
    "This looks like a note to yourself, but it would be shown on the slide. Begin the speaker's "
    "notes with exactly these words, and their time: 'Notes (2 min):'."
)


class SlideError(Exception):
    """A fault in a deck, at a line of its file."""

    def __init__(self, message: str, line: int) -> None:
        self.message, self.line = message, line


class Reference(NamedTuple):
    """Something that a slide takes from its chapter, such as ``{figure} u_curve``."""

    kind: str
    name: str
    line: int
    options: tuple[str, ...] = ()


@dataclass
class Slide:
    """A claim, what is shown under it, and what the speaker says. The first has no claim."""

    claim: str = ""
    reference: Reference | None = None
    text: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    private_notes: list[str] = field(default_factory=list)
    minutes: float = 0.0


def read_outline(markdown: str) -> list[Slide]:
    """Start a slide at each ``## `` heading. What stands before the first is the title slide's.

    >>> read_outline("## A claim\\n{figure} insects\\nNotes (2 min): Ask.")[1].reference
    Reference(kind='figure', name='insects', line=2, options=())
    """
    slides, in_code = [Slide()], False
    for number, line in enumerate(markdown.splitlines(), start=1):
        slide = slides[-1]
        in_code ^= line.startswith("```")
        if line.startswith("## ") and not in_code:
            slides.append(Slide(line[3:].strip()))
        elif slide.notes:
            slide.notes.append(line)
        elif in_code:
            slide.text.append(line)
        elif found := NOTES.fullmatch(line):
            slide.minutes, slide.notes = float(found[1]), [found[2]]
        elif LIKE_NOTES.match(line):
            raise SlideError(NOT_QUITE_NOTES, number)  # or the whole room would read them
        elif found := REFERENCE.fullmatch(line):
            if slide.reference:
                raise SlideError("A slide takes one thing from the chapter. Start another.", number)
            options = tuple(option.replace('"', "") for option in OPTION.findall(found[3]))
            slide.reference = Reference(found[1], found[2], number, options)
        else:
            slide.text.append(line)
    return slides


def add_private_notes(slides: list[Slide], markdown: str) -> None:
    """Give each slide what stands under its headline in a file of notes."""
    slide, by_claim = slides[0], {slide.claim: slide for slide in reversed(slides)}
    for number, line in enumerate(markdown.splitlines(), start=1):
        if not line.startswith("## "):
            slide.private_notes.append(line)
        elif (claim := line[3:].strip()) in by_claim:
            slide = by_claim[claim]
        else:
            raise SlideError(f"The deck has no slide with the headline {claim!r}.", number)
