"""Show an assignment that the page cannot check: its tasks, and how to open its notebook."""

from typing import Any

Notebook = dict[str, Any]
ELSEWHERE = """\
**On this page you can only read the tasks.** They need libraries that the page does not have. To do
them, download the notebook with the button at the top of this page, and open it in Jupyter or
Colab. If there is a Binder button, it opens the notebook with nothing to install."""
FOR_THE_NOTEBOOK = ("setup", "starter", "working", "written", "check")  # the cells' roles


def for_reading(notebook: Notebook) -> Notebook:
    """Return the notebook with its text alone."""
    cells = []
    for cell in notebook["cells"]:
        role = cell["metadata"]["lecture_ml"]["role"]
        if role == "instructions":
            cells.append(cell | {"source": f"{ELSEWHERE}\n\n{''.join(cell['source'])}"})
        elif role not in FOR_THE_NOTEBOOK:
            cells.append(cell)
    metadata = notebook["metadata"] | {"mystnb": {"execution_mode": "off"}}
    return notebook | {"cells": cells, "metadata": metadata}
