"""Training a pack's filter on gold corpora."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np

from lvcgraph.corpus.pieces import read_files
from lvcgraph.errors import InputError, LvcgraphError, excerpt, require_usage
from lvcgraph.models.calibration import logit
from lvcgraph.models.corrections import Corrections
from lvcgraph.models.encoder.fine_tuning import FineTuningSet, Progress, fine_tune
from lvcgraph.models.examples import Examples
from lvcgraph.models.filter import Filter
from lvcgraph.models.fingerprint import MOST_OVERLAP, Fingerprint
from lvcgraph.models.model import FitOptions, Model
from lvcgraph.models.registry import CONVENTIONS, CORPUS, DEFAULT, GUIDELINES, model_class
from lvcgraph.packs.card import Card, EncoderCard, FilterCard, Origin
from lvcgraph.packs.contents import Contents, encoder_files, read_encoder
from lvcgraph.packs.copying import encoder_of
from lvcgraph.packs.pack import ENCODER_FOLDER, Pack
from lvcgraph.packs.proposer import Proposer
from lvcgraph.packs.shipped import ANY_LANGUAGE, nearest_entry
from lvcgraph.packs.storage import Files, is_stored, load_folder
from lvcgraph.reading.folders import Selection
from lvcgraph.reading.gold import read_gold
from lvcgraph.reading.reader import Reader
from lvcgraph.reading.text.options import InputOptions
from lvcgraph.reading.trees import read_trees
from lvcgraph.training import starts
from lvcgraph.training.conventions import harmonised
from lvcgraph.training.fit import is_too_little
from lvcgraph.training.from_decisions import DecidedCorpus, train_on_decisions
from lvcgraph.training.language_check import language_warnings
from lvcgraph.training.manifest import Corpus, Manifest
from lvcgraph.training.sampling import Sample
from lvcgraph.training.saving import TrainingReport, card_for, save_filter
from lvcgraph.training.senses import senses_of
from lvcgraph.training.training_set import TrainingSet
from lvcgraph.util.arrays import Floats
from lvcgraph.util.memory import release_memory

_FEWEST_LVCS = 10
# How far, in log odds, an annotated candidate's score moves at least from the shipped pack's.
_LEAST_MOVE = 0.1
_PICKED = "nearly every sentence has an example, so the filter {}. Add sentences that have none."
_TOO_FEW = f"under {_FEWEST_LVCS} examples teach little, and measure less. Annotate a few dozen."
_SEEN_BEFORE = (
    "the shipped pack that this one starts from was trained on some of these sentences, so the "
    "cross-validated F1 is too high."
)


def train_pack(
    entry: Path,
    gold_paths: Sequence[Path],
    options: FitOptions | None = None,
    *,
    unannotated: Sequence[Path] = (),
    manifest: Manifest | None = None,
    context: bool = False,
    base_model: Path | None = None,
    progress: Progress | None = None,
    decisions: Sequence[Path] = (),
    reader: Reader | None = None,
    selection: Selection | None = None,
) -> TrainingReport:
    """It goes on from the shipped pack of the language, in the convention that fits the gold.

    With `decisions`, files need no annotation. If none has any, the pack's own filter stays.
    """
    options = _checked(options or FitOptions(), unannotated, context, base_model)
    pack, kind, decided = Pack(entry), model_class(options.classifier), None
    pack.refuse_foreign_folder()
    reader = reader or Reader()
    selection = selection or reader.selection(gold=True)
    require_usage(
        decisions or reader.options == InputOptions(), "--text and its options go with --decisions."
    )
    if (selection.include or selection.exclude) and not decisions:
        gold_paths = selection.choose(gold_paths).paths
    if decisions:
        inputs = selection.choose(gold_paths)
        decided = DecidedCorpus(pack, decisions, inputs.paths, reader)
        if not (gold_paths := decided.annotated_files()):
            require_usage(
                not context and replace(options, seed=0) == FitOptions(features=[]),
                "decisions alone adjust the filter that the pack has. To choose a classifier, "
                "--from-scratch or --context, give annotated files too.",
            )
            report = train_on_decisions(pack, decided)
            said = inputs.warnings + decided.warnings() + _forgotten_decisions(pack, decisions)
            return replace(report, warnings=said)
    language, manifest = pack.settings.language or "", manifest or Manifest.load()
    if unannotated:
        options = replace(options, frequencies=count_pairs(pack, unannotated, language))
    shares = options.classifier == DEFAULT and pack.settings.can_share and not options.from_scratch
    shipped = Pack(nearest_entry(language)) if shares else None

    gold = read_gold(
        gold_paths, pack.view(), pack.settings.category, any_source=options.classifier == DEFAULT
    )
    if not gold.n_lvcs and (context or not shipped):
        raise InputError(
            "no parsed sentence has an LVC, and unparsed ones only add to a shipped pack. Parse "
            "some, or leave out --from-scratch and --context.",
            gold.name,
        )
    gold = harmonised(gold, corpora := manifest.identify(gold.paths))
    gold = decided.overruling(gold) if decided else gold
    data = TrainingSet(pack, gold, kind, shipped.lemmas if shipped else None, alone=not shipped)
    examples = data.examples
    options = replace(options, picked=data.is_picked, others=data.others)
    is_benchmark = all(corpus.path in manifest.corpora for corpus in corpora)
    # With no word of the language to go by, the annotation is all that says what an LVC is.
    is_new = bool(shipped and shipped.entry.stem == ANY_LANGUAGE and not data.lists.pairs)
    conventions = [CORPUS] if is_benchmark or is_new else CONVENTIONS
    ways = (
        [starts.from_shipped(shipped, data.lists, examples, c) for c in conventions]
        if shipped
        else []
    )
    if is_new and not is_too_little(examples, options):
        # The threshold of `ud` suits a language of which nothing has been counted.
        ways = [replace(way, threshold=None) for way in ways]
    sample = Sample(examples, gold.tally.words, options)
    model, trial = sample.fit(*ways)
    start = trial and trial.start
    trained = Filter(
        language,
        model,
        trial.threshold if trial else 0.5,
        None,
        start.convention if start else CORPUS,
    )
    release_memory()
    earlier = [] if options.from_scratch else [*_earlier_filters(pack, shipped, type(model))]
    trained = _corrected(trained, examples, earlier)
    release_memory()
    if decided:
        feedback = decided.feedback(trained, data.lemmas, [old for old, _ in earlier])
        trained = replace(trained, feedback=feedback)
    held_out = trial.counts(sample.examples) if trial and not (start and options.picked) else None

    card = card_for(
        data, corpora, trained, options, held_out, shipped.card if shipped else Card(licence=[])
    )
    fingerprint, warnings = Fingerprint.of(gold), _forgotten_corpora(pack, corpora, manifest)
    warnings += language_warnings(gold, language, pack.filter_folder)
    warnings += _forgotten_decisions(pack, decisions)
    if decided:
        card = msgspec.structs.replace(card, decisions=decided.sources)
        warnings += decided.warnings()
    if shipped and (known := shipped.fingerprint):
        overlaps = known.n_trained_on(gold) > MOST_OVERLAP * gold.tally.sentences
        card = msgspec.structs.replace(
            card,
            started_from=Origin(shipped.entry.stem, overlaps),
            counts_from=[*dict.fromkeys(shipped.card.counts_from + card.counts_from)],
        )
        fingerprint = known.plus(fingerprint) if known.common_share else fingerprint.plus(known)
        warnings += [_SEEN_BEFORE] * bool(overlaps and held_out)
    if not gold.n_lvcs:
        warnings.append("no parsed sentence has an LVC, so the filter learns only their words.")
    elif options.picked:
        warnings.append(
            _PICKED.format("learns only their words" if start else "will accept too much")
        )
    warnings += [_TOO_FEW] * (0 < gold.n_lvcs < _FEWEST_LVCS)

    senses = senses_of(data).plus(shipped.senses) if shipped else senses_of(data)
    encoder = _inherited_encoder(pack, shipped)
    if context and trial:
        encoder = _tuned_encoder(
            data.language,
            data.for_encoder(trial.scores, sample.chosen),
            card,
            shipped,
            base_model,
            progress,
        )
    release_memory()
    report = save_filter(
        data, card, Contents(trained, fingerprint, data.lemmas, senses), held_out, encoder
    )
    return replace(report, warnings=report.warnings + warnings)


def _checked(
    options: FitOptions, unannotated: Sequence[Path], context: bool, base_model: Path | None
) -> FitOptions:
    """Refuses what the classifier would ignore, and reads features as people type them."""
    kind, classifier = model_class(options.classifier), options.classifier
    features = " ".join(options.features).replace("_", "").replace(",", " ").split()
    for name in (name for name in features if name not in kind.feature_names):
        known = ", ".join(kind.feature_names)
        cure = f"Choose among {known}." if known else "Leave out --features."
        raise LvcgraphError(f"{classifier} has no feature {excerpt(name)}. {cure}")
    if options.vectors and not kind.uses_vectors:
        raise LvcgraphError(f"{classifier} uses no vectors. Leave out --vectors.")
    if context and not kind.is_calibrated:
        raise LvcgraphError("--context goes with the default classifier. Leave out one of the two.")
    require_usage(
        not unannotated or kind.uses_frequencies, "--unannotated goes with --classifier tree."
    )
    require_usage(not base_model or context, "--base-model goes with --context.")
    require_usage(0 <= options.seed < 2**31, "--seed goes from 0 to 2147483647.")
    vectors = options.vectors and str(Path(options.vectors).resolve())
    return replace(options, features=features, vectors=vectors)


def _earlier_filters(
    pack: Pack, parent: Pack | None, kind: type[Model]
) -> Iterator[tuple[Filter, float]]:
    """Those that people will compare the new one with, and how far from each it must move."""
    if parent:
        yield parent.filter, _LEAST_MOVE
    with suppress(LvcgraphError):  # The pack may have none, or a damaged one.
        if kind.is_calibrated and type(pack.filter.model) is kind:
            yield pack.filter, 0.0


def _corrected(
    trained: Filter, examples: Examples, earlier: Sequence[tuple[Filter, float]]
) -> Filter:
    """Neither a score, nor its distance from the threshold, may move against the annotation."""
    sign, bounds = np.where(examples.is_lvc, np.int8(1), np.int8(-1)), []
    for old, move in earlier:
        before = _logits(old, examples) + sign * move
        bounds += [before, before + np.diff(logit(np.array([old.threshold, trained.threshold])))]
    if not bounds:
        return trained
    after = _logits(trained, examples)
    return replace(trained, corrections=Corrections.between(bounds, after, examples))


def _logits(own: Filter, examples: Examples) -> Floats:
    logits = np.empty(len(examples))
    for items, batch in examples.batches():
        logits[items] = logit(own.score_examples(batch))
    release_memory()
    return logits


def _inherited_encoder(pack: Pack, shipped: Pack | None) -> Files | None:
    """None if the pack keeps its own weights, and no files if it must lose them."""
    if not is_stored(own := pack.own_encoder_folder):
        return (
            encoder_of(shipped) if shipped and shipped.filter_folder != pack.filter_folder else None
        )
    with suppress(LvcgraphError):
        # Shared weights would bring back the knowledge, and the licences, that this one leaves out.
        if shipped or not load_folder(own, EncoderCard).card.shared_knowledge:
            return None
    return {}


def _tuned_encoder(
    language: str,
    data: FineTuningSet,
    card: FilterCard,
    shipped: Pack | None,
    base_model: Path | None,
    progress: Progress | None,
) -> Files:
    start = shipped and shipped.encoder_folder
    tuned, f1, _ = fine_tune(
        {language: replace(data, output=int(card.convention == GUIDELINES))},
        {},
        read_encoder(start) if start else None,
        base=str(base_model) if base_model else None,
        seed=card.training.seed,
        progress=progress,
    )
    files = encoder_files(tuned, card, f1, {})
    return {f"{ENCODER_FOLDER}/{name}": content for name, content in files.items()}


def _forgotten_corpora(pack: Pack, given: Sequence[Corpus], manifest: Manifest) -> list[str]:
    """People who annotate in batches may take `train` to add to what a filter knows."""
    known = {*(c.path for c in given), *(c.sha256 for c in given), *manifest.corpora}
    with suppress(LvcgraphError):
        return [
            f"the old filter also learned from {source.file}. To keep that, give it again."
            for source in pack.card.data
            if known.isdisjoint([source.file, source.sha256])
        ]
    return []


def _forgotten_decisions(pack: Pack, given: Sequence[Path]) -> list[str]:
    with suppress(LvcgraphError):
        return [
            f"the old filter also learned from {source.file}. To keep that, give it again."
            for source in pack.card.decisions
            if source.file not in [path.name for path in given]
        ]
    return []


def count_pairs(pack: Pack, paths: Sequence[Path], language: str) -> Counter[str]:
    """How often the rules propose each pair in unannotated text."""
    counts: Counter[str] = Counter()
    proposer, view = Proposer(pack), pack.view()
    for piece in read_files(Selection().choose(paths).paths):
        trees, _ = read_trees(piece, view)
        found, lemmas = proposer.propose(trees), trees.lemmas.map(str.lower)
        pairs = zip(lemmas.take(found.verb).tolist(), lemmas.take(found.noun).tolist(), strict=True)
        counts.update(f"{language}\t{verb}\t{noun}" for verb, noun in pairs)
    return counts
