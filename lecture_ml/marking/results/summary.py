"""One page for the next lecture: what the class can do, and where it errs. It names nobody."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from html import escape

from lecture_ml import exercises
from lecture_ml.answers import diagnoses, slips
from lecture_ml.answers.result import State, prose_html
from lecture_ml.marking.matching.students import Student

MOST_MISTAKES = 8
FEW = 3  # wordings of one diagnosis, which are counted apart
_NUMBER = re.compile(r"[−-]?\d+(?:\.\d+)?")
_ANYWHERE = [  # the mistakes that have a name in every exercise
    *(slips.POWER, slips.COMMA, slips.PERCENT, slips.TIMES, slips.EQUALS, diagnoses.CONSTANT),
    slips.EXPONENTIAL,
    *("Your function prints, but returns nothing.", "Your answer is 100 times too large."),
    *("The size is right but the sign is wrong.", "That is near, but not near enough."),
]
_PAGE = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>How the class did</title>
<link rel="icon" href="data:,">
<style>
body {{ max-width: 46em; margin: 0 auto; padding: 1em; font: 11pt/1.35 sans-serif; }}
h1 {{ margin: 0; font-size: 1.6em; }}
h2 {{ margin: 1.2em 0 0.3em; font-size: 1.15em; }}
table {{ width: 100%; border-collapse: collapse; }}
th, td {{ padding: 0.2em 0.4em; border-bottom: 1px solid #ccc; text-align: left; }}
.n {{ text-align: right; font-variant-numeric: tabular-nums; }}
.bar {{ width: 22%; }}
.bar div {{ background: #e4e4e4; print-color-adjust: exact; }}
.bar div div {{ height: 0.8em; background: #0072b2; }}
</style>
</head>
<body>
<main>
<h1>How the class did</h1>
<p>Each share is of the students who handed something in: {students}.</p>
<table>
<tr><th>Exercise</th><th colspan="2">Right</th>
<th class="n">Wrong</th><th class="n">Not tried</th></tr>
{shares}
</table>
<h2>The commonest mistakes</h2>
{mistakes}
</main>
</body>
</html>
"""


def summary_page(labels: dict[str, str], students: Sequence[Student]) -> str:
    """Return the HTML. ``labels`` titles each answer."""
    rows = []
    for name, label in labels.items():
        marked = [student.marks for student in students if name not in student.marks.unmarked]
        states = Counter(marks.of(name).state for marks in marked)
        share = f"{states[State.RIGHT] / max(len(marked), 1):.0%}"
        if len(marked) < len(students):
            label += f" (not marked: {len(students) - len(marked)})"
        rows.append(
            f'<tr><td>{escape(label)}</td><td class="n">{share}</td>'
            f'<td class="bar"><div><div style="width:{share}"></div></div></td>'
            f'<td class="n">{states[State.NOT_YET_RIGHT]}</td>'
            f'<td class="n">{states[State.NOT_ATTEMPTED]}</td></tr>'
        )
    told: Counter[tuple[str, str]] = Counter()
    for name, label in labels.items():
        whys = [why for student in students for why in _named(student, name)]
        told.update({(label, why): count for why, count in _counted(whys).items()})
    common = "\n".join(
        f'<tr><td class="n">{count}</td><td><b>{escape(label)}.</b> {prose_html(why)}</td></tr>'
        for (label, why), count in told.most_common(MOST_MISTAKES)
    )
    head = '<tr><th class="n">Students</th><th>What they were told</th></tr>'
    mistakes = f"<table>{head}{common}</table>" if common else "<p>None of the known ones.</p>"
    return _PAGE.format(students=len(students), shares="\n".join(rows), mistakes=mistakes)


def _named(student: Student, name: str) -> list[str]:
    """Return the known mistakes that a student was told of. No text of the student's is shown."""
    result = student.marks.of(name)
    if result.state is not State.NOT_YET_RIGHT:
        return []
    if student.homework:
        (draw,) = (draw for draw in student.draws if draw.problem.name == name)
        known = [why for _, why in draw.worked.wrong]
    else:
        known = [mistake.diagnosis for mistake in exercises.get(name).mistakes]
    return [why for why in dict.fromkeys([*known, *_ANYWHERE]) if why in result.message]


def _counted(whys: list[str]) -> Counter[str]:
    """Count the diagnoses. One that quotes many students' own numbers is counted as one.

    The numbers that differ are then left out, so that each line is true of all whom it counts.

    >>> _counted([f"Divide {n} by 2." for n in range(5)] + ["Step 1.", "Step 2.", "Step 1."])
    Counter({'Divide … by 2.': 5, 'Step 1.': 2, 'Step 2.': 1})
    """
    alike = defaultdict(list)
    for why in whys:
        alike[_NUMBER.sub("…", why)].append(why)
    counts: Counter[str] = Counter()
    for group in alike.values():
        if len(set(group)) <= FEW:
            counts.update(group)
        else:
            counts[_in_common(group)] = len(group)
    return counts


def _in_common(texts: list[str]) -> str:
    columns = zip(*map(_NUMBER.findall, texts))
    shown = iter([numbers[0] if len(set(numbers)) == 1 else "…" for numbers in columns])
    return _NUMBER.sub(lambda _: next(shown, "…"), texts[0])
