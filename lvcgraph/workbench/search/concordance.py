"""The matches of `grep`, for people and for programs."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np

from lvcgraph.corpus import comments
from lvcgraph.corpus.column import Column
from lvcgraph.corpus.trees import Trees, node_ids
from lvcgraph.engines.reading import gold_nodes
from lvcgraph.util.terminal import inert
from lvcgraph.workbench.search.grep import Batch

CONTEXT_WORDS = 8
BRACKETS, COLOUR = ("[", "]"), ("\x1b[1;31m", "\x1b[0m")


@lru_cache(maxsize=1)
def _vocabulary(trees: Trees) -> tuple[Column, list[list[int]], list[str]]:
    """The id of every node, MWEs included; the words of each MWE; each form, safe to print."""
    mwes = gold_nodes(trees.chunk)
    ids = Column.concatenate([node_ids(trees.chunk), Column.of(mwe[1] for mwe in mwes)])
    return ids, [mwe[3].tolist() for mwe in mwes], trees.column("FORM").map(inert).tolist()


def match_rows(batch: Batch, *, with_file: bool) -> Iterator[dict[str, Any]]:
    ids, names = _vocabulary(batch.trees)[0], batch.matches.nodes
    file = {"file": batch.trees.chunk.piece.path} if with_file else {}
    trees, chunk = batch.trees, batch.trees.chunk

    @lru_cache(maxsize=1)
    def about(sentence: int) -> dict[str, Any]:
        meta = comments.metadata(chunk, sentence)
        text = comments.sentence_text(chunk, sentence, meta)
        return {"sent_id": comments.sentence_id(meta), "text": text}

    # An MWE's node has neither a form nor a lemma.
    words = [np.where(nodes < chunk.n_nodes, nodes, 0) for nodes in names.values()]
    columns = {
        "nodes": [ids.take(nodes).tolist() for nodes in names.values()],
        "forms": [trees.column("FORM").take(nodes).tolist() for nodes in words],
        "lemmas": [trees.column("LEMMA").take(nodes).tolist() for nodes in words],
    }
    for row, sentence in enumerate(batch.matches.sentence.tolist()):
        cells = {
            key: {name: column[row] for name, column in zip(names, own, strict=True)}
            for key, own in columns.items()
        }
        yield {**file, "sentence": sentence + batch.first_sentence, **cells, **about(sentence)}


def concordance_lines(batch: Batch, marks: tuple[str, str]) -> Iterator[str]:
    """`file:line: words`, where the line is that of the first matched word."""
    chunk, (_, mwes, forms) = batch.trees.chunk, _vocabulary(batch.trees)
    path, bounds = inert(chunk.piece.path), chunk.first_node.tolist()
    columns = (column.tolist() for column in batch.matches.nodes.values())
    for sentence, *nodes in zip(batch.matches.sentence.tolist(), *columns, strict=True):
        start, end = bounds[sentence] + 1, bounds[sentence + 1]
        tokens = (mwes[node - len(forms)] if node >= len(forms) else [node] for node in nodes)
        matched = sorted({word for words in tokens for word in words if word >= start})
        parts, at = [], start
        for word in matched:
            parts += _context(forms, at, word, after=at > start, before=True)
            parts.append(marks[0] + forms[word] + marks[1])
            at = word + 1
        parts += _context(forms, at, end, after=True, before=False) if matched else forms[start:end]
        line = chunk.line_number(chunk.node_line[matched[0] if matched else start])
        yield f"{path}:{line}: {' '.join(parts)}\n"


def _context(forms: list[str], start: int, end: int, *, after: bool, before: bool) -> list[str]:
    """The words of a stretch that come just after a match, or just before one."""
    head, tail = start + CONTEXT_WORDS * after, end - CONTEXT_WORDS * before
    return forms[start:end] if head + 1 >= tail else [*forms[start:head], "…", *forms[tail:end]]
