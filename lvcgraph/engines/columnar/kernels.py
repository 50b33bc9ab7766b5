"""The loops that NumPy cannot express. Adjacency is `(offsets, edges)`, from `group_by`."""

import numpy as np

from lvcgraph.util.arrays import Ints, Mask, sort_rows
from lvcgraph.util.kernels import inlined, kernel


@kernel
def between(edges: Ints, source: Ints, target: Ints, source_ok: Mask, target_ok: Mask) -> Ints:
    found, filled = np.empty(len(edges) + 1, np.int32), np.uint64(0)
    for item in range(len(edges)):
        found[filled] = edge = np.uint32(edges[item])
        filled += np.uint64(source_ok[np.uint32(source[edge])] & target_ok[np.uint32(target[edge])])
    return found[:filled]


@kernel
def degrees(nodes: Ints, offsets: Ints) -> Ints:
    found = np.empty(len(nodes), np.int32)
    for item in range(len(nodes)):
        found[item] = offsets[nodes[item] + 1] - offsets[nodes[item]]
    return found


@kernel
def follow(
    nodes: Ints,
    adjacency: tuple[Ints, Ints],
    labels: tuple[Ints, Mask],
    far_ends: tuple[Ints, Mask],
    size: int,
) -> tuple[Ints, Ints]:
    """Each edge of each of `nodes` whose label and far end pass: which item it came from, and the
    edge. `size` is the number of edges that the nodes have in all.
    """
    (offsets, edges), (label, label_ok), (far, far_ok) = adjacency, labels, far_ends
    origins = np.empty(size + 1, np.int32)
    found = np.empty(size + 1, np.int32)
    filled = np.uint64(0)
    for item in range(len(nodes)):
        node = np.uint32(nodes[item])
        for slot in range(np.uint32(offsets[node]), np.uint32(offsets[node + 1])):
            edge = np.uint32(edges[slot])
            origins[filled], found[filled] = item, edge
            filled += np.uint64(label_ok[np.uint32(label[edge])] & far_ok[np.uint32(far[edge])])
    return origins[:filled], found[:filled]


@kernel
def reaches(sources: Ints, targets: Ints, offsets: Ints, in_edges: Ints, edge_source: Ints) -> Mask:
    """Whether a path of zero or more edges leads from each source to its target."""
    result = np.zeros(len(sources), np.bool_)
    seen_by = np.full(len(offsets), -1, np.int32)
    stack = np.empty(len(offsets), np.int32)
    for item in range(len(sources)):
        stack[0], seen_by[targets[item]], depth = targets[item], item, 1
        while depth and not result[item]:
            depth -= 1
            node = stack[depth]
            result[item] = node == sources[item]
            for slot in range(offsets[node], offsets[node + 1]):
                parent = edge_source[in_edges[slot]]
                if seen_by[parent] != item:
                    stack[depth], seen_by[parent] = parent, item
                    depth += 1
    return result


@kernel
def crossed(head: Ints) -> Mask:
    """Whether another basic edge crosses the one that enters each node."""
    lowest = np.arange(len(head))
    highest = lowest.copy()
    for node in range(len(head)):
        if head[node] >= 0:
            left, right = min(node, head[node]), max(node, head[node])
            lowest[right], highest[left] = min(lowest[right], left), max(highest[left], right)
    result = np.zeros(len(head), np.bool_)
    for node in range(len(head)):
        if head[node] >= 0:
            left, right = min(node, head[node]), max(node, head[node])
            for inner in range(left + 1, right):
                result[node] |= lowest[inner] < left or highest[inner] > right
    return result


@kernel
def unguarded(keys: Ints, targets: Ints, guarded: Ints, slots: Mask, guard_of: Ints) -> Ints:
    """The matches that get a marker when a rule is applied to one after another.

    Matches take turns in the order of `keys`, whose first column is their sentence. Match m
    would point its marker at `targets[m]`. An earlier marker stops it if that satisfies all the
    edges of some guard: edge e belongs to `guard_of[e]` (ascending), and asks for `guarded[m, e]`
    among the marker's targets in `slots[e]`.
    """
    kept = np.empty(len(keys), np.int32)
    filled = first_in_sentence = 0
    for match in sort_rows(keys):
        if filled and keys[kept[filled - 1], 0] != keys[match, 0]:
            first_in_sentence = filled
        stopped = False
        for earlier in range(filled - 1, first_in_sentence - 1, -1):
            stopped = _stops(targets, kept[earlier], guarded, match, slots, guard_of)
            if stopped:
                break
        if not stopped:
            kept[filled] = match
            filled += 1
    return kept[:filled]


@inlined
def _stops(
    targets: Ints, marker: int, guarded: Ints, match: int, slots: Mask, guard_of: Ints
) -> bool:
    holds = True
    for edge in range(len(guard_of)):
        found = False
        for slot in range(targets.shape[1]):
            found |= slots[edge, slot] and targets[marker, slot] == guarded[match, edge]
        holds &= found
        if edge + 1 == len(guard_of) or guard_of[edge + 1] != guard_of[edge]:
            if holds:
                return True
            holds = True
    return False
