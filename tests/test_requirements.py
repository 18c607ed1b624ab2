"""pyproject.toml declares what is imported, and nothing that is not used."""

import ast
import json
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
OURS = {"lecture_ml", "tests", "tools", "benchmarks"}
# These are run as programs, or loaded by name as plug-ins.
NEVER_IMPORTED = {
    *("ipykernel", "jupyterlab", "jupyter-book"),
    *("sphinx-book-theme", "sphinx-mathjax-offline", "sphinx-revealjs"),
    *("hatchling", "import-linter", "mypy", "nbval", "pytest-xdist", "ruff"),
}
# From pip-freeze.txt in Google's repository googlecolab/backend-info.
COLAB = {
    "beautifulsoup4": "4.13.5",
    "contourpy": "1.4.0",
    "ipykernel": "6.17.1",
    "ipython": "7.34.0",
    "ipywidgets": "7.7.1",
    "matplotlib": "3.10.0",
    "numpy": "2.1.3",
    "openpyxl": "3.1.5",
    "pandas": "2.2.3",
    "pillow": "11.3.0",
    "pooch": "1.9.0",
    "pygments": "2.21.0",
    "pyyaml": "6.0.3",
    "requests": "2.32.4",
    "scikit-learn": "1.6.1",
    "tqdm": "4.67.3",
    "traitlets": "5.7.1",
}


def declared(*extras):
    """What installing these extras asks for, by name."""
    needs = {}
    for line in PROJECT["dependencies"] + [line for extra in extras for line in EXTRAS[extra]]:
        need = Requirement(line)
        if need.name == PROJECT["name"]:
            needs |= declared(*need.extras)
        else:
            needs[canonicalize_name(need.name)] = need
    return needs


def code_of(path):
    if path.suffix == ".py":
        return path.read_bytes()
    cells = json.loads(path.read_bytes())["cells"]
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")


@cache
def imported(folder):
    """The distributions that the files in a folder import, each with one file that does."""
    found = {}
    for path in [*ROOT.glob(f"{folder}/**/*.py"), *ROOT.glob(f"{folder}/**/*.ipynb")]:
        for node in ast.walk(ast.parse(code_of(path))):
            if isinstance(node, ast.Import):
                found |= {alias.name.partition(".")[0]: path for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                found[node.module.partition(".")[0]] = path
    others = found.keys() - sys.stdlib_module_names - OURS
    return {canonicalize_name(owners().get(name, [name])[0]): found[name] for name in others}


owners = cache(packages_distributions)
PARTS = sorted(path.parent.name for path in ROOT.glob("lecture_ml/*/__init__.py"))
NEEDS = {
    **{f"lecture_ml/{part}": "notebook" for part in PARTS},
    "lecture_ml/marking": "book",
    "lecture_ml/papers": "book",
    "lecture_ml/site": "pdf",
    "book": "notebook",
    "tools": "test",
    "tests": "test",
    "benchmarks": "benchmark",
}


@pytest.mark.parametrize(("folder", "extra"), NEEDS.items())
def test_what_a_folder_imports_is_declared_in_its_extra(folder, extra):
    needs = declared(extra)
    assert not {name: path for name, path in imported(folder).items() if name not in needs}


def test_whatever_is_declared_is_used():
    used = {name for folder in NEEDS for name in imported(folder)}
    assert declared(*EXTRAS).keys() - used - NEVER_IMPORTED == set()


def test_the_notebook_extra_changes_none_of_colab_s_packages():
    for name, need in declared("notebook").items():
        assert COLAB[name] in need.specifier, name
