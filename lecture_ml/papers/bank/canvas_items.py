"""One entry as an item of Canvas's QTI 1.2.

Canvas gives full marks for every number or word that an item's conditions mention, whatever score
they set. So a known mistake is never written as a condition. It is listed in the feedback.
"""

from collections.abc import Callable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from lecture_ml.papers.bank.canvas_lists import choices_for, known_mistakes
from lecture_ml.papers.bank.entries import HOW_TO_TYPE, Entry, Pick, Words, decimal
from lecture_ml.papers.bank.markup import node

RESPONSE = "response1"


class Asked(NamedTuple):
    """Canvas's type of question, the text to add, what is shown, and how it is marked."""

    kind: str
    text: str
    responses: list[Element]
    conditions: list[Element]


def item(entry: Entry, ident: str, linked: Callable[[str], str]) -> Element:
    """Return the item. ``linked`` makes its HTML fit for Canvas."""
    asked, diagnoses = _asked(entry), known_mistakes(entry)
    feedback = {"general_fb": entry.working, "general_incorrect_fb": diagnoses}
    if has_lists(entry):  # such a question can be partly right
        feedback = {"general_fb": entry.working + diagnoses}
    conditions = [_show("general_fb", node("other")), *asked.conditions]
    if len(entry.blanks) == 1 and isinstance(pick := entry.blanks[0], Pick) and not pick.label:
        for number, (_, why) in enumerate(pick.options, start=1):
            if why:
                feedback[f"{number}_fb"] = why
                conditions.insert(1, _show(f"{number}_fb", _equals(str(number))))
    if feedback.get("general_incorrect_fb"):
        conditions.append(_show("general_incorrect_fb", node("other")))

    about = _field("question_type", asked.kind), _field("points_possible", "1")
    score = node("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    return node(
        "item",
        node("itemmetadata", node("qtimetadata", *about)),
        node("presentation", _material(linked(entry.text + asked.text)), *asked.responses),
        node("resprocessing", node("outcomes", score), *conditions),
        *(
            node("itemfeedback", node("flow_mat", _material(linked(html))), ident=name)
            for name, html in feedback.items()
            if html
        ),
        ident=ident,
        title=entry.name,
    )


def has_lists(entry: Entry) -> bool:
    """Whether its values are picked from lists, as Canvas cannot take several typed numbers."""
    return any(blank.label for blank in entry.blanks)


def _asked(entry: Entry) -> Asked:
    if has_lists(entry):
        return _from_lists(entry)
    if not entry.blanks:
        return Asked("essay_question", "", [_box()], [])
    (blank,) = entry.blanks
    if isinstance(blank, Pick):
        shown = {str(n): _material(text) for n, (text, _) in enumerate(blank.options, start=1)}
        right = _full_marks(_equals(str(blank.right + 1)))
        return Asked("multiple_choice_question", "", [_options(RESPONSE, shown)], [right])
    if isinstance(blank, Words):
        right = _full_marks(*map(_equals, blank.spellings))
        return Asked("short_answer_question", "", [_box()], [right])
    least = node("vargte", decimal(blank.key - blank.tolerance), respident=RESPONSE)
    most = node("varlte", decimal(blank.key + blank.tolerance), respident=RESPONSE)
    right = _full_marks(node("or", _equals(decimal(blank.key)), node("and", least, most)))
    return Asked("numerical_question", HOW_TO_TYPE, [_box(fibtype="Decimal")], [right])


def _from_lists(entry: Entry) -> Asked:
    text, responses, conditions = "", [], []
    for number, blank in enumerate(entry.blanks, start=1):
        name, (choices, right) = f"answer{number}", choices_for(blank)
        text += f"<p>{blank.label} [{name}]</p>"
        if isinstance(blank, Pick):  # a list shows only a short line of plain text
            text += f"<ol>{''.join(f'<li>{option}</li>' for option, _ in blank.options)}</ol>"
        idents = {choice: str(1000 * number + place) for place, choice in enumerate(choices)}
        shown = {ident: _material(choice, "plain") for choice, ident in idents.items()}
        responses.append(options := _options(f"response_{name}", shown))
        options.insert(0, _material(name, "plain"))
        test = node("conditionvar", _equals(idents[right], f"response_{name}"))
        share = node("setvar", f"{100 / len(entry.blanks):.2f}", varname="SCORE", action="Add")
        conditions.append(node("respcondition", test, share))
    return Asked("multiple_dropdowns_question", text, responses, conditions)


def _material(text: str, how: str = "html") -> Element:
    return node("material", node("mattext", text, texttype=f"text/{how}"))


def _field(name: str, value: str) -> Element:
    return node("qtimetadatafield", node("fieldlabel", name), node("fieldentry", value))


def _box(**attributes: str) -> Element:
    box = node("render_fib", node("response_label", ident="answer1"), **attributes)
    return node("response_str", box, ident=RESPONSE, rcardinality="Single")


def _options(response: str, shown: dict[str, Element]) -> Element:
    labels = (node("response_label", material, ident=ident) for ident, material in shown.items())
    return node(
        "response_lid", node("render_choice", *labels), ident=response, rcardinality="Single"
    )


def _equals(value: str, response: str = RESPONSE) -> Element:
    return node("varequal", value, respident=response)


def _full_marks(*tests: Element) -> Element:
    score = node("setvar", "100", action="Set", varname="SCORE")
    return node("respcondition", node("conditionvar", *tests), score, **{"continue": "No"})


def _show(feedback: str, test: Element) -> Element:
    show = node("displayfeedback", feedbacktype="Response", linkrefid=feedback)
    return node("respcondition", node("conditionvar", test), show, **{"continue": "Yes"})
