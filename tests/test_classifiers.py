"""The papers' classifiers, behind the one filter interface."""

import json
import random
import shutil
from functools import partial

import numpy as np
import pytest
import yaml

from lvcgraph.models.examples import collect_examples
from lvcgraph.models.model import FitOptions
from lvcgraph.models.registry import CLASSIFIERS, model_class
from lvcgraph.packs.pack import Pack
from lvcgraph.packs.proposer import Proposer
from lvcgraph.reading.gold import read_gold
from lvcgraph.scoring.counts import Counts
from lvcgraph.training.fit import cross_validate
from tests.places import needs_context, needs_fasttext
from tests.sentences import (
    EVENTS,
    FULL_VERBS,
    LIGHT_VERBS,
    MARKED,
    THINGS,
    clause,
    conllu,
    cupt,
    passive,
)

WITH_VECTORS = ("svm", "ffn", "knn", "majority-knn")
ALL = [
    pytest.param(name, marks=[needs_context, needs_fasttext] * (name in WITH_VECTORS))
    for name in CLASSIFIERS
]
ENDING = "on/ADP/6/case 7/NUM/2/obl ./PUNCT/2/punct"
NOISE = [f"w{number}" for number in range(250)]


@pytest.fixture(scope="module")
def vectors(tmp_path_factory):
    """Events lie near one another, and so do things. `stroll` and `chair` are never trained on."""
    chance = np.random.default_rng(0)
    groups = [LIGHT_VERBS, FULL_VERBS, (*EVENTS, "stroll"), (*THINGS, "chair"), NOISE]
    rows = [
        " ".join(map(str, [word, *(np.eye(8)[axis] + chance.normal(0, 0.1 + (axis > 3), 8))]))
        for axis, words in enumerate(groups)
        for word in words
    ]
    path = tmp_path_factory.mktemp("vectors") / "toy.vec"
    path.write_text(f"{len(rows)} 8\n" + "\n".join(rows) + "\n")
    return path


@pytest.fixture
def train(cli, toy, vectors):
    def run(name, *options, gold=toy.parent.parent / "gold.cupt", code=0):
        given = ["--vectors", vectors] * (name in WITH_VECTORS and "--vectors" not in options)
        arguments = ["--rules", toy, gold, "--classifier", name, "--from-scratch", *given, *options]
        return cli("train", *arguments, code=code)

    return run


@pytest.fixture
def accepted(cli, toy):
    def run(*sentences):
        outcome = cli("run", "--rules", toy, "--format", "jsonl", stdin=conllu(*sentences))
        return [row["sentence"] for row in outcome.rows]

    return run


@pytest.mark.parametrize("name", ALL)
def test_each_is_trained_stored_as_data_and_run(train, accepted, toy, name):
    train(name)
    pairs = [("take", "book"), ("take", "walk"), ("see", "walk")]
    assert accepted(*(f"{clause(*pair)} {ENDING}" for pair in pairs)) == [2]
    assert accepted("hello/INTJ/0/root") == []
    folder = toy.parent.parent / "rules/toy/filter"
    card = yaml.safe_load((folder / "card.yaml").read_text())
    assert card["classifier"] == name
    assert {path.name for path in folder.iterdir()} == {"card.yaml", *card["files"]}
    for path in folder.glob("*.npz"):
        with np.load(path, allow_pickle=False) as arrays:
            assert all(array.dtype != object for array in arrays.values())


@needs_context
@needs_fasttext
@pytest.mark.parametrize("name", WITH_VECTORS)
def test_vectors_carry_over_to_unseen_nouns(train, accepted, name):
    assert (
        "vectors fastText" in train(name, *["--features", "F1,FE"] * (name in ("svm", "ffn"))).err
    )
    assert accepted(clause("take", "stroll"), clause("take", "chair")) == [1]


@needs_context
@needs_fasttext
def test_fasttexts_binary_files_have_subwords(train, accepted, tmp_path):
    fasttext = pytest.importorskip("gensim.models.fasttext", reason="needs the extra `fasttext`")

    model = fasttext.FastText(
        [[*EVENTS, *THINGS]], vector_size=16, min_count=1, bucket=500, workers=1
    )
    fasttext.save_facebook_model(model, str(tmp_path / "toy.bin"))
    train("knn", "--vectors", tmp_path / "toy.bin")
    assert accepted(clause("take", "decisions")) == [1]


def test_majority_needs_more_than_half_in_the_same_pattern(train, accepted, write):
    text = [clause("take", "walk", MARKED)] * 2 + [clause("take", "walk")]
    text += [clause("take", "nap", MARKED), clause("take", "nap")]
    train("majority", gold=write("small.cupt", cupt(*text)))
    assert accepted(clause("take", "walk"), clause("take", "nap"), passive("take", "walk")) == [1]


def test_options_that_a_classifier_would_ignore_are_refused(train, vectors):
    assert "lexical" in train("tree", "--features", "F1", code=1).err
    assert "no vectors" in train("majority", "--vectors", vectors, code=1).err


def test_the_tree_counts_pairs_in_unannotated_text(train, write, toy):
    train("tree", "--unannotated", write("text.conllu", conllu(*[clause("take", "walk")] * 3)))
    lexicon = json.loads((toy.parent.parent / "rules/toy/filter/lexicon.json").read_text())
    assert lexicon["frequencies"] == {"toy\ttake\twalk": 3}


@pytest.mark.parametrize("name", ALL)
def test_with_shuffled_labels_every_classifier_scores_at_chance(
    toy_folder, tmp_path, vectors, name
):
    """Most pairs occur once or twice, so any list, count or pool that saw a label would tell it."""
    chance, share = random.Random(0), 0.25
    labels = chance.sample([MARKED] * 150 + [("*", "*")] * 450, 600)
    words = [
        f"{clause(chance.choice(LIGHT_VERBS), chance.choice(NOISE), codes)} {number}/NUM/2/obl"
        for number, codes in enumerate(labels)
    ]
    (tmp_path / "noise.cupt").write_text(cupt(*words))
    shutil.copytree(toy_folder, tmp_path / "toy")
    pack, kind = Pack(tmp_path / "toy/grs/toy.grs"), model_class(name)
    gold = read_gold([tmp_path / "noise.cupt"], pack.view(), "LVC.full")
    describe = partial(kind.describe, language="en")
    examples = collect_examples(gold.chunks, Proposer(pack).propose, describe)
    training = FitOptions(
        name, vectors=str(vectors), from_scratch=True, settings={"C": [1, 50], "gamma": [0.5]}
    )
    scores, is_lvc = cross_validate(examples, training).scores, examples.is_lvc
    above = scores[is_lvc][:, None] - scores[~is_lvc]
    assert 0.4 < (np.sign(above).mean() + 1) / 2 < 0.57
    assert (
        max(Counts.of(scores >= t / 20, is_lvc).f1 for t in range(1, 19))
        < 2 * share / (1 + share) + 0.04
    )
    if name in ("majority", "dictionary", "knn"):
        # The check can fail: a model that has seen the labels does tell them.
        leaked = kind.fit(examples, training).score(examples.description)
        assert (np.sign(leaked[is_lvc][:, None] - leaked[~is_lvc]).mean() + 1) / 2 > 0.7
