"""Put each demo on its page: frames drawn beforehand, and controls that choose among them."""

import inspect
import json
import multiprocessing
import os
import shutil
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import nullcontext
from pathlib import Path

import numpy as np
from docutils import nodes
from jinja2 import Environment
from sphinx.application import Sphinx

from lecture_ml import demos
from lecture_ml.demos.widgets import STEP_MS
from lecture_ml.material import edition
from lecture_ml.site.frames import INDEX, draw_frames
from lecture_ml.site.freshness import cache_folder, fingerprint, own_digest
from lecture_ml.site.outputs import DemoMark
from lecture_ml.site.pictures import picture_html, save


def setup(app: Sphinx) -> None:
    """Start on a page's frames as soon as it is read, while the next notebook runs."""
    studio = Studio()
    app.add_node(DemoMark)
    app.connect("doctree-read", _note_demos)
    app.connect("doctree-read", studio.start)
    app.connect("doctree-resolved", studio.place)
    app.connect("build-finished", lambda *_: studio.pool.shutdown(cancel_futures=True))
    app.add_js_file("lecture_ml/demo.js", loading_method="defer")
    app.add_css_file("lecture_ml/demo.css")


class Studio:
    """Draws frames in other processes, and keeps them from one build to the next."""

    def __init__(self) -> None:
        workers = min(4, os.cpu_count() or 1)
        self.pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))
        self.jobs: dict[str, tuple[Path, Future[None]]] = {}

    def start(self, app: Sphinx, doctree: nodes.document) -> None:
        """Order the frames of every demo on the page."""
        for name in {mark["name"] for mark in doctree.findall(DemoMark)} - self.jobs.keys():
            own_file = Path(inspect.getfile(demos.get(name).draw)).read_bytes()
            drawing = b"".join(Path(inspect.getfile(f)).read_bytes() for f in (draw_frames, save))
            unrelated = ("site/", "cli/", "exercises/", "problems/", "chapters/")
            key = fingerprint(without=unrelated, plus=own_file + drawing + own_digest(""))
            folder = cache_folder(app, f"frames/{name}", key)
            self.jobs[name] = folder, self.pool.submit(_draw, name, folder)

    def place(self, app: Sphinx, doctree: nodes.document, docname: str) -> None:
        """Wait for the page's frames, copy them into the site, and replace each mark."""
        self.start(app, doctree)
        for mark in list(doctree.findall(DemoMark)):
            name = mark["name"]
            folder, job = self.jobs[name]
            if isinstance(fault := job.exception(), edition.DeclarationError):
                self.pool.shutdown(cancel_futures=True)
                raise SystemExit(str(fault))
            job.result()
            target = Path(app.outdir, "_demos", name)
            shutil.rmtree(target, ignore_errors=True)
            shutil.copytree(folder, target, ignore=shutil.ignore_patterns(INDEX))
            url = "../" * docname.count("/") + f"_demos/{name}/"
            mark.replace_self(nodes.raw("", _markup(name, folder, url), format="html"))


def _note_demos(app: Sphinx, doctree: nodes.document) -> None:
    app.env.metadata[app.env.docname]["demos"] = [m["name"] for m in doctree.findall(DemoMark)]


def _draw(name: str, folder: Path) -> None:
    code = demos.get(name).draw.__code__
    path = Path(code.co_filename)
    with edition.blaming(path, code.co_firstlineno) if path in edition.files() else nullcontext():
        draw_frames(name, folder)


def _markup(name: str, folder: Path, url: str) -> str:
    demo = demos.get(name)
    frames = json.loads((folder / INDEX).read_text(encoding="utf-8"))
    controls = list(demo.inputs.values())
    starts = [control.values.index(control.start) for control in controls]
    file, caption, *phone = frames[np.ravel_multi_index(starts, [len(c.values) for c in controls])]
    template = Path(__file__).with_name("demo.html").read_text(encoding="utf-8")
    return (
        Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
        .from_string(template)
        .render(
            demo=demo,
            controls=[(type(c).__name__, c, start) for c, start in zip(controls, starts)],
            data={"url": url, "frames": frames, "texts": [c.texts for c in controls]},
            picture=picture_html(folder, url, demo.alt, file, *phone),
            caption=caption,
            step_ms=STEP_MS,
        )
    )
