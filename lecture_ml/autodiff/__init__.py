"""Automatic differentiation: write a calculation with tensors, and ``backward`` finds its gradient.

>>> w = Tensor([1.0, 2.0, 3.0])
>>> (w * w).sum().backward()
>>> w.grad
array([2., 4., 6.])
"""

from lecture_ml.autodiff.images import image_patches, max_pool2d
from lecture_ml.autodiff.probabilities import cross_entropy, softmax
from lecture_ml.autodiff.tensor import Tensor

__all__ = ["Tensor", "cross_entropy", "image_patches", "max_pool2d", "softmax"]
