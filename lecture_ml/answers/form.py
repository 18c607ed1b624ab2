"""The form of an answer: what a reader of typed text needs to know, without the key itself."""

from dataclasses import asdict, dataclass
from typing import Any

from lecture_ml.answers.key import Key


@dataclass(frozen=True)
class Form:
    """What to expect. ``typed.py`` and ``typed.js`` both read by it."""

    sorts: tuple[str, ...] = ("number",)  # see _sort; the last stands for any further item
    many: bool = False  # whether the answer is a list
    length: int | None = None  # of a list, unless finding that out is part of the problem
    any_order: bool = False
    phrases: bool = False  # an item may have a space in it, so only commas separate items
    whole: bool = False  # a list of free length holds whole numbers, so 4,2 is two of them
    large: bool = False  # a number may reach the hundreds, so 1,250 has two meanings
    in_percent: bool = False  # the question asks for a percentage, so 17% is 17 and not 0.17

    @classmethod
    def of(cls, key: Key) -> "Form":
        """Return the form that the right answer and the known mistakes share.

        >>> Form.of(Key([0.5, 2])).wanted
        'Type 2 numbers, separated by spaces or commas.'
        """
        answers = [_items(key.value), *(_items(value) for value, _ in key.mistakes)]
        items = [item for answer in answers for item in answer]
        numbers = [item for item in items if not isinstance(item, str)]
        # If the right answer is that there are none, a mistake shows what an item is like.
        model = next(filter(None, answers), [0])
        many, any_order = isinstance(key.value, list | tuple | set), isinstance(key.value, set)
        fixed = many and not any_order and len(set(map(len, answers))) == 1
        return cls(
            sorts=_sorts(model),
            many=many,
            length=len(answers[0]) if fixed else None,
            any_order=any_order,
            phrases=any(" " in str(item) for item in items),
            whole=many and not fixed and not any(isinstance(n, float) for n in numbers),
            large=any(abs(number) >= 100 for number in numbers),
            in_percent=key.in_percent,
        )

    @property
    def wanted(self) -> str:
        """What to type, in words that give nothing of the answer away."""
        if not self.many:
            example = ", such as 12, −0.5 or 2/3" if self.sorts[0] == "number" else ""
            return f"Type one {self.sorts[0]}{example}."
        noun = f"{self.sorts[0]}s" if len(set(self.sorts)) == 1 else "items"
        order = " in any order" if self.any_order else ""
        return f"Type {self.length or 'the'} {noun}{order}, separated by spaces or commas."

    def for_script(self) -> dict[str, Any]:
        """Return the form as ``readAnswer`` in ``typed.js`` takes it."""
        return asdict(self) | {"wanted": self.wanted}


def _items(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple | set) else [value]


def _sorts(items: list[Any]) -> tuple[str, ...]:
    """Leave out repeats at the end, which would tell how many items the answer has."""
    sorts = [_sort(item) for item in items]
    while len(sorts) > 1 and sorts[-1] == sorts[-2]:
        sorts.pop()
    return tuple(sorts)


def _sort(item: Any) -> str:
    """A code is text with no letter in it, such as "011"."""
    if not isinstance(item, str):
        return "number"
    return "word" if any(map(str.isalpha, item)) else "code"
