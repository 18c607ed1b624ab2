"""Pictures of shopping baskets, and of Apriori's search through their itemsets."""

from collections.abc import Collection, Sequence
from itertools import combinations
from math import comb

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from lecture_ml.association import Level
from lecture_ml.plots.style import BLUE, INK, ORANGE

# For each fate of an itemset: its marker, its fill and its edge.
_FATES = {
    "frequent": ("o", "#BBDDF2", BLUE),
    "counted, too rare": ("s", "#F8D9C0", ORANGE),
    "not counted": ("o", "white", "#DDDDDD"),
}


def basket_grid(ax: Axes, baskets: Sequence[Collection[str]], items: Sequence[str]) -> None:
    """Draw a row for each basket and a column for each item, with a dot where it was bought."""
    rows, columns = np.argwhere([[item in basket for item in items] for basket in baskets]).T
    ax.scatter(columns, rows, s=260, color=BLUE, zorder=3)
    ax.set_xticks(range(len(items)), items)
    ax.set_yticks(range(len(baskets)), [f"basket {i + 1}" for i in range(len(baskets))])
    ax.set(xlim=(-0.5, len(items) - 0.5), ylim=(len(baskets) - 0.5, -0.5))
    ax.grid(color="#DDDDDD")
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0, labeltop=True, labelbottom=False)


def shares(ax: Axes, groups: dict[str, Sequence[Collection[str]]], item: str) -> None:
    """Draw a bar for each group of baskets, in tiles, of which those with the item are filled."""
    for row, baskets in enumerate(groups.values()):
        n, hits = len(baskets), sum(item in basket for basket in baskets)
        fills = [BLUE] * hits + ["white"] * (n - hits)
        ax.barh([row] * n, 1 / n, 0.6, np.arange(n) / n, color=fills, edgecolor=INK)
        ax.text(1.03, row, f"{hits} of {n}", va="center")
    ax.set_yticks(range(len(groups)), list(groups))
    ax.set_xticks([0, 0.5, 1])
    ax.set(xlabel=f"share with {item}", xlim=(0, 1.35), ylim=(len(groups) - 0.5, -0.5))


def lattice(ax: Axes, items: Sequence[str], levels: Sequence[Level]) -> None:
    """Draw every itemset of a few items, by its initials, and what these levels made of it."""
    sizes = range(1, len(items) + 1)
    places = {
        frozenset(itemset): (i - (comb(len(items), size) - 1) / 2, size)
        for size in sizes
        for i, itemset in enumerate(combinations(items, size))
    }
    counts = {frozenset(s): count for level in levels for s, count in level.counts.items()}
    frequent = {frozenset(s) for level in levels for s in level.frequent}
    links = [(places[a], places[b]) for a in places for b in places if a < b and len(b - a) == 1]
    ax.add_collection(LineCollection(links, colors="#DDDDDD", linewidths=0.8, zorder=0))
    members = (frequent, counts.keys() - frequent, places.keys() - counts)
    for (fate, (marker, fill, edge)), itemsets in zip(_FATES.items(), members):
        x, y = np.reshape([places[itemset] for itemset in itemsets], (-1, 2)).T
        ax.scatter(x, y, s=1400, c=fill, marker=marker, edgecolors=edge, label=fate)
    for itemset, place in places.items():
        text = "".join(item[0].upper() for item in items if item in itemset)
        text += f"\n{counts[itemset]}" if itemset in counts else ""
        colour = INK if itemset in counts else "#666666"
        size = 12 if len(itemset) < 4 else 11  # to stay inside the marker
        ax.text(*place, text, ha="center", va="center", size=size, color=colour)
    reach = max(x for x, _ in places.values()) + 0.5
    ax.set_xticks([])
    ax.set_yticks(sizes)
    ax.set(xlim=(-reach, reach), ylim=(len(items) + 0.5, 0.5), ylabel="items in the set")
    ax.spines[:].set_visible(False)
