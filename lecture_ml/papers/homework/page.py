"""One page for the whole class. It holds everyone's tasks, and no key, seed, name or address."""

import gzip
import json
from base64 import b64encode
from dataclasses import replace
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader

from lecture_ml.answers import typed
from lecture_ml.answers.form import Form
from lecture_ml.core.progress import progress
from lecture_ml.papers.homework import sheet
from lecture_ml.papers.homework.folder import Settings
from lecture_ml.papers.homework.identifiers import ROUNDS, asked_for, digest, identifiers
from lecture_ml.problems import Draw

HERE = Path(__file__).parent


def page(homework: Settings) -> str:
    """Return homework.html, which needs no other file."""
    # The tasks of one kind differ in a few numbers, so side by side they pack very well.
    packed = gzip.compress(json.dumps(contents(homework)).encode(), mtime=0)
    scripts = [path.read_text(encoding="utf-8") for path in (typed.SCRIPT, HERE / "page.js")]
    environment = Environment(loader=FileSystemLoader(HERE), autoescape=True)
    return environment.get_template("page.html").render(
        title=homework.title,
        due=homework.due,
        asked_for=asked_for(homework.students),
        contents=b64encode(packed).decode(),
        scripts=scripts,
    )


def contents(homework: Settings) -> dict[str, Any]:
    """Return all that the page's script is told.

    The students stand in the order of their stamps, which says nothing about who they are.
    """
    secret, names = homework.secret, homework.problems
    stamps = [secret.stamp(person.key, names) for person in homework.students]
    rows = sorted(zip(stamps, homework.students, identifiers(homework.students)))
    salt = secret.salt(names)
    places = {digest(text, salt): i for i, (_, _, own) in enumerate(rows) for text in sorted(own)}
    numbers = [secret.numbers(person.key) for _, person, _ in rows]
    return {
        "mark": sheet.MARK,
        "format": sheet.FORMAT,
        "title": homework.title,
        "salt": salt,
        "rounds": ROUNDS,
        "places": places,
        "stamps": sorted(stamps),
        "problems": [
            {
                "name": kind.name,
                "title": kind.title,
                "draws": [_shown(kind.draw(n)) for n in numbers],
            }
            for kind in progress(homework.kinds, "Writing the page")
        ],
    }


def _shown(draw: Draw) -> dict[str, Any]:
    form = replace(Form.of(draw.answer_key), large=True)  # or it would tell the answer's size
    return {"task": draw.task.html, "form": form.for_script()}
