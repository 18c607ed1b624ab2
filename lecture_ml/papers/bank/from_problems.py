"""Draws of a kind of problem as entries of a bank, with a blank for each value."""

import re
from collections.abc import Sequence
from dataclasses import replace
from html import escape
from string import ascii_lowercase
from typing import Any

from lecture_ml.answers.compare import plain, same
from lecture_ml.papers.bank.entries import Entry, Number, Pick, Pool, Words, decimal, typable
from lecture_ml.problems import Draw, Problem
from lecture_ml.problems.ask import Ask

SPARE, TRIES = 20, 20  # draws that supply decoys; tries for each variant, to find a new task
ONE_BY_ONE = "<p>Give the values of your list one by one, in order.</p>"
AS_A_SET = (
    "<p>Type the items in increasing or alphabetical order, with a comma between each two. "
    "If there are none, type the word none.</p>"
)


def problem_pool(kind: Problem, variants: int, seed: int) -> Pool:
    """Return this many different draws, or as many as the kind has."""
    draws: dict[str, Draw] = {}
    for attempt in range(TRIES * variants):
        draw = kind.draw(f"bank {seed} {attempt}")
        draws.setdefault(draw.task, draw)
        if len(draws) == variants:
            break
    spare = [plain(kind.draw(f"spare {seed} {n}").key) for n in range(SPARE)]
    pool = Pool(f"{kind.title} ({kind.name})", kind.chapter, [])
    for number, draw in enumerate(draws.values(), start=1):
        pool.entries.append(_entry(f"{kind.title} {number}", draw, spare))
        pool.left_out |= _left_out(draw)
    if len(draws) < variants:
        pool.left_out.add("There are fewer different draws than you asked for.")
    return pool


def _entry(name: str, draw: Draw, spare: list[Any]) -> Entry:
    key, tolerance, working = plain(draw.key), draw.problem.tolerance, draw.solution().html
    if not isinstance(key, list):
        text = draw.task.html + (AS_A_SET if isinstance(key, set) else "")
        return Entry(name, text, [_blank(key, draw.worked.wrong, tolerance)], working)

    parts = draw.worked.parts if len(draw.worked.parts) == len(key) else ()
    blanks: list[Number | Words | Pick] = []
    for place, value in enumerate(key):
        # Other draws' answers make fair decoys, as they look just like the right one.
        decoys = [other[place] for other in spare if isinstance(other, list) and other[place:]]
        if parts:
            blanks.append(_part(parts[place], ascii_lowercase[place], tolerance, decoys))
        else:
            wrong = [(v[place], why) for v, why in draw.worked.wrong if _fits(v, key)]
            blank = _blank(value, wrong, tolerance, [*decoys, *key])
            blanks.append(replace(blank, label=f"Value {place + 1}:"))
    text = _without_its_parts(draw) if parts else draw.task.html + ONE_BY_ONE
    return Entry(name, text, blanks, working)


def _without_its_parts(draw: Draw) -> str:
    """Return the setting, and what the task says about rounding."""
    setting = replace(draw.worked, task=draw.worked.setting)
    return replace(draw, worked=setting).task.html


def _part(part: Ask, letter: str, tolerance: float, decoys: list[Any]) -> Number | Words | Pick:
    label = f"({letter}) {_html(part.question)}"
    if part.options:
        whys = [part.diagnosis(number, 0) for number in range(1, len(part.options) + 1)]
        whys[int(part.key) - 1] = ""
        options = [(_html(text), _html(why)) for text, why in zip(part.options, whys)]
        return Pick(options, int(part.key) - 1, label=label, weight=part.weight)
    number = _number(part.key, part.wrong, tolerance, decoys)
    return replace(number, otherwise=_html(part.hint), label=label, weight=part.weight)


def _blank(
    key: Any, wrong: Sequence[tuple[Any, str]], tolerance: float, decoys: Sequence[Any] = ()
) -> Number | Words:
    if not isinstance(key, str | set):
        return _number(key, wrong, tolerance, decoys)
    mistakes = [(_spellings(value), _html(why)) for value, why in wrong if not same(value, key)]
    return Words(_spellings(key), mistakes, [text for text in decoys if isinstance(text, str)])


def _number(
    key: float, wrong: Sequence[tuple[Any, str]], tolerance: float, decoys: Sequence[Any]
) -> Number:
    """A platform shows one diagnosis, so those whose values lie close together are joined."""
    tolerance = typable(key, tolerance)
    known = [
        (round(float(value), 9), _html(why))
        for value, why in wrong
        if not isinstance(plain(value), str | list | set) and not same(value, key, tolerance)
    ]
    mistakes = []
    for value in dict(known):
        whys = (why for other, why in known if same(other, value, 2 * tolerance))
        mistakes.append((value, " Or: ".join(dict.fromkeys(whys))))
    return Number(key, tolerance, mistakes, decoys=[d for d in decoys if not isinstance(d, str)])


def _spellings(value: Any) -> list[str]:
    """A platform compares text exactly, so list the usual ways of typing a set."""
    if not isinstance(value, set | list | tuple):
        return [str(value)]
    items = [item if isinstance(item, str) else decimal(item, 4) for item in sorted(value)]
    versions = [items]
    if any(isinstance(item, str) for item in value):
        versions.append([f'"{item}"' for item in items])
    bare = [gap.join(version) for version in versions for gap in (", ", ",", " ")]
    texts = [*(text or "none" for text in bare), *(f"{{{text}}}" for text in bare)]
    return list(dict.fromkeys(texts))


def _left_out(draw: Draw) -> set[str]:
    key, notes = plain(draw.key), set()
    if isinstance(key, set):
        notes.add("A set must be typed in order, and it earns no part marks.")
    if isinstance(key, list) and not all(_fits(value, key) for value, _ in draw.worked.wrong):
        notes.add("The blanks show how many values there are, so a wrong count has no diagnosis.")
    if any(part.in_words and not part.options for part in draw.worked.parts):
        notes.add("The explanation that an exam paper asks for is not asked.")
    return notes


def _fits(value: Any, key: list[Any]) -> bool:
    return isinstance(plain(value), list) and len(value) == len(key)


def _html(text: str) -> str:
    return re.sub("`([^`]+)`", r"<code>\1</code>", escape(" ".join(text.split()), quote=False))
