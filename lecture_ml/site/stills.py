"""Read from a demo on a finished page the frames that stand for it on paper."""

import json
from itertools import product
from typing import Any


def stills_of(demo: Any) -> dict[str, Any]:
    """Return the ``frames`` to print, and whether they are narrow enough to stand ``abreast``."""
    data = json.loads(demo.script.string)
    labels = [label.get_text() for label in demo.select(".lml-control label")]
    settings = list(product(*data["texts"]))
    frames = [
        {
            "file": data["url"] + data["frames"][number][2 if data["abreast"] else 0],
            "caption": data["frames"][number][1],
            "settings": list(zip(labels, settings[number])),
        }
        for number in data["printed"]
    ]
    return {"frames": frames, "abreast": data["abreast"]}
