"""A rewritten graph as rows of CoNLL-U, spelt as Grew spells them."""

import re
from collections.abc import Iterator, Mapping

from lvcgraph.corpus import scanner
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.columns import MWE, ColumnMap
from lvcgraph.corpus.mwes import Mwe
from lvcgraph.corpus.writer import mwe_codes
from lvcgraph.engines import reading
from lvcgraph.engines.graphs.graph import Graph
from lvcgraph.grs.labels import label_text

Row = dict[str, str]


def graph_rows(chunk: Chunk, seed: Graph, graph: Graph, columns: ColumnMap) -> list[str]:
    rows = _Rows(chunk, seed, graph, columns).rows()
    return ["\t".join(row.get(name) or "_" for name in columns.names) for row in rows]


class _Rows:
    """Numbers the nodes of one graph, and spells each as a row."""

    def __init__(self, chunk: Chunk, seed: Graph, graph: Graph, columns: ColumnMap) -> None:
        self.chunk, self.seed, self.graph, self.columns = chunk, seed, graph, columns
        mwes = [node for node, features in graph.arcs.nodes(data=True) if "parseme" in features]
        loose = [node for node in graph.arcs if graph.position(node) is None and node not in mwes]
        self.ids = {node: self._loose_id(node) for node in loose} | self._ordered_ids()
        self.rank = {node: rank for rank, node in enumerate(self.ids)}
        self.codes = mwe_codes([self._mwe(node) for node in mwes], repeat_category=False)

    def _loose_id(self, node: int) -> str:
        """A node outside the word order, such as a marker, has no place in CoNLL-U."""
        if self.seed.is_original(node):
            return f"_{self._written(node, 'ID') or 0}"
        return f"__{node - self.seed.first_new + len(self.seed.arcs)}_"

    def _ordered_ids(self) -> dict[int, str]:
        ids, word, empty = {}, 0, 0
        for node in self.graph.order:
            features = self.graph.features(node)
            if node == self.graph.order[0] and self._is_anchor(node):
                ids[node] = "0"
            elif (features.get("wordform"), features.get("textform")) == (reading.EMPTY_FORM, "_"):
                ids[node] = f"{word}.{(empty := empty + 1)}"
            else:
                word, empty = word + 1, 0
                ids[node] = str(word)
        return ids

    def _is_anchor(self, node: int) -> bool:
        return (
            node == self.seed.order[0]
            and self.graph.features(node).get("form") == reading.ANCHOR_FORM
        )

    def _mwe(self, node: int) -> Mwe:
        tokens = sorted(self.rank[word] for word in self.graph.arcs.succ[node] if word in self.rank)
        return Mwe(tuple(tokens), self.graph.features(node).get("label"))

    def _written(self, node: int, column: str) -> str:
        line = self.chunk.node_line[node] if self.seed.is_original(node) else -1
        return self.chunk.cell(line, column) if line >= 0 else ""

    def rows(self) -> Iterator[Row]:
        last_of = self._ranges()
        for node in self.ids:
            if node in last_of:
                yield self._range(node, last_of[node])
            if not self._is_anchor(node):
                yield self._word(node)

    def _ranges(self) -> dict[int, int]:
        """The first and last word of each range: `textform` is `_` on all words but the first."""
        last_of, first = {}, None
        for node in (node for node, text in self.ids.items() if text.isdigit() and text != "0"):
            if first is not None and self.graph.features(node).get("textform") == "_":
                last_of[first] = node
            else:
                first = node
        return last_of

    def _range(self, first: int, last: int) -> Row:
        features, row = self.graph.features(first), {}
        if self.seed.is_original(first):
            line = self.chunk.node_line[first] - 1
            if line >= 0 and self.chunk.kinds[line] == scanner.RANGE:
                row = {name: self.chunk.cell(line, name) for name in self.columns.names}
        form = _unescaped(features.get("textform", features.get("form", "")))
        return row | {"ID": f"{self.ids[first]}-{self.ids[last]}", "FORM": form, MWE: "*"}

    def _word(self, node: int) -> Row:
        features = dict(self.graph.features(node))
        row = {name: self._written(node, name) for name in self.columns.names}
        row |= {name.upper(): features.pop(name, "") for name in ("lemma", "upos", "xpos")}
        row |= {"ID": self.ids[node], "FORM": features.pop("form", "__NOFORM__")}
        features.pop("textform", None)
        if _unescaped(features.get("wordform", "")) in (row["FORM"], reading.EMPTY_FORM):
            del features["wordform"]
        feats, misc = _feature_cells(features, self.seed.arcs.nodes.get(node, {}))
        row |= {"FEATS": "|".join([*_unread(row.get("FEATS", "")), *feats]), "MISC": "|".join(misc)}
        unmarked = "_" if self._written(node, MWE) == "_" else "*"
        return row | self._heads(node) | {MWE: self.codes.get(self.rank[node], unmarked)}

    def _heads(self, node: int) -> Row:
        basic: list[tuple[tuple[bool, int], str, str]] = []
        enhanced = basic.copy()
        for source, _, label in self.graph.arcs.in_edges(node, keys=True):
            if source in self.ids and "parseme" not in dict(label):
                plain = tuple(item for item in label if item != ("enhanced", "yes"))
                # Grew puts heads that are no words last.
                order = self.graph.position(source) is None, self.rank[source]
                edge = order, label_text(plain) or "_", self.ids[source]
                (basic if plain == label else enhanced).append(edge)
        cells = {
            "HEAD": "|".join(head for _, _, head in sorted(basic)),
            "DEPREL": "|".join(label for _, label, _ in sorted(basic)),
            "DEPS": "|".join(f"{head}:{label}" for _, label, head in sorted(enhanced)),
        }
        # CoNLL-X has a second head there, which is no edge and must not be lost.
        if not enhanced and ":" not in (written := self._written(node, "DEPS")):
            cells["DEPS"] = written
        return cells


def _unescaped(form: str) -> str:
    return "_" if form == reading.UNDERSCORE_FORM else form


def _unread(feats: str) -> list[str]:
    """Items of FEATS that rules cannot see: those without a value, or whose name comes again."""
    items = [item for item in feats.split("|") if item not in ("", "_")]
    last = {item.partition("=")[0]: place for place, item in enumerate(items)}
    return [
        item
        for place, item in enumerate(items)
        if not reading.parse_feats(item) or last[item.partition("=")[0]] != place
    ]


def _feature_cells(features: Row, original: Mapping[str, str]) -> tuple[list[str], list[str]]:
    """A name that a rule made up goes to MISC, or nowhere if it starts with `_`."""

    def order(name: str) -> str:
        bare = name.removeprefix(reading.MISC_PREFIX)
        return (name if bare == name else bare + reading.MISC_PREFIX).lower()

    feats, misc = [], []
    for name in sorted(features, key=order):
        written = re.sub(r"(?<=.)__([0-9a-z]+)$", r"[\1]", name.removeprefix(reading.MISC_PREFIX))
        if name == reading.RAW_MISC:
            misc.append(features[name])
        elif not name.startswith("_") and written in reading.ud_features():
            feats.append(f"{written}={features[name]}")
        elif name in original or not written.startswith("_"):
            misc.append(f"{written}={features[name]}")
    return feats, misc
