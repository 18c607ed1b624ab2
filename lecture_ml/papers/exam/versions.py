"""Versions of one exam: the same items in the same order, with other numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Any

from lecture_ml import problems
from lecture_ml.answers.compare import same
from lecture_ml.papers.exam.items import Item, find_question
from lecture_ml.papers.exam.plan import Plan
from lecture_ml.problems import Draw, Problem
from lecture_ml.problems.dice import Dice
from lecture_ml.quizzes.questions import Choice, Question


@dataclass(frozen=True)
class Version:
    """One paper. ``seeds`` holds the name and the seed of each problem's draw."""

    letter: str
    questions: list[tuple[Item, Draw | Question]]
    seeds: list[tuple[str, str]]


def versions(plan: Plan) -> list[Version]:
    """Return the papers. Asking for more of them leaves the first ones as they were."""
    drawn = {
        item.name: [*map(problems.get(item.name).draw, plan.earlier.get(item.name, []))]
        for item in plan.items
        if item.is_problem
    }
    papers = []
    for letter in ascii_uppercase[: plan.versions]:
        label = f"exam {plan.seed} {letter}"
        dice, paper = Dice(label), Version(letter, [], [])
        for item in plan.items:
            if item.is_problem:
                seed, draw = _unlike(drawn[item.name], problems.get(item.name), label)
                drawn[item.name].append(draw)
                paper.questions.append((item, draw))
                paper.seeds.append((item.name, seed))
            else:
                paper.questions.append((item, _shuffled(find_question(item.name)[1], dice)))
        papers.append(paper)
    return papers


def all_that_was_set(plan: Plan) -> dict[str, list[str]]:
    """Return what a resit of this exam must avoid, in the form of ``Plan.earlier``."""
    used = {item.name: list[str]() for item in plan.items}
    used |= {name: list(seeds) for name, seeds in plan.earlier.items()}
    for paper in versions(plan):
        for name, seed in paper.seeds:
            used[name].append(seed)
    return used


def _unlike(earlier: Sequence[Draw], kind: Problem, label: str) -> tuple[str, Draw]:
    """Return a draw for which an answer copied from an earlier paper is wrong, if it can.

    A kind with few possible answers runs out of them. Then the draw's numbers at least are new.
    """
    fresh = []
    for attempt in range(50):
        draw = kind.draw(seed := f"{label} {attempt}")
        if not any(same(_answer(other), _answer(draw), 2 * kind.tolerance) for other in earlier):
            return seed, draw
        if all(other.numbers != draw.numbers for other in earlier):
            fresh.append((seed, draw))
    return fresh[-1] if fresh else (seed, draw)


def _answer(draw: Draw) -> Any:
    """Return what could be copied. A paper shows no options for a reason, so that has no number."""
    return [part.key for part in draw.worked.parts if not part.in_words] or draw.key


def _shuffled(question: Question, dice: Dice) -> Question:
    if isinstance(question, Choice):
        return replace(question, options=tuple(dice.shuffled(question.options)))
    return question
