"""Point sources from the Sloan Digital Sky Survey. Only ``fetch_sdss`` uses the network."""

import hashlib
import os
from pathlib import Path
from textwrap import fill

import numpy as np

from lecture_ml.core.arguments import check_choice
from lecture_ml.datasets.dataset import Dataset
from lecture_ml.datasets.sdss_simulation import simulate_labelled, simulate_unlabelled

ADDRESS = (
    "https://raw.githubusercontent.com/cran/astrodatR/"
    "c8a27459b3c2c8718d7b23ca03b01fa9f778b7a1/data/"
)
FILES = {"labelled": "SDSS_ptsrc_train.tab.gz", "unlabelled": "SDSS_ptsrc_test.tab.gz"}
SHA256 = {
    "labelled": "97f380e00a1eb44a2d52af0186a6196c29ef566f44e4455c1cb75f8db3c83ba2",
    "unlabelled": "04a01a5f04930e09404b116ac58c48db7c00c7688907db23ee726bdf0024877a",
}
COLOURS = ("u-g", "g-r", "r-i", "i-z")
CLASSES = ("quasar", "star", "white dwarf")
CREDIT = (
    "Sloan Digital Sky Survey (York et al. 2000), extracted by Feigelson and Babu (2012) "
    "and published in the R package astrodatR (GPL)."
)
SIMULATED_CREDIT = "Simulated data, modelled on the Sloan Digital Sky Survey (York et al. 2000)."
SIMULATED_NOTE = (
    "These sources are simulated: no telescope saw them. "
    "To get the real ones, run `lecture-ml fetch-sdss` in a terminal and load them again."
)


def load_sdss(part: str = "labelled", *, simulated: bool = False) -> Dataset:
    """Four colours of 9,000 ``"labelled"`` point sources, or of 12,884 ``"unlabelled"`` ones.

    The classes are quasar, star and white dwarf. The rows come as published: sorted by class,
    with duplicates and failed measurements left in. Until ``lecture-ml fetch-sdss`` has been run,
    the result is a simulated sample with the same sizes and flaws, and ``simulated`` is True.
    Pass ``simulated=True`` to get that sample on every machine, with or without the files.

    >>> load_sdss().X.shape, load_sdss("unlabelled").X.shape
    ((9000, 4), (12884, 4))
    """
    check_choice("part", part, FILES)
    if real := not simulated and real_files_present():
        table = np.loadtxt(data_folder() / FILES[part], skiprows=1)
    else:
        table = simulate_labelled() if part == "labelled" else simulate_unlabelled()
    X = np.ascontiguousarray(table[:, :4])
    y = np.array(CLASSES)[table[:, 4].astype(int) - 1] if part == "labelled" else None
    if real:
        return Dataset(X, y, COLOURS, CREDIT)
    return Dataset(X, y, COLOURS, SIMULATED_CREDIT, simulated=True, notes=(SIMULATED_NOTE,))


def real_files_present() -> bool:
    """Say whether ``load_sdss`` gives the real data. A damaged file raises a ValueError.

    It takes both files, so that real and simulated sources never meet in one analysis.
    """
    paths = {part: data_folder() / name for part, name in FILES.items()}
    for part, path in paths.items():
        if path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() != SHA256[part]:
            raise ValueError(
                f"{path} is not the published file: its SHA-256 checksum differs. "
                "Run `lecture-ml fetch-sdss` to replace it, or delete it to use simulated data."
            )
    return all(path.is_file() for path in paths.values())


def data_folder() -> Path:
    """Return the folder that ``LECTURE_ML_DATA`` names, or else the user's cache."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache") / "lecture-ml"
    return Path(os.environ.get("LECTURE_ML_DATA") or cache).expanduser()


def fetch_sdss(address: str = ADDRESS, *, timeout: float = 30) -> Path:
    """Download the two files from the folder at ``address``, and return where they now are.

    A sound file is not downloaded twice, and a download is kept only if its checksum is right.
    ``timeout`` is how many seconds to wait for a silent server.
    """
    import pooch
    import requests

    folder, download = data_folder(), pooch.HTTPDownloader(timeout=timeout)
    for part, name in FILES.items():
        url = f"{address.rstrip('/')}/{name}"
        try:
            pooch.retrieve(url, f"sha256:{SHA256[part]}", name, folder, downloader=download)
        except requests.RequestException as error:
            raise OSError(
                f"Could not download {url}: {_cause(error)}. Nothing of it was kept. "
                "Try again later; until then the course uses simulated data."
            ) from error
        except ValueError as error:
            raise ValueError(
                f"What came from {url} is not the published file: its SHA-256 checksum differs, "
                "so it was not kept. If your network has a sign-in page, sign in and try again."
            ) from error
        except OSError as error:
            raise OSError(
                f"Could not save {name} in {folder}: {error.strerror or error}. "
                "Set LECTURE_ML_DATA to a folder that you can write to."
            ) from error
    return folder


def _cause(error: Exception) -> str:
    import requests

    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"the server answered {error.response.status_code} {error.response.reason}"
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return "the connection was cut part of the way through"
    if isinstance(error, ValueError):
        return "that is not a web address"
    return "the server did not answer, or could not be reached"


def provenance(sources: Dataset) -> str:
    """Return the notice for the top of a page: real or simulated, and how to get the real ones."""
    if sources.simulated:
        return (
            "SIMULATED DATA: no telescope saw the sources on this page.\n"
            "For the real ones, run `lecture-ml fetch-sdss` in a terminal,\n"
            "then run this notebook again."
        )
    return fill(f"REAL DATA: {sources.credit}", 68)
