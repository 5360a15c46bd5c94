"""The chance of each ending from every node of a graph, with the best reply at each decision.

Rounds repeat, so the graph has loops. Its strongly connected components are solved in layers from
the endings back, each as a system of linear equations, with policy iteration for its decisions.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array, identity
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import splu

from counterplay.analysis.solver.graph import ENDINGS, START, Graph
from counterplay.analysis.solver.transitions import DRAW
from counterplay.errors import SolverError

Numbers = NDArray[np.float64]
Nodes = NDArray[Any]

BETTER = 1e-12
"""A reply must gain this much to replace another, or rounding could flip it for ever."""
_MOST_IMPROVEMENTS = 1000


class Values:
    """`chances[node, ending]`. The best replies are written into the graph."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._layers = _layers(graph)
        self.chances: Numbers = np.zeros((len(graph), ENDINGS))
        for nodes in self._layers:
            _Layer(graph, nodes).settle(self.chances)

    def visits(self) -> Numbers:
        """How often a fight comes to each node, on average."""
        visits = np.zeros(len(self._graph))
        visits[START] = 1.0
        for nodes in reversed(self._layers):
            _Layer(self._graph, nodes).pass_on(visits)
        return visits


def _ranges(firsts: Nodes, counts: Nodes) -> Nodes:
    """`range(first, first + count)` for each pair, one after another."""
    ranges: Nodes = np.repeat(firsts - np.cumsum(counts) + counts, counts) + np.arange(counts.sum())
    return ranges


def _layers(graph: Graph) -> list[Nodes]:
    """Sorted nodes, whose edges lead only to earlier layers or into their own component."""
    counts, size = np.asarray(graph.counts), len(graph)
    written = np.argsort(np.asarray(graph.firsts), kind="stable").astype(np.int32)
    sources, targets = np.repeat(written, counts[written]), np.asarray(graph.targets)
    number, components = connected_components(_links(sources, targets, size), connection="strong")
    sources, targets = components[sources], components[targets]
    leaving = sources != targets
    depths = np.zeros(number, np.int32)
    for depth, ready in enumerate(
        _in_dependency_order(_links(targets[leaving], sources[leaving], number))
    ):
        depths[ready] = depth
    order = np.argsort(depths[components], kind="stable")
    bounds = [0, *np.cumsum(np.bincount(depths[components]))]
    return [order[start:stop] for start, stop in pairwise(bounds)]


def _links(sources: Nodes, targets: Nodes, size: int) -> Any:
    return csr_array((np.ones(len(sources), bool), (sources, targets)), shape=(size, size))


def _in_dependency_order(needed_by: Any) -> Iterator[Nodes]:
    """The nodes that depend on nothing, then those that depend only on these, and so on."""
    waiting = np.bincount(needed_by.indices, minlength=needed_by.shape[0])
    ready = np.flatnonzero(waiting == 0)
    while len(ready):
        yield ready
        freed, times = np.unique(needed_by[ready].indices, return_counts=True)
        waiting[freed] -= times
        ready = freed[waiting[freed] == 0]


class _Layer:
    """Its edges are listed row by row, where a row is a node's place among `nodes`."""

    def __init__(self, graph: Graph, nodes: Nodes) -> None:
        self._nodes, self._size = nodes, len(nodes)
        counts = np.asarray(graph.counts)[nodes]
        self._all_chances = np.asarray(graph.chances)
        self._edges = _ranges(np.asarray(graph.firsts)[nodes], counts)
        self._rows = np.repeat(np.arange(self._size), counts)
        self._targets = np.asarray(graph.targets)[self._edges]
        self._choosers = np.asarray(graph.choosers)[nodes][self._rows]
        self._columns = np.searchsorted(nodes, self._targets).clip(max=self._size - 1)
        self._inside = nodes[self._columns] == self._targets

    def settle(self, values: Numbers) -> None:
        """The second side finds its best reply before the first improves on its own play."""
        for _ in range(_MOST_IMPROVEMENTS):
            values[self._nodes] = self._evaluated(values)
            if not (self._improve(1, values) or self._improve(0, values)):
                return
        raise SolverError("The two sides' best play never settles. Try --best for one of them.")

    def pass_on(self, visits: Numbers) -> None:
        chances, endless = self._live_edges()
        here = visits[self._nodes] = ~endless * self._solved(chances, visits[self._nodes], "T")
        out = ~self._inside
        np.add.at(visits, self._targets[out], (chances * here[self._rows])[out])

    def _evaluated(self, values: Numbers) -> Numbers:
        chances, endless = self._live_edges()
        leaving = (chances * ~self._inside)[:, None] * values[self._targets]
        sums = [np.bincount(self._rows, each, self._size) for each in leaving.T]
        direct = np.stack(sums, 1).astype(np.float64)
        endings = np.flatnonzero(self._nodes < ENDINGS)
        direct[endings, self._nodes[endings]] = 1.0
        direct[endless, DRAW] = 1.0
        return self._solved(chances, direct, "N")

    def _live_edges(self) -> tuple[Numbers, NDArray[np.bool_]]:
        """The edges' chances, and the rows in loops with no way out, whose edges count for 0."""
        chances = self._all_chances[self._edges]
        endless = np.zeros(self._size, bool)
        loops = self._inside & (chances > 0)
        if loops.any():
            links = _links(self._rows[loops], self._columns[loops], self._size)
            components = connected_components(links, connection="strong")[1]
            source = components[self._rows]
            stays = self._inside & (source == components[self._columns])
            closed = np.setdiff1d(source[loops], source[~stays & (chances > 0)])
            endless = np.isin(components, closed)
        return chances * ~endless[self._rows], endless

    def _solved(self, chances: Numbers, direct: Numbers, transposed: str) -> Numbers:
        loops = self._inside & (chances > 0)
        if not loops.any():
            return direct
        places = self._rows[loops], self._columns[loops]
        again = csc_array((chances[loops], places), shape=(self._size, self._size))
        solved: Numbers = splu(identity(self._size, format="csc") - again).solve(direct, transposed)
        return solved

    def _improve(self, side: int, values: Numbers) -> bool:
        """Switch to better replies, and return True if there were any."""
        own = self._choosers == side
        if not own.any():
            return False
        rows, edges, worth = self._rows[own], self._edges[own], values[self._targets[own], side]
        taken = np.flatnonzero(self._all_chances[edges])
        # Within each row the best comes first, and of equals the earliest.
        best = np.lexsort((-worth, rows))[np.flatnonzero(np.diff(rows, prepend=-1))]
        better = worth[best] > worth[taken] + BETTER
        self._all_chances[edges[taken[better]]] = 0.0
        self._all_chances[edges[best[better]]] = 1.0
        return bool(better.any())
