import numpy as np

from lecture_ml.autodiff import Tensor
from tests.problems.draws import draws


def test_chain_backwards():
    for key, n in draws("chain_backwards"):
        w, b = Tensor(n["w"]), Tensor(n["b"])
        ((w * n["x"] + b - n["y"]) ** 2).backward()
        assert key == [w.grad, b.grad]


def test_paths_added():
    for key, n in draws("paths_added"):
        a = Tensor(n["a"])
        ((a + n["b"]) * (a * n["c"])).backward()
        assert key == a.grad


def test_batch_gradients():
    for key, n in draws("batch_gradients"):
        w, b = Tensor([[1, 1]]), Tensor([0, 0])
        ((np.c_[n["x"]] @ w + b) * n["G"]).sum().backward()
        assert key == [w.grad[0, 0], b.grad[0]]
