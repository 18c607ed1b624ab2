"""Carry a value, such as a table or a fitted model, from one process to another.

A parcel is a pickle, and a pickle can call whatever it names. So a student's parcel may name only
the classes of data and of models, and even then it is opened only inside a sandbox.
"""

import io
import pickle
import re
import zlib
from base64 import b64decode, b64encode
from typing import Any

import numpy as np

_LIBRARIES = re.compile(
    r"(builtins|collections|datetime|decimal|fractions|zoneinfo|pytz"
    r"|numpy|scipy|pandas|pyarrow|sklearn|_loss|lecture_ml)(\.(?!__main__|tests)\w+)*"
)
_CLASSES = re.compile(
    r"builtins\.(bool|int|float|complex|str|bytearray|object|list|tuple|dict|set|frozenset"
    r"|slice|range)|collections\.(Counter|OrderedDict|defaultdict|deque)"
    r"|datetime\.\w+|decimal\.Decimal|fractions\.Fraction"
    r"|numpy\.(ndarray|dtype|bool|str_|object_|(u?int|float|complex)\d+|(ma|random)\..*)"
    r"|pandas\.(DataFrame|Series|Categorical|Time\w+|Period|Interval|\w*(Index|Dtype)"
    r"|(arrays|_libs\.(tslibs|interval)|core\.(frame|series|indexes|arrays|dtypes|internals))\..*)"
    r"|scipy\.(sparse|interpolate)\..*|_loss\.\w+|sklearn\.(?!datasets|externals|utils\.(?!_bunch)).*"
    r"|lecture_ml\.(association|autodiff|classification|clustering|decomposition|density|metrics"
    r"|model_selection|neural|preprocessing|regression|text|trees)\..*"
)
_FUNCTIONS = re.compile(  # those with which the libraries rebuild their own objects, and scores
    r"(numpy|pandas|pyarrow|sklearn|_loss)[\w.]*\.(_(ma)?reconstruct|scalar|_frombuffer|newObj"
    r"|_new_\w*Index|\w*unpickle\w*|__\w+_ctor|_restore_array|py_buffer|type_for_alias|NA)"
    r"|builtins\.Ellipsis"
    r"|sklearn\.(metrics|feature_selection)\.[\w.]+\.(\w+_(score|error|loss|regression|classif)|chi2)"
)


def packed(value: Any) -> str:
    """Return the value as text."""
    return b64encode(zlib.compress(pickle.dumps(value, protocol=4), level=1)).decode()


def unpacked_from_the_marker(parcel: str) -> Any:
    """Return a value that the marker packed."""
    return pickle.loads(zlib.decompress(b64decode(parcel)))


def unpacked(parcel: str) -> Any:
    """Return a value that a student's process packed, or raise an error if it needs other code.

    >>> unpacked(packed({"X": np.arange(2)}))
    {'X': array([0, 1])}
    """
    return _DataOnly(io.BytesIO(zlib.decompress(b64decode(parcel)))).load()


class _DataOnly(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if _LIBRARIES.fullmatch(module) and name.isidentifier():
            found = super().find_class(module, name)
            home = f"{getattr(found, '__module__', module)}.{name}"  # and not where it is imported
            allowed = _CLASSES if isinstance(found, type) else _FUNCTIONS
            if isinstance(found, np.ufunc) or allowed.fullmatch(home):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is neither data nor a library's model.")
