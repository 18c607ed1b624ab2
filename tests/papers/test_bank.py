"""Every kind and every quiz question in a bank, as platforms and other programs read it."""

import html
import io
import re
from base64 import b64decode
from itertools import chain
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
import qti2latex
from moodle_xml_parser.parser import parse_bytes
from PIL import Image

from lecture_ml import problems
from lecture_ml.cli import main
from lecture_ml.marking.credit import credit
from lecture_ml.papers.bank import canvas, moodle
from lecture_ml.papers.bank.entries import Entry, Number, Pick, Pool, Words
from lecture_ml.papers.bank.from_problems import problem_pool
from lecture_ml.papers.bank.from_quizzes import quiz_pool
from lecture_ml.problems.declare import Worked, problem
from lecture_ml.quizzes import questions
from lecture_ml.quizzes.catalogue import QUIZZES, quiz
from tests.papers.platforms import (
    canvas_choices,
    canvas_mark,
    canvas_quizzes,
    moodle_blanks,
    moodle_mark,
    moodle_pools,
)

KINDS = problems.all_problems()
DRAWS = [kind.draw("bank 1 0") for kind in KINDS]
QUESTIONS = [question for slug in QUIZZES.slugs() for question in quiz(slug).questions]


@pytest.fixture(scope="module")
def files():
    pools = [problem_pool(kind, 1, seed=1) for kind in KINDS] + [*map(quiz_pool, QUIZZES.slugs())]
    return {"moodle": moodle.write("A", pools), "canvas": canvas.write("A", pools)}


@pytest.fixture(scope="module")
def written(files):
    """Each platform's element for each draw, and then for each quiz question."""
    return {
        "moodle": [*chain(*moodle_pools(files["moodle"]).values())],
        "canvas": [item for each in canvas_quizzes(files["canvas"]) for item in each.iter("item")],
    }


def typed(value):
    if isinstance(value, set):
        return [",".join(map(str, sorted(value))) or "none"]
    return [
        f"{item:.9f}".removesuffix(".000000000")
        for item in (value if isinstance(value, list | tuple) else [value])
    ]


def mark(platform, element, response):
    return (
        moodle_mark(element, response)[0]
        if platform == "moodle"
        else canvas_mark(element, response)
    )


@pytest.mark.parametrize("platform", ["moodle", "canvas"])
def test_the_key_passes_and_every_known_mistake_fails(written, platform):
    assert len(written[platform]) == len(DRAWS) + len(QUESTIONS)
    for draw, element in zip(DRAWS, written[platform]):
        assert mark(platform, element, typed(draw.key)) == 1, draw.problem
        for value, _ in draw.worked.wrong:
            if len(typed(value)) == len(typed(draw.key)):
                assert mark(platform, element, typed(value)) < 1, (draw.problem, value)
    for question, element in zip(QUESTIONS, written[platform][len(DRAWS) :]):
        for place, option in enumerate(getattr(question, "options", ()), start=1):
            response = typed(place if question.lettered else option.answer)
            assert mark(platform, element, response) == option.correct, question.text


@pytest.mark.parametrize("platform", ["moodle", "canvas"])
def test_the_tolerance_is_the_courses(written, platform):
    for draw, element in zip(DRAWS, written[platform]):
        if isinstance(draw.key, float) and (tolerance := draw.problem.tolerance):
            marks = [
                mark(platform, element, typed(draw.key + n * tolerance))
                for n in (-1.01, -0.99, 0.99, 1.01)
            ]
            assert marks == [0, 1, 1, 0], draw.problem


def test_moodle_gives_the_part_marks_and_diagnoses_of_homework(written):
    for draw, element in zip(DRAWS, written["moodle"]):
        for value, why in draw.worked.wrong:
            if len(typed(value)) == len(typed(draw.key)):
                share, said = moodle_mark(element, typed(value))
                said = html.unescape(re.sub("</?code>", "`", said))
                assert isinstance(value, set) or share == pytest.approx(credit(value, draw))
                assert " ".join(re.sub(r"^Look again at ....", "", why).split()) in said, (
                    draw.problem,
                    value,
                )


def test_canvas_has_choices_the_working_and_the_diagnoses(written):
    for draw, item in zip(DRAWS, written["canvas"]):
        said = html.unescape(
            "".join(chain(*(each.itertext() for each in item.iter("itemfeedback"))))
        )
        assert draw.solution().splitlines()[-1] in said and "look for it here" in said
        text = item.findtext("presentation/material/mattext")
        for number, choices in enumerate(canvas_choices(item), start=1):
            assert len(choices) > 1 and text.count(f"[answer{number}]") == 1, draw.problem


def test_every_plot_is_a_png_that_travels_with_the_bank(files):
    with ZipFile(io.BytesIO(files["canvas"])) as archive:
        texts = "".join(archive.read(n).decode() for n in archive.namelist() if n.endswith(".xml"))
        linked = set(re.findall(r'%24IMS-CC-FILEBASE%24/([^"]+)', texts))
        assert linked == {name for name in archive.namelist() if name.endswith(".png")}
        assert all(f'<file href="{name}"' in texts for name in linked)
    assert len(linked) >= sum("<img" in draw.task.html for draw in DRAWS) > 0
    assert "data:image" not in texts + files["moodle"].decode()
    for holder in ElementTree.fromstring(files["moodle"]).iterfind(".//*[text]"):
        carried = {file.get("name"): file.text for file in holder.findall("file")}
        assert carried.keys() == set(re.findall(r'@@PLUGINFILE@@/([^"]+)', holder.findtext("text")))
        assert all(Image.open(io.BytesIO(b64decode(png))).width == 720 for png in carried.values())


def test_moodle_xml_parser_finds_the_same_keys(files):
    found = parse_bytes(files["moodle"])
    lists = [draw for draw in DRAWS if isinstance(draw.key, list | tuple)]
    for draw, question in zip(lists, found["cloze"], strict=True):
        gaps = [gap for gap in question.gaps if re.match(r"\{\d+:[A-Z]", gap.raw_content)]
        for key, gap in zip(draw.key, gaps, strict=True):
            if gap.sub_type == "NUMERICAL":
                (right,) = (option.answer for option in gap.options if option.score == 100)
                assert float(right.partition(":")[0]) == pytest.approx(key, abs=1e-8)
            else:  # this reader does not know MULTICHOICE_V, and takes its name for a part of it
                assert re.search(r"[:~]=(\d)\. ", gap.raw_content)[1] == str(key)
    choices = [question for question in QUESTIONS if isinstance(question, questions.Choice)]
    for ours, theirs in zip(choices, found["multichoice"], strict=True):
        assert [o.score_fraction == 100 for o in theirs.options] == [
            o.correct for o in ours.options
        ]


def test_moodle2amc_finds_the_same_numbers(written):
    try:
        from amc2moodle.moodle2amc import _questions as amc
    except ImportError:
        pytest.skip("moodle2amc needs ImageMagick")
    pairs = [(d, q) for d, q in zip(DRAWS, written["moodle"]) if q.get("type") == "numerical"]
    assert pairs
    for draw, question in pairs:
        if draw.key:  # it takes the key's logarithm
            found = amc.QuestionNumerical(
                amc.etree.fromstring(ElementTree.tostring(question))
            ).answers()
            assert float(found.get("target")) == pytest.approx(draw.key, abs=1e-8)


def test_qti2latex_finds_the_same_groups_and_keys(files):
    groups, loose = canvas_quizzes(files["canvas"])
    for draw, group in zip(DRAWS, groups, strict=True):
        count, points, (item,) = qti2latex.get_group(group)
        assert (count, points) == (1, 1)
        found = qti2latex.get_correct_idents(item)
        if isinstance(draw.key, set):
            assert typed(draw.key)[0] in found
        else:
            if choices := qti2latex.get_choices(item):
                found = [text.removeprefix("Option") for ident, text in choices if ident in found]
            assert [*map(float, found)] == pytest.approx([*map(float, typed(draw.key))], abs=6e-5)
    for question, item in zip(QUESTIONS, loose, strict=True):
        if isinstance(question, questions.Number):
            assert {*map(float, qti2latex.get_correct_idents(item))} == {
                round(question.key.answer, 9)
            }


def test_signs_that_mean_something_to_moodle_stay_text():
    odd = r"a}~#b &lt; \} {1:SA:=x} &amp;"
    blanks = [Pick([(odd, odd), ("b", "")], 0, label="{1:SA:=x}"), Words(["a*"], [], label="2")]
    pool = Pool("x/y", "01", [Entry("<&>", "<p>{1:SA:=x}</p>", blanks, "")])
    ((category, (question,)),) = moodle_pools(moodle.write("A", [pool])).items()
    pick, words = moodle_blanks(question)
    assert category.endswith("/x//y") and pick[2][0] == (f"1. {odd}", "", True, odd)
    assert words[2][0][0] == r"a\*"


def test_what_canvas_would_spoil_is_left_out_and_listed():
    keys = {"small": 1e-5, "long" * 5000: 1, "fine": 0}
    pool = Pool("A", "01", [Entry(t[:4], t, [Number(key, 0, [])], "") for t, key in keys.items()])
    (section,) = canvas_quizzes(canvas.write("A", [pool]))
    assert [item.get("title") for item in section.iter("item")] == ["fine"]
    assert len(pool.left_out) == 2


def test_a_lecturers_kind_with_a_word_for_its_key_and_few_draws():
    @problem("Sign", numbers=lambda dice: {"n": dice.pick([-1, 1])})
    def sign(n):
        right, wrong = ["plus", "minus"][::n]
        return Worked(task=[f"The sign of {n}?"], key=right, steps=[], wrong=[(wrong, "No.")])

    pool = problem_pool(sign, 5, seed=0)
    assert len(pool.entries) == 2 and "fewer different draws" in pool.left_out.pop()
    (in_moodle,) = moodle_pools(moodle.write("A", [pool])).values()
    in_canvas = canvas_quizzes(canvas.write("A", [pool]))[0].iter("item")
    assert sorted(moodle_mark(each, ["Plus"]) for each in in_moodle) == [(0, "No."), (1, "")]
    assert sorted(canvas_mark(each, ["Plus"]) for each in in_canvas) == [0, 1]


@pytest.mark.parametrize(("platform", "file"), [("moodle", "moodle.xml"), ("canvas", "canvas.zip")])
def test_the_command(tmp_path, capsys, platform, file):
    command = "bank", "--format", platform, "--chapters", "14", "--variants", "3"
    assert main([*command, "--output", str(tmp_path / "a")]) == 0
    seed = (tmp_path / "a/seed.txt").read_text().strip()
    assert main([*command, "--output", str(tmp_path / "b"), "--seed", seed]) == 0
    assert (tmp_path / "a" / file).read_bytes() == (tmp_path / "b" / file).read_bytes()
    contents = (tmp_path / "a/contents.txt").read_text(encoding="utf-8")
    assert "(kmeans_round): 3" in contents and "marked by hand" in contents
    assert ("picked from a list" in contents) == (platform == "canvas")
    assert main([*command, "--output", str(tmp_path / "a")]) == 2
    assert "earlier files" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--chapters 9", "--format moodle"),
        ("--format canvas", "Say what to set"),
        ("--format canvas --chapters 99", "no chapter 99"),
        ("--format moodle --chapters 9 --variants 0", "from 1 to 200"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, capsys, options, words):
    assert main(["bank", *options.split(), "--output", str(tmp_path / "a")]) == 2
    assert words in capsys.readouterr().err and not (tmp_path / "a").exists()
