"""Made-up submissions and exports, in the layouts that docs/reference/platforms.md lists."""

import csv
import io
import json
from zipfile import ZipFile

HAND, ERROR = "insect_neighbours = [7, 5, 1]", "twelve_row_error = 1 / 6"

CANVAS = (
    "\ufeffStudent,ID,SIS Login ID,Section,Week 4 (76),Week 5 (77),Current Score\r\n"
    "    Points Possible,,,,5.00,14.00,(read only)\r\n"
    '"A, Student",101,login1,"A, ""late""\r\ngroup",3.00,,60.00\r\n'
    '"B, Stüdent",102,login2,A,EX,,\r\n'
    '"A, Student",103,login3,A,,,\r\n'
)
MOODLE = (
    '\ufeffID,"Vollständiger Name",E-Mail-Adresse,Status,Bewertung,Bestwertung,Geändert,Feedback\n'
    'Teilnehmer/in501,"Student A",a@example.org,Abgegeben,,"10,00",-,"Gut, weiter so"\n'
    'Teilnehmer/in502,"Stüdent B",b@example.org,Abgegeben,,"10,00",-,\n'
)
BLACKBOARD = (
    '"Last Name"\t"First Name"\t"Username"\t"Total [Total Pts: up to 10 Score] |1"\t'
    '"Week_5 [Total Pts: 10 Score] |12345"\r\n'
    '"A"\t"Student"\t"s_a"\t""\t"Needs Grading"\r\n"B"\t"Stüdent"\t"login2"\t""\t""\r\n'
)
BRIGHTSPACE = (
    "OrgDefinedId,Last Name,First Name,Week 5 Points Grade <Numeric MaxPoints:10 Weight:5>,"
    "End-of-Line Indicator\n#007,A,Student,,#\n#008,B,Stüdent,,#\n"
)


def notebook(*cells):
    """A cell is its source, or its source and the number that Jupyter showed beside it."""
    pairs = [(cell, None) if isinstance(cell, str) else cell for cell in cells]
    stored = [{"cell_type": "code", "source": text, "execution_count": n} for text, n in pairs]
    return json.dumps({"cells": stored, "nbformat": 4})


def zipped(files):
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def lay(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}
