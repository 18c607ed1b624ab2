"""One page for the next lecture: what the class can do, and where it errs. It names nobody."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from html import escape

from lecture_ml.answers import diagnoses, slips
from lecture_ml.answers.result import prose_html
from lecture_ml.exercises import Exercise, Result, State
from lecture_ml.marking.marks import Marks

MOST_MISTAKES = 8
_ANYWHERE = [  # the mistakes that have a name in every exercise
    *(slips.POWER, slips.COMMA, slips.PERCENT, slips.TIMES, slips.EQUALS, diagnoses.CONSTANT),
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


def summary_page(labels: dict[str, str], work: Sequence[tuple[Marks, Sequence[Exercise]]]) -> str:
    """Return the HTML. ``labels`` titles each answer; ``work`` has what each student was set."""
    rows = []
    for name, label in labels.items():
        states = Counter(marks.of(name).state for marks, _ in work)
        share = f"{states[State.RIGHT] / max(len(work), 1):.0%}"
        rows.append(
            f'<tr><td>{escape(label)}</td><td class="n">{share}</td>'
            f'<td class="bar"><div><div style="width:{share}"></div></div></td>'
            f'<td class="n">{states[State.NOT_YET_RIGHT]}</td>'
            f'<td class="n">{states[State.NOT_ATTEMPTED]}</td></tr>'
        )
    # A diagnosis may quote a student's own numbers. It is one mistake still, shown by its first.
    told: dict[tuple[str, str], list[str]] = defaultdict(list)
    for marks, exercises in work:
        for exercise in exercises:
            if why := _named(marks.of(exercise.name), exercise):
                told[labels[exercise.name], re.sub(r"−?\d[\d.]*", "", why)].append(why)
    common = "\n".join(
        f'<tr><td class="n">{len(whys)}</td>'
        f"<td><b>{escape(label)}.</b> {prose_html(whys[0])}</td></tr>"
        for (label, _), whys in sorted(told.items(), key=lambda item: -len(item[1]))[:MOST_MISTAKES]
    )
    head = '<tr><th class="n">Students</th><th>What they were told</th></tr>'
    mistakes = f"<table>{head}{common}</table>" if common else "<p>None of the known ones.</p>"
    return _PAGE.format(students=len(work), shares="\n".join(rows), mistakes=mistakes)


def _named(result: Result, exercise: Exercise) -> str:
    known = [*(mistake.diagnosis for mistake in exercise.mistakes), *_ANYWHERE]
    wrong = result.state is State.NOT_YET_RIGHT
    return next((why for why in known if wrong and why in result.message), "")
