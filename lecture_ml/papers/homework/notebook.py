"""One student's homework as a notebook."""

import json
import re
from typing import Any

from lecture_ml.papers.homework.folder import Settings
from lecture_ml.papers.homework.form import CHECKER, check_call
from lecture_ml.papers.homework.tickets import LINE
from lecture_ml.papers.people import Person

INSTRUCTIONS = """\
These numbers are yours alone, so a classmate's answers will not fit them. Run the next cell first,
and leave it as it is. For each problem, put your answer in place of the `...`, run that cell, and
then run the check below it. **The check looks only at the form of your answer.** If you answer a
problem twice, only the lower cell counts. Keep the names as they are, and hand in this
notebook as an `.ipynb` file."""


def notebook(homework: Settings, person: Person, name: str) -> str:
    """Return the text of one student's notebook, which shows them as ``name``."""
    secret, kinds = homework.secret, homework.kinds
    sealed = secret.ticket(person.key, name, homework.problems, person.address)
    ticket = {field: value for field, value in sealed._asdict().items() if value != ""}
    imports = "from numbers import Real\n\nimport numpy as np"
    set_up = f"{LINE}{json.dumps(ticket)}\n{imports}\n\n\n{CHECKER}"
    due = f" Due: {_literal(homework.due)}." if homework.due else ""
    heading = f"# {_literal(homework.title)}\n\nFor **{_literal(name)}**.{due}\n\n{INSTRUCTIONS}"
    cells = [_cell("markdown", "title", heading), _cell("code", "setup", set_up)]
    for number, kind in enumerate(kinds, start=1):
        draw = kind.draw(secret.numbers(person.key))
        cells += [
            _cell("markdown", "task", f"## {number}. {kind.title}\n\n{draw.task}", kind.name),
            _cell("code", "starter", f"{kind.name} = ...", kind.name),
            _cell("code", "check", check_call(kind, draw.key), kind.name),
        ]
    metadata = {
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "lecture_ml": {"homework": ticket},
    }
    whole = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, indent=1) + "\n"


def _literal(text: str) -> str:
    """Write signs as entities, which neither Markdown nor HTML acts on."""
    return re.sub(r"[^\w ,.'()-]|_", lambda sign: f"&#{ord(sign[0])};", " ".join(text.split()))


def _cell(kind: str, role: str, source: str, name: str = "") -> dict[str, Any]:
    metadata: dict[str, Any] = {"lecture_ml": {"role": role} | ({"exercise": name} if name else {})}
    cell = {"cell_type": kind, "id": f"{role}-{name}"[:64], "metadata": metadata, "source": source}
    if role == "setup":  # folded, in JupyterLab and in Colab
        metadata |= {"jupyter": {"source_hidden": True}, "cellView": "form"}
        cell["source"] = f"# @title Run this cell first\n{source}"
    return cell | ({"execution_count": None, "outputs": []} if kind == "code" else {})
