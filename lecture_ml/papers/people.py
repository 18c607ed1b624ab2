"""A student as one file knows them, and how to find the same student in another."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from lecture_ml.papers.writing import file_name

_AS_TYPED = str.maketrans("‘’‐–—", "''---")  # what a word processor makes of apostrophes and dashes


class Person(NamedTuple):
    """A name, and identifiers such as a login or an address, with the steadiest first.

    ``account`` is a platform's own identifier, after the platform's name: ``"Canvas 101"``.
    ``aliases`` are the parts of a file's name that may be a name, as ``ann`` is in ``week5-ann``.
    """

    name: str
    ids: tuple[str, ...] = ()
    account: str = ""
    aliases: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """What this student's homework is drawn from."""
        return plain(self.ids[0] if self.ids else self.account or self.name)

    @property
    def address(self) -> str:
        """Where to send their homework: an email address, or else a login or a number."""
        ids = [text for text in self.ids if text not in (self.name, self.account)]
        return [*(text for text in ids if "@" in text), *ids, self.account][0]


def plain(text: str) -> str:
    """Return the text without the differences of case, spacing and Unicode that nobody means."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_AS_TYPED).casefold().split())


def labels(people: Sequence[Person]) -> list[str]:
    """Return each one's name, with an identifier after it if two share the name."""
    uses = Counter(plain(person.name) for person in people)
    return [
        f"{name} ({extra})" if uses[plain(name)] > 1 and (extra := [*ids, account][0]) else name
        for name, ids, account, _ in people
    ]


class Directory:
    """Finds a person by an identifier, or else by the whole name. It never takes a near miss."""

    def __init__(self, people: Sequence[Person]) -> None:
        self.people = people
        self.index: dict[tuple[int, str], set[int]] = defaultdict(set)
        for place, (person, label) in enumerate(zip(people, labels(people))):
            logins = [text.partition("@")[0] for text in person.ids]
            clues = _clues(person) | _clues(Person(label)) | _clues(Person(file_name(label)))
            for clue in clues | _loosely([person.name, *logins]):
                self.index[clue].add(place)

    def find(self, person: Person) -> int | None:
        """Return the place of the one who fits best, or None if nobody does, or two do."""
        fits: dict[int, set[int]] = defaultdict(set)
        for clue in _clues(person) | _loosely([] if person.account else [person.name]):
            for place in self.index.get(clue, ()):
                if not _two_accounts(person.account, self.people[place].account):
                    fits[clue[0]].add(place)
        best = fits[min(fits)] if fits else set()
        return best.pop() if len(best) == 1 else None


def _clues(person: Person) -> set[tuple[int, str]]:
    """Every way of writing this person, each with its rank: the lower, the surer."""
    ids = {plain(text) for text in (*person.ids, person.account) if text}
    return {
        *((0, text) for text in ids),
        *((1, text) for text in {*ids, plain(person.name)}),
        *((2, text) for text in _spellings(person.name)),
        *_loosely(person.aliases),
    }


def _loosely(texts: Sequence[str]) -> set[tuple[int, str]]:
    """The least sure clues: a part of a file's name, or an address without its domain."""
    return {(3, spelling) for text in texts for spelling in _spellings(text)}


def _spellings(name: str) -> set[str]:
    """Platforms write "First Last" also as "Last, First" and as "lastfirst"."""
    words = re.findall(r"[^\s,._-]+", plain(name).replace("'", ""))
    if re.search(r"\d", name):  # but 1-23 is neither 23-1 nor 12-3
        return {" ".join(words)}
    return {"".join(words[turn:] + words[:turn]) for turn in range(len(words))}


def _two_accounts(one: str, other: str) -> bool:
    """Whether one platform knows them as different people, whatever their names."""
    return plain(one) != plain(other) and one.partition(" ")[0] == other.partition(" ")[0]
