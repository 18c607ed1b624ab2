"""A small computational graph, and its backward pass, one arrow at a time."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes

from lecture_ml.autodiff.graph import Node, inputs_first
from lecture_ml.plots.style import GREY, INK, ORANGE

# A node's formula, such as "m = wx", leads to the node and to its place (x, y) in the picture.
Boxes = Mapping[str, tuple[Node, tuple[float, float]]]
DARK_ORANGE = "#A84300"  # for text, which needs more contrast than a line does


class Arrow(NamedTuple):
    """One step of the backward pass, from an operation's result to one of its inputs."""

    result: Node
    input: Node
    derivative: float  # the local derivative
    part: float  # what this arrow adds to the input's gradient


def arrows(last: Node) -> list[Arrow]:
    """List the arrows in the order in which ``last.backward()``, already called, followed them."""
    return [
        Arrow(node, x, float(rule(np.ones(()))), float(rule(node.grad)))
        for node in reversed(inputs_first(last))
        for x, rule in node.inputs
    ]


def graph(ax: Axes, boxes: Boxes, steps: int | None = None) -> None:
    """Draw each node with its value. The last box is the result.

    With ``steps``, also draw that many steps of the backward pass: the local derivative on each
    arrow that has been followed, and under each box its gradient so far.
    """
    nodes = [node for node, _ in boxes.values()]
    centred: dict[str, Any] = {"ha": "center", "va": "center", "size": 12}
    drawn = {}
    for formula, (node, place) in boxes.items():
        box = {"boxstyle": "round,pad=0.35", "facecolor": "#EEEEEE" if node.inputs else "white"}
        drawn[node] = ax.text(*place, f"${formula}$\n{signed(node.data)}", bbox=box, **centred)
    forwards = {
        (x, node): _join(ax, drawn[x], drawn[node], color=GREY)
        for node in nodes
        for x, _ in node.inputs
    }

    if steps is not None:
        gradients = {nodes[-1]: 1.0}
        for number, arrow in enumerate(arrows(nodes[-1])[:steps], start=1):
            gradients[arrow.input] = gradients.get(arrow.input, 0) + arrow.part
            start, end = drawn[arrow.result], drawn[arrow.input]
            if number == steps:
                forwards[arrow.input, arrow.result].remove()
                _join(ax, start, end, color=ORANGE, linewidth=3)
            x, y = np.average([start.get_position(), end.get_position()], 0, _nearer(start, end))
            ground = {"facecolor": "white", "linewidth": 0, "pad": 1}
            ax.text(
                x, y, f"×{signed(arrow.derivative)}", bbox=ground, color=INK, zorder=5, **centred
            )
        for node, gradient in gradients.items():
            below: dict[str, Any] = {
                "textcoords": "offset points",
                "color": DARK_ORANGE,
                "weight": "bold",
            }
            ax.annotate(signed(gradient), drawn[node].get_position(), (0, -30), **below, **centred)

    xs, ys = zip(*(place for _, place in boxes.values()))
    ax.set(xlim=(min(xs) - 0.25, max(xs) + 0.35), ylim=(min(ys) - 0.55, max(ys) + 0.35))
    ax.set_axis_off()


def signed(number: Any) -> str:
    """Write a number with a proper minus sign."""
    return f"{float(number):g}".replace("-", "\N{MINUS SIGN}")


def _nearer(start: Any, end: Any) -> list[float]:
    """A steep arrow may cross another at its middle, so its label stands to one side."""
    return [2, 1] if abs(start.get_position()[1] - end.get_position()[1]) > 1 else [1, 1]


def _join(ax: Axes, start: Any, end: Any, **look: Any) -> Any:
    ends = {"patchA": start.get_bbox_patch(), "patchB": end.get_bbox_patch()}
    line = {"arrowstyle": "-|>", "linewidth": 1.4, "mutation_scale": 15, **ends, **look}
    return ax.annotate("", end.get_position(), start.get_position(), arrowprops=line)
