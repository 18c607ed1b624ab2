"""Homework: a notebook for each student, with numbers that only the lecturer's seed gives.

Notebooks that are handed out today are marked by a later release, so the way in which ``Secret``
makes its texts may never change. docs/reference/homework.md describes the format.
"""

import hashlib
import hmac
import json
import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from lecture_ml import problems
from lecture_ml.papers.form import CHECKER, check_call
from lecture_ml.papers.people import Person
from lecture_ml.problems import Draw, Problem

FORMAT = 2  # the latest. It adds the address, so a ticket with no address is still of format 1.
_LINE = "# Homework ticket: "
INSTRUCTIONS = """\
These numbers are yours alone, so a classmate's answers will not fit them. Run the next cell first,
and leave it as it is. For each problem, put your answer in place of the `...`, run that cell, and
then run the check below it. **The check looks only at the form of your answer.** If you answer a
problem twice, only the lower cell counts. Keep the names as they are, and hand in this
notebook as an `.ipynb` file."""


class Ticket(NamedTuple):
    """What a notebook says of itself: whose it is, and what was set. The seal vouches for it."""

    student: str
    name: str
    problems: tuple[str, ...]
    seal: str = ""
    format: int = 1
    address: str = ""


class Assigned(NamedTuple):
    """One student's homework: the kinds by name, and the text that gives their numbers."""

    problems: tuple[str, ...]
    numbers: str

    def draws(self) -> list[Draw]:
        """Return the problems as this student has them."""
        return [problems.get(name).draw(self.numbers) for name in self.problems]


class Secret:
    """The lecturer's seed, and what follows from it."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def numbers(self, student: str) -> str:
        """Return the text from which a student's problems are drawn. It does not give the seed."""
        return self._sign("numbers", student)

    def ticket(self, student: str, name: str, kinds: Sequence[str], address: str = "") -> Ticket:
        """Return a sealed ticket. By its address, a student is still known under a new name."""
        if not address:
            return Ticket(student, name, tuple(kinds), self._sign("seal", student, name, *kinds))
        seal = self._sign("seal 2", student, name, address, *kinds)
        return Ticket(student, name, tuple(kinds), seal, 2, address)

    def issued(self, ticket: Ticket) -> bool:
        """Whether the ticket was made from this seed, and is unaltered."""
        return ticket == self.ticket(ticket.student, ticket.name, ticket.problems, ticket.address)

    def _sign(self, *parts: str) -> str:
        return hmac.new(self._key, json.dumps(parts).encode(), "sha256").hexdigest()[:32]

    @cached_property
    def _key(self) -> bytes:
        # Slow on purpose: a guess at the seed costs this much, tried on a seal or on the numbers.
        return hashlib.pbkdf2_hmac("sha256", str(self._seed).encode(), b"homework 1", 300_000)


def notebook(
    secret: Secret, person: Person, name: str, kinds: Sequence[Problem], title: str
) -> str:
    """Return the text of one student's notebook, which shows them as ``name``."""
    sealed = secret.ticket(person.key, name, [kind.name for kind in kinds], person.address)
    ticket = {field: value for field, value in sealed._asdict().items() if value != ""}
    imports = "from numbers import Real\n\nimport numpy as np"
    set_up = f"{_LINE}{json.dumps(ticket)}\n{imports}\n\n\n{CHECKER}"
    heading = f"# {_literal(title)}\n\nFor **{_literal(name)}**.\n\n{INSTRUCTIONS}"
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


def tickets_in(code: str, stored: Any) -> set[Ticket]:
    """Return the tickets in a notebook's code and its metadata. An editor may drop either."""
    found = set()
    for text in [*re.findall(f"(?m)^{_LINE}(.*)", code), json.dumps(stored)]:
        try:
            ticket = Ticket(**json.loads(text))
            texts = str(ticket.student), str(ticket.name), tuple(map(str, ticket.problems))
            found.add(Ticket(*texts, str(ticket.seal), int(ticket.format), str(ticket.address)))
        except (ValueError, TypeError, OverflowError):
            continue
    return found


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
