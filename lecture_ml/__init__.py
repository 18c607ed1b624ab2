"""Machine learning from scratch in NumPy, under scikit-learn's names.

>>> from lecture_ml import KNeighborsClassifier
>>> from lecture_ml.datasets import load_insects
>>> insects = load_insects()
>>> KNeighborsClassifier(3).fit(insects.X, insects.y).predict([[5.1, 7.0]]).tolist()
['katydid']
"""

from lecture_ml.classification.boosting import GradientBoostingClassifier
from lecture_ml.classification.dummy import DummyClassifier
from lecture_ml.classification.fisher import FisherDiscriminant
from lecture_ml.classification.forest import RandomForestClassifier
from lecture_ml.classification.logistic import LogisticRegression
from lecture_ml.classification.minimum_distance import MinimumDistanceClassifier
from lecture_ml.classification.mixture import GaussianMixtureClassifier
from lecture_ml.classification.mlp import MLPClassifier
from lecture_ml.classification.multiclass import OneVsRestClassifier, PiecewiseLinearClassifier
from lecture_ml.classification.multinomial import MultinomialNB
from lecture_ml.classification.naive_bayes import GaussianNB
from lecture_ml.classification.neighbours import KNeighborsClassifier
from lecture_ml.classification.perceptron import Perceptron
from lecture_ml.classification.svm import SVC
from lecture_ml.classification.tree import DecisionTreeClassifier
from lecture_ml.clustering.agglomerative import AgglomerativeClustering
from lecture_ml.clustering.dbscan import DBSCAN
from lecture_ml.clustering.kmeans import KMeans
from lecture_ml.core.errors import ConvergenceWarning, NotFittedError
from lecture_ml.core.signatures import explain_unknown_arguments
from lecture_ml.decomposition.pca import PCA
from lecture_ml.density.histogram import HistogramDensity
from lecture_ml.density.kde import KernelDensity
from lecture_ml.density.mixture import GaussianMixture
from lecture_ml.preprocessing.imputing import SimpleImputer
from lecture_ml.preprocessing.lags import lag_features
from lecture_ml.preprocessing.pipeline import make_pipeline
from lecture_ml.preprocessing.polynomial import PolynomialFeatures
from lecture_ml.preprocessing.scaling import StandardScaler
from lecture_ml.regression.boosting import GradientBoostingRegressor
from lecture_ml.regression.dummy import DummyRegressor
from lecture_ml.regression.forest import RandomForestRegressor
from lecture_ml.regression.lasso import Lasso
from lecture_ml.regression.linear import LinearRegression
from lecture_ml.regression.neighbours import KNeighborsRegressor
from lecture_ml.regression.ridge import Ridge
from lecture_ml.regression.tree import DecisionTreeRegressor
from lecture_ml.text import CountVectorizer, TfidfVectorizer

__all__ = [
    "AgglomerativeClustering",
    "ConvergenceWarning",
    "CountVectorizer",
    "DBSCAN",
    "DecisionTreeClassifier",
    "DecisionTreeRegressor",
    "DummyClassifier",
    "DummyRegressor",
    "FisherDiscriminant",
    "GaussianMixture",
    "GaussianMixtureClassifier",
    "GaussianNB",
    "GradientBoostingClassifier",
    "GradientBoostingRegressor",
    "HistogramDensity",
    "KMeans",
    "KNeighborsClassifier",
    "KNeighborsRegressor",
    "KernelDensity",
    "Lasso",
    "LinearRegression",
    "LogisticRegression",
    "MLPClassifier",
    "MinimumDistanceClassifier",
    "MultinomialNB",
    "NotFittedError",
    "OneVsRestClassifier",
    "PCA",
    "Perceptron",
    "PiecewiseLinearClassifier",
    "PolynomialFeatures",
    "RandomForestClassifier",
    "RandomForestRegressor",
    "Ridge",
    "SVC",
    "SimpleImputer",
    "StandardScaler",
    "TfidfVectorizer",
    "lag_features",
    "make_pipeline",
]

explain_unknown_arguments(__name__)
