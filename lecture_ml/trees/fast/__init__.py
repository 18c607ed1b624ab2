"""Tuned twins of the plain tree algorithms, which give the same trees."""

from lecture_ml.trees.fast.bagging import average, grow_forest
from lecture_ml.trees.fast.growing import grow, tree_fitter
from lecture_ml.trees.fast.walking import apply

__all__ = ["apply", "average", "grow", "grow_forest", "tree_fitter"]
