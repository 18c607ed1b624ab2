"""Two operations on images, which have the shape (images, channels, height, width)."""

from functools import reduce

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lecture_ml.autodiff.checks import check_images
from lecture_ml.autodiff.tensor import Tensor, value
from lecture_ml.core.arguments import check_whole
from lecture_ml.core.types import Array, Data


def image_patches(images: Data, size: int) -> Data:
    """Cut out every square of size x size pixels, so that a convolution is one matrix product.

    The result has the shape (images, channels * size * size, rows, columns), and
    ``result[n, :, i, j]`` is the patch of image n whose top left corner is at row i and column j.
    A plain array gives a plain array, so that no time is spent on a gradient for the pixels.

    >>> image_patches(np.arange(9).reshape(1, 1, 3, 3), 2)[0, :, 0, 1]
    array([1, 2, 4, 5])
    """
    x = np.asarray(value(images))
    check_whole("size", size)
    check_images(x.shape, size)
    rows, columns = x.shape[2] - size + 1, x.shape[3] - size + 1
    windows = sliding_window_view(x, (rows, columns), axis=(2, 3))
    patches = windows.reshape(len(x), x.shape[1] * size * size, rows, columns)

    def rule(g: Array) -> Array:  # a pixel is in many patches, and gets the sum of their gradients
        g, gradient = g.reshape(windows.shape), np.zeros_like(x)
        for i, j in np.ndindex(size, size):
            gradient[:, :, i : i + rows, j : j + columns] += g[:, :, i, j]
        return gradient

    return Tensor.record(patches, (images, rule)) if isinstance(images, Tensor) else patches


def max_pool2d(images: Data, size: int) -> Tensor:
    """Keep the largest number in each block of size x size. Incomplete blocks are left out.

    The gradient goes to the number that was kept, or to the first of several equal ones.

    >>> max_pool2d(Tensor([[[[1, 5, 0, 2], [3, 4, 1, 1]]]]), 2)
    Tensor([[[[5., 2.]]]])
    """
    x = np.asarray(value(images))
    check_whole("size", size)
    check_images(x.shape, size)
    height, width = x.shape[2] // size * size, x.shape[3] // size * size
    # Each of these picks the pixel at one place (i, j) out of every block.
    places = [np.s_[:, :, i:height:size, j:width:size] for i, j in np.ndindex(size, size)]
    largest = reduce(np.maximum, (x[place] for place in places))

    def rule(g: Array) -> Array:
        gradient = np.zeros_like(x)
        for place in places:
            part = g * (x[place] == largest)
            gradient[place] = part
            g = g - part  # so that a later, equal pixel gets nothing
        return gradient

    return Tensor.record(largest, (images, rule))
