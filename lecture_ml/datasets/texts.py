"""The texts that ship with the package. ``data/README.md`` gives each file's terms."""

import gzip
from dataclasses import dataclass
from typing import Any

import numpy as np

from lecture_ml.core.arguments import check_choice
from lecture_ml.datasets.dataset import Dataset
from lecture_ml.datasets.files import FOLDER, loader

NOVELS = (
    "Emma",
    "Mansfield Park",
    "Northanger Abbey",
    "Persuasion",
    "Pride and Prejudice",
    "Sense and Sensibility",
)


@dataclass(frozen=True, eq=False, repr=False)
class Texts(Dataset):
    """A data set whose ``X`` is flat, with one string for each example."""

    def select(self, *names: str) -> Any:
        raise ValueError("Texts have no columns to select. Use data.X, which lists the texts.")

    def column(self, name: str) -> Any:
        return self.select(name)

    def __repr__(self) -> str:
        heading = [f"{len(self.X)} texts", f"Target: {self.target_name}"]
        return "\n".join([*heading, *self.notes, self.credit])


@loader
def load_sms_spam(distinct: bool = True) -> Dataset:
    """Text messages in ``X``, of shape (n,), and whether each is ``"spam"`` or ``"ham"`` (wanted).

    Of the 5,574 messages, 5,158 are different. Repeats are left out unless ``distinct=False``,
    because a copy in the training set would give away the answer in the test set. These are real
    messages, and some of them are obscene.
    """
    check_choice("distinct", distinct, (True, False))
    lines = _read("sms_spam.tsv.gz").removesuffix("\n").split("\n")
    kept = list(dict.fromkeys(lines)) if distinct else lines
    labels, messages = zip(*(line.split("\t", 1) for line in kept))
    credit = (
        "The SMS Spam Collection v.1, by Almeida, Gómez Hidalgo and Yamakami (2011). Runs of seven "
        "or more digits were changed to zeros, and email addresses to name@example.org."
    )
    notes = (f"Left out {len(lines) - len(kept)} repeated messages.",) if distinct else ()
    X = np.array(messages, dtype=object)
    return Texts(X, np.array(labels), ("message",), credit, "kind", notes=notes)


def load_austen(novel: str | None = None) -> str:
    """Jane Austen's six novels (1811 to 1818) as one string, or the one whose title is given.

    Each paragraph is one line, and the underscores that mark italics are removed. The text is in
    the public domain, and comes from Julia Silge's R package ``janeaustenr``.

    >>> "truth universally acknowledged" in load_austen("Pride and Prejudice")
    True
    """
    check_choice("novel", novel, (None, *NOVELS))
    novels = _read("austen_six.txt.gz").split("\f")
    text = "\n\n".join(novels) if novel is None else novels[NOVELS.index(novel)]
    paragraphs = (" ".join(part.split()) for part in text.replace("_", "").split("\n\n"))
    return "\n".join(paragraph for paragraph in paragraphs if paragraph)


def _read(name: str) -> str:
    return gzip.decompress((FOLDER / name).read_bytes()).decode("utf-8")
