"""Searching a corpus with a Grew request."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.choice import choose_search
from lvcgraph.engines.columnar.engine import may_follow_deps
from lvcgraph.engines.columnar.joins import Rows, search
from lvcgraph.engines.columnar.table import Words, gold_table
from lvcgraph.engines.results import Matches
from lvcgraph.errors import InputError, LvcgraphError, Notice, excerpt
from lvcgraph.grs.parser import parse_request
from lvcgraph.grs.resolver import resolve_request
from lvcgraph.parallel.workers import Workers
from lvcgraph.pipeline.groups import groupings
from lvcgraph.pipeline.parts import Located
from lvcgraph.reading.reader import Reader
from lvcgraph.reading.tasks import Dispatch, Outcome, Task
from lvcgraph.reading.trees import Tally, read_trees
from lvcgraph.schemes.view import NONE, View
from lvcgraph.workbench.search.keys import Keys

Result = TypeVar("Result")


@dataclass
class GrepTally(Tally):
    """What a search read and found."""

    matches: int = 0
    failed: list[Notice] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Batch:
    """Matches in corpus order. `first_sentence` is the number of the chunk's first in its file."""

    trees: Trees
    matches: Matches
    first_sentence: int


class Grep:
    """One request, ready to run on files.

    `tally` grows as results are read. With `go_on`, it names bad files, which stop nothing.
    """

    def __init__(
        self,
        request: str,
        *,
        name: str = "<request>",
        engine: str = "auto",
        scheme: str = NONE,
        strict: bool = False,
        workers: Workers | None = None,
        reader: Reader | None = None,
        go_on: bool = False,
    ) -> None:
        parsed = parse_request(request, name)
        self.engine = choose_search(parsed, engine)
        self._request, self._query = parsed, resolve_request(parsed)
        self.nodes = self._query.nodes
        self.tally, self.remarks = GrepTally(), list[str]()
        self._view, self._strict, self._workers = View(scheme), strict, workers or Workers()
        self._go_on, self._reader = go_on, reader or Reader()

    def count(self, inputs: Sequence[Path]) -> int:
        counts = self._each(inputs, lambda _, found: sum(len(each.sentence) for each in found))
        self.tally.matches = sum(counts)
        return self.tally.matches

    def count_by(
        self, inputs: Sequence[Path], keys: Sequence[str], meta: Path | None = None
    ) -> Counter[tuple[str, ...]]:
        """A key is one of Grew's, such as `N.lemma`, or one that splits the corpus, such as `file`.

        An absent value counts as "".
        """
        known = Keys(self._request)
        of_matches = {key: own for key in keys if (own := known.read(key))}
        others = [key for key in keys if key not in of_matches]
        groups = dict(zip(others, groupings(others, meta), strict=True))
        for grouping in groups.values():
            grouping.begin(inputs)

        def values(
            trees: Trees, found: Iterator[Matches]
        ) -> tuple[Located, Counter[tuple[Any, ...]]]:
            enhanced = known.needs_deps or may_follow_deps([self._query])
            table = gold_table(Words(trees, enhanced=enhanced, blind=False))
            counts: Counter[tuple[Any, ...]] = Counter()
            each = (Rows(matches.nodes, matches.sentence) for matches in found)
            # Only the columnar search says which edges it took.
            for rows in (
                search(table, self._query, exact_repeats=True) if known.needs_edges else each
            ):
                columns = [own(table, rows).tolist() for own in of_matches.values()]
                counts.update(zip((rows.sentence * bool(groups)).tolist(), *columns, strict=True))
            series = {k: v for own in groups.values() for k, v in own.series(trees.chunk).items()}
            return Located.of(trees.chunk, series), counts

        total: Counter[tuple[str, ...]] = Counter()
        for part, counts in self._each(inputs, values):
            labels = {key: grouping.labels(part) for key, grouping in groups.items()}
            for (sentence, *cells), count in counts.items():
                named = dict(zip(of_matches, cells, strict=True))
                total[*(named[k] if k in named else labels[k][sentence] for k in keys)] += count
        self.tally.matches = total.total()
        self.remarks += [said for grouping in groups.values() for said in grouping.warnings()]
        self.remarks += [
            f"no match has a value for {excerpt(key)}."
            for place, key in enumerate(keys)
            if total and not any(values[place] for values in total)
        ]
        return total

    def batches(self, inputs: Sequence[Path]) -> Iterator[Batch]:
        def begin(trees: Trees, found: Iterator[Matches]) -> tuple[Trees, Iterator[Matches]]:
            # A loose request has millions of matches, so workers make only the first batch.
            return trees, chain(list(islice(found, 1)), found)

        before = 0
        for trees, found in self._each(inputs, begin, is_small=False):
            before = 0 if trees.chunk.piece.opens_file else before
            for matches in found:
                order = np.lexsort([*reversed(matches.nodes.values()), matches.sentence])
                nodes = {name: column[order] for name, column in matches.nodes.items()}
                self.tally.matches += len(order)
                yield Batch(trees, Matches(matches.sentence[order], nodes), before + 1)
            before += trees.chunk.n_sentences

    def _each(
        self,
        inputs: Sequence[Path],
        digest: Callable[[Trees, Iterator[Matches]], Result],
        *,
        is_small: bool = True,
    ) -> Iterator[Result]:
        """Only results that are small, and need no line numbers, can come from other processes."""

        def outcome(task: Task) -> Outcome:
            if isinstance(task.piece, LvcgraphError):
                return Outcome(task.source, task.columns, task.piece)
            try:
                trees, tally = read_trees(task.piece, self._view, strict=self._strict)
            except InputError as error:
                return Outcome(task.source, task.columns, error)
            return Outcome(
                task.source, task.columns, tally, 0, digest(trees, self.engine.search(trees))
            )

        may_fork = is_small and self.engine.name != "grew" and not self._reader.options.text
        workers = replace(self._workers, may_fork=self._workers.may_fork and may_fork)
        dispatch = Dispatch(self._reader, workers, inputs, needs_lines=lambda _: not is_small)
        for done in dispatch.map(lambda tasks: list(map(outcome, tasks))):
            if not done.has_failed:
                self.tally.add(GrepTally(**vars(done.tally)))
                yield done.part
            elif not self._go_on:
                raise done.tally
            elif done.source not in dispatch.refused:
                dispatch.refused.add(done.source)
                self.tally.failed.append(done.tally.notice)
