"""What ``lecture-ml grade`` tells the lecturer, before the marking and after it."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from lecture_ml.cli.marker_options import say
from lecture_ml.marking.marker import Marker
from lecture_ml.marking.matching.students import Student
from lecture_ml.marking.matching.submissions import HandedIn
from lecture_ml.marking.platforms import platform_of
from lecture_ml.marking.results.gradebook import shares
from lecture_ml.marking.results.upload import Upload
from lecture_ml.marking.sandbox import UNCONFINED, how_to_get_one
from lecture_ml.marking.scheme import Scheme, shown
from lecture_ml.marking.written.folder import PAGE, Progress
from lecture_ml.papers.roster import Roster

MOST_NAMES = 20


def before(handed: HandedIn, roster: Roster | None, upload: Upload | None, marker: Marker) -> None:
    """Say how the files were understood, while there is still time to press Ctrl-C."""
    layout = "a file or folder per student"
    if handed.platform:
        layout = f"a download from {handed.platform}"
    say(f"Read as {layout}. Submissions: {len(handed.submissions)}.")
    if scheme := marker.scheme:
        names = dict.fromkeys(e.assignment or name for name, e in scheme.chosen.items())
        in_words = shown(sum(scheme.weights[name] for name in scheme.written))
        say(f"Marking {', '.join(names)}: {shown(scheme.total)} marks ({in_words} written).")
    if upload:  # an export from before the assignment was made has only another one's column
        say(f"The marks go in the column {upload.title!r}, out of {upload.points:g}.")
    elif roster and platform_of(roster).takes_marks:
        say(
            f"There will be no file to upload: {roster.path.name}, read as {roster.platform}'s "
            "export, has no column for an assignment that is marked in points."
        )
    if marker.runner is None:
        say("This computer has no sandbox, so answers are only read, and no code is run.")
    elif marker.runner.sandbox is UNCONFINED:
        say("Students' code runs with no sandbox, and can do whatever you can.")
    else:
        say(f"Students' code runs in a sandbox ({marker.runner.sandbox.name}), tested just now.")


def how_to_go_on(store: Path) -> str:
    """Return what to say when the marking has stopped early."""
    done = len([*store.glob("*.json")])
    return f"Students finished and kept: {done}. Run the same command again to mark the others."


def what_was_marked(students: list[Student], scheme: Scheme, kept: int) -> None:
    """Say how many students, and on what."""
    count = str(sum(bool(student.submission) for student in students))
    if kept:
        when = "whose code had been run already" if scheme.chosen else "before the interruption"
        count += f" ({kept} {when})"
    if scheme.chosen:
        say(f"Students marked: {count}.")
    elif homework := students[0].homework:
        say(f"Students marked: {count}. Homework problems: {len(homework.problems)}.")
    else:
        say(f"Students marked: {count}. Chapters: {', '.join(scheme.chapters) or 'none found'}.")


def each_mark(students: list[Student], scheme: Scheme) -> None:
    """Say the marks themselves, when there is only one file."""
    for student in students:
        if scheme.is_complete(student.marks):
            say(f"{student.name}: {shown(scheme.score(student.marks))} of {shown(scheme.total)}.")


def who_needs_a_look(
    students: list[Student], handed: HandedIn, roster: Roster | None, upload: Upload | None
) -> None:
    """List the students and the files that the lecturer should look into."""
    blank = ", so no mark is filled in" if upload else ""
    present = [student for student in students if student.submission]
    absent = [student.name for student in students if not student.submission]
    strays = [s.submission.name for s in students if s.submission and roster and s.row is None]
    _list(("No submission matches" if strays else "No submission") + blank, absent)
    _list(f"Not matched to one student on the roster{blank}", strays)
    others = (student.name for student in present if student.borrowed)
    _list("Handed in homework that was issued to someone else", others)
    _list("See the gradebook's problems column for", (s.name for s in present if s.problems))
    _list("See flags.csv, which changes no mark, for", (s.name for s in present if s.marks.flags))
    if handed.platform == "Canvas" and absent and not students[0].homework:
        say("If this was group work, Canvas filed it under one member. Mark the others by hand.")
    _list("Not marked, because they are not notebooks or files of answers", handed.unmarked)
    if handed.unmarked and not handed.platform and not students[0].homework:
        say("If the notebooks need any of those files, put them in a folder and add --data FOLDER.")


def marks_not_given(
    students: list[Student], scheme: Scheme, upload: Upload | None, marker: Marker
) -> None:
    """List all who keep an earlier mark, and all whose work could not be marked in full."""
    if upload:
        share, kept = shares(students, scheme), []
        for student in students:
            if student.row in share and (held := upload.kept(student.row, share[student.row])):
                kept.append(
                    f"  {student.name}: {held} stays, not {upload.mark(share[student.row])}"
                )
        if kept:
            say("The export already holds these marks. To replace them, add --replace-marks.")
            say("\n".join(kept))
    waiting = [student.name for student in students if not scheme.is_complete(student.marks)]
    why = "are not marked yet" if scheme.chosen else "could not be marked"
    _list(f"Some answers {why}, so there is no total for", waiting)
    needs_running = any(student.marks.unmarked.intersection(scheme.checked) for student in students)
    if needs_running and marker.runner is None:
        say(f"Code is run only in a sandbox. {how_to_get_one()}")


def marking_by_hand(progress: Progress, folder: Path) -> None:
    """Say how far the answers that a person marks have come, and what to do next."""
    if progress.marked or progress.waiting:
        say(f"Answers that a person marks: {progress.marked} done, {progress.waiting} waiting.")
    if progress.faults:
        say("These rows of the sheets were not used:")
        say("\n".join(f"  {fault}" for fault in progress.faults))
    _list("These answers changed after they were marked, and need a new mark", progress.changed)
    if progress.waiting:
        say(f"Read them in {folder / PAGE}")
        if progress.new_sheet:
            say(f"The answers that were in no sheet yet are in {progress.new_sheet}")
        say("Save the filled sheets in that folder, and run this command again with --overwrite.")


def rare_chapters(students: list[Student]) -> None:
    """A chapter that few handed in lowers everyone else's share, and is most often a slip."""
    handed = Counter(slug for student in students for slug in student.marks.chapters)
    usual = sorted(slug for slug in handed if 2 * handed[slug] > max(handed.values()))
    for slug in sorted(handed.keys() - usual):
        who = (student.name for student in students if slug in student.marks.chapters)
        _list(f"Everyone's total counts {slug}, which was handed in only by", who)
    if len(usual) < len(handed):
        numbers = " ".join(str(int(slug[:2])) for slug in usual)
        say(f"To count only what most handed in, add: --chapters {numbers} --overwrite")


def _list(words: str, names: Iterable[str]) -> None:
    if names := list(names):
        rest = f" and {len(names) - MOST_NAMES} more" if len(names) > MOST_NAMES else ""
        say(f"{words}: {'; '.join(names[:MOST_NAMES])}{rest}")  # a name may hold a comma
