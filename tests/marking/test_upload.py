"""An export goes back with one assignment's marks, and what the platform needs."""

from dataclasses import replace

import pytest

from lecture_ml.marking.results.upload import find_upload
from lecture_ml.papers.roster import read_roster
from tests.marking.made_up import BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE

SEMICOLONS = "Student;ID;Section;Week 5 (77)\n Points Possible;;;10,00\nA, Student;101;A;\n"


def upload(tmp_path, text, name="r.csv", encoding="utf-8", assignment=None, points=None):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return find_upload(read_roster(tmp_path / name), assignment, points)


CANVAS_BACK = (
    "\ufeffStudent,ID,SIS Login ID,Section,Week 5 (77)\r\n    Points Possible,,,,14.00\r\n"
    '"A, Student",101,login1,"A, ""late""\r\ngroup",3.5\r\n'
    '"B, Stüdent",102,login2,A,\r\n"A, Student",103,login3,A,\r\n'
)
BLACKBOARD_BACK = (
    '"Last Name"\t"First Name"\t"Username"\t"Week_5 [Total Pts: 10 Score] |12345"\r\n'
    '"A"\t"Student"\t"s_a"\t"2.5"\r\n"B"\t"Stüdent"\t"login2"\t""\r\n'
)
MOODLE_BACK = (
    "\ufeffID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Geändert,Feedback\r\n"
    'Teilnehmer/in501,Student A,a@example.org,Abgegeben,"2,5","10,00",-,"Gut, weiter so"\r\n'
    'Teilnehmer/in502,Stüdent B,b@example.org,Abgegeben,,"10,00",-,\r\n'
)
TWO_COLUMNS = BRIGHTSPACE.replace(",End", ",Week 6 Points Grade,End").replace(",#", ",9,#")


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        (CANVAS, {"assignment": "week 5"}, CANVAS_BACK),
        (CANVAS, {"assignment": "Week 5 (77)", "points": 400}, CANVAS_BACK.replace("3.5", "100")),
        (SEMICOLONS, {"encoding": "cp1252"}, SEMICOLONS.replace("\n", "\r\n")[:-2] + "2,5\r\n"),
        (MOODLE, {}, MOODLE_BACK),
        (BLACKBOARD, {"name": "r.xls", "encoding": "utf-16"}, BLACKBOARD_BACK),
        (
            TWO_COLUMNS,
            {"assignment": "Week 5"},
            BRIGHTSPACE.replace("Student,,", "Student,2.5,").replace("\n", "\r\n"),
        ),
    ],
    ids=range(6),
)
def test_only_this_assignment_goes_back(tmp_path, text, options, expected):
    chosen = upload(tmp_path, text, **options)
    filled = chosen.filled({min(chosen.roster.students): 0.25})
    assert filled == expected.encode(options.get("encoding", "utf-8"))


@pytest.mark.parametrize(
    ("written", "mark"),
    [("1,000", "123.4"), ("1.000", "123,4"), ("1\xa0000", "123.4"), ("1,000.5", "123.46")]
    + [("2,5", "0,31"), ("0.125", "0.02")],
)
def test_thousands_are_told_from_decimals(tmp_path, written, mark):
    assert upload(tmp_path, BLACKBOARD.replace(": 10 ", f": {written} ")).mark(0.1234) == mark


@pytest.mark.parametrize(("held", "kept"), [("6,67", "6,67"), ("EX", "EX"), ("2,50", ""), ("", "")])
def test_a_mark_in_the_export_stays_unless_it_is_to_be_replaced(tmp_path, held, kept):
    chosen = upload(tmp_path, SEMICOLONS.replace("A;\n", f"A;{held}\n"))
    assert chosen.kept(2, 0.25) == kept
    assert chosen.filled({2: 0.25}).endswith(f";{kept or '2,5'}\r\n".encode())
    assert replace(chosen, replace_marks=True).filled({2: 0.25}).endswith(b";2,5\r\n")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CANVAS, "--assignment and one of: 'Week 4', 'Week 5'"),
        (BRIGHTSPACE.replace(" <Numeric MaxPoints:10 Weight:5>", ""), "Add --points"),
        (SEMICOLONS.replace("10,00", "0,00"), "Add --points"),
    ],
    ids=range(3),
)
def test_a_column_is_never_guessed(tmp_path, text, words):
    with pytest.raises(ValueError, match=words):
        upload(tmp_path, text)


@pytest.mark.parametrize("text", [MOODLE.replace('"10,00"', "Gut"), "student,Week 5 (77)\nA,\n"])
def test_a_scale_or_a_plain_list_takes_no_marks(tmp_path, text):
    assert upload(tmp_path, text) is None
