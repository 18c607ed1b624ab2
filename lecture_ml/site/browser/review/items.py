"""Describe each of a chapter's items for the review: how long it takes, and where it is taught."""

from collections.abc import Sequence
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from lecture_ml import problems
from lecture_ml.quizzes.markup import item_of
from lecture_ml.quizzes.questions import Choice, InWords, Number, Question
from lecture_ml.site.browser.review.matching import Matcher, Section

# These sections repeat the others, or go beyond what is asked.
NOT_TEACHING = ("Summary", "Check your", "Further reading", "In scikit-learn", "Optional")


def items_of(
    app: Sphinx, slug: str, page: str | None, kinds: Sequence[str], questions: Sequence[Question]
) -> dict[str, dict[str, Any]]:
    """Return the items by name. With no ``page`` for the chapter, they link to no section."""
    sections = sections_in(app.env.get_doctree(page)) if page else []
    matcher = Matcher(sections) if sections else None

    def describe(text: str, minutes: float) -> dict[str, Any]:
        item: dict[str, Any] = {"chapter": slug, "minutes": minutes}
        if page and matcher:
            anchor, heading, *_ = matcher.best(text)
            url = f"{app.builder.get_target_uri(page)}#{anchor}"
            item["section"] = {"heading": heading, "url": url}
        return item

    items = {}
    for kind in map(problems.get, kinds):
        items[kind.name] = describe(about_kind(kind), kind.minutes) | {"title": kind.title}
    for question in questions:
        items[item_of(question, slug)] = describe(about_question(question), question.minutes)
    return items


def sections_in(page: nodes.document) -> list[Section]:
    """Return the sections that teach. The page as a whole serves only if it has no others."""
    found = [_section(node) for node in page.findall(nodes.section)]
    return [each for each in found[1:] if not each.heading.startswith(NOT_TEACHING)] or found[:1]


def _section(node: nodes.section) -> Section:
    own = [child for child in node.children if not isinstance(child, nodes.section)]

    def text_of(sort: type[nodes.Element]) -> str:
        return " ".join(part.astext() for child in own for part in child.findall(sort))

    return Section(
        node["ids"][0], node[0].astext(), text_of(nodes.paragraph), text_of(nodes.strong)
    )


def about_kind(kind: problems.Problem) -> str:
    """Return the words by which to find a kind's section. Its title counts most."""
    worked = kind.draw(0).worked
    parts = [*worked.task, *worked.steps, *(why for _, why in worked.wrong)]
    return kind.topic or " ".join([kind.title] * 3 + [p for p in parts if isinstance(p, str)])


def about_question(question: Question) -> str:
    """Return the words by which to find a question's section. The question itself counts most."""
    parts = [question.text] * 2
    if isinstance(question, Choice | Number):
        parts += [f"{option.answer} {option.why}" for option in question.options]
    if isinstance(question, InWords):
        parts.append(question.answer)
    return question.topic or " ".join(parts)
