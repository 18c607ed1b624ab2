"""The live demos' work in Python."""

import json

import numpy as np
import pytest

from lecture_ml.datasets import load_digits
from lecture_ml.site.browser.live import EXAMPLES, strokes_of
from lecture_ml.site.browser.worker import digit, respond


def ask(job, **request):
    return json.loads(respond(job, json.dumps(request)), parse_constant=pytest.fail)


def size_and_centre(image):
    inked = [np.flatnonzero(image.max(axis=axis) > 0) for axis in (0, 1)]
    centre = [np.average(axis, weights=image) for axis in np.indices(image.shape)]
    return max(np.ptp(each) + 1 for each in inked), *centre


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_small_digit_in_a_corner_is_read_by_both_networks(name):
    strokes = [(0.3 * np.array(stroke)).tolist() for stroke in strokes_of(name)]
    chances = ask("digit", strokes=strokes, centred=True)["chances"]
    assert np.argmax(chances, axis=1).tolist() == [int(name)] * 2


def test_a_drawing_has_the_size_the_centre_and_the_ink_of_a_training_image():
    real = load_digits().X[::10].reshape(-1, 28, 28) / 255
    usual = np.median([size_and_centre(image) for image in real], axis=0)
    least, most = np.quantile(real.sum(axis=(1, 2)), [0.02, 0.98])
    for name in EXAMPLES:
        image = digit.as_in_mnist(strokes_of(name))
        assert size_and_centre(image) == pytest.approx(usual, abs=0.6)
        assert least < image.sum() < most


@pytest.mark.parametrize("centred", [True, False])
@pytest.mark.parametrize("strokes", [[[[0, 0]]], [[[0, 1], [1, 1]]], [[[1, 1], [1, 1]], [[0, 0]]]])
def test_a_dot_or_a_line_on_the_edge_still_gets_an_answer(strokes, centred):
    chances = ask("digit", strokes=strokes, centred=centred)["chances"]
    assert np.sum(chances, axis=1) == pytest.approx([1, 1], abs=1e-4)


def test_the_words_and_the_prior_add_up():
    reply = ask("spam", message="Claim your zzyzx prize")
    known = [value for _, value in reply["words"] if value is not None]
    assert len(known) == 3 and reply["logOdds"] == pytest.approx(reply["prior"] + sum(known))
    assert ask("spam", message="")["words"] == []


def test_the_transformer_continues_or_says_why_not():
    reply = ask("continuation", prompt="said Eliz", temperature=0, seed=0)
    assert reply["text"].startswith("abeth") and reply["chances"][0][0] == "a"
    assert "empty" in ask("continuation", prompt="", temperature=0, seed=0)["refusal"]
    assert "猫" in ask("continuation", prompt="猫", temperature=0, seed=0)["refusal"]
