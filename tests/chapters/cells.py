"""Take code from a chapter without running the whole of it."""

import ast
from pathlib import Path

import nbformat
import numpy as np

from lecture_ml import plots

BOOK = Path(__file__).parents[2] / "book"


def code_cells(slug):
    (path,) = BOOK.glob(f"*/{slug}.ipynb")
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]


def definitions(slug):
    """The syntax tree of each function that the chapter defines, by name."""
    code = ast.parse("\n".join(code_cells(slug)))
    return {node.name: node for node in code.body if isinstance(node, ast.FunctionDef)}


def listing(slug, name):
    """Return a function that the chapter defines."""
    variables = {"np": np}
    exec(compile(ast.Module(list(definitions(slug).values()), []), slug, "exec"), variables)
    return variables[name]


def run(slug, *marks, **names):
    """Run the chapter's cells that hold one of the marks, and return their variables."""
    names |= {"np": np, "plots": plots}
    for source in code_cells(slug):
        if any(mark in source for mark in marks):
            exec(source, names)
    return names
