"""Who handed in what. No student's code runs here."""

import stat
from pathlib import Path
from zipfile import ZipInfo

import pytest

from lecture_ml.marking import archives
from lecture_ml.marking.files import is_notebook
from lecture_ml.marking.matching import submissions
from lecture_ml.marking.matching.students import enrol
from lecture_ml.marking.matching.submissions import find_submissions
from lecture_ml.papers.roster import read_roster
from tests.marking import made_up
from tests.marking.made_up import HAND, lay, notebook, zipped

BOOK, OTHER = notebook(HAND), notebook("kinds_of_learning = 1")
TIDY = {"login1.ipynb": BOOK, "login2/a.ipynb": BOOK}
WHEN, SPACE = "attempt_2026-03-02-14-05", "Mar 2, 2026 905 PM"
DOWNLOADS = {  # in each, A has two notebooks and B one
    "Canvas": {
        "astudent_101_9001_a.ipynb": BOOK,
        "astudent_LATE_101_9002_b_1_2-1.ipynb": BOOK,
        "bstüdent_102_9003_work.zip": zipped({"work/a.ipynb": BOOK, "__MACOSX/._a.ipynb": ""}),
    },
    "Moodle": {
        "Student A_501_assignsubmission_file/a.ipynb": BOOK,
        "Student A_501_assignsubmission_file/b.ipynb.json": BOOK,
        "Student A_501_assignsubmission_onlinetext/onlinetext.html": "Sorry it is late",
        "Stüdent B_502_assignsubmission_file_a.ipynb": BOOK,
    },
    "Blackboard": {
        f"Week_5_s_a_{WHEN}-09_a.ipynb": BOOK,
        f"Week_5_s_a_{WHEN}-09.txt": "Name: Student A (s_a)\n",
        f"Week_5_s_a_{WHEN}-59_a.ipynb": BOOK,
        f"Week_5_s_a_{WHEN}-59.txt": "Name: Student A (s_a)\n",
        f"Week_5_login2_{WHEN}-09_a.ipynb": BOOK,
    },
    "Brightspace": {
        f"101-77 - Student A - {SPACE}/a.ipynb": BOOK,
        "101-77 - Student A - Mar 3, 2026 1005 AM/a.ipynb": BOOK,
        f"102-77 - Stu\u0308dent B - {SPACE} - a - copy.ipynb": BOOK,
        "index.html": "",
    },
    "Gradescope": {
        "assignment_77_export/submission_1/a.ipynb": BOOK,
        "assignment_77_export/submission_2/a.ipynb": BOOK,
        "assignment_77_export/submission_metadata.yml": (
            "submission_1:\n  :submitters:\n  - :name: S. A.\n    :sid: 007\n"
            "submission_2:\n  :submitters:\n  - :name: S. A.\n    :sid: 007\n"
            "  - :name: S. B.\n    :sid: '008'\n"
        ),
    },
}


def found(tmp_path, files, as_zip=False):
    lay(tmp_path / "in", {"all.zip": zipped(files)} if as_zip else files)
    return find_submissions(tmp_path / ("in/all.zip" if as_zip else "in"), tmp_path)


def count(submission):
    with submission.opened() as (files, _):
        return sum(map(is_notebook, files.values()))


@pytest.mark.parametrize("platform", DOWNLOADS)
@pytest.mark.parametrize("roster", ["own", "plain"])
def test_a_download_meets_its_roster(tmp_path, platform, roster):
    handed = found(tmp_path, DOWNLOADS[platform], as_zip=True)
    assert handed.platform == platform
    text = "student,id,username\nStudent A,007,s_a\nStüdent B,008,login2\n"
    text = getattr(made_up, platform.upper(), text) if roster == "own" else text
    students = enrol(handed.submissions, read_roster(lay(tmp_path, {"r.csv": text}) / "r.csv"))
    assert [count(student.submission) for student in students[:2]] == [2, 1]
    assert all(student.row is not None for student in students)


def test_what_is_left_unmarked_is_named(tmp_path):
    files = DOWNLOADS["Moodle"] | {"Student C_503_assignsubmission_file_a.pdf": "", "notes.txt": ""}
    assert found(tmp_path, files).unmarked == [
        "Student A_501_assignsubmission_onlinetext",
        "Student C_503_assignsubmission_file_a.pdf",
        "notes.txt",
    ]


@pytest.mark.parametrize(
    ("files", "names"),
    [
        ({f"week/class/{name}": BOOK for name in TIDY}, ["login1", "login2"]),
        ({"all.zip": zipped(TIDY), "roster.csv": ""}, ["login1", "login2"]),
        ({"login1/a.ipynb": BOOK, "login1/b.ipynb": OTHER}, ["login1"]),
        (
            {f"class/answers{end}.ipynb": BOOK for end in ("", "(1)", "(2)")},
            ["answers(1)", "answers(2)", "answers"],
        ),
        ({"a.ipynb.json": BOOK, "b.zip": zipped(TIDY), "data.zip": zipped({"x": ""})}, ["a", "b"]),
        ({"a_2026_5_x.ipynb": BOOK, "b_2026_6_x.ipynb": BOOK}, ["a_2026_5_x", "b_2026_6_x"]),
        ({"a_1_5_x.ipynb": BOOK, "b_2_5_x.ipynb": OTHER}, ["a_1_5_x", "b_2_5_x"]),
        (
            {"anon_aB3xY_1_a.ipynb": BOOK, "LATE_anon_Qq1zZ_2_a.ipynb": BOOK},
            ["anon (Canvas Qq1zZ)", "anon (Canvas aB3xY)"],
        ),
        ({"team_101_9001_x.ipynb": BOOK, "other_102_9001_x.ipynb": BOOK}, ["other", "team"]),
        ({"W5_ann_poging_2026-03-02-14-05-09_a.ipynb": BOOK}, ["ann"]),
    ],
)
def test_who_is_a_student(tmp_path, files, names):
    assert [submission.name for submission in found(tmp_path, files).submissions] == names


def test_nobody_is_guessed(tmp_path):
    lay(tmp_path, {"r.csv": made_up.CANVAS})
    names = "Student A", "Student B", "login2", "B, Stüdent", "login3"
    handed = found(tmp_path, {f"{name}.ipynb": BOOK for name in names})
    students = enrol(handed.submissions, read_roster(tmp_path / "r.csv"))
    assert [s.submission and s.submission.name for s in students[:3]] == [None, None, "login3"]
    assert "Several" in students[1].notes[0] and len(students) == 7


@pytest.mark.parametrize(
    "name", ["odfstudent_101_9001_a.ipynb", "101-77 - Student O'D-F - Mar 2, 2026 905 PM/a.ipynb"]
)
def test_a_name_is_known_with_any_apostrophe_or_dash(tmp_path, name):
    lay(tmp_path, {"r.csv": "student\nStudent O’D–F\n"})
    (student,) = enrol(found(tmp_path, {name: BOOK}).submissions, read_roster(tmp_path / "r.csv"))
    assert student.submission and student.person.key == "student o'd-f"


@pytest.mark.parametrize(
    "text",
    [
        "student\nA, Student\nB; Student\n",
        'Week 5, a list\n"student","id"\n"A, Student","1"\n"B; Student","2"\n',
        'id;student\n1;A, Student\n2;"B; Student"\n',
        "id\tstudent\n1\tA, Student\n2\tB; Student\n",
    ],
)
def test_a_name_is_not_split(tmp_path, text):
    people = read_roster(lay(tmp_path, {"r.csv": text}) / "r.csv").students.values()
    assert [person.name for person in people] == ["A, Student", "B; Student"]


def test_a_namesake_with_another_account_is_someone_else(tmp_path):
    lay(tmp_path, {"r.csv": made_up.MOODLE})
    handed = found(tmp_path, {"Student A_999_assignsubmission_file/a.ipynb": BOOK})
    students = enrol(handed.submissions, read_roster(tmp_path / "r.csv"))
    assert [bool(student.submission) for student in students] == [False, False, True]


def matched(tmp_path, roster, names):
    """The name of the submission that each student on the roster is given."""
    handed = found(tmp_path, dict.fromkeys(names, BOOK))
    students = enrol(handed.submissions, read_roster(lay(tmp_path, {"r.csv": roster}) / "r.csv"))
    return [s.submission and s.submission.name for s in students if s.row is not None]


@pytest.mark.parametrize(
    ("heading", "expected"),
    [("Group", ["Team_Red", "Team_Red"]), ("Gruppe", ["Team_Red", "Team_Red"]), ("", [None, None])],
)
def test_a_moodle_team_is_matched_by_group_and_never_by_number(tmp_path, heading, expected):
    rows = [f"Identifier,Full name,Username,Status,{heading},Grade,Maximum Grade"]
    for number, name, team in ((41, "Ann", "Red"), (42, "Bo", "Red"), (43, "Cy", "Blue")):
        rows.append(f"Participant {number},{name},u{number},,{heading and 'Team_' + team},,10.00")
    names = ["Team_Red_43_assignsubmission_file/a.ipynb"]
    assert matched(tmp_path, "\n".join(rows), names) == [*expected, None]


@pytest.mark.parametrize(
    "name",
    [
        *("Participant_501", "Teilnehmer_in_501", "Team Red-Student A_501", "A Student_501"),
    ],
)
def test_a_moodle_participant_is_matched_by_number(tmp_path, name):
    roster = made_up.MOODLE.replace("Teilnehmer/in", "Participant ") if name[0] == "P" else None
    names = [f"{name}_assignsubmission_file/a.ipynb"]
    assert matched(tmp_path, roster or made_up.MOODLE, names) == [name[:-4], None]


@pytest.mark.parametrize(
    ("name", "is_hers"),
    [
        *[(name, True) for name in ("Ann Apple - x", "x - Ann Apple (1)", "week5-ann", "aa7_hw5")],
        *[(name, False) for name in ("mary-ann", "week5-ann-lee", "Ann Apple - Bo Berry", "hw_2")],
    ],
)
def test_a_name_beside_a_title_is_found(tmp_path, name, is_hers):
    roster = "student,id,username,email\nAnn Apple,2,ann,aa7@example.org\nBo Berry,3,bo,\n"
    assert matched(tmp_path, roster, [f"{name}.ipynb"]) == [name if is_hers else None, None]


def test_github_classroom(tmp_path):
    roster = "identifier,github_username,github_id,name\n7,ann-a,11,\n8,bob,12,Bo Berry\n"
    names = ["neighbours-ann-a", "neighbours-bob"]
    assert matched(tmp_path, roster, [f"{name}/a.ipynb" for name in names]) == names


def test_a_name_too_long_for_the_disk_is_shortened(tmp_path):
    long = {f"cstudent_103_9004_{'é' * 200}{n}{'x' * 30}.ipynb": BOOK for n in (1, 2)}
    handed = found(tmp_path, DOWNLOADS["Canvas"] | long, as_zip=True)
    assert [count(submission) for submission in handed.submissions] == [2, 1, 2]


def test_a_link_out_of_a_students_folder_is_not_followed(tmp_path):
    lay(tmp_path, {"private.txt": "", "in/a/a.ipynb": BOOK, "in/b.ipynb": BOOK, "in/seed.txt": ""})
    (tmp_path / "in/a/data.txt").symlink_to(tmp_path / "private.txt")
    for submission in found(tmp_path, {}).submissions:
        with submission.opened() as (files, _):
            assert [*files] == [f"{submission.name}.ipynb"]


def test_a_roster_in_another_alphabet_is_never_misread_in_silence(tmp_path):
    path = lay(tmp_path, {"r.csv": "student\nŁucja Wąs\n".encode("cp1250")}) / "r.csv"
    with pytest.raises(ValueError, match="'£ucja W¹s'.*--encoding cp1250"):
        read_roster(path)
    roster = read_roster(path, "cp1250")
    assert (roster.students[1].name, roster.doubt) == ("Łucja Wąs", "")
    path.write_bytes("student\nJiří Dvořák\n".encode("cp1250"))
    assert "Jiøí Dvoøák. If that is misspelt" in read_roster(path).doubt


LINK = ZipInfo("a.ipynb")
LINK.external_attr = (stat.S_IFLNK | 0o777) << 16


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (zipped({"../a.ipynb": BOOK}), "leaves its folder"),
        (zipped({"a\\..\\..\\a.ipynb": BOOK}), "leaves its folder"),
        (zipped({"C:/a.ipynb": BOOK}), "leaves its folder"),
        (zipped({LINK: "b.ipynb"}), "a link"),
        (zipped({"a.ipynb": "x" * 5001}), "the limit is"),
        (zipped({f"{n}.ipynb": "" for n in range(6)}), "6 files, and the limit is 5"),
        (zipped(TIDY)[:-30], "damaged"),
    ],
    ids=range(7),
)
def test_a_bad_zip_is_refused_and_a_students_costs_only_them(tmp_path, monkeypatch, content, words):
    monkeypatch.setattr(archives, "MOST_FILES", 5)
    monkeypatch.setattr(submissions, "CLASS_BYTES", 5000)
    monkeypatch.setattr(submissions, "STUDENT_BYTES", 5000)
    first, _, third = found(tmp_path, TIDY | {"third.zip": content}).submissions
    before = set(tmp_path.rglob("*"))
    with pytest.raises(ValueError, match=words):
        find_submissions(Path(tmp_path, "in/third.zip"), tmp_path)
    assert set(tmp_path.rglob("*")) == before
    with third.opened() as (_, faults):
        assert words in faults[0] and count(first) == 1
