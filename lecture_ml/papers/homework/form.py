"""The form of a problem's answer, which is all that a homework notebook can check."""

from functools import cache
from typing import Any

from lecture_ml.problems import Problem

# Each notebook carries this text, so that it runs where the package is not installed.
CHECKER = '''\
def check_form(name, item, many=False, length=None, ordered=False):
    """Say whether an answer has the right form. It cannot tell whether the answer is right."""
    answer = globals().get(name, ...)
    answer = answer.tolist() if hasattr(answer, "tolist") else answer
    is_list = isinstance(answer, (list, tuple, set, range))
    items = list(answer) if is_list else [answer]
    kinds = {"number": Real, "word": str, "number or word": (Real, str)}[item]
    if answer is ...:
        print(f"○ Not answered. Put your answer after `{name} =`, and run that cell.")
    elif is_list and many is False:
        print(f"✗ Give one {item}, not several. Decimals take a point, as in 2.5.")
    elif (many and not is_list) or (ordered and isinstance(answer, set)):
        print("✗ Give a list: square brackets, with commas between the items.")
    elif length and len(items) != length:
        print(f"✗ Give {length} items, not {len(items)}. Decimals take a point, as in 2.5.")
    elif not all(isinstance(each, kinds) for each in items):
        print(f"✗ Expected a {item}. Words go in quotes, and numbers do not.")
    else:
        print(f"✓ {answer} has the right form. Whether it is right is marked after you hand in.")'''


def check_call(kind: Problem, key: Any) -> str:
    """Return the cell that checks the form. It says only what holds for every draw of the kind."""
    keys = [*_public_keys(kind), key]
    lists = [each for each in keys if isinstance(each, list | tuple | set)]
    items = [item for each in keys for item in (each if each in lists else [each])]
    words = {"word" if isinstance(item, str) else "number" for item in items}
    arguments = [f'"{kind.name}"', f'"{" or ".join(sorted(words))}"']
    if lists:
        arguments.append(f"many={len(lists) == len(keys) or None}")
    if len(lists) == len(keys) and len(set(map(len, lists))) == 1:
        arguments.append(f"length={len(key)}")
    if lists and not any(isinstance(each, set) for each in lists):
        arguments.append("ordered=True")
    return f"check_form({', '.join(arguments)})"


@cache
def _public_keys(kind: Problem) -> list[Any]:
    return [kind.draw(seed).key for seed in range(40)]
