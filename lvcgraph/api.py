"""The Python interface. Nothing here prints or exits: faults are `LvcgraphError`s."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from lvcgraph.corpus.mwes import LVC
from lvcgraph.errors import InputError
from lvcgraph.models.model import FitOptions
from lvcgraph.models.registry import DEFAULT
from lvcgraph.packs.copying import copy_pack
from lvcgraph.packs.pack import Pack
from lvcgraph.packs.shipped import shipped_entry
from lvcgraph.parallel.workers import Workers
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.batch import annotate
from lvcgraph.pipeline.groups import Grouping, groupings
from lvcgraph.pipeline.options import Options
from lvcgraph.pipeline.run import Run
from lvcgraph.pipeline.stream import Results
from lvcgraph.reading.folders import Selection
from lvcgraph.reading.objects import paths_in, pieces_of
from lvcgraph.reading.reader import Reader
from lvcgraph.reading.text.options import InputOptions
from lvcgraph.reading.text.parsers import parse_with
from lvcgraph.scoring import evaluate as scoring
from lvcgraph.scoring.compare import Comparison, compare_predictions
from lvcgraph.scoring.counts import Counts
from lvcgraph.training.from_lexicon import pack_from_lexicon
from lvcgraph.training.mine import MiningReport, mine_pack
from lvcgraph.training.saving import TrainingReport
from lvcgraph.training.train import train_pack
from lvcgraph.util.files import open_output
from lvcgraph.workbench.audit import Problem, audit
from lvcgraph.workbench.held_out import HeldOutScores
from lvcgraph.workbench.page.report import report
from lvcgraph.workbench.rules.explain import explain
from lvcgraph.workbench.rules.suggest import Suggestion, suggest
from lvcgraph.workbench.study.lexicon import LvcType, lexicon
from lvcgraph.workbench.study.stats import Study, stats

PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]
Row = TypeVar("Row")


class Rows(list[Row]):
    """A list of results, with the `warnings` that the command would print."""

    def __init__(self, rows: Iterable[Row] = (), warnings: Iterable[str] = ()) -> None:
        super().__init__(rows)
        self.warnings = list(warnings)


class Scores(dict[str, Counts]):
    """The rows of `eval` by name, with the `warnings` that it would print."""

    warnings: list[str]


class Finder:
    """A loaded pack, from `load`. Threads may share one."""

    def __init__(self, annotator: Annotator, jobs: int | None, reading: InputOptions) -> None:
        self._annotator, self._workers, self._reading = annotator, Workers(jobs), reading

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process reads the pack for itself."""
        annotator = self._annotator
        return _loaded, (
            annotator.pack.entry.absolute(),
            annotator.options,
            self._workers.jobs,
            self._reading,
        )

    def find(self, source: Any) -> Results:
        """`source` is a path, an open file, CoNLL-U text, `conllu` sentences, or one or more
        documents of spaCy or Stanza.
        """
        if not (paths := paths_in(source)):
            return Results(self._annotator, pieces_of(source), self._workers)
        inputs = self._selection().choose(paths)
        return Results(self._annotator, self._reader().pieces(inputs.paths), self._workers, inputs)

    def find_in_text(self, text: str, nlp: Any = None) -> Results:
        """Parse a string with `nlp`: a pipeline of spaCy or Stanza, or a `model`."""
        name = os.fspath(nlp) if isinstance(nlp, str | os.PathLike) else None
        reader = self._reader(text=True, model=name or self._reading.model, cache=False)
        parser = reader.parser(None if name or nlp is None else parse_with(nlp))
        return Results(self._annotator, parser.read_text(text), self._workers)

    def annotate(self, inputs: Paths, output: PathLike) -> list[str]:
        """Write a file or a folder, as `run` does. Returns the warnings.

        A bad file in a folder raises once the others are done.
        """
        annotate(run := self._run(), _some(inputs), os.fspath(output), self._selection())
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
        return explain(
            self._annotator, self._reader(), Path(path), sentence, sent_id, containing, pair
        )

    def lexicon(
        self,
        inputs: Paths,
        by: str | Sequence[str] = (),
        meta: PathLike | None = None,
        *,
        gold: bool = False,
        again: bool = False,
    ) -> Rows[LvcType]:
        """Annotated sentences count as they stand, unless `again`. With `gold`, no others count."""
        chosen = self._selection(gold).choose(_some(inputs))
        types = lexicon(run := self._run(), chosen, _groups(by, meta), of_gold=gold, again=again)
        return Rows(types, _warnings(run))

    def stats(
        self,
        inputs: Paths,
        by: str | Sequence[str] = (),
        meta: PathLike | None = None,
        *,
        simple_verbs: PathLike | None = None,
        gold: bool = False,
        again: bool = False,
    ) -> Study:
        """The tables `rates`, `keyness`, `verbs`, `trend` and `simple`, and a `plot` of each."""
        run, chosen = self._run(), self._selection(gold).choose(_some(inputs))
        table = Path(simple_verbs) if simple_verbs else None
        study = stats(run, chosen, _groups(by, meta), simple_verbs=table, of_gold=gold, again=again)
        study.warnings = _warnings(run)
        return study

    def report(
        self,
        inputs: Paths,
        output: PathLike,
        *,
        gold: bool = False,
        again: bool = False,
        by: str | Sequence[str] = (),
        meta: PathLike | None = None,
    ) -> list[str]:
        """With `gold`, the inputs are annotated. Returns the warnings."""
        chosen = self._selection(gold).choose(_some(inputs))
        run, groups = self._run(), _groups(by, meta)
        protected = [*chosen.paths, *self._annotator.files(), *_paths(meta or ())]
        with open_output(Path(output), protected) as stream:
            stream.write(report(run, chosen, groups, with_gold=gold, again=again))
        return _warnings(run)

    def audit(self, gold: Paths) -> Rows[Problem]:
        return self._on_gold(audit, gold)

    def suggest(self, gold: Paths) -> Rows[Suggestion]:
        return self._on_gold(suggest, gold)

    def copy_pack(self, into: PathLike, *, with_backups: bool = False) -> Path:
        """Copies all that the pack needs into a folder, and returns its entry file there.

        It refuses to replace a file that differs or, `with_backups`, keeps that as NAME.bak.
        """
        return copy_pack(self._annotator.pack, Path(into), with_backups=with_backups)

    def _on_gold(self, tool: Callable[[HeldOutScores], list[Row]], gold: Paths) -> Rows[Row]:
        scored = HeldOutScores(self._annotator, _some(gold))
        return Rows(tool(scored), [*map(str, self._annotator.notices), *scored.warnings()])

    def _run(self) -> Run:
        return Run(self._annotator, self._workers, self._reader())

    def _reader(self, **changes: Any) -> Reader:
        language, scheme = self._annotator.pack.settings.language, self._annotator.options.scheme
        return Reader(replace(self._reading, **changes), self._workers, language, scheme)

    def _selection(self, gold: bool = False) -> Selection:
        return Selection(reading=self._reading, gold=gold)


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
    keep_existing: bool = False,
    only_unannotated: bool = False,
    convention: str | None = None,
    category: str | Sequence[str] | None = None,
    decisions: Paths = (),
    as_annotated: bool = False,
    add: str | Sequence[str] = (),
    meta: PathLike | None = None,
    text: bool = False,
    model: PathLike | None = None,
    lines: bool = False,
    text_field: str | None = None,
    encoding: str | None = None,
    cache: bool = True,
) -> Finder:
    """`pack` is a code such as "fr", or an entry file. The options are those of `run`."""
    is_code = isinstance(pack, str) and pack.isalnum()
    entry = shipped_entry(str(pack)) if is_code else Path(pack)
    options = Options(
        engine,
        scheme,
        use_filter,
        threshold,
        keep_existing,
        only_unannotated,
        strict,
        context,
        str(Path(base_model).absolute()) if base_model else None,
        convention,
        category if category is None or isinstance(category, str) else ",".join(category),
        tuple(str(path.absolute()) for path in _paths(decisions)),
        as_annotated,
        tuple(add.split(",") if isinstance(add, str) else add),
        str(Path(meta).absolute()) if meta else None,
    )
    reading = InputOptions(
        text, (model and os.fspath(model)) or None, lines, text_field, encoding, cache
    )
    return _loaded(entry, options, jobs, reading)


def _loaded(entry: Path, options: Options, jobs: int | None, reading: InputOptions) -> Finder:
    return Finder(Annotator(Pack(entry), options), jobs, reading)


def mine(
    gold: Paths,
    language: str,
    into: PathLike,
    *,
    min_count: int | None = None,
    top: int | None = None,
    conj: bool = True,
    category: str = LVC,
    scheme: str = "auto",
    from_scratch: bool = False,
    force: bool = False,
) -> MiningReport:
    """Write a pack's rules, as the command does. The report's `entry` is its entry file."""
    return mine_pack(
        _some(gold),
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
    classifier: str = DEFAULT,
    features: Sequence[str] = (),
    vectors: PathLike | None = None,
    unannotated: Paths = (),
    context: bool = False,
    base_model: PathLike | None = None,
    from_scratch: bool = False,
    seed: int = 0,
    decisions: Paths = (),
    text: bool = False,
    model: PathLike | None = None,
) -> TrainingReport:
    """Train the filter of the pack whose entry file is `rules`.

    With `decisions`, `gold` is the corpus that they are about, and needs no annotation.
    """
    features = [features] if isinstance(features, str) else features
    training = FitOptions(
        classifier, features, str(vectors) if vectors else None, from_scratch, seed
    )
    return train_pack(
        Path(rules),
        _some(gold),
        training,
        unannotated=_paths(unannotated),
        context=context,
        base_model=Path(base_model) if base_model else None,
        decisions=_paths(decisions),
        reader=Reader(
            InputOptions(text, os.fspath(model) if model else None),
            None,
            Pack(Path(rules)).settings.language,
        ),
    )


def new_pack(language: str, into: PathLike, lexicon: PathLike | None = None) -> TrainingReport:
    """Make a pack from a lexicon alone, as `packs new` does. Its entry file is in `into/grs`."""
    return pack_from_lexicon(language, Path(into), Path(lexicon) if lexicon else None)


def evaluate(
    gold: PathLike, prediction: PathLike, train: Paths = (), *, category: str = LVC
) -> Scores:
    """The rows of `eval`: "mwe", "token" and, with `train`, "seen" and "unseen" among others."""
    result = scoring.evaluate(Path(gold), Path(prediction), _paths(train), category=category)
    scores = Scores(result.scores)
    scores.warnings = list(map(str, result.notices))
    return scores


def compare(
    gold: PathLike, first: PathLike, second: PathLike, *, category: str = LVC
) -> Comparison:
    """What `eval --compare` says of two predictions."""
    scored = (
        scoring.evaluate(Path(gold), Path(file), category=category) for file in (first, second)
    )
    return compare_predictions(*scored)


def _groups(by: str | Sequence[str], meta: PathLike | None) -> list[Grouping]:
    return groupings([by] if isinstance(by, str) else by, Path(meta) if meta else None)


def _warnings(run: Run) -> list[str]:
    run.summary.raise_failures()
    return run.summary.messages()


def _some(paths: Paths) -> list[Path]:
    if not (found := _paths(paths)):
        raise InputError("the list of files is empty. Name one at least.")
    return found


def _paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | os.PathLike) else list(map(Path, paths))
