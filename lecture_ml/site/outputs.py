"""Turn two kinds of notebook output into parts of a page: a demo's mark, and a figure."""

import json
from base64 import b64decode
from typing import Any

from docutils import nodes
from myst_nb.core.render import MimeData, MimeRenderPlugin

from lecture_ml.demos.catalogue import MIME_TYPE
from lecture_ml.plots.figures import FIGURE_TYPE


class DemoMark(nodes.General, nodes.Element):
    """The place of a demo, until its frames are drawn."""


class FigureMark(nodes.General, nodes.Element):
    """A figure: its ``name``, its ``alt``, and WebP ``pictures`` for a desk and perhaps a phone."""


class Outputs(MimeRenderPlugin):
    """Found by MyST-NB through the entry point in ``pyproject.toml``."""

    mime_priority_overrides = (("*", MIME_TYPE, 1), ("*", FIGURE_TYPE, 2))

    @staticmethod
    def handle_mime(renderer: Any, data: MimeData, inline: bool) -> list[nodes.Element] | None:
        """Return the output's nodes, or None to leave it to MyST-NB."""
        if data.mime_type == MIME_TYPE:
            return [DemoMark(name=data.content)]
        if data.mime_type == FIGURE_TYPE:
            about = json.loads(data.content)
            return [FigureMark(**about | {"pictures": [b64decode(p) for p in about["pictures"]]})]
        return None
