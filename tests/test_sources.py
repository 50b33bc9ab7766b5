"""Learning from picked sentences, unparsed text and other definitions of an LVC."""

import random
import re

import pytest
import yaml

import lvcgraph
from tests.sentences import MARKED, clause, conllu, cupt, toy_gold


def score(pack, verb, noun):
    return next(lvcgraph.load(pack, threshold=0).find(conllu(clause(verb, noun)))).score


def unparsed(text):
    return re.sub(r"(?m)^(\d+\t[^\t]+)(\t[^\t]+){8}", r"\1" + "\t_" * 8, text)


def repeated(verb, noun, codes=MARKED, times=12):
    return cupt(*(f"{clause(verb, noun, codes)} {n}/NUM/2/obl" for n in range(times)))


@pytest.fixture
def english(tmp_path):
    return lvcgraph.load("en").copy_pack(tmp_path)


def test_picked_sentences_give_the_scores_of_running_text(write, tmp_path):
    """Each sentence has three clauses, and any clause is an LVC one time in ten."""
    chance = random.Random(0)

    def words(number):
        parts = []
        for n in range(3):
            first, second = (f"{n + 1}:LVC.full", n + 1) if chance.random() < 0.1 else "**"
            parts.append(f"take/VERB/0/root/{first} walk/NOUN/{2 * n + 1}/obj/{second}")
        return " ".join([*parts, f"{number}/NUM/0/dep"])

    picked = [each for each in map(words, range(3000)) if "LVC" in each]
    gold = write("picked.cupt", cupt(*picked))
    entry = lvcgraph.mine(gold, "xx", tmp_path, from_scratch=True).entry
    lvcgraph.train(entry, gold, from_scratch=True)
    # Taken as they stand, these sentences would give 0.37.
    found = lvcgraph.load(entry, threshold=0).find(cupt(words(0))).rows()
    assert [row["score"] for row in found] == pytest.approx([0.1] * 3, abs=0.04)


@pytest.mark.parametrize("category", ["LVC.full", "LVC"])
def test_unparsed_text_teaches_its_words_by_their_lemmas(english, write, category):
    before = score(english, "do", "pancake"), score(english, "make", "decision")
    yes, no = repeated("did", "pancakes"), repeated("made", "decisions", ("*", "*"), 40)
    gold = write("a.cupt", unparsed(yes + no).replace("LVC.full", category))
    lvcgraph.train(english, gold)
    assert score(english, "do", "pancake") > (2 if category == "LVC.full" else 1) * before[0]
    assert score(english, "make", "decision") < before[1]


def test_unparsed_text_alone_makes_no_filter(cli, toy, write):
    gold = write("a.cupt", unparsed(repeated("took", "walks")))
    assert "Parse some" in cli("train", "--rules", toy, gold, "--from-scratch", code=1).err


def test_unparsed_text_counts_once_however_often_it_is_given(cli, english, write):
    gold = write("a.cupt", unparsed(repeated("took", "zorglub")))
    for _ in range(2):
        lvcgraph.train(english, gold)
    said = cli("explain", "--rules", english, stdin=conllu(clause("take", "zorglub"))).out
    assert "12 of the pair's 12" in said


@pytest.mark.parametrize("category", ["LVC", "LVC.ud", "LVC.propbank"])
def test_another_definition_is_not_read_as_text_with_no_lvcs(cli, toy, write, tmp_path, category):
    other = write("other.cupt", repeated("take", "walk", times=200).replace("LVC.full", category))
    lvcgraph.train(toy, [tmp_path / "gold.cupt", other], from_scratch=True)
    assert score(toy, "take", "walk") > 0.8
    assert category in cli("train", "--rules", toy, other, code=1).err


def test_an_official_split_replaces_the_copy_that_stands_for_it(cli, write, tmp_path):
    about = {"credit": "model-written", "licence": ["CC0 1.0"]}
    corpora = {"train.cupt": about, "copy.cupt": about | {"stands_for": "train.cupt"}}
    packs = {"toy": {"train": ["copy.cupt"], "full": ["train.cupt"]}}
    manifest = write("manifest.yaml", yaml.safe_dump({"corpora": corpora, "packs": packs}))
    for name in ("copy.cupt", "train.cupt"):
        write(name, toy_gold(100))
        cli("packs", "rebuild", "--manifest", manifest, "--data", tmp_path, "--into", tmp_path)
        card = yaml.safe_load((tmp_path / "rules/toy/filter/card.yaml").read_bytes())
        assert [source["file"] for source in card["data"]] == [name]
