"""How Python and NumPy read a tensor. Nothing here concerns gradients."""

from typing import Any, NoReturn

import numpy as np

from lecture_ml.autodiff.checks import check_one_number
from lecture_ml.autodiff.graph import Node


class Readable(Node):
    """A node that has a shape and can be printed."""

    __array_priority__ = 1000  # so that NumPy leaves `array * tensor` to the tensor

    @property
    def shape(self) -> tuple[int, ...]:
        """The length of each axis."""
        return self.data.shape

    def item(self) -> float:
        """Return the tensor's one number, as a plain float."""
        check_one_number(self.data, "item()")
        return self.data.item()

    __float__ = item

    def __bool__(self) -> bool:
        return bool(self.data)

    def __len__(self) -> int:
        return len(self.data)

    def __repr__(self) -> str:
        return f"Tensor({np.array2string(self.data, separator=', ', prefix='Tensor(')})"

    def __format__(self, style: str) -> str:
        return format(self.item(), style) if style else repr(self)

    def __array__(self, *args: Any, **options: Any) -> NoReturn:
        raise TypeError(
            "A plain array is needed here, and this is a Tensor. NumPy's functions cannot record "
            "gradients, so use the tensor's methods, such as x.exp() in place of np.exp(x). "
            "If you need no gradient, use x.data."
        )

    __array_function__ = __array__
