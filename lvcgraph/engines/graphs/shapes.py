"""Tests that look at more of a graph than the nodes of a match."""

from itertools import combinations

from lvcgraph.engines.graphs.graph import Graph
from lvcgraph.grs.meaning import edges_test


def has_path(graph: Graph, source: int, target: int) -> bool:
    """Upwards, since a node has fewer heads than dependents."""
    seen, waiting = {target}, [target]
    while waiting and source not in seen:
        heads = {edge[0] for edge in graph.incoming[waiting.pop()]} - seen
        seen |= heads
        waiting += heads
    return source in seen


def has_structure(graph: Graph, structure: str) -> bool:
    edges = [edge[:2] for edge in graph.edges() if "enhanced" not in dict(edge[2])]
    if structure == "projective":
        arcs = [tuple(map(graph.positions.get, ends)) for ends in edges]
        pairs = combinations([arc for arc in arcs if None not in arc], 2)
        crosses = edges_test("><")
        return not any(crosses(*one, *other) for one, other in pairs)
    import networkx as nx  # Slow to import, and few rules come this far.

    basic = nx.MultiDiGraph()
    basic.add_nodes_from(graph.nodes)
    basic.add_edges_from(edges)
    if structure == "cyclic":
        return not nx.is_directed_acyclic_graph(basic)
    is_shaped = nx.is_arborescence if structure == "tree" else nx.is_branching
    return not basic or is_shaped(basic)
