"""The folder of results: what it holds, and what may be replaced."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryFile

from lecture_ml.marking.matching.students import Student
from lecture_ml.marking.results.gradebook import flag_sheet, gradebook, shares
from lecture_ml.marking.results.reports import homework_report, report, weighted_report
from lecture_ml.marking.results.summary import summary_page
from lecture_ml.marking.results.upload import Upload, feedback_zip
from lecture_ml.marking.scheme import Scheme
from lecture_ml.papers.people import plain
from lecture_ml.papers.writing import file_name, printable, write_whole

FILES = "gradebook.csv", "flags.csv", "summary.html", "upload.csv", "upload.xls", "feedback.zip"
_OPENING = "Feedback for "


@dataclass(frozen=True)
class Output:
    """Where the results go. Earlier ones stay as they are until the new ones are all known."""

    folder: Path
    overwrite: bool

    @classmethod
    def choose(cls, source: Path, folder: Path | None, overwrite: bool) -> "Output":
        """Refuse a folder in which the results would do harm. Nothing is made yet."""
        source = source.resolve()
        name = source.name if source.is_dir() else source.stem
        output = cls((folder or source.parent / f"{name}_grades").resolve(), overwrite)
        if (output.folder / "feedback").is_relative_to(source):
            raise ValueError(
                "The results would land among the submissions. Choose another --output."
            )
        output._protect_earlier_results()
        return output

    @property
    def store(self) -> Path:
        """Where each student's marks are kept until the results are written."""
        return self.folder / ".unfinished"

    @property
    def lasting_store(self) -> Path:
        """Where an assignment's marks are kept, as it is graded again when the sheets come back."""
        return self.folder / ".marked"

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Keep any other run out of the folder, and find out now whether it can be written."""
        self._try_writing()
        # SQLite's lock works on every system, and ends with its process, however that ends.
        lock = self.store / "lock"
        with closing(sqlite3.connect(lock, timeout=0)) as database:
            try:
                database.execute("BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                cause = f"cannot be locked ({error})."
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    cause = "is in use by another `lecture-ml grade`. Wait until that has finished."
                raise ValueError(f"{self.folder} {cause} Or choose another --output.") from None
            self._protect_earlier_results()  # another run may have finished since we last looked
            yield
        with suppress(OSError):
            lock.unlink()
            self.store.rmdir()

    def write(self, students: list[Student], scheme: Scheme, upload: Upload | None) -> list[str]:
        """Write everything, remove what is left of earlier results, and name the main files."""
        labels = {name: scheme.titles[name] for name in scheme.checked}
        present = [student for student in students if student.submission]
        files = {
            "gradebook.csv": gradebook(students, scheme),
            "flags.csv": flag_sheet(students),
            "summary.html": summary_page(labels, present).encode(),
        }
        if upload:
            files[upload.file_name] = upload.filled(shares(students, scheme))
        feedback = {student: _feedback(student, scheme) for student in students}
        if replies := _replies(feedback):
            files["feedback.zip"] = feedback_zip(replies)

        self._write_feedback(feedback)
        for name in FILES:
            if name in files:
                write_whole(self.folder / name, files[name])
            else:
                (self.folder / name).unlink(missing_ok=True)
        for path in self.store.glob("*.json"):
            path.unlink()
        return [name for name in FILES if name in files]

    def _write_feedback(self, feedback: dict[Student, str]) -> None:
        for path in self.folder.glob("feedback/*.txt"):
            if path.is_file() and path.read_bytes().startswith(_OPENING.encode()):
                path.unlink()
        uses: Counter[str] = Counter()
        for student, text in feedback.items():
            stem = file_name(student.name)
            uses[plain(stem)] += 1
            if uses[plain(stem)] > 1:
                stem += f" [{uses[plain(stem)]}]"
            whole = f"{_OPENING}{printable(student.name)}\n\n{text}\n"
            write_whole(self.folder / "feedback" / f"{stem}.txt", whole.encode())

    def _protect_earlier_results(self) -> None:
        earlier = [*map(self.folder.joinpath, FILES), *self.folder.glob("feedback/*")]
        if any(map(Path.exists, earlier)) and not self.overwrite:
            raise ValueError(
                f"{self.folder} holds earlier results. Add --overwrite, or choose --output."
            )

    def _try_writing(self) -> None:
        try:
            for folder in (self.folder, self.folder / "feedback", self.store):
                folder.mkdir(parents=True, exist_ok=True)
                TemporaryFile(dir=folder).close()
            for path in filter(Path.exists, map(self.folder.joinpath, FILES)):
                path.open("ab").close()
        except OSError as error:
            raise ValueError(
                f"The results cannot be written in {self.folder}: {error.strerror}. "
                "Close any of them that is open, or choose another --output."
            ) from error


def _feedback(student: Student, scheme: Scheme) -> str:
    """No seed is passed here, so none can be written: any seed may be a homework's."""
    marks = replace(student.marks, problems=student.problems)
    if not (student.homework or scheme.chosen):
        return report(marks, scheme.chapters)
    if not student.submission:
        return printable(" ".join(student.problems))
    if scheme.chosen:
        return weighted_report(marks, scheme)
    return homework_report(marks, student.draws)


def _replies(feedback: dict[Student, str]) -> dict[str, str]:
    """Return the texts that a platform takes, by the file names that it expects."""
    teams = Counter(student.submission for student in feedback)
    replies = {}
    for student, text in feedback.items():
        if (handed := student.submission) and handed.reply:
            name = handed.name if teams[handed] > 1 else student.name
            replies[printable(handed.reply)] = f"{_OPENING}{printable(name)}\n\n{text}\n"
    return replies
