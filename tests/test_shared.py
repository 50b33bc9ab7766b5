"""What packs share: the knowledge that `train` starts from, `ud`, and the encoder of --context."""

import random

import numpy as np
import pytest
import yaml

import lvcgraph
from lvcgraph.models.encoder import fine_tuning
from lvcgraph.models.trees.features import FeatureMatrix
from lvcgraph.models.trees.forest import Forest, read_lightgbm
from lvcgraph.packs.shipped import shipped_languages
from tests.places import PARSEME, ROOT, needs_base_model, needs_shared
from tests.sentences import MARKED, clause, cupt, toy_gold

EXAMPLE = ROOT / "examples/fr.conllu"


def card_of(folder):
    return yaml.safe_load((folder / "card.yaml").read_text(encoding="utf-8"))


def scores(cli, *options, text):
    rows = cli("run", *options, "--threshold", 0, "--format", "jsonl", stdin=text).rows
    return {(row["verb"], row["noun"]): row["score"] for row in rows}


@pytest.mark.parametrize("seed", range(4))
def test_trees_give_what_lightgbm_gives(seed):
    import lightgbm

    generator = np.random.default_rng(seed)
    features = generator.integers(-127, 128, (6, 2500)).astype(np.int8) >> 2 * seed
    labels = (features[0] > 0) ^ (features[1] < features[2]) ^ (generator.random(2500) < 0.1)
    matrix = features.T.astype(np.float32)
    settings = {"objective": "binary", "num_leaves": 16 - 4 * seed, "verbosity": -1}
    booster = lightgbm.train(settings, lightgbm.Dataset(matrix, labels), 30)
    ours = Forest(read_lightgbm(booster.model_to_string())).logits(
        FeatureMatrix(tuple(booster.feature_name()), features)
    )
    assert ours == pytest.approx(booster.predict(matrix, raw_score=True))


@pytest.mark.parametrize("language", shipped_languages())
def test_a_card_names_every_licence_and_a_weakness(language):
    card = card_of(ROOT / f"rules/{language}/filter")
    manifest = yaml.safe_load((ROOT / "data_manifest.yaml").read_text(encoding="utf-8"))
    used = [name for pack in manifest["packs"].values() for name in pack.get("train", ())]
    assert {term for name in used for term in manifest["corpora"][name]["licence"]} < {
        *card["licence"]
    }
    assert card["weaknesses"]


def test_ud_ranks_lvcs_first_in_a_language_that_it_never_met(cli):
    lvcs = [("prendre", "decisió"), ("fer", "anàlisi"), ("donar", "resposta")]
    others = [("menjar", "pa"), ("comprar", "casa"), ("prendre", "cafè"), ("pintar", "porta")]
    found = scores(cli, "--lang", "ud", text=cupt(*(clause(*pair) for pair in lvcs + others)))
    assert min(found[pair] for pair in lvcs) > max(found[pair] for pair in others)


def test_a_few_examples_add_to_what_the_shipped_pack_knows(cli, write, tmp_path):
    sentences = [clause("faire", "zorglub", MARKED), clause("manger", "pomme")] * 8
    gold = write("few.cupt", cupt(*(f"{s} w{n}/X/0/dep" for n, s in enumerate(sentences))))
    cli("mine", gold, "--lang", "fr", "--into", tmp_path)
    cli("train", "--rules", tmp_path / "grs/fr.grs", gold)
    text = cupt(clause("faire", "zorglub"), clause("prendre", "décision"), clause("lire", "livre"))
    rows = cli("run", "--rules", tmp_path / "grs/fr.grs", "--format", "jsonl", stdin=text).rows
    assert [row["noun"] for row in rows] == ["zorglub", "décision"]
    card = card_of(tmp_path / "rules/fr/filter")
    assert {*card_of(ROOT / "rules/fr/filter")["licence"], "that of few.cupt"} == {*card["licence"]}


def test_from_scratch_inherits_nothing(cli, toy):
    assert card_of(toy.parent.parent / "rules/toy/filter")["licence"] == ["that of gold.cupt"]
    assert "train --context" in cli("run", "--rules", toy, "--context", EXAMPLE, code=1).err


@needs_shared
def test_sixty_examples_beat_both_ud_and_learning_from_scratch(tmp_path):
    """The pack's code hides the language, so that it gets neither the lists nor the counts."""
    sentences = (PARSEME / "HR/train.cupt").read_bytes().strip().split(b"\n\n")
    random.Random(0).shuffle(sentences)
    few, held = tmp_path / "few.cupt", PARSEME / "HR/dev.cupt"
    few.write_bytes(b"\n\n".join(sentences[: len(sentences) // 5]))

    def f1(pack):
        lvcgraph.load(pack).annotate(held, tmp_path / "out.cupt")
        return lvcgraph.evaluate(held, tmp_path / "out.cupt")["mwe"].f1

    def trained(from_scratch):
        entry = lvcgraph.mine(
            few, "xx", tmp_path / str(from_scratch), from_scratch=from_scratch
        ).entry
        lvcgraph.train(entry, few, from_scratch=from_scratch)
        return entry

    assert f1(trained(False)) > max(f1("ud"), f1(trained(True)))


@needs_base_model
def test_context_changes_only_the_doubtful_scores(cli):
    doubtful = (clause("faire", noun) for noun in ("peinture", "tour", "métier"))
    text = EXAMPLE.read_text(encoding="utf-8") + cupt(*doubtful)
    plain, read = (scores(cli, "--lang", "fr", *o, text=text) for o in ([], ["--context"]))
    assert plain != read
    assert all(read[pair] == score for pair, score in plain.items() if score < 0.01)
    assert read["prendre", "décision"] > 0.5


@needs_base_model
def test_a_copied_pack_has_its_own_context(cli, tmp_path):
    cli("packs", "copy", "fr", "--into", tmp_path)
    options = ["--context", EXAMPLE, "--format", "jsonl"]
    copied = cli("run", "--rules", tmp_path / "grs/fr.grs", *options).rows
    assert copied == cli("run", "--lang", "fr", *options).rows != []


@needs_base_model
def test_the_encoder_learns_what_only_the_context_shows(write, tmp_path, monkeypatch):
    """The filter cannot tell these apart: they differ in the form of one adverb."""
    import torch

    def sentence(number, is_lvc):
        words = clause("take", "walk", MARKED if is_lvc else ("*", "*"))
        return f"{words} {'today' if is_lvc else 'never'}/ADV/0/dep {number}/NUM/0/dep"

    gold = write("gold.cupt", cupt(*(sentence(n, n % 2) for n in range(80))))
    monkeypatch.setattr(fine_tuning, "_NEGATIVES_PER_LVC", 1)  # For speed.
    entry, state = lvcgraph.mine(gold, "xx", tmp_path).entry, torch.get_rng_state()
    lvcgraph.train(entry, gold, context=True)
    assert torch.equal(state, torch.get_rng_state())
    text = cupt(*(sentence(n, n % 2) for n in range(200, 206)))
    assert [lvc.sentence for lvc in lvcgraph.load(entry, context=True).find(text)] == [2, 4, 6]


@needs_base_model
def test_the_encoder_agrees_with_transformers():
    transformers = pytest.importorskip("transformers", reason="needs transformers, the reference")
    import torch

    from lvcgraph.models.encoder.network import Network
    from lvcgraph.models.hub import BASE_MODEL, load_tokenizer, model_folder

    folder, seen = model_folder(BASE_MODEL), []
    pieces = torch.tensor([load_tokenizer(folder).encode("Elle prend une décision.").ids])
    network = Network(folder, None)
    network.layers[-1].register_forward_hook(lambda _, __, states: seen.append(states))
    network(
        torch.nn.functional.pad(pieces, (0, 2), value=1), torch.zeros(1, pieces.numel() + 2).long()
    )
    reference = transformers.AutoModel.from_pretrained(folder)(pieces, output_hidden_states=True)
    assert torch.allclose(seen[0][:, :-2], reference.hidden_states[8], atol=1e-3)


def test_a_base_model_folder_is_checked(cli, tmp_path):
    pytest.importorskip("torch", reason="needs the extra `context`")
    outcome = cli("run", "--lang", "fr", "--context", "--base-model", tmp_path, EXAMPLE, code=1)
    assert "lacks config.json" in outcome.err


def test_context_is_refused_where_it_means_nothing(cli, toy, write):
    cli("run", "--lang", "fr", "--context", "--no-filter", EXAMPLE, code=2)
    gold = write("more.cupt", toy_gold())
    outcome = cli("train", "--rules", toy, gold, "--context", "--classifier", "tree", code=1)
    assert "default classifier" in outcome.err


def test_picked_examples_do_not_make_every_candidate_an_lvc(cli, write, tmp_path):
    picked = (f"{clause('take', f'n{n % 9}', MARKED)} w{n}/X/2/dep" for n in range(40))
    gold, entry = write("picked.cupt", cupt(*picked)), tmp_path / "grs/xx.grs"
    cli("mine", gold, "--lang", "xx", "--into", tmp_path)
    assert "nearly every sentence" in cli("train", "--rules", entry, gold).err
    text = cupt(clause("take", "n1"), clause("paint", "table"), clause("eat", "apple"))
    rows = cli("run", "--rules", entry, "--format", "jsonl", stdin=text).rows
    assert [row["noun"] for row in rows] == ["n1"]


def test_training_a_copy_from_scratch_drops_the_shipped_weights(cli, write, tmp_path):
    cli("packs", "copy", "en", "--into", tmp_path)
    cli("train", "--rules", tmp_path / "grs/en.grs", write("a.cupt", toy_gold()), "--from-scratch")
    assert not (tmp_path / "rules/en/filter/context").exists()


@needs_shared
def test_training_on_part_of_a_packs_own_data_forgets_none_of_the_rest(cli, write, tmp_path):
    part = b"\n\n".join((PARSEME / "EU/dev.cupt").read_bytes().split(b"\n\n")[:200])
    cli("packs", "copy", "eu", "--into", tmp_path)
    entry, whole = tmp_path / "grs/eu.grs", PARSEME / "EU/dev.cupt"
    assert "too high" in cli("train", "--rules", entry, write("part.cupt", part)).err
    lvcgraph.load(entry).annotate(whole, tmp_path / "out.cupt")
    assert lvcgraph.evaluate(whole, tmp_path / "out.cupt")["mwe"].recall > 0.85


@needs_base_model
def test_other_weights_are_refused(cli, tmp_path):
    from safetensors.numpy import save_file

    from lvcgraph.models.hub import BASE_MODEL, model_folder

    for name in ("config.json", "tokenizer.json"):
        (tmp_path / name).symlink_to(model_folder(BASE_MODEL) / name)
    save_file(
        {"encoder.layer.0.output.dense.bias": np.zeros(768, np.float32)},
        tmp_path / "model.safetensors",
    )
    outcome = cli("run", "--lang", "fr", "--context", "--base-model", tmp_path, EXAMPLE, code=1)
    assert "not the weights" in outcome.err
