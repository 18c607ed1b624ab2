"""The six kernels: bumps that depend only on the distance r from their centre.

A kernel is its shape divided by the volume under that shape, so that it integrates to one.
The shape is the same in every dimension, but the volume is not.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import exp, inf, lgamma, log, pi, prod

import numpy as np

from lecture_ml.core.arguments import check_choice, check_whole
from lecture_ml.core.checks import as_vector
from lecture_ml.core.types import Array, Data


@dataclass(frozen=True)
class Kernel:
    """A shape, and what is needed to find the volume under it."""

    shape: Callable[[Array], Array]  # the height, given the squared distance s = r^2
    log_moment: Callable[[int], float]  # given d, the log of the integral of shape * r^(d-1) dr
    log_shape: Callable[[Array], Array] | None = None  # only for a shape that never ends

    @property
    def reach(self) -> float:
        """The distance from which the kernel is zero."""
        return inf if self.log_shape else 1.0

    def log_volume(self, d: int) -> float:
        """The log of the volume under the shape, added up over thin spherical shells."""
        return log_sphere_area(d) + self.log_moment(d)

    def __call__(self, r: Array, d: int) -> Array:
        """K(r) in d dimensions."""
        return self.shape(r * r) * exp(-self.log_volume(d))

    def deviation(self, d: int) -> float:
        """The kernel's standard deviation along one axis."""
        return (exp(self.log_moment(d + 2) - self.log_moment(d)) / d) ** 0.5


KERNELS = {
    "gaussian": Kernel(
        shape=lambda s: np.exp(-0.5 * s),
        log_moment=lambda d: (d / 2 - 1) * log(2) + lgamma(d / 2),
        log_shape=lambda s: -0.5 * s,
    ),
    "tophat": Kernel(
        shape=lambda s: (s < 1).astype(float),
        log_moment=lambda d: -log(d),
    ),
    "epanechnikov": Kernel(
        shape=lambda s: np.maximum(1 - s, 0),
        log_moment=lambda d: log(2 / (d * (d + 2))),
    ),
    "exponential": Kernel(
        shape=lambda s: np.exp(-np.sqrt(s)),
        log_moment=lgamma,
        log_shape=lambda s: -np.sqrt(s),
    ),
    "linear": Kernel(
        shape=lambda s: np.maximum(1 - np.sqrt(s), 0),
        log_moment=lambda d: -log(d * (d + 1)),
    ),
    "cosine": Kernel(
        # cos(pi r / 2), written as a sine so that it is exactly 0 from r = 1 on.
        shape=lambda s: np.sin(pi / 2 * np.maximum(1 - np.sqrt(s), 0)),
        log_moment=lambda d: log(_cosine_moment(d)),
    ),
}


def kernel_function(u: Data, kernel: str = "gaussian", d: int = 1) -> Array:
    """Return K(‖u‖) for a list of distances u, in bandwidths, normalised for d dimensions.

    >>> kernel_function([-0.5, 0, 2], "epanechnikov").round(4).tolist()
    [0.5625, 0.75, 0.0]
    """
    check_choice("kernel", kernel, KERNELS)
    check_whole("d", d)
    return KERNELS[kernel](as_vector(np.atleast_1d(u), name="u"), d)


def log_sphere_area(d: int) -> float:
    """The log of the unit sphere's surface in d dimensions: 2, 2 pi, 4 pi, ..."""
    return log(2) + d / 2 * log(pi) - lgamma(d / 2)


def _cosine_moment(d: int) -> float:
    """Integrate the sine's power series term by term. Twelve terms give every digit."""
    return sum(
        (-1) ** j * (pi / 2) ** (2 * j + 1) / prod(range(d, d + 2 * j + 2)) for j in range(12)
    )
