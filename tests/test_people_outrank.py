"""Flags, annotation and word lists that people wrote reach the result."""

import json
import shutil

import pytest
import yaml

import lvcgraph
from lvcgraph.lexicon import words
from tests.places import ENGINES, ROOT
from tests.sentences import MARKED, clause, conllu, cupt, toy_gold

NO_ROLES = """
rule two_nouns {
  pattern { A [upos=NOUN]; B [upos=NOUN]; A -[nmod]-> B }
  without { C [lvc=two_nouns]; C -> A; C -> B }
  commands { add_node C; C.lvc = two_nouns; add_edge C -[w]-> A; add_edge C -[w]-> B }
}
rule veto {
  pattern { C [!never]; C -[v]-> V; C -[n]-> N; V [lemma="%s"]; N [lemma="%s"] }
  commands { C.never = yes }
}
strat main { Seq(Onf(two_nouns), Onf(veto)) }
"""


def scores(pack, *sentences):
    return [lvc.score for lvc in lvcgraph.load(pack, threshold=0).find(conllu(*sentences))]


@pytest.fixture
def english(tmp_path):
    return lvcgraph.load("en").copy_pack(tmp_path)


@pytest.mark.parametrize("engine", ENGINES)
def test_never_reaches_a_marker_that_names_no_verb(cli, write, engine):
    text = conllu("taking/NOUN/0/root walk/NOUN/1/nmod", "taking/NOUN/0/root nap/NOUN/1/nmod")

    def found(verb, noun):
        rules = write("own.grs", NO_ROLES % (verb, noun))
        options = ["--rules", rules, "--no-filter", "--engine", engine, "--format", "jsonl"]
        return [(row["verb"], row["noun"]) for row in cli("run", *options, stdin=text).rows]

    first, second = found("no", "such")
    assert found(*first) == [second]


@pytest.mark.parametrize("seed", range(3))
def test_training_moves_no_score_against_the_annotation(english, write, seed):
    rejected, accepted = clause("make", "mistake"), clause("have", "lunch", MARKED)
    before = scores(english, rejected, accepted)
    gold = write("gold.cupt", toy_gold(150, seed) + cupt(rejected, accepted))
    lvcgraph.train(english, gold)
    after = scores(english, rejected, accepted)
    assert after[0] < before[0] and after[1] > before[1]


def test_a_few_sentences_do_not_cost_a_pack_its_own_trees(english, write, tmp_path):
    def trees(name="trees"):
        return json.loads((tmp_path / f"rules/en/filter/{name}.json").read_bytes())["trees"]

    before = trees("guidelines")
    lvcgraph.train(
        english, write("a.cupt", cupt(clause("make", "effort", MARKED), clause("a", "b")))
    )
    assert trees()[: len(before)] == before


@pytest.mark.parametrize("command", ["train", "rebuild"])
def test_an_edit_to_the_lists_reaches_the_filter(cli, english, write, monkeypatch, command):
    gold, sentence = write("gold.cupt", toy_gold(150)), clause("make", "zorglub")
    corpora = {"gold.cupt": {"credit": "model-written", "licence": ["CC0 1.0"]}}
    content = {"corpora": corpora, "packs": {"en": {"train": ["gold.cupt"]}}}
    manifest, folder = write("manifest.yaml", yaml.safe_dump(content)), gold.parent
    arguments = {
        "train": ["train", "--rules", english, gold],
        "rebuild": ["packs", "rebuild", "en", "--manifest", manifest, "--data", folder],
    }[command] + ["--into", folder] * (command == "rebuild")
    cli(*arguments)
    [before] = scores(english, sentence)
    lists = shutil.copytree(ROOT / "lvcgraph/lexicon/data", folder / "data") / "en.yaml"
    edited = yaml.load(lists.read_bytes(), yaml.BaseLoader)
    edited["pairs"]["make"] += " zorglub"
    lists.write_text(yaml.safe_dump(edited))
    monkeypatch.setattr(words, "__file__", str(folder / "words.py"))
    cli(*arguments)
    assert scores(english, sentence)[0] > before
    assert "listed as an LVC" in cli("explain", "--rules", english, stdin=conllu(sentence)).out


def test_suggestions_can_be_pasted_twice(cli, toy, write, tmp_path):
    odd = (f"{clause('give', 'nap')} {n}/NUM/2/obl" for n in range(30))
    gold = write("a.cupt", cupt(*odd) + toy_gold(150, seed=9))
    for _ in range(2):
        with (tmp_path / "rules/toy/custom.grs").open("a") as custom:
            custom.write(cli("suggest", gold, "--rules", toy).out)
    cli("check", "--rules", toy)
    assert not list(lvcgraph.load(toy).find(conllu(clause("give", "nap"))))
