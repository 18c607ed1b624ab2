"""Problems in several parts that end in a reason. See docs/reference/problems.md."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase
from typing import Any, NamedTuple

from lecture_ml.answers.compare import same
from lecture_ml.problems.ask import Ask, ask, reason
from lecture_ml.problems.code import Code
from lecture_ml.problems.dice import Dice
from lecture_ml.problems.problem import Worked
from lecture_ml.problems.writing import Options, Part, Table, written


def in_parts(setting: Sequence[Part], *parts: Ask, mix: int, usable: bool = True) -> Worked:
    """Return a problem whose key is a list, with one number for each part.

    ``mix`` is any whole number from the dice. It settles the order of the reasons.
    """
    parts = tuple(_shuffled(part, mix) if part.in_words else part for part in parts)
    key = [part.key for part in parts]
    task, steps, wrong = list(setting), [], []
    for i, (letter, part) in enumerate(zip(ascii_lowercase, parts)):
        task.append(f"({letter}) {part.question}")
        if part.options:
            task.append(Options(part.options))
            steps.append(f"({letter}) Option {part.key}. {part.working}")
        else:
            steps.append(f"({letter}) {part.working}")
        for value, why in part.mistakes():
            wrong.append(([*key[:i], value, *key[i + 1 :]], f"Look again at ({letter}). {why}"))
    task.append(
        f"Give a list of {len(parts)} numbers, one for each part, in order. "
        "Where a part has options, give the number of the option that you choose."
    )
    return Worked(
        task=task, key=key, steps=steps, wrong=wrong, usable=usable, setting=setting, parts=parts
    )


def _shuffled(part: Ask, mix: int) -> Ask:
    order = Dice(f"reasons {mix}").shuffled(range(1, len(part.options) + 1))
    options = [part.options[number - 1] for number in order]
    return replace(part, options=options, key=order.index(int(part.key)) + 1)


class Step(NamedTuple):
    """A step of a study, done correctly and done with a flaw, and why that is a flaw."""

    sound: str
    flawed: str
    why: str


def find_the_flaw(story: str, steps: Sequence[Step], flaw: int, **words: Any) -> Worked:
    """Return a study in which step number ``flaw`` is wrong. ``words`` fill the texts' gaps."""
    steps = [Step(*(text.format(**words) for text in step)) for step in steps]
    told = [(i, step.flawed if i == flaw else step.sound) for i, step in enumerate(steps, 1)]
    story, bad = story.format(**words), steps[flaw - 1]
    setting: list[Part] = [story, Table(["step", "what is done"], told)]
    question = "One step is a mistake. Give its number."
    hint = "Look for a step that misleads the model, or that makes the test unfair."
    return Worked(
        task=[*setting, question],
        key=flaw,
        steps=[
            f"Step {flaw} is the mistake. {bad.why}",
            "Here is the corrected plan.",
            Options([step.sound for step in steps]),
        ],
        wrong=[(i, f"Step {i} is correct. {hint}") for i, _ in told if i != flaw],
        setting=setting,
        parts=[
            Ask(question, flaw, f"The step says: {bad.flawed}"),
            Ask("Explain why it is a mistake.", flaw, bad.why, in_words=True, weight=2),
            Ask("What should be done instead?", flaw, bad.sound, in_words=True),
        ],
    )


class Bug(NamedTuple):
    """The number of a line, a wrong text for it, and what is wrong with the program then."""

    line: int
    text: str
    why: str


def find_the_bug(
    story: str, program: Code, bugs: Sequence[Bug], case: int, result: str, mix: int, **given: Any
) -> Worked:
    """Return a problem that shows the ``program`` with ``bugs[case]`` in it, to trace and correct.

    ``given`` holds the variables at the start, and ``result`` names the one that is asked for.
    """
    bug = bugs[case]
    shown = program.with_line(bug.line, bug.text)
    got, meant = shown.run(given)[result], program.run(given)[result]
    trace = " ".join(
        f"`{name}` becomes {', then '.join(map(written, values))}."
        for name, values in shown.run(given).history.items()
        if name != "_"
    )
    return in_parts(
        [story, shown, "The code runs, but one line has a bug."],
        ask(
            f"Follow the code exactly as it is written. What is `{result}` at the end?",
            got,
            trace,
            "Write down each variable after every line, without correcting anything.",
            [(meant, "That is what a correct program gives. Follow this one, with its bug.")],
        ),
        ask(
            "What is the number of the line with the bug?",
            bug.line,
            f"""Line {bug.line} should be `{program.lines[bug.line - 1].strip()}`. Then `{result}`
            would end as {written(meant)}.""",
            "Write the method down from memory, and compare it with the code line by line.",
        ),
        reason(
            "Why is that line wrong?",
            [each.why for each in bugs],
            case,
            "The code does not have that fault. Check the line that it would concern.",
        ),
        mix=mix,
        usable=not same(got, meant, 0.05),
    )
