"""`lecture-ml homework`, and its marking."""

import json
import re
from html import unescape

import nbformat
import pytest

from lecture_ml import problems
from lecture_ml.answers.running import show
from lecture_ml.cli import main
from lecture_ml.marking.marks import Marks
from lecture_ml.marking.matching.students import Student
from lecture_ml.marking.results.summary import summary_page
from lecture_ml.papers.homework.form import CHECKER, check_call
from lecture_ml.papers.homework.tickets import Assigned, Secret
from lecture_ml.papers.people import Person
from tests.marking.made_up import CANVAS, MOODLE, lay, notebook, table

KINDS = problems.catalogue.chapter_problems("05_neighbours")
SEED = 482148214821482148


def set_homework(folder, roster, *options):
    lay(folder, {"roster.csv": roster})
    where = "--roster", str(folder / "roster.csv"), "--output", str(folder / "hw")
    return main(["homework", "--chapters", "5", *where, *options])


@pytest.fixture(scope="module")
def handout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("set")
    assert (
        set_homework(
            folder, "student\nStudent A\nStüdent B\nStudent C\nStudent D\n", "--seed", str(SEED)
        )
        == 0
    )
    return folder / "hw/handout"


def answered(path, student, wrong=False, seed=SEED):
    """The notebook, with the first answer a known mistake if ``wrong``, and the others right."""
    text = path.read_text()
    for kind in KINDS:
        draw = kind.draw(Secret(seed).numbers(student))
        value = draw.worked.wrong[0][0] if wrong and kind is KINDS[0] else draw.key
        text = text.replace(f"{kind.name} = ...", json.dumps(f"{kind.name} = {show(value)}")[1:-1])
    return text


def test_the_numbers_and_seals_never_change():
    assert Secret(1).numbers("student a") == "409d7b473121db7673bb5a6118b0079b"
    assert (
        Secret(1).ticket("student a", "Student A", ["nearest_three"]).seal
        == "a07c6194b9e8d2ce4bac210bce9d0a48"
    )
    assert (
        Secret(1).ticket("a", "A", ["nearest_three"], "a@example.org").seal
        == "9fcb71e469c47f6e13da1dbafbacccc1"
    )


def test_a_notebook_is_valid_and_holds_no_secret(handout):
    text = (handout / "Student A.ipynb").read_text()
    nbformat.validate(nbformat.reads(text, 4))
    assert str(SEED) not in text and Secret(SEED).numbers("student a") not in text
    assert "import lecture_ml" not in text and "from lecture_ml" not in text
    assert text.count("## ") == len(KINDS)


def test_another_student_changes_nobody_and_a_seed_is_kept(handout, tmp_path):
    assert set_homework(tmp_path / "a", "student\nStudent E\nStudent A\n", "--seed", str(SEED)) == 0
    first = (handout / "Student A.ipynb").read_text()
    assert (tmp_path / "a/hw/handout/Student A.ipynb").read_text() == first
    assert set_homework(tmp_path, "student\nStudent A\n") == 0
    seed = (tmp_path / "hw/seed.txt").read_text().strip()
    assert len(seed) > 20 and seed not in (tmp_path / "hw/handout/Student A.ipynb").read_text()


def test_every_key_has_the_right_form(capsys):
    exec("from numbers import Real\n" + CHECKER, variables := {})
    for kind in problems.all_problems():
        draw = kind.draw("a student")
        for value, sign in ((draw.key, "✓"), (..., "○"), (None, "✗")):
            variables[kind.name] = value
            exec(check_call(kind, draw.key), variables)
            assert capsys.readouterr().out.startswith(sign), (kind.name, value)


def test_a_set_has_the_right_form_only_where_it_would_be_marked_right(capsys):
    exec("from numbers import Real\n" + CHECKER, variables := {})
    for name, sign in (("nearest_three", "✗"), ("dbscan_noise", "✓")):
        draw = problems.get(name).draw(0)
        variables[name] = set(draw.key)
        exec(check_call(draw.problem, draw.key), variables)
        assert capsys.readouterr().out[0] == sign
        assert draw.check(variables[name]).passed == (sign == "✓")


def test_marking(handout, tmp_path, capsys):
    first = answered(handout / "Student A.ipynb", "student a")
    handed = {
        "Student A (1).ipynb": first,
        "Stüdent B.ipynb": answered(handout / "Stüdent B.ipynb", "stüdent b", wrong=True),
        "Student C.ipynb": first,
        "Student D.ipynb": first.replace("student a", "student d").replace(
            "Student A", "Student D"
        ),
    }
    folder, out = lay(tmp_path / "in", handed), tmp_path / "in_grades"
    for options in ([], ["--seed", str(SEED + 1)]):
        assert main(["grade", str(folder), *options]) == 2
        assert "another seed" in capsys.readouterr().err and not out.exists()
    assert main(["grade", str(folder), "--seed", str(SEED)]) == 0
    assert "issued to someone else: Student C\n" in capsys.readouterr().out
    rows, n = table(out / "gradebook.csv"), len(KINDS)
    assert (rows["Student A (1)"]["right"], rows["Student A (1)"]["problems"]) == (str(n), "")
    assert rows["Stüdent B"]["right"] == f"{n - 1}.33"  # one of its three numbers is right
    assert (
        float(rows["Student C"]["right"]) < n - 1
        and "else: Student A" in rows["Student C"]["problems"]
    )
    assert float(rows["Student D"]["right"]) < n - 1 and "altered" in rows["Student D"]["problems"]
    draw = KINDS[0].draw(Secret(SEED).numbers("stüdent b"))
    feedback = (out / "feedback/Stüdent B.txt").read_text(encoding="utf-8")
    assert draw.worked.wrong[0][1] in feedback and draw.solution().splitlines()[-1] in feedback
    assert not any(str(SEED).encode() in p.read_bytes() for p in out.rglob("*") if p.is_file())
    assert main(["check", str(folder / "Student C.ipynb")]) == 1
    assert "It is homework" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("roster", "issued", "key", "handed"),
    [
        (CANVAS, "A, Student (Canvas 103)", "canvas 103", "astudent_103_9_a.ipynb"),
        (MOODLE, "Student A", "a@example.org", "Student A_501_assignsubmission_file/a.ipynb"),
        ("student\nStudent A\n", "Student A", "student a", "astudent_103_9_a.ipynb"),
    ],
    ids=["Canvas", "Moodle", "plain"],
)
def test_a_platforms_names_meet_the_tickets_with_no_roster(tmp_path, roster, issued, key, handed):
    assert set_homework(tmp_path, roster, "--seed", "7") == 0
    text = answered(tmp_path / f"hw/handout/{issued}.ipynb", key, seed=7)
    assert main(["grade", str(lay(tmp_path / "in", {handed: text})), "--seed", "7"]) == 0
    (row,) = table(tmp_path / "in_grades/gradebook.csv").values()
    assert (row["right"], row["problems"]) == (row["total"], "")


def test_a_notebook_that_matches_nobody_is_marked_as_it_was_issued(handout, tmp_path, capsys):
    lay(tmp_path, {"r.csv": "student\nStudent A\nStudent C\n"})
    lay(tmp_path, {"in/mine.ipynb": answered(handout / "Student A.ipynb", "student a")})
    options = "--roster", str(tmp_path / "r.csv"), "--seed", str(SEED)
    assert main(["grade", str(tmp_path / "in"), *options]) == 0
    assert "someone else" not in capsys.readouterr().out
    rows = table(tmp_path / "in_grades/gradebook.csv")
    assert [row["right"] for row in rows.values()] == ["0", "0", str(len(KINDS))]
    assert "issued to Student A" in rows["mine (not matched)"]["problems"]


def test_the_seed_stays_secret_when_few_hand_in_the_homework(handout, tmp_path):
    other = nbformat.writes(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("x = 1")]))
    mine = answered(handout / "Student A.ipynb", "student a")
    lay(tmp_path / "in", {"Student A.ipynb": mine, "B.ipynb": other, "C.ipynb": other})
    assert main(["grade", str(tmp_path / "in"), "--seed", str(SEED)]) == 0
    assert table(tmp_path / "in_grades/gradebook.csv")["Student A"]["right"] == str(len(KINDS))
    feedback = [path.read_text() for path in tmp_path.glob("in_grades/feedback/*")]
    assert len(feedback) == 3 and str(SEED) not in "".join(feedback)


def test_another_classs_roster_is_refused(handout, tmp_path, capsys):
    lay(tmp_path, {"r.csv": "student\nStudent X\n"})
    options = "--roster", str(tmp_path / "r.csv"), "--output", str(tmp_path / "out")
    assert main(["grade", str(handout), *options, "--seed", str(SEED)]) == 2
    assert "issued to others" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("roster", "address"),
    [("student,id,email\nStudent A,7,a@example.org\n", "a@example.org"), (CANVAS, "login1")],
    ids=["plain", "Canvas"],
)
def test_the_list_says_where_to_send_a_notebook(tmp_path, roster, address):
    assert set_homework(tmp_path, roster) == 0
    assert next(iter(table(tmp_path / "hw/who_gets_which.csv").values()))["id"] == address


def summary_of(kind, words):
    """The summary of twenty students who made a mistake whose diagnosis has these words."""
    students, told = [], []
    for numbers in map(str, range(20)):
        draw = problems.get(kind).draw(numbers)
        for value, why in [pair for pair in draw.worked.wrong if words in pair[1]][:1]:
            homework, marks = Assigned((kind,), numbers), Marks({kind: draw.check(value)})
            students.append(Student("", Person(""), homework=homework, marks=marks))
            told.append(why)
    return summary_page({kind: "1"}, students), told


def test_one_mistake_with_different_numbers_is_counted_as_one():
    page, told = summary_of("baseline_of_a_file", "One half")
    assert page.count("One half") == 1 and '"n">20</td><td><b>1.' in page
    assert len(set(told)) > 3 and "…" in page


def test_the_summary_counts_only_those_who_were_told_what_it_shows():
    page, told = summary_of("flaw_in_a_study", "is correct")
    rows = re.findall(r'"n">(\d+)</td><td><b>1.</b> (.*)</td>', page)
    assert len(set(told)) > 1 and rows
    for count, text in rows:
        pattern = re.escape(unescape(text)).replace("…", r"\d+")
        assert int(count) == sum(bool(re.fullmatch(pattern, why)) for why in told)


@pytest.mark.parametrize(
    ("address", "file", "now", "stands"),
    [
        ("js@example.org", "js@example.org", "John Smith,js@example.org", True),
        ("js@example.org", "Jon Smith", "Ioannis Kovac,js@example.org", True),
        ("", "John Smith", "John Smith,", True),
        ("js@example.org", "Jan Smith", "Jan Smith,jan@example.org", False),
        ("", "Ann Apple", "Ann Apple,", False),
    ],
)
def test_a_corrected_name_keeps_its_mark(tmp_path, address, file, now, stands):
    assert set_homework(tmp_path, f"student,email\nJon Smith,{address}\n", "--seed", "7") == 0
    text = answered(tmp_path / "hw/handout/Jon Smith.ipynb", "jon smith", seed=7)
    lay(tmp_path, {f"in/{file}.ipynb": text, "r.csv": f"student,email\n{now}\n"})
    options = "--roster", str(tmp_path / "r.csv"), "--seed", "7", "--no-sandbox"
    assert main(["grade", str(tmp_path / "in"), *options]) == 0
    (row,) = table(tmp_path / "in_grades/gradebook.csv").values()
    assert (row["right"] == row["total"], "someone else" not in row["problems"]) == (stands, stands)


def test_only_the_latest_attempt_counts(handout, tmp_path, capsys):
    def attempts(name, first, second):
        right = answered(handout / f"{name}.ipynb", name.lower())
        wrong = answered(handout / f"{name}.ipynb", name.lower(), wrong=True)
        return {f"1{ord(name[-1])}-7 - {name} - {first}/a.ipynb": right} | {
            f"1{ord(name[-1])}-7 - {name} - {second}/a.ipynb": wrong
        }

    handed = attempts("Student A", "Mar 2, 2026 905 AM", "Mar 2, 2026 105 PM")
    handed |= attempts("Student C", "Apr 1, 2026 905 AM", "Mar 2, 2026 105 PM")
    handed |= attempts("Student D", "2 mars 2026 905", "3 mars 2026 905")
    export = "OrgDefinedId,Last Name,First Name,Week 5 Points Grade <Numeric MaxPoints:10>\n"
    lay(tmp_path, {"r.csv": export + "#1,A,Student,\n#3,C,Student,6.67\n#4,D,Student,\n"})
    options = "--roster", str(tmp_path / "r.csv"), "--seed", str(SEED)
    assert main(["grade", str(lay(tmp_path / "in", handed)), *options]) == 1
    said, rows = capsys.readouterr().out, table(tmp_path / "in_grades/gradebook.csv")
    assert [row["right"] for row in rows.values()] == [f"{len(KINDS) - 1}.33", str(len(KINDS)), ""]
    assert "not known which is the latest" in rows["Student D"]["problems"]
    assert "no total for: Student D" in said and "Student C: 6.67 stays, not 10" in said
    assert (tmp_path / "in_grades/upload.csv").read_text().endswith(",6.67\n#4,D,Student,\n")


def test_the_seed_stays_secret_when_nobody_has_a_ticket(tmp_path):
    shows = (
        "import glob\ndigits_k = [open(p).read()[-400:] for p in glob.glob('../../../../*.json')]"
    )
    lay(tmp_path / "in", {"a.ipynb": notebook(shows)})
    assert main(["grade", str(tmp_path / "in"), "--seed", str(SEED)]) == 0
    feedback = (tmp_path / "in_grades/feedback/a.txt").read_text()
    assert '"seed": ' in feedback and str(SEED) not in feedback


def test_odd_names_stay_text(tmp_path, capsys):
    assert set_homework(tmp_path, "student\n../up\n=1+1\n<b>*x*\nCON\n") == 0
    assert "'../up' cannot be a file's name" in capsys.readouterr().out
    listed = table(tmp_path / "hw/who_gets_which.csv")
    assert "'=1+1" in listed and len([*tmp_path.rglob("*.ipynb")]) == 4
    title = json.loads((tmp_path / "hw" / listed["<b>*x*"]["notebook"]).read_text())["cells"][0]
    assert "&#60;b&#62;&#42;x" in title["source"]


@pytest.mark.parametrize(
    ("roster", "options", "words"),
    [
        ("", [], "is empty"),
        ("student\n\n", [], "lists no students"),
        ("name\nStudent A\n", [], "column headed `student`"),
        ("student\nStudent A\nStudent C\nstudent  a\n", [], "Rows 2 and 4"),
        (
            "student,email\nStudent A,a@example.org\n,b@example.org\n",
            [],
            "Row 3 of roster.csv has no",
        ),
        ("student\n???\n", [], "the name '???'"),
        ("student\na/b\na:b\n", [], "would share"),
        ("student\nStudent A\n", ["--chapters", "99"], "no chapter 99"),
        ("student\nStudent A\n", ["--seed", "-1"], "--seed"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, capsys, roster, options, words):
    assert set_homework(tmp_path, roster, *options) == 2
    assert words in capsys.readouterr().err and not (tmp_path / "hw").exists()


def test_earlier_homework_is_kept(handout, capsys):
    assert set_homework(handout.parents[1], "student\nStudent A\n") == 2
    assert "earlier files" in capsys.readouterr().err
    assert (handout.parent / "seed.txt").read_text() == f"{SEED}\n"
