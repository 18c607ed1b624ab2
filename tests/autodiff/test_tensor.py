"""How a tensor behaves at the edges, and what it says to a beginner."""

import numpy as np
import pytest

from lecture_ml.autodiff import Tensor, cross_entropy, image_patches, max_pool2d, softmax


def test_a_graph_may_be_thousands_of_steps_deep():
    x = y = Tensor(1.0)
    for _ in range(10_000):
        y = (y + y) * 0.50005  # there are 2 ** 10,000 paths back to x
    y.backward()
    assert x.grad == pytest.approx(1.0001**10_000)


def test_a_second_backward_pass_adds_the_same_gradient_again():
    x = Tensor(3.0)
    loss = (x * x) * 2
    loss.backward()
    loss.backward()
    assert x.grad == 24


def test_a_tensor_shares_neither_its_data_nor_its_gradient():
    array = np.ones(2)
    a, b = Tensor(array), Tensor(array)
    (a + b).sum().backward()
    a.data -= 1
    a.grad *= 0
    assert array.tolist() == b.data.tolist() == b.grad.tolist() == [1, 1]


def test_whole_numbers_become_floats_and_32_bits_stay_32():
    assert (Tensor([1, 2]) ** -1).data.tolist() == [1, 0.5]
    x = Tensor(np.ones((2, 3), np.float32))
    loss = cross_entropy(softmax((1 - x / 2) ** 2).sigmoid(), [0, 1]) + x.mean()
    loss.backward()
    assert loss.data.dtype == x.grad.dtype == np.float32


def test_huge_scores_do_not_overflow():
    scores = Tensor([[1000.0, -1000.0]])
    loss = cross_entropy(scores, [1])
    loss.backward()
    assert (loss.item(), scores.grad.tolist()) == (2000, [[1, -1]])
    assert softmax(scores).data.tolist() == scores.sigmoid().data.tolist() == [[1, 0]]


def test_corners_and_ties():
    x = Tensor(0.0)
    (x.relu() + x**0 + x**2).backward()
    image = Tensor(np.ones((1, 1, 2, 2)))
    max_pool2d(image, 2).backward()
    assert x.grad == 0 and image.grad.ravel().tolist() == [1, 0, 0, 0]


def test_a_tensor_of_one_number_can_be_formatted_and_tested():
    assert f"{Tensor(2) / 3:.2f} {Tensor(2)}" == "0.67 Tensor(2.)"
    assert float(Tensor([2])) == 2 and not Tensor([0])


@pytest.mark.parametrize(
    "slip, words",
    [
        (lambda: Tensor([1, 2]).backward(), r"\.sum\(\) or \.mean\(\)"),
        (lambda: Tensor(["1", "2"]), "real numbers"),
        (lambda: Tensor([1, None]), "real numbers"),
        (lambda: Tensor([[1, 2], [3]]), "same length"),
        (lambda: np.exp(Tensor(1)), r"x\.exp\(\)"),
        (lambda: np.sum(Tensor([1, 2])), r"x\.exp\(\)"),
        (lambda: Tensor(2) ** Tensor(2), "plain number"),
        (lambda: Tensor(np.ones((2, 3))) @ np.ones((2, 3)), "3 columns, but the right one has 2"),
        (lambda: Tensor([1, 2]) @ 3, r"use \*"),
        (lambda: cross_entropy(Tensor([[1, 2]]), [2]), "from 0 to 1"),
        (lambda: cross_entropy(Tensor([[1, 2]]), [-1]), "from 0 to 1"),
        (lambda: cross_entropy(Tensor([[1, 2]]), ["cat"]), "'cat'"),
        (lambda: cross_entropy(Tensor([[1, 2]]), [[0, 1]]), "one class for each row"),
        (lambda: image_patches(np.ones((5, 784)), 3), "reshape"),
        (lambda: max_pool2d(np.ones((1, 1, 2, 2)), 3), "does not fit"),
    ],
)
def test_a_slip_is_explained(slip, words):
    with pytest.raises((TypeError, ValueError), match=words):
        slip()
