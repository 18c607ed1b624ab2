"""The lists that stand in for what Canvas lacks: several typed values, and a diagnosis for each."""

from collections.abc import Iterator
from html import escape

from lecture_ml.papers.bank.entries import Entry, Number, Pick, Words, decimal

CHOICES = 8  # in a list of values, if the known mistakes and the decoys give that many


def choices_for(blank: Number | Words | Pick) -> tuple[list[str], str]:
    """Return a list's choices, in an order that gives nothing away, and the right one."""
    if isinstance(blank, Pick):
        choices = [f"Option {number}" for number in range(1, len(blank.options) + 1)]
        return choices, choices[blank.right]
    if isinstance(blank, Words):
        words = {blank.spellings[0], *(texts[0] for texts, _ in blank.mistakes), *blank.decoys}
        return sorted(words), blank.spellings[0]
    values = [blank.key, *(value for value, _ in blank.mistakes)]
    for decoy in blank.decoys:
        is_new = all(abs(decoy - value) > 2 * blank.tolerance + 1e-3 for value in values)
        if is_new and len(values) < CHOICES:
            values.append(decoy)
    if len(values) == 1:
        values.append(blank.key + 1 + blank.tolerance)
    return list(dict.fromkeys(decimal(v, 4) for v in sorted(values))), decimal(blank.key, 4)


def known_mistakes(entry: Entry) -> str:
    """Return the diagnoses as one piece of feedback, in which a student finds their own answer."""
    lines = "".join(f"<li>{line}</li>" for line in _mistakes(entry))
    return (
        f"<p>If your answer was not right, look for it here.</p><ul>{lines}</ul>" if lines else ""
    )


def _mistakes(entry: Entry) -> Iterator[str]:
    for number, blank in enumerate(entry.blanks, start=1):
        where = f" in list {number}" if blank.label else ""
        if isinstance(blank, Number):
            yield from (f"<b>{decimal(v, 4)}{where}:</b> {why}" for v, why in blank.mistakes)
            if blank.otherwise:
                yield f"<b>Any other number{where}:</b> {blank.otherwise}"
        elif isinstance(blank, Words):
            yield from (f"<b>{escape(v[0])}{where}:</b> {why}" for v, why in blank.mistakes)
        elif blank.label:
            numbered = enumerate(blank.options, start=1)
            yield from (f"<b>Option {n}{where}:</b> {why}" for n, (_, why) in numbered if why)
