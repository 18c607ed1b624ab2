"""A bank as Moodle XML. docs/reference/banks.md gives the rules by which Moodle marks it."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from lecture_ml.papers.bank.entries import HOW_TO_TYPE, Entry, Number, Pick, Pool, Words, decimal
from lecture_ml.papers.bank.markup import document, node, standalone

FILE = "moodle.xml"
_TYPES = {Number: "numerical", Words: "shortanswer", Pick: "multichoice"}
_IN_CLOZE = {Number: "NUMERICAL", Words: "SHORTANSWER", Pick: "MULTICHOICE_V"}


class Answer(NamedTuple):
    """One line of a key. Moodle takes the first that fits."""

    text: str
    is_right: bool
    feedback: str = ""
    tolerance: str = ""


def write(title: str, pools: Sequence[Pool]) -> bytes:
    """Return the file, with a category for each pool."""
    questions = []
    for pool in pools:
        names = (name.replace("/", "//") for name in (title, pool.chapter, pool.title))
        category = node("category", node("text", "/".join(["$course$/top", *names])))
        questions += [node("question", category, type="category"), *map(_question, pool.entries)]
    return document(node("quiz", *questions))


def _question(entry: Entry) -> Element:
    text, blanks = entry.text, entry.blanks
    if any(isinstance(blank, Number) for blank in blanks):
        text += HOW_TO_TYPE
    if not blanks:
        kind = "essay"
        rest = [node("responseformat", "editor"), _html("graderinfo", entry.working)]
    elif len(blanks) == 1 and not blanks[0].label:
        kind, rest = _TYPES[type(blanks[0])], _key(blanks[0])
    else:
        text = text.replace("{", "&#123;")  # which would open a blank
        text += "".join(f"<p>{b.label.replace('{', '&#123;')} {_cloze(b)}</p>" for b in blanks)
        kind, rest = "cloze", []
    name, working = node("name", node("text", entry.name)), _html("generalfeedback", entry.working)
    mark = [] if kind == "cloze" else [node("defaultgrade", "1")]
    return node("question", name, _html("questiontext", text), working, *mark, *rest, type=kind)


def _key(blank: Number | Words | Pick) -> list[Element]:
    elements = []
    if isinstance(blank, Pick):
        elements += [node("single", "true"), node("shuffleanswers", "true")]
    elif isinstance(blank, Words):
        elements.append(node("usecase", "0"))
    for text, is_right, feedback, tolerance in _answers(blank):
        how = "html" if isinstance(blank, Pick) else "moodle_auto_format"
        answer = node("answer", node("text", text), fraction="100" if is_right else "0", format=how)
        answer.append(_html("feedback", feedback))
        if isinstance(blank, Number):
            answer.append(node("tolerance", tolerance or "0"))
        elements.append(answer)
    return elements


def _answers(blank: Number | Words | Pick) -> Iterator[Answer]:
    if isinstance(blank, Pick):
        for place, (text, why) in enumerate(blank.options):
            number = f"{place + 1}. " if blank.label else ""  # by which the working names it
            yield Answer(number + text, place == blank.right, why)
    elif isinstance(blank, Words):  # a star would stand for any text
        yield from (Answer(text.replace("*", r"\*"), True) for text in blank.spellings)
        for spellings, why in blank.mistakes:
            yield from (Answer(text.replace("*", r"\*"), False, why) for text in spellings)
    else:
        tolerance = decimal(blank.tolerance)
        yield Answer(decimal(blank.key), True, "", tolerance)
        yield from (Answer(decimal(value), False, why, tolerance) for value, why in blank.mistakes)
        if blank.otherwise:
            yield Answer("*", False, blank.otherwise)


def _cloze(blank: Number | Words | Pick) -> str:
    """Return a blank as it is written inside a question's text.

    >>> _cloze(Number(0.25, 0.01, [(4, "Upside down.")]))
    '{1:NUMERICAL:=0.25:0.01~%0%4:0.01#Upside down.}'
    """
    written = []
    for text, is_right, feedback, tolerance in _answers(blank):
        answer = f"{text}:{tolerance}" if tolerance else _quoted(text)
        comment = f"#{_quoted(feedback)}" if feedback else ""
        written.append(f"{'=' if is_right else '%0%'}{answer}{comment}")
    return f"{{{blank.weight}:{_IN_CLOZE[type(blank)]}:{'~'.join(written)}}}"


def _quoted(text: str) -> str:
    """Hide the signs that end an answer. Moodle decodes entities once, after it has cut them up."""
    return re.sub(r"[&<>{}~#\\]", lambda sign: f"&#{ord(sign[0])};", text)


def _html(tag: str, html: str) -> Element:
    pictures: dict[str, bytes] = {}
    text = node("text", standalone(html, "@@PLUGINFILE@@", pictures))
    files = (
        node("file", b64encode(png).decode(), name=name, path="/", encoding="base64")
        for name, png in pictures.items()
    )
    return node(tag, text, *files, format="html")
