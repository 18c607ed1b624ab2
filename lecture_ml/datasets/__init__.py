"""Teaching tables, real data and simulated data. Tables come as a :class:`Dataset`."""

from lecture_ml.core.signatures import explain_unknown_arguments
from lecture_ml.datasets.bundled import (
    load_athletes,
    load_breast_cancer,
    load_cars,
    load_concrete,
    load_credit,
    load_digits,
    load_groceries,
    load_iris,
    load_meats,
    load_mortgages,
    load_old_faithful,
    load_penguins,
    load_photograph,
    load_wine,
)
from lecture_ml.datasets.dataset import Dataset
from lecture_ml.datasets.files import data_path
from lecture_ml.datasets.generators import (
    make_blobs,
    make_circles,
    make_moons,
    make_rugby_and_ballet,
)
from lecture_ml.datasets.lectures import (
    load_five_baskets,
    load_insects,
    load_pigeon_problem,
    load_twelve_rows,
)
from lecture_ml.datasets.sdss import fetch_sdss, load_sdss
from lecture_ml.datasets.series import load_chicago, load_co2
from lecture_ml.datasets.table import read_table
from lecture_ml.datasets.texts import load_austen, load_sms_spam

__all__ = [
    "Dataset",
    "data_path",
    "fetch_sdss",
    "load_athletes",
    "load_austen",
    "load_breast_cancer",
    "load_cars",
    "load_chicago",
    "load_co2",
    "load_concrete",
    "load_credit",
    "load_digits",
    "load_five_baskets",
    "load_groceries",
    "load_insects",
    "load_iris",
    "load_meats",
    "load_mortgages",
    "load_old_faithful",
    "load_penguins",
    "load_photograph",
    "load_pigeon_problem",
    "load_sdss",
    "load_sms_spam",
    "load_twelve_rows",
    "load_wine",
    "make_blobs",
    "make_circles",
    "make_moons",
    "make_rugby_and_ballet",
    "read_table",
]

explain_unknown_arguments(__name__)
