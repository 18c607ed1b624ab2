"""k-means. The algorithm is in ``plain``; ``online`` is its other form."""

from lecture_ml.clustering.kmeans.model import KMeans

__all__ = ["KMeans"]
