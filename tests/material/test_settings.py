"""The course's settings, read as YAML, and packed for a page that has no YAML library."""

import sys

import pytest

from lecture_ml.material import edition, settings


def configure(folder, withhold):
    text = f"sphinx:\n  config:\n    lecture_ml_withhold: {withhold}\n"
    (folder / "_config.yml").write_text(text, encoding="utf-8")
    return edition.using(folder)


@pytest.mark.parametrize("text", ["[8, 10]", "[08, 010]  # 5", "\n      - 8\n      - '10'"])
def test_any_list_is_read(tmp_path, text):
    with configure(tmp_path, text):
        assert settings.withheld() == [8, 10]


@pytest.mark.parametrize("text", ["8", "[8, ten]", "[8"])
def test_a_slip_is_refused_and_does_not_publish_the_solutions(tmp_path, text):
    with configure(tmp_path, text), pytest.raises(ValueError, match="_config.yml"):
        settings.withheld()


def test_the_page_needs_no_yaml(tmp_path, monkeypatch):
    with configure(tmp_path, "[5]"):
        files = settings.packed()
    (page := tmp_path / "page").mkdir()
    for name, content in files.items():
        (page / name).write_bytes(content)
    monkeypatch.chdir(page)
    monkeypatch.delenv(edition.VARIABLE, raising=False)
    monkeypatch.setitem(sys.modules, "yaml", None)
    assert settings.is_withheld("05_neighbours") and not settings.is_withheld("06_minimum_distance")
