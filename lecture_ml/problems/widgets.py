"""Practice as ipywidgets, for a notebook with a running kernel."""

from collections.abc import Callable, Sequence
from datetime import date
from html import escape
from pathlib import Path
from secrets import randbits
from threading import Timer
from typing import Any
from urllib.parse import quote

import ipywidgets as widgets

from lecture_ml.answers.result import State
from lecture_ml.answers.typed import form_wanted
from lecture_ml.problems.practice import IN_A_ROW, RULE, verdict
from lecture_ml.problems.problem import Problem
from lecture_ml.problems.record import FILE, Record

STYLE = """<style>
.lml-practice .widget-html-content {line-height: 1.5; font-size: 14px}
.lml-practice a {text-decoration: underline}
.lml-practice p {margin: .5em 0}
.lml-practice table {border-collapse: collapse; margin: .5em 0}
.lml-practice th, .lml-practice td {border: 1px solid #8886; padding: .1em .7em; text-align: center}
</style>"""


class Practice:
    """A menu of kinds, the present draw, and the reader's run of right answers for each kind."""

    def __init__(self, kinds: Sequence[Problem]) -> None:
        self.record = Record(Path(FILE))
        labelled = {"style": {"description_width": "initial"}, "layout": {"max_width": "100%"}}
        options = [(kind.title, kind) for kind in kinds]
        self.menu = widgets.Dropdown(options=options, description="Kind of problem", **labelled)
        self.menu.layout.width = "440px"
        self.menu.observe(lambda _: self.another(), "index")
        self.answer = widgets.Text(description="Your answer", continuous_update=False, **labelled)
        self.answer.on_msg(self._enter)
        # HTML widgets and not an Output, on which nbclient can stall.
        self.task, self.feedback, self.working, self.score = (widgets.HTML() for _ in range(4))
        self.kept = widgets.HTML()
        buttons = [
            _button("Check", self.check),
            _button("Show the working", self.show_working),
            _button("Another one", self.another),
        ]
        bar = widgets.HBox(buttons, layout={"flex_flow": "row wrap"})
        rule = widgets.HTML(f"{STYLE}<p>{RULE}</p>")
        parts = [rule, self.menu, self.score, self.task, self.answer, bar]
        parts += [self.feedback, self.working, self.kept]
        self.box = widgets.VBox(parts, layout={"max_width": "50em"})
        self.box.add_class("lml-practice")
        self.another()

    def another(self) -> None:
        """Draw new numbers for the chosen kind."""
        self.draw, self.counts = self.menu.value.draw(randbits(48)), True
        form = form_wanted(self.draw.answer_key)
        self.task.value = f"{self.draw.task._repr_html_()}<p><i>{form}</i></p>"
        self.answer.value = self.feedback.value = self.working.value = ""
        self._show_score()

    def check(self) -> None:
        """Judge what is typed. Only the first answer that can be read counts."""
        result, name = verdict(self.answer.value, self.draw), self.draw.problem.name
        self.feedback.value = f'<div role="status">{result._repr_html_()}</div>'
        if self.counts and result.state is not State.NOT_ATTEMPTED:
            self.counts = False
            self.record.count(name, result.passed, date.today())
            self._show_score()

    def show_working(self) -> None:
        """Show the steps and the answer, after which this draw cannot count."""
        self.counts = False
        self.working.value = self.draw.solution()._repr_html_()

    def _enter(self, widget: Any, message: dict[str, Any], buffers: Any) -> None:
        if message.get("event") == "submit":  # the browser sends the key first, and then the text
            Timer(0.3, self.check).start()

    def _show_score(self) -> None:
        record = self.record.of(self.draw.problem.name)
        score = "✓ mastered" if record["best"] >= IN_A_ROW else f"{record['run']} of {IN_A_ROW}"
        self.score.value = f"This kind: <b>{score}</b>"
        kept = self.record.trouble or f"Your practice is kept in {FILE}, beside this notebook."
        address = f"data:application/json,{quote(self.record.text())}"
        offer = (
            f'<a download="{FILE}" href="{address}">Download it</a> before you leave Binder or '
            "Colab, which delete your files. To add it to your review, press <b>Import answers</b> "
            "on the website's progress page."
        )
        self.kept.value = f"<p>{escape(kept)} {offer if self.record.kinds else ''}</p>"


def _button(text: str, act: Callable[[], None]) -> widgets.Button:
    button = widgets.Button(description=text, layout={"width": "auto"})
    button.on_click(lambda _: act())
    return button
