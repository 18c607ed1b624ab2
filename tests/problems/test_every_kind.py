"""What every kind of problem must be. Each chapter's own file checks its keys."""

import inspect
import json
import re
from functools import cache

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from lecture_ml import exercises, problems
from lecture_ml.answers.compare import same
from tests.problems.rounding import key_on_paper
from tools.pin_problems import PINS, digest

KINDS = problems.all_problems()
every_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: f"{kind.chapter}-{kind.name}")


@cache
def draws(kind):
    return [kind.draw(seed) for seed in range(100)]


def test_names_are_unique_among_problems_and_exercises():
    names = [thing.name for thing in [*KINDS, *exercises.all_exercises()]]
    assert len(set(names)) == len(names)
    assert all("_" in kind.name for kind in KINDS)


@every_kind
def test_the_tasks_differ_and_guessing_does_not_pay(kind):
    assert len({draw.task for draw in draws(kind)}) >= 80
    keys = [draw.key for draw in draws(kind)]
    guesses = keys + [key + kind.tolerance for key in keys if isinstance(key, int | float)]
    assert max(sum(same(guess, key, kind.tolerance) for key in keys) for guess in guesses) <= 25


@every_kind
def test_the_key_passes_and_each_mistake_is_named(kind):
    for draw in draws(kind):
        assert draw.check(draw.key).passed and not draw.check(...).passed
        assert len(draw.worked.wrong) >= 2
        for value, why in draw.worked.wrong:
            result = draw.check(value)
            assert not result.passed and why in result.message


@every_kind
def test_the_answer_as_the_solution_writes_it_passes(kind):
    for draw in draws(kind):
        text = draw.solution().rpartition("Answer: ")[2].removesuffix(".").replace("−", "-")
        items = [float(x) if re.fullmatch(r"-?[\d.]+", x) else x for x in text.split(", ")]
        assert draw.check(items if isinstance(draw.key, list | set) else items[0]).passed


@every_kind
def test_rounding_on_the_way_passes_or_the_task_says_how_many_places_to_keep(kind):
    places = 9 if "Round only at the end" in kind.draw(0).task else kind.places or 2
    missed = [draw for draw in draws(kind) if not draw.check(key_on_paper(draw, places))]
    assert not missed, (
        f"Rounding each step to {places} places fails {len(missed)} of 100 draws. "
        f"Give @problem places={places + 1}, or more, and the task will ask for that many."
    )


@every_kind
def test_halves_round_up(kind):
    formats = re.findall(r"\{[^{}]*:[,+]*\.\d[fg%]\}", inspect.getsource(kind.work))
    assert not formats, "A format writes 0.125 as 0.12. Use written(x, places), which rounds up."


@every_kind
def test_the_text_has_no_float_dust_latex_or_unfilled_gap(kind):
    for draw in draws(kind):
        text = re.sub(r'"data:[^"]*"', "", f"{draw.task} {draw.solution()}")
        assert not re.findall(
            r"\.\d{6}|[$\\]|np\.|Fraction|\bnan\b|\bNone\b|[+−] −|(?<!\w)-\d", text
        )
    assert len({draw.solution() for draw in draws(kind)}) >= 50


@every_kind
def test_a_notebooks_markdown_shows_what_the_page_does(kind):
    task = kind.draw(0).task
    markdown = MarkdownIt().enable("table").render(task)
    shown, meant = (BeautifulSoup(html, "html.parser") for html in (markdown, task.html))
    assert shown.find_all("img") == meant.find_all("img")
    assert "".join(shown.get_text().split()) == "".join(meant.get_text().split())


@every_kind
def test_a_seed_gives_the_draw_that_it_always_has(kind):
    assert (
        digest(kind) == json.loads((PINS / f"ch{kind.chapter}/draws.json").read_bytes())[kind.name]
    )


def test_no_pinned_kind_is_gone():
    pinned = {name for path in PINS.glob("*/draws.json") for name in json.loads(path.read_bytes())}
    assert pinned == {kind.name for kind in KINDS}


@pytest.mark.parametrize("seed", [10**6 + 1000 * i for i in range(3)])
def test_every_kind_draws_for_other_seeds_too(seed):
    assert all(draw.check(draw.key) for k in KINDS for draw in map(k.draw, range(seed, seed + 30)))
