"""Practice in a notebook, without a browser."""

from datetime import date
from pathlib import Path

import pytest

from lecture_ml import problems
from lecture_ml.problems.catalogue import chapter_problems
from lecture_ml.problems.notebook import practise
from lecture_ml.problems.practice import verdict
from lecture_ml.problems.record import FILE, Record
from lecture_ml.problems.widgets import Practice
from lecture_ml.problems.writing import written


@pytest.fixture
def practice(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Practice(chapter_problems("05_neighbours"))


def play(practice, *draws):
    """Each draw is a text of steps: right, wrong, unreadable, or see the working."""
    for steps in draws:
        for step in steps:
            if step == "s":
                practice.show_working()
                continue
            practice.answer.value = {"r": written(practice.draw.key), "w": "9 9 9", "u": "?"}[step]
            practice.check()
        practice.another()
    return practice.score.value


@pytest.mark.parametrize(
    ("draws", "score"),
    [
        ("r r r", "mastered"),
        ("r r r w", "mastered"),
        ("ur rs rw", "mastered"),
        ("r sr u r", "2 of 3"),
        ("rrr", "1 of 3"),
        ("r r wr r", "1 of 3"),
    ],
)
def test_the_rule_for_mastered(practice, draws, score):
    assert score in play(practice, *draws.split())


def test_another_kind_has_its_own_task_and_count(practice):
    play(practice, "r")
    practice.show_working()
    practice.menu.index = 2
    assert "test error" in practice.task.value and "0 of 3" in practice.score.value
    assert practice.working.value == ""


def test_a_wrong_answer_is_shown_as_it_was_read_and_no_hint_is_promised(practice):
    result = verdict("9,5 −1/4 8", practice.draw)
    assert result.details == (("Your answer", "9.5, −0.25, 8"),) and "hint" not in result.message


def test_with_no_kernel_there_is_a_sentence_and_no_widget(capsys):
    practise("05_neighbours")
    assert "run this in Jupyter" in capsys.readouterr().out
    with pytest.raises(ValueError, match="05_neighbours"):
        practise("5")


def test_practice_outlasts_the_kernel_and_two_notebooks_share_the_file(practice):
    other = Practice(chapter_problems("07_svm"))
    play(practice, "r", "r")
    play(other, "r")
    assert "mastered" in play(Practice(chapter_problems("05_neighbours")), "r")
    kept = Record(Path(FILE))
    assert kept.of("margin_on_a_line")["run"] == 1
    assert kept.of("nearest_three")["review"]["last"] == str(date.today())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:40],
        lambda text: "[]",
        lambda text: text.replace('"format": 1', '"format": 2'),
        lambda text: text.replace('"run": 1', '"run": "1"'),
        lambda text: text.replace('"due": "', '"due": "soon '),
    ],
)
def test_a_file_that_cannot_be_read_is_left_alone(practice, spoil):
    play(practice, "r")
    Path(FILE).write_text(spoiled := spoil(Path(FILE).read_text()))
    again = Practice(chapter_problems("05_neighbours"))
    assert "2 of 3" in play(again, "r", "r") and "left as it is" in again.kept.value
    assert Path(FILE).read_text() == spoiled


def test_a_folder_that_cannot_be_written_loses_no_count(tmp_path):
    record = Record(tmp_path / "gone" / FILE)
    for _ in range(2):
        record.count("vote_error", True, date(2027, 1, 1))
    assert "cannot be written" in record.trouble and '"run": 2' in record.text()


def test_a_part_that_asks_in_per_cent_takes_the_sign_too():
    draw = problems.get("rates_in_another_clinic").draw(0)
    recall, change, why = draw.key
    assert verdict(f"{recall}%, {change}, {why}", draw).passed
    assert not verdict(f"{recall / 100}, {change}, {why}", draw).passed
    shares = problems.get("three_rates").draw(0)
    assert verdict(" ".join(f"{100 * rate:.1f}%" for rate in shares.key), shares).passed
