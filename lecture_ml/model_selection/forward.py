"""Validation for rows in order of time: always train on the past, and test on the future."""

from dataclasses import KW_ONLY, dataclass

import numpy as np

from lecture_ml.core.arguments import check_whole
from lecture_ml.core.types import Data
from lecture_ml.model_selection.splitters import Splits, Splitter


@dataclass
class TimeSeriesSplit(Splitter):
    """Test on each of the last ``n_splits`` blocks of rows, after training on the rows before it.

    The rows must be in order of time, oldest first. A block has ``test_size`` rows, by default
    n // (n_splits + 1). ``gap`` rows are left out between the training rows and the block, and
    ``max_train_size`` keeps only the most recent training rows.

    >>> for train, test in TimeSeriesSplit(2).split(range(6)):
    ...     print(train, test)
    [0 1] [2 3]
    [0 1 2 3] [4 5]
    """

    n_splits: int = 5
    _: KW_ONLY
    max_train_size: int | None = None
    test_size: int | None = None
    gap: int = 0

    def _splits(self, n: int, y: Data) -> Splits:
        size = self._block_size(n)
        for start in range(n - self.n_splits * size, n, size):
            train = np.arange(start - self.gap)
            if self.max_train_size is not None:
                train = train[-self.max_train_size :]
            yield train, np.arange(start, start + size)

    def _block_size(self, n: int) -> int:
        check_whole("gap", self.gap, least=0)
        for name in ("max_train_size", "test_size"):
            if getattr(self, name) is not None:
                check_whole(f"{name}, which counts rows,", getattr(self, name))
        size = self.test_size or max(n // (self.n_splits + 1), 1)
        if self.n_splits * size + self.gap >= n:
            raise ValueError(
                f"{self.n_splits} test blocks of {size} row(s) and a gap of {self.gap} leave none "
                f"of the {n} rows to train on. Lower n_splits, test_size or gap."
            )
        return size
