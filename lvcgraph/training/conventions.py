"""The conventions of gold corpora: how they spell verbs, and which words their LVCs include."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from lvcgraph.lexicon.inflections import forms_of
from lvcgraph.lexicon.words import WordLists
from lvcgraph.reading.gold import Gold, GoldChunk
from lvcgraph.reading.lemmas import VerbLemmas
from lvcgraph.schemes.ud import TAGS
from lvcgraph.training.manifest import Corpus
from lvcgraph.util.arrays import where
from lvcgraph.util.files import display_name


def readings(gold: Gold) -> dict[str, tuple[str, str]]:
    """The commonest tag and lemma of each form, in lower case."""
    seen: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for trees in (each.trees for each in gold.chunks):
        columns = (trees.column(name).tolist() for name in ("FORM", "UPOS", "LEMMA"))
        for (form, tag, lemma), count in Counter(zip(*columns, strict=True)).items():
            if tag in TAGS and lemma:
                seen[form.lower()][tag, lemma.lower()] += count
    return {form: own.most_common(1)[0][0] for form, own in seen.items()}


def light_verbs(gold: Gold, lists: WordLists) -> set[str]:
    """Those of the language's lists, and those in two LVCs or more."""
    counts: Counter[str] = Counter()
    for each in gold.chunks:
        tags, lemmas = each.trees.column("UPOS"), each.trees.lemmas
        counts.update(lemmas[n].lower() for lvc in each.lvcs for n in lvc if tags[n] == "VERB")
    listed = {verb for verb, _ in lists.pairs}
    return listed | {verb for verb, count in counts.items() if count > 1}


def verb_lemmas(gold: Gold, lists: WordLists, language: str | None) -> VerbLemmas:
    """With no `language`, no dictionary is read."""
    forms: dict[str, Counter[str]] = defaultdict(Counter)
    # Other sources have other conventions.
    for trees in (each.trees for each in gold.chunks if each.annotated.any()):
        verbs = where(trees.column("UPOS").among(["VERB", "AUX"]))
        columns = (trees.column(name).take(verbs).map(str.lower) for name in ("FORM", "LEMMA"))
        for form, lemma in zip(*(column.tolist() for column in columns), strict=True):
            if lemma:
                forms[form][lemma] += 1
    light = light_verbs(gold, lists)
    listed = {verb for verb, _ in lists.pairs}
    # A parser that gives up leaves the form as the lemma, in the gold too.
    inflected = Counter(x for form, own in forms.items() for x in own.elements() if x != form)
    light = {verb for verb in light if verb in listed or inflected[verb]}
    spellings = {v + ending: v for ending in (*lists.infinitive, "") for v in sorted(light)}
    dictionary = forms_of(language, spellings) if language and light else {}
    of_form = {form.lower(): spellings[x] for form, x in dictionary.items()}
    for form, own in forms.items():
        if (lemma := own.most_common(1)[0][0]) != form or inflected[lemma]:
            of_form[form] = lemma
    of_form = {form: lemma for form, lemma in of_form.items() if lemma in light}
    of_form |= {verb: verb for verb in listed if lists.prefixes}
    of_form = {p + form: x for p in (*lists.prefixes, "") for form, x in of_form.items()}
    seen = {lemma for own in forms.values() for lemma in own}
    known = listed | {lemma for lemma in seen if inflected[lemma] > 1 or lemma not in of_form}
    return VerbLemmas(
        sorted(known), dict(sorted(of_form.items())), [*lists.infinitive], [*lists.participles]
    )


def harmonised(gold: Gold, corpora: Sequence[Corpus]) -> Gold:
    """Without the words that the manifest leaves out of each corpus's LVCs."""
    tags = dict(zip(map(display_name, gold.paths), (c.leave_out for c in corpora), strict=True))

    def trimmed(chunk: GoldChunk) -> GoldChunk:
        is_out = chunk.trees.column("UPOS").among(tags[chunk.trees.chunk.piece.path])
        lvcs = (tuple(node for node in lvc if not is_out[node]) or lvc for lvc in chunk.lvcs)
        return replace(chunk, lvcs=list(dict.fromkeys(lvcs)))

    return replace(gold, chunks=list(map(trimmed, gold.chunks)))
