"""What follows from the lecturer's seed: each student's numbers, and the seals on their work.

Homework that is handed out today is marked by a later release, so the way in which ``Secret``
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
from lecture_ml.problems import Draw

FORMAT = 2  # the latest. It adds the address, so a ticket with no address is still of format 1.
LINE = "# Homework ticket: "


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

    def stamp(self, student: str, kinds: Sequence[str]) -> str:
        """Return what stands for a student in the class's page, and in the file that they save."""
        return self._sign("stamp", student, *kinds)

    def salt(self, kinds: Sequence[str]) -> str:
        """Return a public text that differs for each homework."""
        return self._sign("salt", *kinds)

    def issued(self, ticket: Ticket) -> bool:
        """Whether the ticket was made from this seed, and is unaltered."""
        return ticket == self.ticket(ticket.student, ticket.name, ticket.problems, ticket.address)

    def _sign(self, *parts: str) -> str:
        return hmac.new(self._key, json.dumps(parts).encode(), "sha256").hexdigest()[:32]

    @cached_property
    def _key(self) -> bytes:
        # Slow on purpose: a guess at the seed costs this much, tried on a seal or on the numbers.
        return hashlib.pbkdf2_hmac("sha256", str(self._seed).encode(), b"homework 1", 300_000)


def tickets_in(code: str, stored: Any) -> set[Ticket]:
    """Return the tickets in a notebook's code and its metadata. An editor may drop either."""
    found = set()
    for text in [*re.findall(f"(?m)^{LINE}(.*)", code), json.dumps(stored)]:
        try:
            ticket = Ticket(**json.loads(text))
            texts = str(ticket.student), str(ticket.name), tuple(map(str, ticket.problems))
            found.add(Ticket(*texts, str(ticket.seal), int(ticket.format), str(ticket.address)))
        except (ValueError, TypeError, OverflowError):
            continue
    return found
