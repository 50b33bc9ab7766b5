"""The second paper's descriptions of its corpora, and of how alike their languages are."""

from collections import Counter
from pathlib import Path

from lvcgraph.baselines.nagy2019.lists import aligned_rows, lists_of
from lvcgraph.experiments.nagy2019_protocol import Protocol
from lvcgraph.experiments.nagy2019_tables import NOT_COMPARABLE
from lvcgraph.experiments.study import Study, published
from lvcgraph.models.examples import as_candidates
from lvcgraph.models.relations import RELATIONS, TYPES, occurrence_types, relations
from lvcgraph.reading.gold import Gold


def _census(gold: Gold) -> tuple[Counter[str], Counter[str], Counter[str]]:
    """How often each type or relation, each LVC and each verb occurs."""
    classes, lvcs, verbs = Counter[str](), Counter[str](), Counter[str]()
    for chunk in gold.chunks:
        trees, found = chunk.trees, as_candidates(chunk.trees, chunk.lvcs)
        relation, lemmas = relations(trees, found), trees.lemmas.map(str.lower)
        classes.update(RELATIONS[place] for place in relation)
        classes.update(TYPES[place] for place in occurrence_types(trees, found, relation))
        for verb, tokens in zip(found.verb.tolist(), found.token_sets(), strict=True):
            verbs[lemmas[verb]] += 1
            lvcs[" ".join([lemmas[verb], *sorted(lemmas[n] for n in tokens if n != verb)])] += 1
    return classes, lvcs, verbs


def profile(study: Study) -> Path:
    """Each corpus: its types of occurrence, its lexical diversity and its relations."""
    protocol = Protocol(study)
    cells: dict[str, dict[str, float | str]] = {}
    for language in protocol.languages:
        gold = protocol.gold(language)
        classes, lvcs, verbs = _census(gold)
        column: dict[str, float | str] = {
            "sentences": gold.tally.sentences,
            "words": gold.tally.words,
            **{name: classes[name] for name in TYPES},
            "occurrences": lvcs.total(),
            "distinct LVCs": len(lvcs),
            "distinct verbs": len(verbs),
            "occurrences per LVC": lvcs.total() / len(lvcs),
            "LVCs per verb": len(lvcs) / len(verbs),
            "LVCs seen once": list(lvcs.values()).count(1),
            "verbs seen once": list(verbs.values()).count(1),
            **{name: classes[name] for name in RELATIONS},
            "recall ceiling": 100 * sum(classes[name] for name in RELATIONS[:4]) / lvcs.total(),
            "commonest LVCs": ", ".join(f"{text} {count}" for text, count in lvcs.most_common(5)),
            "commonest verbs": ", ".join(f"{text} {count}" for text, count in verbs.most_common(5)),
        }
        for row, value in column.items():
            cells.setdefault(row, {})[language] = value
    return study.report(
        "profile", "The corpora", cells, published("second", "profile"), [NOT_COMPARABLE]
    )


def similarity(study: Study) -> Path:
    """Kendall's tau-b between languages, over how often each aligned light verb is used."""
    from scipy.stats import kendalltau

    protocol, usage = Protocol(study), {}
    for language in protocol.languages:
        table, verbs = lists_of(language.lower()), _census(protocol.gold(language))[2]
        usage[language] = [
            sum(n for v, n in verbs.items() if table.row_of.get(v) == r) for r in aligned_rows()
        ]
    cells: dict[str, dict[str, float | str]] = {}
    for language, own in usage.items():
        taus = {
            other: kendalltau(own, usage[other]).statistic for other in usage if other != language
        }
        cells[language] = {other: f"{taus[other]:.2f}" if other in taus else "" for other in usage}
        cells[language]["nearest"] = max(taus, key=taus.__getitem__, default="")
    theirs = {
        language: {"nearest": name} for language, name in published("second", "nearest").items()
    }
    return study.report("similarity", "Similarity of languages", cells, theirs, [NOT_COMPARABLE])
