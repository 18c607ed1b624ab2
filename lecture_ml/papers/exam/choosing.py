"""Choose the items of a paper: some quiz questions, enough to fill the time, or a resit's."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from lecture_ml.papers.exam.items import Item, chapter_items, quiz_items
from lecture_ml.problems.dice import Dice

SHARE_OF_TIME = {"reasoning": 0.4, "calculation": 0.4, "quiz": 0.12, "words": 0.08}
# Counting half of the next item too keeps a short paper from starting with one of every sort.
HALF_AN_ITEM = {"reasoning": 2, "calculation": 2, "quiz": 0.5, "words": 2}
# What may take an item's place in a resit, best first.
STAND_INS = {
    "calculation": ("calculation", "reasoning"),
    "reasoning": ("reasoning", "calculation"),
    "words": ("words", "reasoning", "calculation"),
    "quiz": ("quiz", "words", "calculation", "reasoning"),
}


def minutes_of(items: Sequence[Item]) -> int:
    """Return the estimated time for all the items."""
    return sum(item.minutes for item in items)


def some_questions(
    chapters: Sequence[str], count: int, seed: int, taken: Collection[Item]
) -> list[Item]:
    """Choose quiz questions that are not yet ``taken``, from each of the chapters in turn."""
    dice = Dice(f"quiz {seed}")
    ranked = [pair for slug in chapters for pair in enumerate(dice.shuffled([*quiz_items(slug)]))]
    free = [item for _, item in sorted(ranked, key=lambda pair: pair[0]) if item not in taken]
    if not 0 <= count <= len(free):
        raise ValueError(f"--quiz must be from 0 to {len(free)}: these chapters have no more.")
    return free[:count]


def fill(chosen: Sequence[Item], offered: Sequence[Item], minutes: int, seed: int) -> list[Item]:
    """Add offered items until the time is full, keeping the chapters and the sorts in balance."""
    paper = list(chosen)
    free = Dice(f"fill {seed}").shuffled([item for item in offered if item not in paper])
    least, most = minutes_of(paper) + _time_to_cover(paper, free), minutes_of(paper + free)
    if not least <= minutes <= most:
        raise ValueError(
            f"These choices can make a paper of {least} to {most} minutes, but not of {minutes}. "
            "Change --minutes, or change the chapters and questions."
        )

    def fits(item: Item) -> bool:
        return minutes_of([*paper, item]) + _time_to_cover([*paper, item], free) <= minutes

    def time_already_given(item: Item) -> tuple[float, float]:
        to_chapter = minutes_of([x for x in paper if x.chapter == item.chapter])
        to_sort = minutes_of([x for x in paper if x.sort == item.sort])
        return (to_sort + HALF_AN_ITEM[item.sort]) / SHARE_OF_TIME[item.sort], to_chapter

    while item := next(filter(fits, sorted(free, key=time_already_given)), None):
        paper.append(item)
        free.remove(item)
    return sorted(paper, key=lambda item: item.chapter)


def _time_to_cover(paper: Sequence[Item], free: Sequence[Item]) -> int:
    """Return the least time that gives an item to every chapter that still has none."""
    missing = {item.chapter for item in free} - {item.chapter for item in paper}
    return sum(min(x.minutes for x in free if x.chapter == chapter) for chapter in missing)


def for_a_resit(first: Sequence[Item], used: Collection[str], seed: int) -> list[Item]:
    """Give each item's marks to another item of its chapter, keeping the total time if possible.

    A quiz question that was ``used`` never returns. A kind of problem returns, with new numbers,
    only if its chapter has no other left, or if the time would otherwise differ too much.
    """
    dice, resit = Dice(f"resit {seed}"), list[Item]()
    offered = {item.chapter: dice.shuffled(chapter_items(item.chapter)) for item in first}
    for old in first:
        resit.append(_stand_in(old, offered[old.chapter], resit, used))

    leeway = max(2, minutes_of(first) // 20)  # in minutes

    def faults(paper: list[Item]) -> tuple[int, ...]:
        """Return what is wrong with a resit, the most serious first."""
        missed = abs(minutes_of(paper) - minutes_of(first))
        repeats = sum(item.name in used for item in paper)
        other_sorts = sum(old.sort != new.sort for old, new in zip(first, paper))
        return max(0, missed - leeway), repeats, other_sorts, missed

    while True:
        best = min([resit, *_with_one_changed(resit, offered, used)], key=faults)
        if best is resit:
            return [replace(new, marks=old.marks) for old, new in zip(first, resit)]
        resit = best


def _stand_in(old: Item, offered: list[Item], taken: list[Item], used: Collection[str]) -> Item:
    sorts = STAND_INS[old.sort]
    allowed = [x for x in offered if x.is_problem or (x not in taken and x.name not in used)]
    if not (allowed := [item for item in allowed if item.sort in sorts]):
        raise ValueError(f"Chapter {old.chapter} has no question left to replace {old.name}.")
    return min(allowed, key=lambda x: (x in taken, x.name in used, sorts.index(x.sort)))


def _with_one_changed(
    paper: list[Item], offered: Mapping[str, list[Item]], used: Collection[str]
) -> Iterator[list[Item]]:
    """Yield each paper that has one item changed for a similar one from its chapter."""
    for place, old in enumerate(paper):
        for new in offered[old.chapter]:
            another_question = new.sort == old.sort and new.name not in used
            if new not in paper and (another_question or (old.is_problem and new.is_problem)):
                yield [*paper[:place], new, *paper[place + 1 :]]
