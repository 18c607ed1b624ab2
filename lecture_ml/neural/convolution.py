"""Layers for images, which have the shape (images, channels, height, width)."""

import numpy as np

from lecture_ml.autodiff import Tensor, image_patches, max_pool2d
from lecture_ml.core.arguments import check_whole
from lecture_ml.core.types import Data, Seed
from lecture_ml.neural.module import Module, as_input, check_sizes, random_weights


class Conv2d(Module):
    """Slide ``out_channels`` filters over the images, one pixel at a time, with no padding.

    ``weight`` has the shape (out_channels, in_channels, kernel_size, kernel_size). Each output is
    the sum of one filter's weights times the pixels under it, plus that filter's bias.

    >>> Conv2d(1, 8, 5)(np.zeros((2, 1, 28, 28))).shape
    (2, 8, 24, 24)
    """

    def __init__(
        self, in_channels: int, out_channels: int, kernel_size: int, *, random_state: Seed = None
    ) -> None:
        check_whole("kernel_size", kernel_size)
        area = kernel_size**2
        check_sizes(in_channels=in_channels, out_channels=out_channels, area=area)
        shape = out_channels, in_channels, kernel_size, kernel_size
        self.weight = random_weights(shape, 1 / (in_channels * area), random_state)
        self.bias = Tensor(np.zeros(out_channels, np.float32))

    def forward(self, x: Data) -> Tensor:
        x = as_input(x, self.weight)
        out_channels, in_channels, size, _ = self.weight.shape
        patches = image_patches(x, size)
        if x.shape[1] != in_channels:
            raise ValueError(
                f"This Conv2d layer has in_channels = {in_channels}, but its input has "
                f"{x.shape[1]}. The input's shape is {x.shape}, which is read as (images, "
                "channels, height, width)."
            )
        n, pixels, rows, columns = patches.shape
        filters = self.weight.reshape(out_channels, pixels)  # a row for each filter
        sums = filters @ patches.reshape(n, pixels, rows * columns) + self.bias.reshape(-1, 1)
        return sums.reshape(n, out_channels, rows, columns)


class MaxPool2d(Module):
    """Shrink each channel, by keeping the largest number in each block of this size."""

    def __init__(self, kernel_size: int) -> None:
        check_whole("kernel_size", kernel_size)
        self.kernel_size = kernel_size

    def forward(self, x: Data) -> Tensor:
        return max_pool2d(x, self.kernel_size)


class Flatten(Module):
    """Write all the numbers of each example in one row, ready for a ``Linear`` layer."""

    def forward(self, x: Data) -> Data:
        x = x if isinstance(x, Tensor) else np.asarray(x)  # plain pixels need no gradient
        return x.reshape(len(x), -1)
