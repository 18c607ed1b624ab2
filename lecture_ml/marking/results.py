"""The folder of results: what it holds, and what may be replaced."""

import shutil
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryFile

from lecture_ml.exercises import State
from lecture_ml.exercises.catalogue import chapter_exercises
from lecture_ml.marking.reports import homework_report, report, titles
from lecture_ml.marking.students import Student
from lecture_ml.marking.summary import summary_page
from lecture_ml.marking.upload import Upload, feedback_zip
from lecture_ml.papers.people import plain
from lecture_ml.papers.writing import file_name, printable, spreadsheet, write_whole

SCORES = {State.RIGHT: "1", State.NOT_YET_RIGHT: "0", State.NOT_ATTEMPTED: ""}
FILES = "gradebook.csv", "flags.csv", "summary.html", "upload.csv", "upload.xls", "feedback.zip"
_OPENING = "Feedback for "


@dataclass(frozen=True)
class Output:
    """Where the results go. Earlier ones stay as they are until the new ones are all known."""

    folder: Path

    @classmethod
    def choose(cls, source: Path, folder: Path | None, overwrite: bool) -> "Output":
        """Refuse a folder in which the results would do harm. Nothing is made yet."""
        source = source.resolve()
        name = source.name if source.is_dir() else source.stem
        folder = (folder or source.parent / f"{name}_grades").resolve()
        if (folder / "feedback").is_relative_to(source):
            raise ValueError(
                "The results would land among the submissions. Choose another --output."
            )
        earlier = any((folder / name).exists() for name in FILES) or any(folder.glob("feedback/*"))
        if earlier and not overwrite:
            raise ValueError(
                f"{folder} holds earlier results. Add --overwrite, or choose --output."
            )
        return cls(folder)

    @property
    def store(self) -> Path:
        """Where each student's marks are kept until the results are written."""
        return self.folder / ".unfinished"

    def prepare(self) -> None:
        """Find out now, and not after the marking, whether everything can be written."""
        try:
            for folder in (self.folder, self.folder / "feedback", self.store):
                folder.mkdir(parents=True, exist_ok=True)
                TemporaryFile(dir=folder).close()
            for path in filter(Path.exists, (self.folder / name for name in FILES)):
                path.open("ab").close()
        except OSError as error:
            raise ValueError(
                f"The results cannot be written in {self.folder}: {error.strerror}. "
                "Close any of them that is open, or choose another --output."
            ) from error

    def write(
        self, students: list[Student], chapters: Sequence[str], seed: int, upload: Upload | None
    ) -> list[str]:
        """Write everything, remove what is left of earlier results, and name the main files."""
        labels = _labels(students[0], chapters)
        feedback = {student: _feedback(student, chapters, seed) for student in students}
        files = _tables(students, labels, upload)
        common = [exercise for slug in chapters for exercise in chapter_exercises(slug)]
        work = [
            (student.marks, student.homework.exercises() if student.homework else common)
            for student in students
            if student.submission
        ]
        files["summary.html"] = summary_page(labels, work).encode()
        replies = {s.submission.reply: feedback[s] for s in students if s.submission}
        if replies := {printable(name): text for name, text in replies.items() if name}:
            files["feedback.zip"] = feedback_zip(replies)

        for path in self.folder.glob("feedback/*.txt"):
            if path.is_file() and path.read_bytes().startswith(_OPENING.encode()):
                path.unlink()
        uses: Counter[str] = Counter()
        for student in students:
            uses[key := plain(stem := file_name(student.name))] += 1
            stem += f" [{uses[key]}]" * (uses[key] > 1)
            write_whole(self.folder / "feedback" / f"{stem}.txt", feedback[student].encode())
        for name in FILES:
            if name in files:
                write_whole(self.folder / name, files[name])
            else:
                (self.folder / name).unlink(missing_ok=True)
        shutil.rmtree(self.store)
        return [name for name in FILES if name in files]


def _labels(anyone: Student, chapters: Sequence[str]) -> dict[str, str]:
    """Return the number and the title of each answer that counts, by its name."""
    if anyone.homework:
        numbered = enumerate(anyone.homework.exercises(), start=1)
        return {problem.name: f"{number}. {problem.title}" for number, problem in numbered}
    return {name: title for slug in chapters for name, title in titles(slug).items()}


def _feedback(student: Student, chapters: Sequence[str], seed: int) -> str:
    opening, marks = _OPENING + printable(student.name), student.marks
    marks = replace(marks, problems=student.problems)
    if student.homework:  # its seed stays the lecturer's secret
        draws = student.homework.draws() if student.submission else []
        text = homework_report(marks, draws) if draws else " ".join(student.problems)
        return f"{opening}\n\n{text}\n"
    return f"{opening} (seed {seed})\n\n{report(marks, chapters)}\n"


def _tables(
    students: list[Student], labels: dict[str, str], upload: Upload | None
) -> dict[str, bytes]:
    rows: list[list[object]] = [["student", "right", "total", "problems", *labels]]
    shares = {}
    for student in students:
        scores = [SCORES[student.marks.of(name).state] for name in labels]
        right = scores.count("1")
        rows.append([student.name, right, len(labels), " ".join(student.problems), *scores])
        if student.submission and student.row is not None and labels:
            shares[student.row] = right / len(labels)
    flags = [(student.name, " ".join(student.marks.flags)) for student in students]
    files = {
        "gradebook.csv": spreadsheet(rows),
        "flags.csv": spreadsheet([("student", "flags"), *flags]),
    }
    return files | ({upload.file_name: upload.filled(shares)} if upload else {})
