import numpy as np
import pytest
from scipy.special import logit

from lecture_ml.classification.network import Network
from tests.problems.draws import draws, parts_of


def test_forward_by_hand():
    for key, n in draws("forward_by_hand"):
        layers = [np.array(n["hidden"], float).T, np.array([n["last"]], float).T]
        network = Network([layer[:2] for layer in layers], [layer[2] for layer in layers])
        assert key == network.forward(np.array([n["x"]], float))[-1].item()


def test_one_gradient_step():
    for key, n in draws("one_gradient_step"):
        w, b = float(n["w"]), float(-n["w"] * n["x"])
        neuron = Network([np.array([[w]])], [np.array([b])])
        _, (for_w,), (for_b,) = neuron.backpropagate(
            np.array([[n["x"]]], float), np.array([n["y"]])
        )
        assert key == pytest.approx([w - n["rate"] * for_w.item(), b - n["rate"] * for_b.item()])


def test_backward_by_hand():
    for key, n in draws("backward_by_hand"):
        weights = [np.array([[n["a"] / n["x"]]]), np.array([[n["v"]]], float)]
        biases = [np.zeros(1), np.array([logit(n["p"]) - n["v"] * n["a"]])]
        x, y = np.array([[n["x"]]], float), np.array([n["y"]])
        _, (for_w, for_v), _ = Network(weights, biases).backpropagate(x, y)
        assert key == pytest.approx([for_v.item(), for_w.item()])


def test_advice_from_losses():
    for draw, (epoch, advice), why, _ in parts_of("advice_from_losses"):
        (epochs, validation), (_, training) = (
            np.transpose(line) for line in draw.worked.setting[1].lines.values()
        )
        assert epoch == epochs[validation.argmin()] and np.diff(np.sort(validation))[0] > 0.05
        assert advice == (3 if any(np.diff(training) > 0) else 2 if epoch == epochs[-1] else 1)
        assert ["fit noise", "still falling", "jump over"][advice - 1] in why
