"""Pin the draws of new kinds of problem: ``python -m tools.pin_problems SLUG...``

A pin that exists is never rewritten. A released kind that must change gets a new name.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path

from lecture_ml.problems import Problem
from lecture_ml.problems.catalogue import chapter_problems
from lecture_ml.problems.writing import written

PINS = Path(__file__).parents[1] / "tests/chapters"


def digest(problem: Problem) -> str:
    """Sum up the numbers and keys of a hundred draws. The wording is left free to improve."""
    draws = map(problem.draw, [*range(99), "a seed in words"])
    texts = [json.dumps(d.numbers, default=str) + written(d.key, 6) for d in draws]
    return sha256(repr((problem.tolerance, texts)).encode()).hexdigest()[:16]


if __name__ == "__main__":
    for slug in sys.argv[1:]:
        path = PINS / f"ch{slug}/draws.json"
        old = json.loads(path.read_bytes()) if path.exists() else {}
        new = {problem.name: digest(problem) for problem in chapter_problems(slug)}
        path.write_text(json.dumps(new | old, indent=2) + "\n", encoding="utf-8")
