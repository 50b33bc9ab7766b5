"""Grew's `sud` configuration, and its keys for grouping."""

import pytest

from tests.places import ENGINES, REWRITERS, needs_grew
from tests.sentences import conllu, sentence

SUD = conllu("il/PRON/2/subj@pass fait/VERB/0/root appel/NOUN/2/comp:obj@lvc")
TEXT = (
    (
        sentence("she/PRON/2/nsubj took/VERB/0/root a/DET/4/det walk/NOUN/2/obj", genre="news")
        + sentence("walks/NOUN/3/nsubj:pass were/AUX/3/aux taken/VERB/0/root")
    )
    .replace("DET\t_\t_", "DET\t_\tExtPos=ADV")
    .replace("obj\t_\t_", "obj\t_\tDuration=130")
)
REQUEST = "pattern { e: V -> N; V [upos=VERB]; N [upos=NOUN] }"
KEYS = {
    "N.ExtPos/form": ["walk", "walks"],
    "e.label": ["nsubj:pass", "obj"],
    "e.2/1": ["obj", "pass"],
    "e.length": ["2", "2"],
    "e.delta": ["-2", "2"],
    "meta.genre": ["_", "news"],
    "V#N": ["N << V", "V << N"],
    "delta(V,N)": ["-2", "2"],
    "length(V,N)": ["2", "2"],
    "N -> V": ["__none__", "__none__"],
    "N <-> V": ["-nsubj:pass", "-obj"],
    "N.__out__": ["0", "1"],
    "(V.form,e.1)": ["(taken,nsubj)", "(took,obj)"],
    "{ N -> D }": ["No", "Yes"],
}


def grouped(cli, key, request=REQUEST, *options):
    rows = cli("grep", request, "--by", key, "--format", "jsonl", *options, stdin=TEXT).rows
    return sorted(row[key] for row in rows for _ in range(row["count"]))


@pytest.mark.parametrize("engine", ENGINES)
def test_each_key(cli, engine):
    assert {key: grouped(cli, key, REQUEST, "--engine", engine) for key in KEYS} == KEYS
    assert grouped(cli, "N.Duration[gap=50]", "pattern { N [Duration] }") == ["[100, 150["]


@needs_grew
def test_real_grew_gives_those_values(cli):
    cli("grep", REQUEST, "--engine", "grew", stdin=TEXT)
    import grewpy

    corpus = grewpy.Corpus(TEXT)
    for key, values in KEYS.items():
        counts = corpus.count(grewpy.Request(REQUEST), [key])
        assert (
            sorted(v.replace("__undefined__", "_") for v, n in counts.items() for _ in range(n))
            == values
        )


@pytest.mark.parametrize("key", ["X.lemma", "N.", "V#X", "delta(V)", "N"])
def test_a_faulty_key_is_refused(cli, key):
    assert "V.lemma" in cli("grep", REQUEST, "--by", key, stdin=TEXT, code=1).err


@pytest.mark.parametrize("engine", ENGINES)
def test_ids_break_symmetry(cli, engine):
    request = "pattern { V -> A; V -> B; A.__id__ < B.__id__ }"
    rows = cli("grep", request, "--engine", engine, "--format", "jsonl", stdin=TEXT).rows
    assert [(row["nodes"]["A"], row["nodes"]["B"]) for row in rows] == [("1", "4"), ("1", "2")]


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("options", "count"), [([], 1), (["--config", "ud"], 0), (["--config", "sud"], 1)]
)
def test_deep_features(cli, engine, options, count):
    for label in ("deep=lvc", "1=comp, 2=obj"):
        given = [f"pattern {{ V -[{label}]-> N }}", "--count", "--engine", engine, *options]
        assert cli("grep", *given, stdin=SUD).out == f"{count}\n"


@pytest.mark.parametrize("engine", REWRITERS)
def test_a_rule_on_deep_features(cli, write, engine):
    rule = "rule r { pattern { e: V -[deep=lvc]-> N } commands { e.deep = x; e.2 = obl } }"
    rules = write("a.grs", rule + " strat main { Onf(r) }")
    assert "\tcomp:obl@x\t" in cli("rewrite", "--rules", rules, "--engine", engine, stdin=SUD).out
    cli("check", "--rules", rules, "--config", "sud")
