"""How Grew reads CoNLL-U as a graph: the features of nodes, the labels of edges, the metadata."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np

from lvcgraph.corpus import scanner
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.column import Column
from lvcgraph.corpus.columns import MISC_KEY
from lvcgraph.corpus.comments import metadata
from lvcgraph.corpus.mwes import Annotation
from lvcgraph.corpus.trees import Edges, Trees
from lvcgraph.grs.labels import ENHANCED_PREFIX
from lvcgraph.grs.words import nfc
from lvcgraph.util.arrays import Ints, where

COLUMN_FEATURES = ("form", "lemma", "upos", "xpos", "textform", "wordform")
ANCHOR_FORM, EMPTY_FORM, UNDERSCORE_FORM = "__0__", "__EMPTY__", "UNDERSCORE"
MISC_PREFIX, RAW_MISC = "__MISC__", "__RAW_MISC__"
MWE_LABEL = "parseme=MWE"

# What `run` hides: the answers, and whatever would pass for a marker.
HIDDEN_FEATURES = frozenset([MISC_KEY, "lvc", "always", "never"])


@cache
def ud_features() -> frozenset[str]:
    text = files(__package__).joinpath("ud_features.txt").read_text(encoding="utf-8")
    return frozenset(text.partition("\n")[2].split())


@lru_cache(maxsize=1 << 14)
def parse_feats(cell: str) -> dict[str, str]:
    """`Number[psor]` is spelt `Number__psor`. Items without `=` are no features."""
    items = (item.partition("=") for item in nfc(cell).split("|"))
    return {_spell(name): value for name, _, value in items if name and value}


@lru_cache(maxsize=1 << 14)
def parse_misc(cell: str) -> dict[str, str]:
    """MISC shares the namespace of FEATS, but for the names that belong to FEATS."""
    items = [item.partition("=") for item in nfc(cell).split("|")] if cell else []
    if not all(name and value for name, _, value in items):
        return {RAW_MISC: nfc(cell)}
    return {
        _spell(MISC_PREFIX + name if name in ud_features() else name): value
        for name, _, value in items
    }


def _spell(name: str) -> str:
    return re.sub(r"\[([0-9a-z]+)\]", r"__\1", name) if "[" in name else name


def node_feature(trees: Trees, name: str) -> Column:
    """One feature of every node of the chunk."""
    chunk = trees.chunk
    if name in ("lemma", "upos", "xpos"):
        return _composed(trees.column(name.upper()))
    if name == "form":
        anchors = where(chunk.node_line < 0)
        forms = _composed(trees.column("FORM"))
        return forms.replaced(anchors, Column.constant(ANCHOR_FORM, len(anchors)))
    if name == "textform":
        return _text_forms(trees)
    in_feats = trees.column("FEATS").map(lambda cell: parse_feats(cell).get(name, ""))
    if name in ud_features():
        return in_feats
    written = in_feats.otherwise(trees.column("MISC").map(lambda c: parse_misc(c).get(name, "")))
    return written.otherwise(_surface(trees, EMPTY_FORM)) if name == "wordform" else written


def _composed(column: Column) -> Column:
    is_nfc = unicodedata.is_normalized("NFC", "\n".join(column.values))
    return column if is_nfc else column.map(nfc)


def _escape_form(form: str) -> str:
    return UNDERSCORE_FORM if form == "_" else nfc(form)


def _surface(trees: Trees, of_empty_nodes: str) -> Column:
    empty = where(~trees.chunk.is_word & (trees.chunk.node_line >= 0))
    forms = trees.column("FORM").map(_escape_form)
    return forms.replaced(empty, Column.constant(of_empty_nodes, len(empty)))


def _text_forms(trees: Trees) -> Column:
    """The first word of a range has its surface, and the others have `_`."""
    chunk = trees.chunk
    nodes, surfaces = [], []
    for line, words in ranges(chunk).items():
        nodes += words
        surfaces += [_escape_form(chunk.cell(line, "FORM")), *"_" * len(words)][: len(words)]
    return _surface(trees, "_").replaced(np.array(nodes, np.int32), Column.of(surfaces))


def ranges(chunk: Chunk) -> dict[int, list[int]]:
    """The nodes of each range line in a sound sentence."""
    lines = where(chunk.kinds == scanner.RANGE)
    return {
        line: chunk.line_node[chunk.words_in_range(sentence, line)].tolist()
        for line, sentence in zip(lines.tolist(), chunk.sentence_of_lines(lines), strict=True)
        if chunk.faults[sentence] == scanner.SOUND
    }


def graph_edges(trees: Trees, *, enhanced: bool) -> Edges:
    """Basic edges, then those of DEPS, whose labels start with `E:`."""
    basic = trees.basic_edges()
    labels = _composed(basic.label)
    unnamed = where((labels.codes == 0) & (trees.chunk.node_line.take(basic.source) < 0))
    if len(unnamed):
        labels = labels.replaced(unnamed, Column.constant("root", len(unnamed)))
    tables = [Edges(basic.source, basic.target, labels)]
    if enhanced and len((deps := trees.enhanced_edges()).source):
        labels = deps.label.map(lambda label: label and ENHANCED_PREFIX + nfc(label))
        tables.append(Edges(deps.source, deps.target, labels))
    return Edges.concatenate(tables)


def gold_nodes(chunk: Chunk) -> list[tuple[int, str, dict[str, str], Ints]]:
    """Each MWE of a sound sentence as a node: its sentence, id, features and tokens."""
    annotation = Annotation(chunk)
    return [
        (
            sentence,
            f"PARSEME_{mwe.number}",
            {"parseme": "MWE", "mwepos": "VERB"}
            | ({"label": mwe.category} if mwe.category else {}),
            chunk.line_node[list(mwe.lines)],
        )
        for sentence, mwes in (annotation.mwes.items() if annotation.has_column else ())
        if chunk.faults[sentence] == scanner.SOUND
        for mwe in sorted(mwes, key=lambda mwe: -mwe.number)
    ]


def sentence_meta(chunk: Chunk, sentence: int) -> dict[str, str]:
    """A PARSEME `source_sent_id` is three keys to Grew, the last of them `sent_id`."""
    meta: dict[str, str] = {}
    for key, value in metadata(chunk, sentence).items():
        if key == "source_sent_id" and len(parts := nfc(value).split()) == 3:
            keys = ("prefix_uri", "file_path_under_root", "sent_id")
            meta = dict(zip(keys, parts, strict=True)) | meta
        else:
            meta.setdefault(key, nfc(value))
    return meta
