"""A rewritten graph as rows of CoNLL-U, spelt as Grew spells them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter

from lvcgraph.corpus import scanner
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.columns import CONLLU, MWE, ColumnMap
from lvcgraph.corpus.mwes import Mwe
from lvcgraph.corpus.writer import mwe_codes
from lvcgraph.engines import reading
from lvcgraph.engines.graphs.graph import Graph
from lvcgraph.grs.labels import Label, label_text

# The cells that come from the graph, in the order in which they are made. Others are copied.
_MADE = ("ID", *CONLLU[1:6], "MISC", "HEAD", "DEPREL", "DEPS", MWE)


class GraphWriter:
    """Spells the graphs that came from one chunk, in some `columns`."""

    def __init__(self, chunk: Chunk, columns: ColumnMap) -> None:
        self.chunk, self.columns = chunk, columns
        others = [name for name in columns.names if name not in _MADE]
        self.arrange = itemgetter(*map((*_MADE, *others).index, columns.names))
        # A column that the chunk lacks is at -1, where each row gets an empty cell.
        self.kept = itemgetter(*map(chunk.columns.index, ("FEATS", "DEPS", MWE, *others)))
        self.no_cells = [""] * (len(chunk.columns.names) + 1)
        self.relation = lru_cache(maxsize=1 << 12)(_relation)

    def rows(self, seed: Graph, graph: Graph) -> Iterator[str]:
        return _Rows(self, seed, graph).rows()


class _Rows:
    """Numbers the nodes of one graph, and spells each as a row."""

    def __init__(self, writer: GraphWriter, seed: Graph, graph: Graph) -> None:
        self.writer, self.chunk, self.seed, self.graph = writer, writer.chunk, seed, graph
        lines = self.chunk.node_line[seed.order[0] + 1 : seed.order[-1] + 1].tolist()
        self.lines: dict[int, int] = dict(zip(seed.order[1:], lines, strict=True))
        is_intact = graph.nodes.get(seed.order[0], {}).get("form") == reading.ANCHOR_FORM
        self.anchor = seed.order[0] if is_intact else None
        mwes = [node for node, features in graph.nodes.items() if "parseme" in features]
        loose = [node for node in graph.nodes if node not in graph.positions and node not in mwes]
        self.ids = {node: self._loose_id(node) for node in loose}
        # The first and last word of each range.
        self.last_of: dict[int, int] = {}
        self._number_words()
        self.rank = dict(zip(self.ids, range(len(self.ids)), strict=True))
        self.codes = mwe_codes([self._mwe(node) for node in mwes], repeat_category=False)

    def _loose_id(self, node: int) -> str:
        """A node outside the word order, such as a marker, has no place in CoNLL-U."""
        if self.seed.is_original(node):
            return f"_{(node in self.lines and self.chunk.cell(self.lines[node], 'ID')) or 0}"
        return f"__{node - self.seed.origin.first_new + len(self.seed.nodes)}_"

    def _number_words(self) -> None:
        """In a range, `textform` is `_` on all words but the first."""
        ids, order, nodes = self.ids, self.graph.order, self.graph.nodes
        word, empty, first = 0, 0, None
        for node in order:
            is_inner = nodes[node].get("textform") == "_"
            if node == self.anchor and node == order[0]:
                ids[node] = "0"
            elif is_inner and nodes[node].get("wordform") == reading.EMPTY_FORM:
                ids[node] = f"{word}.{(empty := empty + 1)}"
            else:
                word, empty = word + 1, 0
                ids[node] = str(word)
                if is_inner and first is not None:
                    self.last_of[first] = node
                else:
                    first = node

    def _mwe(self, node: int) -> Mwe:
        words = {edge[1] for edge in self.graph.outgoing[node]}
        tokens = sorted(self.rank[word] for word in words if word in self.rank)
        return Mwe(tuple(tokens), self.graph.nodes[node].get("label"))

    def rows(self) -> Iterator[str]:
        for node in self.ids:
            if node in self.last_of:
                yield self._range(node, self.last_of[node])
            if node != self.anchor:
                yield self._word(node)

    def _range(self, first: int, last: int) -> str:
        features, row, names = self.graph.nodes[first], {}, self.writer.columns.names
        line = self.lines.get(first, 0) - 1
        if line >= 0 and self.chunk.kinds[line] == scanner.RANGE:
            row = {name: self.chunk.cell(line, name) for name in names}
        form = _unescaped(features.get("textform", features.get("form", "")))
        row |= {"ID": f"{self.ids[first]}-{self.ids[last]}", "FORM": form, MWE: "*"}
        return "\t".join([row.get(name) or "_" for name in names])

    def _word(self, node: int) -> str:
        writer, features = self.writer, self.graph.nodes[node]
        written = self.chunk.line_text(self.lines[node]).split("\t") if node in self.lines else []
        feats, deps, mwe, *others = _stripped(writer.kept(written + writer.no_cells))
        original = self.seed.nodes.get(node, ())
        names = tuple(features)
        old_names = names if original is features else tuple(original)
        described = _described(names, tuple(features.values()), old_names, feats)
        code = self.codes.get(self.rank[node], "_" if mwe == "_" else "*")
        row = self.ids[node], *described, *self._heads(node, deps), code
        if others:
            row += tuple(cell or "_" for cell in others)
        return "\t".join(writer.arrange(row))

    def _heads(self, node: int, written_deps: str) -> tuple[str, str, str]:
        """HEAD, DEPREL and DEPS."""
        basic: list[tuple[bool, int, str, str]] = []
        enhanced = basic.copy()
        for source, _, label in self.graph.incoming[node]:
            text, is_enhanced = self.writer.relation(label)
            if text and source in self.ids:
                # Grew puts heads that are no words last.
                edge = source not in self.graph.positions, self.rank[source], text, self.ids[source]
                (enhanced if is_enhanced else basic).append(edge)
        if enhanced:
            deps = "|".join([f"{head}:{text}" for _, _, text, head in sorted(enhanced)])
        else:
            # CoNLL-X has a second head there, which is no edge and must not be lost.
            deps = written_deps if written_deps and ":" not in written_deps else "_"
        if len(basic) == 1:
            return basic[0][3], basic[0][2], deps
        basic.sort()
        return "|".join(e[3] for e in basic) or "_", "|".join(e[2] for e in basic) or "_", deps


def _relation(label: Label) -> tuple[str, bool]:
    """How a label is spelt, if it is, and whether it belongs in DEPS."""
    plain = tuple(item for item in label if item != ("enhanced", "yes"))
    return "" if "parseme" in dict(label) else label_text(plain) or "_", plain != label


@lru_cache(maxsize=1 << 12)
def _stripped(cells: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(cell.strip(" \r") for cell in cells)


@lru_cache(maxsize=1 << 14)
def _described(
    names: tuple[str, ...], values: tuple[str, ...], old_names: tuple[str, ...], old_feats: str
) -> tuple[str, ...]:
    """FORM, LEMMA, UPOS, XPOS, FEATS and MISC."""
    features = dict(zip(names, values, strict=True))
    form = features.get("form", "__NOFORM__")
    in_feats, in_misc = _layout(names, old_names)
    if _unescaped(features.get("wordform", "")) in (form, reading.EMPTY_FORM):
        features.pop("wordform", None)
    feats = "|".join(_unread(old_feats) + [start + features[name] for name, start in in_feats])
    misc = "|".join([start + features[name] for name, start in in_misc if name in features])
    cells = form, features.get("lemma"), features.get("upos"), features.get("xpos"), feats, misc
    return tuple([cell or "_" for cell in cells])


def _unescaped(form: str) -> str:
    return "_" if form == reading.UNDERSCORE_FORM else form


@lru_cache(maxsize=1 << 12)
def _unread(feats: str) -> list[str]:
    """Items of FEATS that rules cannot see: those without a value, or whose name comes again."""
    items = [item for item in feats.split("|") if item not in ("", "_")]
    last = {item.partition("=")[0]: place for place, item in enumerate(items)}
    return [
        item
        for place, item in enumerate(items)
        if not reading.parse_feats(item) or last[item.partition("=")[0]] != place
    ]


@lru_cache(maxsize=1 << 12)
def _layout(
    names: tuple[str, ...], old_names: tuple[str, ...]
) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """The features of FEATS and of MISC, each with the text before its value.

    A name that a rule made up goes to MISC, or nowhere if it starts with `_`.
    """

    def order(name: str) -> str:
        bare = name.removeprefix(reading.MISC_PREFIX)
        return (name if bare == name else bare + reading.MISC_PREFIX).lower()

    feats, misc = [], []
    for name in sorted(names, key=order):
        if name in reading.COLUMN_FEATURES and name != "wordform":
            continue
        written = re.sub(r"(?<=.)__([0-9a-z]+)$", r"[\1]", name.removeprefix(reading.MISC_PREFIX))
        if name == reading.RAW_MISC:
            misc.append((name, ""))
        elif not name.startswith("_") and written in reading.ud_features():
            feats.append((name, f"{written}="))
        elif name in old_names or not written.startswith("_"):
            misc.append((name, f"{written}="))
    return feats, misc
