"""Columns that rows get on request: context, the noun's grammar, and metadata."""

from collections.abc import Iterator, Sequence
from itertools import compress
from pathlib import Path

from lvcgraph.corpus import comments
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.reading import parse_feats
from lvcgraph.errors import excerpt
from lvcgraph.pipeline.found import Found
from lvcgraph.pipeline.groups import groupings
from lvcgraph.pipeline.parts import Located, Series
from lvcgraph.schemes.ud import main_label

_SETS = {"context": ("left", "keyword", "right"), "noun": ("number", "determiner", "modifiers")}
_MODIFIERS = ("amod", "compound", "nummod", "nmod", "acl")


class Extras:
    """`asked` has `context`, `noun`, and keys as `--by` takes them. No name is a `taken` one."""

    def __init__(self, asked: Sequence[str], meta: str | None, taken: Sequence[str]) -> None:
        self._sets = [name for name in _SETS if name in asked]
        keys = [key for key in dict.fromkeys(asked) if key and key not in _SETS]
        self.groupings = groupings(keys, Path(meta) if meta else None, "--add")
        self.names = [name for own in self._sets for name in _SETS[own]]
        self.names += [f"meta_{key}" if key in (*taken, *self.names) else key for key in keys]
        self._has_rows, self._empty = False, dict.fromkeys(keys)

    def begin(self, paths: Sequence[Path]) -> None:
        for grouping in self.groupings:
            grouping.begin(paths)

    def warnings(self) -> list[str]:
        found = [*{said: 0 for grouping in self.groupings for said in grouping.warnings()}]
        return found + [
            f"no row has a value for {excerpt(key)}. --add takes context, noun, file, folder, "
            "doc_id, the key of a comment, or a column of --meta."
            for key in self._empty
            if self._has_rows
        ]

    def series(self, found: Found) -> dict[str, Series]:
        """Any worker may call this."""
        if not self.names:
            return {}
        trees, chunk, lvcs = found.trees, found.trees.chunk, found.lvcs
        rows = zip(lvcs.token_sets(), lvcs.verb.tolist(), lvcs.noun.tolist(), strict=True)
        cells = [
            (_context(trees, words) if "context" in self._sets else ())
            + (_grammar(trees, verb, noun) if "noun" in self._sets else ())
            for words, verb, noun in rows
        ]
        series = {"added": Series.in_sentences(chunk, chunk.sentence[lvcs.verb], cells)}
        for grouping in self.groupings:
            series |= grouping.series(chunk)
        return series

    def of(self, part: Located) -> Iterator[tuple[tuple[str, str], ...]]:
        """The names and cells of each LVC. It takes the parts of each file in order."""
        labels = [grouping.labels(part) for grouping in self.groupings]
        for sentence, cells in part.series["added"].items():
            values, self._has_rows = [own[sentence] for own in labels], True
            for grouping in compress(self.groupings, values):
                self._empty.pop(grouping.key, None)
            yield tuple(zip(self.names, (*cells, *values), strict=True))


def _context(trees: Trees, nodes: Sequence[int]) -> tuple[str, ...]:
    chunk = trees.chunk
    sentence, ids = int(chunk.sentence[nodes[0]]), chunk.ids[chunk.node_line[[*nodes]]].tolist()
    text = comments.sentence_text(chunk, sentence, comments.metadata(chunk, sentence))
    left, *middle, right = comments.text_in_parts(chunk, sentence, text, ids)
    return left.strip(), "".join(middle), right.strip()


def _grammar(trees: Trees, verb: int, noun: int) -> tuple[str, ...]:
    """A possessive pronoun is a determiner. Of a modifying phrase or clause, only its head."""
    (offsets, dependents), labels, tags = (
        trees.dependents,
        trees.column("DEPREL"),
        trees.column("UPOS"),
    )
    determiners, modifiers = [], []
    for node in dependents[offsets[noun] : offsets[noun + 1]].tolist():
        label = labels[node]
        if main_label(label) == "det" or (label == "nmod:poss" and tags[node] in ("PRON", "DET")):
            determiners.append(trees.column("FORM")[node].lower())
        elif main_label(label) in _MODIFIERS and node != verb:
            modifiers.append(trees.lemmas[node])
    number = parse_feats(trees.column("FEATS")[noun]).get("Number", "")
    return number, " ".join(determiners), " ".join(modifiers)
