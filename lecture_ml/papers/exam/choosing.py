"""Choose the items of a paper: some quiz questions, enough to fill the time, or a resit's."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from lecture_ml.papers.exam.items import Item, chapter_items, quiz_items
from lecture_ml.problems.dice import Dice

SHARE_OF_TIME = {"reasoning": 0.4, "calculation": 0.35, "quiz": 0.15, "words": 0.1}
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
        return to_chapter, (to_sort + item.minutes / 2) / SHARE_OF_TIME[item.sort]

    while item := next(filter(fits, sorted(free, key=time_already_given)), None):
        paper.append(item)
        free.remove(item)
    return sorted(paper, key=lambda item: item.chapter)


def _time_to_cover(paper: Sequence[Item], free: Sequence[Item]) -> int:
    """Return the least time that gives an item to every chapter that still has none."""
    missing = {item.chapter for item in free} - {item.chapter for item in paper}
    return sum(min(x.minutes for x in free if x.chapter == chapter) for chapter in missing)


def for_a_resit(first: Sequence[Item], used: Collection[str], seed: int) -> list[Item]:
    """Give each item's marks to another item of its chapter, of the same sort if there is one.

    A quiz question that was ``used`` never returns. A kind of problem returns, with new numbers,
    only if its chapter has no other kind of its sort.
    """
    dice, resit = Dice(f"resit {seed}"), list[Item]()
    for place, old in enumerate(first, start=1):
        taken, sorts = {item.name for item in resit}, STAND_INS[old.sort]
        offered = dice.shuffled(chapter_items(old.chapter))
        spent = taken.union(used)
        offered = [x for x in offered if x.sort in sorts and (x.is_problem or x.name not in spent)]
        if not offered:
            raise ValueError(f"Chapter {old.chapter} has no question left to replace {old.name}.")
        time_due = minutes_of(first[:place]) - minutes_of(resit)
        faults = {
            x: (x.name in taken, sorts.index(x.sort), x.name in used, abs(x.minutes - time_due))
            for x in offered
        }
        resit.append(replace(min(faults, key=faults.__getitem__), marks=old.marks))
    return resit
