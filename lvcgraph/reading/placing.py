"""Finding the occurrence that each decision is about, after any change of file names or parse.

A row is recognised by its text. Its file, `sent_id` and number only tell copies apart.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate, chain, islice, pairwise, product

import numpy as np
import regex

from lvcgraph.corpus import comments
from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.hashing import column_keys, combine, fold, word_keys
from lvcgraph.corpus.keyset import KeySet
from lvcgraph.corpus.pieces import Piece
from lvcgraph.errors import LvcgraphError
from lvcgraph.parallel.threads import map_in_order
from lvcgraph.reading.decisions import Decision, as_number
from lvcgraph.reading.rulings import Ruling, Rulings
from lvcgraph.util.arrays import spans, where
from lvcgraph.util.files import split_format

_NOT_LETTERS = regex.compile(r"[^\p{L}\p{M}\p{N}]+")
# Another parser may end a sentence after any of these.
_STOPS = re.compile(r"[.!?…:;।؟]")
_NEIGHBOURS, _MOST_WAYS = 3, 10_000
_NOWHERE, _AMBIGUOUS = (
    "matches nothing in the input",
    "fits several places. Give its tokens and text",
)


def place(decisions: Sequence[Decision], pieces: Iterable[Piece], jobs: int | None) -> Rulings:
    """`pieces` are the whole input, in order."""
    search, before = _Search([row for row in decisions if not row.is_pair]), 0
    for scanned in map_in_order(search.scan, pieces if search.rows else (), jobs):
        if scanned:
            before = 0 if scanned[0].piece.opens_file else before
            search.compare(*scanned, before)
            before += scanned[0].n_sentences
    return Rulings([row for row in decisions if row.is_pair], *search.outcome())


def _letters(text: str) -> str:
    """Parsers and spreadsheets change spaces, quotes and case."""
    return _NOT_LETTERS.sub("", fold(text))


def _stem(path: str) -> str:
    return split_format(re.split(r"[\\/]", path)[-1])[0].lower()


class _Sentence:
    """A sentence that a row may be about. Most are not, so all is worked out on demand."""

    def __init__(self, chunk: Chunk, sentence: int) -> None:
        self._chunk, self._sentence = chunk, sentence
        meta = comments.metadata(chunk, sentence)
        self.sent_id = as_number(comments.sentence_id(meta) or "").lower()
        self._text = comments.sentence_text(chunk, sentence, meta)
        self.letters = _letters(self._text)

    @cached_property
    def _rows(self) -> tuple[list[str], list[str], list[int]]:
        chunk = self._chunk
        nodes = np.array(chunk.nodes(self._sentence), np.int32)
        lines = chunk.node_line[nodes := nodes[chunk.is_word[nodes]]]
        forms, lemmas = (fold("\n".join(chunk.cells(n, lines).tolist())) for n in ("FORM", "LEMMA"))
        heads = chunk.ids[chunk.node_line[chunk.head[nodes]]].tolist()
        return forms.split("\n"), lemmas.split("\n"), heads

    def is_part_of(self, letters: str, is_named: bool) -> bool:
        """Whether that text is here too, though another parser has cut the sentences elsewhere."""
        chunk, sentence = self._chunk, self._sentence
        own = filter(None, map(_letters, _STOPS.split(self._text)))
        if letters not in self.letters and not any(clause in letters for clause in own):
            return False
        near = range(
            max(sentence - _NEIGHBOURS, 0), min(sentence + _NEIGHBOURS + 1, chunk.n_sentences)
        )
        texts = (comments.sentence_text(chunk, s, comments.metadata(chunk, s)) for s in near)
        clauses = [list(map(_letters, _STOPS.split(text))) for text in texts]
        start = sum(map(len, chain(*clauses[: sentence - near.start])))
        around, stops = "".join(chain(*clauses)), {0, *accumulate(map(len, chain(*clauses)))}
        at = around.find(letters, max(start - len(letters) + 1, 0))
        while 0 <= at < start + len(self.letters):
            if is_named or {at, at + len(letters)} <= stops:
                return True
            at = around.find(letters, at + 1)
        return False

    def words(self, row: Decision) -> tuple[list[tuple[int, ...]], bool]:
        """The ids that the row may mean, and whether those are all the words of its LVC."""
        own_forms, own_lemmas, _ = self._rows
        tokens, forms = tuple(sorted({*row.tokens})), list(map(fold, row.forms))
        roles = [*dict.fromkeys(map(fold, filter(None, (row.verb, row.noun))))]
        if tokens and 0 < tokens[0] <= tokens[-1] <= len(own_forms):
            own = " ".join(own_forms[token - 1] for token in tokens).split()
            lemmas = [own_lemmas[token - 1] for token in tokens]
            if {*(forms or roles)} <= {*own, *([] if forms else lemmas)}:
                return [tokens], True
        for wanted in filter(None, (forms, roles)):
            places = [
                [
                    n
                    for n, pair in enumerate(zip(own_forms, own_lemmas, strict=True), 1)
                    if word in pair
                ]
                for word in wanted
            ]
            ways = {tuple(sorted(way)) for way in islice(product(*places), _MOST_WAYS)}
            if distances := {w: self._distance(w, row) for w in ways if len({*w}) == len(w)}:
                least = min(distances.values())
                return [way for way, own in distances.items() if own == least], wanted is forms
        return [], False

    def _distance(self, way: tuple[int, ...], row: Decision) -> tuple[int, ...]:
        """A spreadsheet may have made 46 of `4 6`, and a new parse shifts the numbers."""
        unjoined = sum(self._rows[2][word - 1] not in way for word in way)
        shifts = [0, 0]
        if len(way) == len(row.tokens):
            shifts = [own - token for own, token in zip(way, sorted(row.tokens), strict=True)]
        is_other = "".join(map(str, way)) != "".join(map(str, row.tokens))
        return is_other, sum(abs(a - b) for a, b in pairwise(shifts)), unjoined, abs(shifts[0])


class _Search:
    """Keeps, for each row, the places that fit it best so far."""

    def __init__(self, rows: Sequence[Decision]) -> None:
        self.rows, self._letters = rows, [_letters(row.text) for row in rows]
        self._best: dict[int, tuple[tuple[int, ...], list[Ruling]]] = {}
        # Without its text, a row follows its words to another file only if its own was renamed.
        self._gone = {file for file in {row.file for row in rows} if not os.path.exists(file)}  # noqa: PTH110 (any cell)
        self._by_id: dict[str, list[int]] = defaultdict(list)
        self._by_file: dict[str, list[tuple[int, int]]] = defaultdict(list)
        clues: dict[tuple[str, str], list[int]] = defaultdict(list)
        for number, row in enumerate(rows):
            # A sentence is worth a look if it has the LVC's words, or the text's two longest.
            longest = sorted(_NOT_LETTERS.split(row.text), key=len)[-2:]
            for words in filter(any, (row.forms, longest) if row.text else ()):
                clues[fold(words[0]), fold(words[-1])].append(number)
            if row.sent_id and not row.text:
                self._by_id[as_number(row.sent_id).lower()].append(number)
            elif row.sentence:
                self._by_file[_stem(row.file) if row.text else ""].append((row.sentence, number))
        sides = [word_keys([clue[side] for clue in clues]) for side in (0, 1)]
        self._sides, self._clues = list(map(KeySet, sides)), KeySet(combine(*sides))
        self._by_clue = [[], *clues.values()]

    def scan(self, piece: Piece) -> tuple[Chunk, set[tuple[int, int]]] | None:
        """The sentences that are worth a look, each with a row. Any thread may call this."""
        try:
            chunk = Chunk(piece)
        except LvcgraphError:  # The run itself will report it.
            return None
        keys = column_keys(chunk.column("FORM"))
        first, last = (where(side.find(keys) > 0) for side in self._sides)
        own, other = chunk.sentence[first], chunk.sentence[last]
        owner, item = spans(np.searchsorted(other, own), np.searchsorted(other, own, "right"))
        clues = self._clues.find(combine(keys[first[owner]], keys[last[item]]))
        met = zip(own[owner][clues > 0].tolist(), clues[clues > 0].tolist(), strict=True)
        found = {(sentence, row) for sentence, clue in met for row in self._by_clue[clue]}
        for key in ("sent_id", "source_sent_id") if self._by_id else ():
            lines, names = comments.values_of(chunk, key)
            for sentence, name in zip(chunk.sentence_of_lines(lines).tolist(), names, strict=True):
                found |= {(sentence, r) for r in self._by_id.get(as_number(name or "").lower(), ())}
        return chunk, found

    def compare(self, chunk: Chunk, suspects: set[tuple[int, int]], before: int) -> None:
        path, last = chunk.piece.path, -1
        for name in {"", stem := _stem(path)}:
            suspects |= {(number - 1 - before, row) for number, row in self._by_file.get(name, ())}
        for sentence, place in sorted(s for s in suspects if 0 <= s[0] < chunk.n_sentences):
            if sentence != last:
                last, own = sentence, _Sentence(chunk, sentence)
            row, number = self.rows[place], before + sentence + 1
            is_named = bool(row.sent_id) and as_number(row.sent_id).lower() == own.sent_id
            is_at_home = _stem(row.file) in ("", stem)
            likeness = int(is_at_home or (bool(row.forms or row.verb) and row.file in self._gone))
            if row.text:
                likeness = 1 + (self._letters[place] == own.letters)
            distance = abs(number - row.sentence) if row.sentence else 0
            rank = likeness, row.file == path, is_at_home, is_named, -distance
            best, known = self._best.get(place, (rank, []))
            if not likeness or rank < best:
                continue
            is_there = is_at_home and (is_named or number == row.sentence)
            if row.text and likeness < 2 and not own.is_part_of(self._letters[place], is_there):
                continue
            ways, is_whole = own.words(row)
            line = chunk.line_number(chunk.starts[sentence])
            if new := [Ruling(row, path, number, line, way, is_whole) for way in ways]:
                self._best[place] = rank, (known if rank == best else []) + new

    def outcome(self) -> tuple[list[Ruling], list[str]]:
        rulings, unplaced = [], []
        for place, row in enumerate(self.rows):
            found = self._best.get(place, ((), []))[1]
            sentences = {(ruling.path, ruling.line) for ruling in found}
            # Nothing tells equal sentences apart, so a decision on their text holds for all.
            if found and len(found) == len(sentences) and (row.text or len(found) == 1):
                rulings += found
            else:
                unplaced.append(f"{row.origin}: this decision {_AMBIGUOUS if found else _NOWHERE}.")
        return rulings, unplaced
