"""No file of the package imports itself by way of others. ``lint-imports`` holds the layers."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def test_no_files_form_a_circle():
    graph = grimp.build_graph("lecture_ml", cache_dir=None)  # imports inside functions count too
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert "lecture_ml.checking.run" in imports["lecture_ml.checking.judge"]
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(" is imported by ".join(error.args[1]))
