"""Inside a job's process: draw every frame of some demos, each demo into its own folder."""

import json
import traceback
from contextlib import nullcontext
from itertools import product
from pathlib import Path
from typing import Any

from lecture_ml import demos
from lecture_ml.demos.declaration import Demo
from lecture_ml.demos.stage import Stage
from lecture_ml.material import edition
from lecture_ml.plots.figures import legend_entries, webp
from lecture_ml.plots.narrow import WIDTHS
from lecture_ml.site.pictures import save
from lecture_ml.site.work import reads
from lecture_ml.site.work.telling import for_paper, thumbnail

INDEX = "frames.json"
FAULT, REPORT = "fault.txt", "read.json"  # a job ends by writing one of them


def draw_all(folders: list[Path], reports: Path, course: Path) -> None:
    """Draw the demo after which each folder is named."""
    try:
        for folder in folders:
            code = demos.get(folder.name).draw.__code__
            path = Path(code.co_filename)
            is_own = path in edition.files()
            with edition.blaming(path, code.co_firstlineno) if is_own else nullcontext():
                draw_frames(demos.get(folder.name), folder)
        reads.report(str(reports / REPORT), str(course))
    except edition.DeclarationError as fault:
        (reports / FAULT).write_text(str(fault), encoding="utf-8")
    except Exception:
        (reports / FAULT).write_text(traceback.format_exc(), encoding="utf-8")


def draw_frames(demo: Demo, folder: Path) -> None:
    """Write a picture for each combination of values, and an index of them.

    The index lists [file, caption, file for a phone], the last control varying fastest, and says
    which frames to print. A demo whose labels would collide on a phone has no files for one.
    """
    frames = [dict(zip(demo.controls, values)) for values in product(*demo.controls.values())]
    stage, index, legends, looks, allowed = demo.stage(), [], [], [], 0
    for values in frames:
        caption, picture = stage.set(values), stage.picture()
        index.append([save(webp(picture, quality=70), folder), caption])
        legends.append(sum(7 + len(label) for label in legend_entries(stage.figure)))
        looks.append(thumbnail(picture))
        allowed = max(allowed, stage.clashes())
    fullest = frames[legends.index(max(legends))]  # whose legend will need the most lines
    narrow, shape = _for_phone(demo, frames, fullest, allowed)
    for entry, content in zip(index, narrow):
        entry.append(save(content, folder))
    # The frames drawn for a phone can be read side by side, unless their panels are stacked.
    abreast = bool(narrow) and shape < 1.3
    printed = for_paper(demo, looks, most=6 if abreast else 4)
    text = json.dumps({"frames": index, "printed": printed, "abreast": abreast})
    (folder / INDEX).write_text(text, encoding="utf-8")


def _for_phone(
    demo: Demo, frames: list[dict[str, Any]], first: dict[str, Any], allowed: int
) -> tuple[list[bytes], float]:
    """Return the narrow pictures, and their height divided by their width."""
    for width in WIDTHS:
        stage, pictures = Stage(demo.draw, demo.layout, first, width), []
        for values in frames:
            stage.set(values)
            picture = stage.picture()
            if stage.clashes() > allowed:
                break
            pictures.append(webp(picture, quality=50))  # a phone's pixels are tiny
        else:
            return pictures, picture.height / picture.width
    return [], 0.0
