"""Keep a notebook's practice in a file that the site can import. See docs/reference/review.md."""

import json
from datetime import date, timedelta
from pathlib import Path
from typing import Any

FILE = "my_practice.json"
FORMAT = 1
# The site's schedule.js has the same rules, and a test holds the two together.
INTERVALS = (1, 3, 7, 21, 60)  # days
ZONES = timedelta(days=2)  # by which a journey across time zones can put the calendar back

Review = dict[str, Any]


def after(review: Review | None, right: bool, day: date) -> Review:
    """Return the review after an answer on this day. A right answer that is early earns nothing.

    >>> after(None, True, date(2027, 1, 30))
    {'step': 1, 'due': '2027-02-02', 'last': '2027-01-30'}
    """

    def on_step(step: int) -> Review:
        step = min(step, len(INTERVALS) - 1)
        return {"step": step, "due": str(day + timedelta(INTERVALS[step])), "last": str(day)}

    if not right:
        return on_step(0)
    if review is None:
        return on_step(1)
    if review["last"] > str(day + ZONES):  # a clock was wrong, then or now
        return on_step(review["step"])
    if review["due"] > str(day):
        return review | {"last": str(day)}
    return on_step(review["step"] + 1)


class Record:
    """The run, the best run and the next review of each kind that has been practised.

    If the file cannot be read or written, it is left alone, the count goes on in memory, and
    ``trouble`` says why.
    """

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.kinds: dict[str, dict[str, Any]] = {}
        self.trouble = ""
        self._read()

    def of(self, name: str) -> dict[str, Any]:
        """Return a kind's ``run`` and ``best``, and its ``review`` if it has been tried."""
        return self.kinds.get(name, {"format": FORMAT, "run": 0, "best": 0})

    def count(self, name: str, right: bool, day: date) -> None:
        """Count a first try, and save it."""
        if not self.trouble:
            self._read()  # another notebook may have written since
        old = self.of(name)
        run = old["run"] + 1 if right else 0
        review = after(old.get("review"), right, day)
        self.kinds[name] = old | {"run": run, "best": max(run, old["best"]), "review": review}
        if not self.trouble:
            self._write()

    def text(self) -> str:
        """Return the file's text. It has the shape of a download from the site, with no cells."""
        saved = {"format": FORMAT, "practice": self.kinds}
        return json.dumps({"cells": [], "metadata": {"lecture_ml": {"saved": saved}}}, indent=1)

    def _read(self) -> None:
        try:
            saved = json.loads(self.path.read_bytes())["metadata"]["lecture_ml"]["saved"]
            if saved["format"] != FORMAT or not all(map(_is_whole, saved["practice"].values())):
                raise ValueError("It is not in the format that this version writes.")
            self.kinds = saved["practice"]
        except FileNotFoundError:
            pass
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            self.trouble = (
                f"{self.path.name} is damaged, or comes from a newer version of the course, so it "
                "is left as it is. To start a new one, rename it and run this cell again."
            )

    def _write(self) -> None:
        draft = self.path.with_suffix(".part")  # so that a crash cannot leave half a file
        try:
            draft.write_text(self.text(), encoding="utf-8")
            draft.replace(self.path)
        except OSError as error:
            self.trouble = f"{self.path.name} cannot be written in this folder: {error.strerror}."


def _is_whole(record: dict[str, Any]) -> bool:
    counts = [record["run"], record["best"]]
    if review := record.get("review"):
        counts.append(review["step"])
        for day in ("due", "last"):
            date.fromisoformat(review[day])
    return record["format"] == FORMAT and all(isinstance(n, int) and n >= 0 for n in counts)
