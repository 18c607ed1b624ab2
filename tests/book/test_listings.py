"""The function that a chapter teaches is the package's plain function, and gives fit's answers.

Docstrings, comments and annotations may differ. The code may not. An algorithm's own tests hold
its plain function to its tuned twin on harder inputs.
"""

import ast
import inspect
import re

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import lecture_ml as ml
from lecture_ml.association import frequent_itemsets
from lecture_ml.association.plain import apriori
from lecture_ml.classification.neighbours import classify
from lecture_ml.clustering.kmeans.plain import k_means
from lecture_ml.density.kde.bumps import kde
from lecture_ml.density.mixture.plain import em
from lecture_ml.plots.source import sources
from lecture_ml.regression.boosting import boost
from lecture_ml.regression.linear import least_squares
from lecture_ml.regression.neighbours import estimate
from tests.chapters.cells import BOOK, definitions

TAUGHT = [
    ("05_neighbours", ml.KNeighborsClassifier, "distance classify"),
    ("07_svm", ml.SVC, "climb"),
    ("08_trees", ml.DecisionTreeClassifier, "gini gain best_split grow classify"),
    ("13_regression", ml.LinearRegression, "least_squares"),
    ("14_kmeans", ml.KMeans, "k_means"),
    ("15_hierarchies", ml.AgglomerativeClustering, "merge_heights"),
    ("15_hierarchies", ml.DBSCAN, "dbscan"),
    ("16_kde", ml.KernelDensity, "gaussian kde"),
    ("17_mixtures", ml.GaussianMixture, "gaussian em"),
    ("18_association", frequent_itemsets, "column apriori"),
    ("21_logistic", ml.LogisticRegression, "sigmoid gradient_step fit_logistic"),
    ("22_regularisation", ml.Ridge, "ridge"),
    ("22_regularisation", ml.Lasso, "lasso"),
    ("23_boosting", ml.GradientBoostingRegressor, "boost"),
    ("24_pca", ml.PCA, "principal_components"),
]
MODELS = [cls for cls in vars(ml).values() if inspect.isclass(cls) and hasattr(cls, "fit")]


class Bare(ast.NodeTransformer):
    """Takes away docstrings and annotations, and reads 1.0 as 1."""

    def visit_FunctionDef(self, node):
        node.returns = None
        if ast.get_docstring(node):
            del node.body[0]
        return self.generic_visit(node)

    def visit_arg(self, node):
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node):
        return ast.Assign([node.target], self.visit(node.value), lineno=node.lineno)

    def visit_Constant(self, node):
        whole = isinstance(node.value, float) and node.value.is_integer()
        return ast.Constant(int(node.value)) if whole else node


@pytest.mark.parametrize(("slug", "model", "names"), TAUGHT)
def test_the_chapter_s_listing_is_the_package_s(slug, model, names):
    shown = ast.parse("\n".join(sources(model)[0].values()))
    package = {node.name: node for node in shown.body if isinstance(node, ast.FunctionDef)}
    chapter = definitions(slug)
    for name in names.split():
        assert ast.unparse(Bare().visit(chapter[name])) == ast.unparse(Bare().visit(package[name]))


@pytest.mark.parametrize("cls", MODELS)
def test_a_model_s_docstring_opens_by_pointing_to_a_chapter_that_uses_it(cls):
    found = re.search(r"See chapter (\d+)\.$", cls.__doc__.splitlines()[0])
    assert found, "Begin with the method's name in words, and then: See chapter N."
    pages = [page.read_text("utf-8") for page in BOOK.glob(f"*/{int(found[1]):02}_*.ipynb")]
    if not pages:
        pytest.skip(f"The book has no chapter {found[1]}.")
    assert any(cls.__name__ in page for page in pages)


@pytest.fixture(params=range(3))
def table(request):
    rng = np.random.default_rng(request.param)
    X = rng.normal(size=(60, 2)) + 3 * rng.integers(2, size=(60, 1))
    return X, X @ [1, -2] + rng.normal(size=60), rng.normal(1.5, 2, size=(20, 2))


def test_neighbours(table):
    X, y, queries = table
    classes = np.digitize(y, [-2, 0])
    said = ml.KNeighborsClassifier(4).fit(X, classes).predict(queries)
    assert_array_equal(said, [classify(X, classes, query, 4) for query in queries])
    said = ml.KNeighborsRegressor(4).fit(X, y).predict(queries)
    assert_allclose(said, [estimate(X, y, query, 4) for query in queries])


def test_least_squares(table):
    X, y, _ = table
    model = ml.LinearRegression().fit(X, y)
    assert_allclose([*model.coef_, model.intercept_], least_squares(X, y))


def test_boosting(table):
    X, y, queries = table
    model = ml.GradientBoostingRegressor(n_estimators=8, learning_rate=0.5, max_depth=2).fit(X, y)
    assert_allclose(model.predict(queries), boost(X, y, queries, rounds=8, rate=0.5, depth=2))


def test_k_means_and_em(table):
    X = table[0]
    assert_allclose(ml.KMeans(3, init=X[:3], tol=0).fit(X).cluster_centers_, k_means(X, X[:3])[0])
    model = ml.GaussianMixture(2, means_init=[[0, 0], [3, 3]]).fit(X)
    weights, means, Sigmas = em(X, [[0, 0], [3, 3]], model.n_iter_)
    assert_allclose(model.weights_, weights)
    assert_allclose(model.means_, means)
    assert_allclose(model.covariances_, Sigmas)


def test_kernel_density(table):
    x, queries = table[0][:, :1], table[2][:, :1]
    logs = ml.KernelDensity(0.4).fit(x).score_samples(queries)
    assert_allclose(np.exp(logs), [kde(query, x, 0.4) for query in queries[:, 0]])


def test_apriori():
    rng = np.random.default_rng(0)
    baskets = [[item for item in "abcdef" if rng.random() < 0.6] for _ in range(40)]
    plain = {frozenset(S): support for S, support in apriori(baskets, 0.125).items()}
    assert plain == frequent_itemsets(baskets, 0.125)
