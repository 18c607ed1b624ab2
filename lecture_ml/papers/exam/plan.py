"""An exam's settings, which its folder keeps. docs/reference/exams.md describes the format."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from lecture_ml.papers.exam.items import Item

FILE, FORMAT = "exam.json", 1


@dataclass(frozen=True)
class Plan:
    """All that is needed to print the same papers again, or to set a resit.

    For a resit, ``earlier`` leads from the name of each item of the earlier sittings to the seeds
    of its draws. A quiz question has none.
    """

    items: list[Item]
    seed: int
    versions: int = 1
    title: str = "Machine learning"
    instructions: list[str] = field(default_factory=list)
    minutes: int | None = None  # the time allowed, if the paper states one
    earlier: dict[str, list[str]] = field(default_factory=dict)
    course: str | None = None  # the way from the exam's folder to the lecturer's own problems

    @property
    def marks(self) -> int:
        """The paper's total."""
        return sum(item.marks for item in self.items)

    def text(self) -> str:
        """Return the text of the folder's file."""
        return json.dumps({"format": FORMAT, **asdict(self)}, indent=1, ensure_ascii=False) + "\n"


def read_plan(folder: Path) -> Plan:
    """Return the plan of the exam that was written into this folder."""
    path = folder / FILE
    if not path.is_file():
        raise ValueError(f"There is no {path}. Name the folder that `lecture-ml exam` wrote.")
    try:
        stored = json.loads(path.read_bytes())
        if stored.pop("format") == FORMAT:
            return Plan(**stored | {"items": [Item(**item) for item in stored["items"]]})
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise ValueError(f"{path} is damaged. Restore it from a copy of the folder.") from error
    raise ValueError(f"{path} was written by a later version of lecture-ml. Upgrade to read it.")
