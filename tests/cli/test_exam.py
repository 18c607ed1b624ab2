import re
from itertools import permutations

import pytest

from lecture_ml import problems
from lecture_ml.cli import main
from lecture_ml.exercises.catalogue import slugs
from lecture_ml.papers import exam
from lecture_ml.quizzes.catalogue import quiz


def write(folder, *options):
    assert main(["exam", "--output", str(folder), *map(str, options)]) == 0
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


def test_each_version_has_a_paper_without_answers_and_a_key_with_them(tmp_path):
    files = write(tmp_path, "--chapters", 5, 7, "--versions", 2, "--seed", 987654, "--quiz", 3)
    assert sorted(files) == ["key_A.html", "key_B.html", "paper_A.html", "paper_B.html"]
    kinds = [kind for kind in problems.all_problems() if kind.chapter[:2] in ("05", "07")]
    for version in exam.versions(kinds, [], 2, 987654):
        paper, key = (files[f"{name}_{version.letter}.html"] for name in ("paper", "key"))
        for draw in version.draws:
            assert draw.task.html in paper and draw.task.html in key
            assert draw.solution().html in key and draw.solution().html not in paper
        assert "987654" in key and "987654" not in paper and ">Name<" in paper
        total, *marks = map(int, re.findall(r"(\d+) marks?<", paper))
        assert total == sum(marks) and len(marks) == len(kinds) + 3


def test_a_seed_repeats_and_more_versions_change_no_earlier_one(tmp_path):
    options = ("--kinds", "vote_error", "nearest_three", "--quiz", 2)
    fewer = write(tmp_path / "a", *options)
    seed = re.search(r"seed (\d{20,})", fewer["key_A.html"])[1]
    more = write(tmp_path / "b", *options, "--seed", seed, "--versions", 3)
    assert fewer.items() <= more.items()


@pytest.mark.parametrize("seed", range(10))
def test_an_answer_copied_from_another_version_is_wrong(seed):
    for own, other in permutations(exam.versions(problems.all_problems(), [], 3, seed), 2):
        assert not any(a.check(b.key) for a, b in zip(own.draws, other.draws))


def test_every_problem_and_question_is_set_without_script_or_network():
    questions = [question for slug in slugs() for question in quiz(slug).questions]
    papers = exam.versions(problems.all_problems(), questions, 1, 0)
    for _, html in exam.pages(papers, "<script>Mid-term", 0):
        assert "&lt;script&gt;Mid-term" in html
        assert not re.findall(r'<script|(?:src|href)="(?!data:)|\\[a-z(]', html)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--chapters 99", "no chapter 99"),
        ("--kinds nearest_tree", "nearest names are nearest_three"),
        ("--chapters 5 --versions 0", "from 1 to 26"),
        ("--chapters 5 --quiz 500", "--quiz must be from 0 to"),
        ("", "--chapters or --kinds"),
    ],
)
def test_a_slip_is_named_and_nothing_is_written(options, message, tmp_path, capsys):
    assert main(["exam", "--output", str(tmp_path / "new"), *options.split()]) == 2
    assert message in capsys.readouterr().err and not (tmp_path / "new").exists()


def test_earlier_papers_are_kept(tmp_path, capsys):
    (tmp_path / "paper_A.html").write_text("mine")
    assert main(["exam", "--chapters", "5", "--output", str(tmp_path)]) == 2
    assert "earlier files" in capsys.readouterr().err
    assert (tmp_path / "paper_A.html").read_text() == "mine"


def test_the_kinds_are_listed(capsys):
    assert main(["exam", "--list"]) == 0
    names = [line.split()[1] for line in capsys.readouterr().out.splitlines()]
    assert names == [kind.name for kind in problems.all_problems()]


def test_an_edition_lists_only_the_chapters_that_it_kept(tmp_path, capsys):
    (tmp_path / "_config.yml").write_text("extensions: [lecture_ml.site]")
    (tmp_path / "_toc.yml").write_text("- file: book/05_neighbours\n# - file: book/07_svm\n")
    assert main(["exam", "--list", "--course", str(tmp_path)]) == 0
    assert {line.split()[0] for line in capsys.readouterr().out.splitlines()} == {"5"}
