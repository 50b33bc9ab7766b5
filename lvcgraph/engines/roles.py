"""Flag rules for the markers that name no verb or no noun.

A rule for two nouns, or for one word, cannot say which is which: its words get their roles only
after all rules have run. A `never` or `always` rule that asks for the roles must still reach them.
"""

from dataclasses import replace

import numpy as np

from lvcgraph.corpus.column import Column
from lvcgraph.corpus.trees import Edges, Trees
from lvcgraph.engines.candidates import with_roles
from lvcgraph.engines.columnar.actions import Drop, Flag, Unsupported, read_action
from lvcgraph.engines.columnar.joins import search
from lvcgraph.engines.columnar.table import LooseNodes, Table, Words
from lvcgraph.engines.results import NOUN_EDGE, VERB_EDGE, WORD_EDGE, Markers
from lvcgraph.grs.labels import parse_label
from lvcgraph.grs.query import Query
from lvcgraph.grs.system import Program, Rule
from lvcgraph.util.arrays import Ints, Mask, where

_FLAGS = ("always", "never")


class RoleFlags:
    """The rules of a program that flag or delete a marker by its verb or its noun."""

    def __init__(self, program: Program) -> None:
        self._rules = [
            (rule.query, action.node, flag)
            for rule in program.rules()
            if (action := _change(rule)) and _in_role(rule.query, action.node, VERB_EDGE, NOUN_EDGE)
            for flag in (["never"] if isinstance(action, Drop) else action.features)
            if flag in _FLAGS
        ]

    def apply(self, trees: Trees, markers: Markers) -> Markers:
        unnamed = (markers.verb < 0) | (markers.noun < 0)
        if not (self._rules and unnamed.any()):
            return markers
        markers, words = with_roles(trees, markers), Words(trees, enhanced=True, blind=True)
        flags = {name: getattr(markers, name).copy() for name in _FLAGS}
        for is_one_word in (False, True):
            alike = (markers.verb == markers.noun) == is_one_word
            items = where(unnamed & alike & (markers.verb >= 0))
            table = Table(words, [_as_nodes(trees, markers, items)])
            for query, node, flag in self._rules if len(items) else ():
                # One word is both verb and noun, which two nodes of a rule otherwise cannot be.
                nouns = _in_role(query, node, NOUN_EDGE) if is_one_word else ()
                for rows in search(table, query, non_injective=nouns):
                    found = rows.bound[node] - table.n_ordered
                    flags[flag][items[found[found >= 0]]] = True
        return replace(markers, **flags)


def _change(rule: Rule) -> Flag | Drop | None:
    try:
        action = None if rule.adds_nodes else read_action(rule)
    except Unsupported:
        return None
    return action if isinstance(action, Flag | Drop) else None


def _in_role(query: Query, marker: str, *roles: str) -> list[str]:
    """The nodes that the query reaches from the marker by one of these edges, and by no other."""
    return [
        link.target
        for link in query.links
        if link.source == marker
        and any(link.accepts(parse_label(role)) for role in roles)
        and not link.accepts(parse_label(WORD_EDGE))
    ]


def _as_nodes(trees: Trees, markers: Markers, items: Ints) -> LooseNodes:
    tokens, verb, noun = markers.tokens[items], markers.verb[items], markers.noun[items]
    others = np.where((tokens == verb[:, None]) | (tokens == noun[:, None]), -1, tokens)
    targets = np.column_stack([verb, noun, others])
    source, slot = (each.astype(np.int32) for each in np.nonzero(targets >= 0))
    labels = Column.of([VERB_EDGE, NOUN_EDGE, WORD_EDGE]).take(slot.clip(max=2))

    def as_feature(is_set: Mask) -> Column:
        return Column(is_set[items].astype(np.int32), ["", "yes"])

    features = {name: as_feature(getattr(markers, name)) for name in _FLAGS}
    return LooseNodes(
        trees.chunk.sentence[verb],
        features | {"lvc": markers.rule.take(items)},
        Edges(source, targets[source, slot], labels),
    )
