"""A bank as a QTI zip for Canvas: one quiz of problems, and one of the quizzes' questions."""

import hashlib
import io
from collections.abc import Sequence
from functools import partial
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from lecture_ml.papers.bank.canvas_items import has_lists, item
from lecture_ml.papers.bank.entries import Entry, Number, Pool
from lecture_ml.papers.bank.markup import document, node, standalone

FILE = "canvas.zip"
LONGEST, SMALLEST = 16_384, 0.0001  # a question's text, and a typed number
_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
_CANVAS = "http://canvas.instructure.com/xsd/cccv1p0"
_SETTINGS = "associatedcontent/imscc_xmlv1p1/learning-application-resource"


def write(title: str, pools: Sequence[Pool]) -> bytes:
    """Return the zip. An entry that Canvas would spoil is taken out of its pool, with a note."""
    pictures: dict[str, bytes] = {}
    files, resources = {}, []
    for name, is_quiz in ((f"{title}: problems", False), (f"{title}: quiz questions", True)):
        chosen = [pool for pool in pools if pool.is_quiz == is_quiz]
        # Canvas replaces a quiz that has the same identifier, so it follows from the contents.
        ident = (
            "g"
            + hashlib.sha256(repr((name, [p.entries for p in chosen])).encode()).hexdigest()[:24]
        )
        asked = [e for n, pool in enumerate(chosen) for e in _asked(pool, f"{ident}p{n}", pictures)]
        if not asked:
            continue
        quiz, settings = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
        section = node("section", *asked, ident="root_section")
        assessment = node("assessment", section, ident=ident, title=name)
        files[quiz] = document(node("questestinterop", assessment, xmlns=_QTI))
        files[settings] = document(_settings(ident, name, len(asked), shuffle=is_quiz))
        needs = node("dependency", identifierref=f"{ident}s")
        resources.append(_resource(ident, "imsqti_xmlv1p2", quiz, needs))
        resources.append(_resource(f"{ident}s", _SETTINGS, settings))
    for name, png in pictures.items():
        files[f"images/{name}"] = png
        resources.append(_resource(name.removesuffix(".png"), "webcontent", f"images/{name}"))

    about = node("metadata", node("schema", "IMS Content"), node("schemaversion", "1.1.3"))
    parts = about, node("organizations"), node("resources", *resources)
    manifest = document(node("manifest", *parts, identifier=f"{ident}m", xmlns=_PACKAGE))
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in {"imsmanifest.xml": manifest, **files}.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()


def _asked(pool: Pool, ident: str, pictures: dict[str, bytes]) -> list[Element]:
    """Return a quiz's questions, or one group from which Canvas draws a single problem."""
    linked = partial(standalone, folder="%24IMS-CC-FILEBASE%24/images", pictures=pictures)
    kept, items = [], []
    for number, entry in enumerate(pool.entries):
        made = item(entry, f"{ident}q{number}", linked)
        if fault := _fault(entry, made):
            pool.left_out.add(f"{entry.name} is left out, as {fault}.")
        else:
            kept.append(entry)
            items.append(made)
            pool.left_out |= _changes(entry)
    pool.entries = kept
    if pool.is_quiz or not items:
        return items
    points = node("selection_extension", node("points_per_item", "1"))
    draw = node("selection_ordering", node("selection", node("selection_number", "1"), points))
    return [node("section", draw, *items, ident=ident, title=pool.title)]


def _fault(entry: Entry, made: Element) -> str:
    if len(made.findtext("presentation/material/mattext", "")) > LONGEST:
        return f"Canvas takes no more than {LONGEST:,} characters"
    typed = [] if has_lists(entry) else [b for b in entry.blanks if isinstance(b, Number)]
    if any(1e-9 < abs(blank.key) < SMALLEST for blank in typed):
        return f"Canvas may misread an answer below {SMALLEST}"
    return ""


def _changes(entry: Entry) -> set[str]:
    notes = set()
    if has_lists(entry):
        notes.add("Canvas cannot take several typed numbers, so each value is picked from a list.")
    if len({blank.weight for blank in entry.blanks}) > 1:
        notes.add("Every part is worth the same, where homework counts a reason twice.")
    if any(isinstance(blank, Number) and blank.mistakes for blank in entry.blanks):
        notes.add("The feedback lists all the known mistakes, and not only the student's own.")
    return notes


def _settings(ident: str, title: str, points: int, shuffle: bool) -> Element:
    """It arrives unpublished, and shows no key or working until the lecturer allows that."""
    values = {
        "title": title,
        "description": "",
        "quiz_type": "assignment",
        "points_possible": str(points),
        "shuffle_answers": "true" if shuffle else "false",
        "allowed_attempts": "1",
        "hide_results": "always",
        "available": "false",
    }
    return node("quiz", *map(node, values, values.values()), identifier=ident, xmlns=_CANVAS)


def _resource(ident: str, kind: str, path: str, *others: Element) -> Element:
    return node(
        "resource", node("file", href=path), *others, identifier=ident, type=kind, href=path
    )
