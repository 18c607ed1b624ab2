"""What the latest release offered still works. Its record is the one file in ``releases``."""

import inspect
import json
import pkgutil
import re
from pathlib import Path

import pytest

from lecture_ml import cli, demos, exercises
from tools.pin_release import record

ROOT = Path(__file__).parents[1]
(RELEASE,) = (json.loads(path.read_bytes()) for path in ROOT.glob("tests/releases/*.json"))
# Names that have moved since the release. CHANGELOG.md gives the step for each.
MOVED = {"lecture_ml.plots.sky:provenance": "lecture_ml.datasets.sdss:provenance"}


def offered(kind):
    return pytest.mark.parametrize(("name", "then"), RELEASE[kind].items(), ids=RELEASE[kind])


def calls(signature):
    """Three calls that a signature such as (a, b=, *, c=) allowed, as (positional, by name)."""
    positional, named, needed, by_name_only = [], [], [], False
    for part in filter(None, signature[1:-1].split(", ")):
        if part.startswith("*"):
            by_name_only = True
            continue
        (named if by_name_only else positional).append(part.rstrip("="))
        needed += [] if part.endswith("=") else [part]
    return [(positional, named), ([], positional + named), ([], needed)]


def check_calls(function, then):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for positional, named in calls(then):
        bound = inspect.Signature(parameters).bind(*positional, **{name: name for name in named})
        assert all(bound.arguments.get(name) == name for name in positional)


@pytest.mark.parametrize(
    "now", [lambda b, a=1: 0, lambda a, b: 0, lambda a, *, b=1: 0, lambda a: 0]
)
def test_a_changed_signature_is_noticed(now):
    check_calls(lambda a, b=1, c=2: 0, "(a, b=)")
    with pytest.raises((TypeError, AssertionError)):
        check_calls(now, "(a, b=)")


@offered("names")
def test_every_name_and_notebook_import_takes_its_arguments(name, then):
    name = MOVED.get(name, name)
    thing = pkgutil.resolve_name(name.replace(":", ".") if then is None else name)
    if then is not None:
        check_calls(thing, then)


@offered("flags")
def test_every_command_takes_its_flags(name, then, capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main([name, "--help"])
    assert set(then) <= set(re.findall(r"-[\w-]+", capsys.readouterr().out))


@offered("demos")
def test_every_demo_keeps_its_controls(name, then):
    assert set(then) <= set({demo.name: demo for demo in demos.all_demos()}[name].controls)


@offered("solutions")
def test_a_right_answer_stays_right(name, then):
    assert exercises.check_source(name, then).passed


def test_every_page_keeps_its_address():
    pages = re.findall(r"(?:file|root): (\S+)", (ROOT / "_toc.yml").read_text(encoding="utf-8"))
    assert set(RELEASE["pages"]) <= set(pages)


def test_the_next_release_can_be_recorded():
    now = record()
    assert now["names"]["lecture_ml:Ridge"] == "(alpha=)" and "--port" in now["flags"]["serve"]
    assert "lecture_ml.exercises.declare:coding" in now["names"]
    assert "lecture_ml.regression.ridge:Ridge" not in now["names"]
    for name, signature in now["names"].items():
        test_every_name_and_notebook_import_takes_its_arguments(name, signature)
