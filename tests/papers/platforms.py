"""Mark an answer by each platform's rules, as docs/reference/banks.md states them.

Nothing here comes from the package. A response is a list, with the text of each blank.
"""

import html
import io
import re
from xml.etree import ElementTree
from zipfile import ZipFile


def moodle_pools(content):
    pools = {}
    for question in ElementTree.fromstring(content):
        if question.get("type") == "category":
            pool = pools[question.findtext("category/text")] = []
        else:
            pool.append(question)
    return pools


def moodle_blanks(question):
    """Return each blank's weight, its type, and its answers: text, tolerance, share, feedback."""
    if question.get("type") != "cloze":
        answers = [
            (
                a.findtext("text"),
                a.findtext("tolerance"),
                a.get("fraction") == "100",
                a.findtext("feedback/text"),
            )
            for a in question.findall("answer")
        ]
        return [(1, question.get("type"), answers)]
    blanks, text = [], question.findtext("questiontext/text")
    for weight, kind, body in re.findall(r"\{(\d+):([A-Z]+)(?:_V)?:(.*?)\}", text):
        answers = []
        for each in body.split("~"):
            share, answer, why = re.fullmatch(r"(=|%0%)(.+?)(?:(?<!&)#(.*))?", each).groups("")
            value, _, tolerance = answer.partition(":") if kind == "NUMERICAL" else (answer, "", "")
            answers.append((html.unescape(value), tolerance, share == "=", html.unescape(why)))
        blanks.append((int(weight), kind.lower(), answers))
    return blanks


def moodle_mark(question, response):
    """Return the share of the mark, and the feedback. The first answer that fits decides."""
    blanks, earned, said = moodle_blanks(question), 0, ""
    for (weight, kind, answers), typed in zip(blanks, response, strict=True):
        if kind == "multichoice":
            fitting = [answers[int(typed) - 1]]
        elif kind == "numerical":
            fitting = [
                a
                for a in answers
                if a[0] == "*" or abs(float(typed) - float(a[0])) <= float(a[1]) + 1e-14
            ]
        else:
            fitting = [a for a in answers if a[0].lower() == typed.lower()]
        for _, _, is_right, why in fitting[:1]:
            earned, said = earned + weight * is_right, said + why
    return earned / sum(weight for weight, _, _ in blanks), said


def canvas_quizzes(content):
    """Return the root section of each quiz that the manifest lists, without its namespace."""
    with ZipFile(io.BytesIO(content)) as archive:
        manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
        files = manifest.iterfind(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file")
        texts = [archive.read(file.get("href")).decode() for file in files]
    bare = (re.sub(' xmlns="[^"]+"', "", text, count=1) for text in texts)
    return [ElementTree.fromstring(text).find("assessment/section") for text in bare]


def canvas_choices(item):
    return [
        {label.findtext(".//mattext"): label.get("ident") for label in each.iter("response_label")}
        for each in item.iter("response_lid")
    ]


def canvas_mark(item, response):
    """Any number or word in any condition earns full marks, whatever score the condition sets."""
    kind, values = item.findtext(".//fieldentry"), [test.text for test in item.iter("varequal")]
    if kind == "numerical_question":
        ranges = zip(item.iter("vargte"), item.iter("varlte"), strict=True)
        within = any(float(a.text) <= float(response[0]) <= float(b.text) for a, b in ranges)
        return float(within or float(response[0]) in map(float, values))
    if kind == "short_answer_question":
        return float(response[0].lower() in map(str.lower, values))
    scored = [c for c in item.iter("respcondition") if c.find("setvar") is not None]
    right = {condition.findtext(".//varequal") for condition in scored}
    picked = []
    for choices, typed in zip(canvas_choices(item), response, strict=True):
        if kind == "multiple_choice_question":
            picked.append([*choices.values()][int(typed) - 1])
        else:  # a student picks the nearest value
            nearest = min(
                choices, key=lambda text: abs(float(text.removeprefix("Option")) - float(typed))
            )
            picked.append(choices[nearest])
    return sum(ident in right for ident in picked) / len(picked)
