"""The conventions of gold corpora: how they spell verbs, and which words their LVCs include."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from lvcgraph.lexicon.inflections import lemmas_by_form
from lvcgraph.lexicon.words import word_lists
from lvcgraph.reading.gold import Gold, GoldChunk
from lvcgraph.reading.lemmas import VerbLemmas
from lvcgraph.training.manifest import Corpus
from lvcgraph.util.arrays import where
from lvcgraph.util.files import display_name


def readings(gold: Gold) -> dict[str, tuple[str, str]]:
    """The commonest tag and lemma of each form, in lower case."""
    seen: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for trees in (each.trees for each in gold.chunks):
        columns = (trees.column(name).tolist() for name in ("FORM", "UPOS", "LEMMA"))
        for (form, tag, lemma), count in Counter(zip(*columns, strict=True)).items():
            if tag and lemma:
                seen[form.lower()][tag, lemma.lower()] += count
    return {form: own.most_common(1)[0][0] for form, own in seen.items()}


def light_verbs(gold: Gold, language: str | None) -> set[str]:
    """Those of the language's lists, and those in two LVCs or more."""
    counts: Counter[str] = Counter()
    for each in gold.chunks:
        tags, lemmas = each.trees.column("UPOS"), each.trees.lemmas
        counts.update(lemmas[n].lower() for lvc in each.lvcs for n in lvc if tags[n] == "VERB")
    listed = {verb for verb, _ in word_lists(language).pairs}
    return listed | {verb for verb, count in counts.items() if count > 1}


def verb_lemmas(gold: Gold, language: str | None) -> VerbLemmas:
    """With no `language`, from the gold alone."""
    forms: dict[str, Counter[str]] = defaultdict(Counter)
    lemmas: Counter[str] = Counter()
    # Other sources have other conventions.
    for trees in (each.trees for each in gold.chunks if each.annotated.any()):
        verbs = where(trees.column("UPOS").among(["VERB", "AUX"]))
        columns = (trees.column(name).take(verbs).map(str.lower) for name in ("FORM", "LEMMA"))
        for form, lemma in zip(*(column.tolist() for column in columns), strict=True):
            forms[form][lemma] += bool(lemma)
            lemmas[lemma] += bool(lemma)
    lists, light = word_lists(language), light_verbs(gold, language)
    spellings = {
        verb + ending: verb for ending in (*lists.infinitive, "") for verb in sorted(light)
    }
    dictionary = lemmas_by_form(language) if language and light else {}
    of_form = {form.lower(): spellings[x] for form, x in dictionary.items() if x in spellings}
    of_form |= {form: own.most_common(1)[0][0] for form, own in forms.items() if own.total()}
    # A parser that gives up leaves the form as the lemma, in the gold too.
    known = {
        lemma for lemma, count in lemmas.items() if count > 2 or (count and lemma not in of_form)
    }
    known |= {verb for verb, _ in lists.pairs} | {x for x in lemmas if of_form.get(x) == x} - {""}
    of_form = {form: lemma for form, lemma in sorted(of_form.items()) if lemma in light}
    return VerbLemmas(sorted(known), of_form, [*lists.infinitive])


def harmonised(gold: Gold, corpora: Sequence[Corpus]) -> Gold:
    """Without the words that the manifest leaves out of each corpus's LVCs."""
    tags = dict(zip(map(display_name, gold.paths), (c.leave_out for c in corpora), strict=True))

    def trimmed(chunk: GoldChunk) -> GoldChunk:
        is_out = chunk.trees.column("UPOS").among(tags[chunk.trees.chunk.piece.path])
        lvcs = (tuple(node for node in lvc if not is_out[node]) or lvc for lvc in chunk.lvcs)
        return replace(chunk, lvcs=list(dict.fromkeys(lvcs)))

    return replace(gold, chunks=list(map(trimmed, gold.chunks)))
