"""The Python interface. Nothing here prints or exits: faults are `LvcgraphError`s."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from functools import cached_property
from pathlib import Path
from typing import Any

from lvcgraph.corpus.mwes import LVC
from lvcgraph.corpus.pieces import Piece
from lvcgraph.errors import InputError
from lvcgraph.models.model import FitOptions
from lvcgraph.packs.pack import Pack
from lvcgraph.packs.shipped import shipped_entry
from lvcgraph.parallel.threads import map_in_order
from lvcgraph.pipeline.annotator import Annotator, Options, RunTally
from lvcgraph.pipeline.batch import annotate
from lvcgraph.pipeline.results import Lvc, Numbering, PieceRows, piece_rows
from lvcgraph.pipeline.run import Run
from lvcgraph.reading.folders import Selection
from lvcgraph.reading.objects import pieces_of
from lvcgraph.reading.text import TextParser, load_pipeline
from lvcgraph.scoring import evaluate as scoring
from lvcgraph.scoring.compare import Comparison, compare_predictions
from lvcgraph.scoring.counts import Counts
from lvcgraph.training.mine import MiningReport, mine_pack
from lvcgraph.training.train import train_pack
from lvcgraph.training.training_set import TrainingReport
from lvcgraph.util.files import open_output
from lvcgraph.workbench.audit import Problem, audit
from lvcgraph.workbench.held_out import Judged
from lvcgraph.workbench.page.report import report
from lvcgraph.workbench.rules.explain import Explanation
from lvcgraph.workbench.rules.lookup import find_sentence
from lvcgraph.workbench.rules.suggest import Suggestion, suggest
from lvcgraph.workbench.study.groups import groupings
from lvcgraph.workbench.study.lexicon import LvcType, lexicon

PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]


class Results(Iterator[Lvc]):
    """LVCs in the order of the input, found as they are asked for."""

    def __init__(self, annotator: Annotator, pieces: Iterable[Piece], jobs: int | None) -> None:
        self._annotator = annotator
        self._tally = RunTally()
        self._stream = self._find(pieces, jobs)

    def __next__(self) -> Lvc:
        return next(self._stream)

    def rows(self) -> list[dict[str, Any]]:
        """The rest of the results, ready for `pandas.DataFrame`."""
        names = [field.name for field in fields(Lvc)]
        return [{name: getattr(lvc, name) for name in names} for lvc in self]

    @property
    def warnings(self) -> list[str]:
        """What the command would say of the input read so far, such as its broken sentences."""
        notices = (*self._annotator.proposer.notices, *self._tally.notices)
        return [*map(str, notices), *self._annotator.warnings(self._tally)]

    def _find(self, pieces: Iterable[Piece], jobs: int | None) -> Iterator[Lvc]:
        def work(piece: Piece) -> tuple[PieceRows, RunTally]:
            found = self._annotator.find(piece)
            return piece_rows(found), found.tally

        numbering = Numbering()
        for rows, tally in map_in_order(work, pieces, jobs):
            self._tally.add(tally)
            yield from numbering.lvcs(rows)


class Finder:
    """A loaded pack, from `load`. Threads may share one."""

    def __init__(self, annotator: Annotator, jobs: int | None = None) -> None:
        self._annotator = annotator
        self._jobs = jobs

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process reads the pack for itself."""
        return _loaded, (self._annotator.pack.entry.absolute(), self._annotator.options, self._jobs)

    def find(self, source: Any) -> Results:
        """`source` is a path, an open file, CoNLL-U text, `conllu` sentences, or one or more
        documents of spaCy or Stanza.
        """
        return Results(self._annotator, pieces_of(source), self._jobs)

    def find_in_text(self, text: str, nlp: Any = None) -> Results:
        """Parse plain text with `nlp`, a spaCy pipeline or its name, or else the language's."""
        nlp = load_pipeline(nlp, None) if isinstance(nlp, str) else nlp
        pieces = TextParser(nlp or self._pipeline).parse([text], "<text>")
        return Results(self._annotator, pieces, self._jobs)

    def annotate(self, inputs: Paths, output: PathLike) -> list[str]:
        """Write a file or a folder, as `run` does. Returns the warnings.

        A bad file in a folder raises once the others are done.
        """
        annotate(run := self._run(), _some(inputs), os.fspath(output), Selection())
        return _warnings(run)

    def explain(
        self,
        path: PathLike,
        sentence: int | None = None,
        *,
        sent_id: str | None = None,
        containing: str | None = None,
        pair: tuple[str, str] | None = None,
    ) -> str:
        """The text that the command prints."""
        if isinstance(pair, str):
            raise TypeError('pair is two words, as in ("take", "walk").')
        number, piece = find_sentence(Path(path), sentence, sent_id, containing)
        return Explanation(self._annotator, piece).text(number, pair)

    def lexicon(
        self,
        inputs: Paths,
        by: str | Sequence[str] = (),
        meta: PathLike | None = None,
        *,
        gold: bool = False,
    ) -> list[LvcType]:
        """With `gold`, it counts the LVCs that the inputs are annotated with."""
        groups = groupings([by] if isinstance(by, str) else by, Path(meta) if meta else None)
        types = lexicon(run := self._run(), _files(inputs), groups, of_gold=gold)
        _warnings(run)
        return types

    def report(self, inputs: Paths, output: PathLike, *, gold: bool = False) -> list[str]:
        """With `gold`, the inputs are annotated. Returns the warnings."""
        paths = _files(inputs)
        with open_output(Path(output), [*paths, *self._annotator.files()]) as stream:
            stream.write(report(run := self._run(), paths, with_gold=gold))
        return _warnings(run)

    def audit(self, gold: Paths) -> list[Problem]:
        return audit(Judged(self._annotator, _files(gold)))

    def suggest(self, gold: Paths) -> list[Suggestion]:
        return suggest(Judged(self._annotator, _files(gold)))

    def copy_pack(self, into: PathLike) -> Path:
        """Copies all that the pack needs into a folder, and returns its entry file there."""
        return self._annotator.pack.copy(Path(into))

    def _run(self) -> Run:
        return Run(self._annotator, jobs=self._jobs)

    @cached_property
    def _pipeline(self) -> Any:
        return load_pipeline(None, self._annotator.pack.settings.language)


def load(
    pack: PathLike,
    *,
    threshold: float | None = None,
    context: bool = False,
    base_model: PathLike | None = None,
    use_filter: bool = True,
    scheme: str | None = None,
    engine: str = "auto",
    strict: bool = False,
    jobs: int | None = None,
) -> Finder:
    """`pack` is a code such as "fr", or an entry file. The options are those of `run`."""
    if threshold is not None and not (use_filter and 0 <= threshold <= 1):
        raise ValueError(f"threshold is {threshold}: it goes from 0 to 1, and needs the filter.")
    if context and not use_filter:
        raise ValueError("context needs the filter.")
    is_code = isinstance(pack, str) and pack.isalnum()
    entry = shipped_entry(str(pack)) if is_code else Path(pack)
    options = Options(
        engine,
        scheme,
        use_filter,
        threshold,
        strict=strict,
        context=context,
        base_model=_absolute(base_model),
    )
    return _loaded(entry, options, jobs)


def _loaded(entry: Path, options: Options, jobs: int | None) -> Finder:
    return Finder(Annotator(Pack(entry), options), jobs)


def mine(
    gold: Paths,
    language: str,
    into: PathLike,
    *,
    min_count: int = 2,
    top: int | None = None,
    conj: bool = True,
    category: str = LVC,
    scheme: str = "auto",
    from_scratch: bool = False,
    force: bool = False,
) -> MiningReport:
    """Write a pack's rules, as the command does. The report's `entry` is its entry file."""
    return mine_pack(
        _files(gold),
        language,
        Path(into),
        min_count=min_count,
        top=top,
        conj=conj,
        category=category,
        scheme=scheme,
        from_scratch=from_scratch,
        force=force,
    )


def train(
    rules: PathLike,
    gold: Paths,
    *,
    classifier: str = "lightgbm",
    features: Sequence[str] = (),
    vectors: PathLike | None = None,
    unannotated: Paths = (),
    context: bool = False,
    base_model: PathLike | None = None,
    from_scratch: bool = False,
    seed: int = 0,
) -> TrainingReport:
    """Train the filter of the pack whose entry file is `rules`."""
    features = features.replace(",", " ").split() if isinstance(features, str) else features
    training = FitOptions(
        classifier, features, str(vectors) if vectors else None, from_scratch, seed
    )
    return train_pack(
        Path(rules),
        _files(gold),
        training,
        unannotated=_paths(unannotated),
        context=context,
        base_model=_absolute(base_model),
    )


def evaluate(
    gold: PathLike, prediction: PathLike, train: Paths = (), *, category: str = LVC
) -> dict[str, Counts]:
    """The rows of `eval`: "mwe", "token" and, with `train`, "seen" and "unseen" among others."""
    return scoring.evaluate(Path(gold), Path(prediction), _paths(train), category=category).scores


def compare(
    gold: PathLike, first: PathLike, second: PathLike, *, category: str = LVC
) -> Comparison:
    """What `eval --compare` says of two predictions."""
    scored = (
        scoring.evaluate(Path(gold), Path(file), category=category) for file in (first, second)
    )
    return compare_predictions(*scored)


def _warnings(run: Run) -> list[str]:
    run.summary.raise_failures()
    return [*map(str, run.summary.tally.notices), *run.summary.warnings(run.annotator)]


def _absolute(path: PathLike | None) -> str | None:
    return str(Path(path).absolute()) if path else None


def _files(paths: Paths) -> list[Path]:
    return Selection().paths(_some(paths))


def _some(paths: Paths) -> list[Path]:
    if not (found := _paths(paths)):
        raise InputError("the list of files is empty. Name one at least.")
    return found


def _paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | os.PathLike) else list(map(Path, paths))
