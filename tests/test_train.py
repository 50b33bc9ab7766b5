"""`train` and `packs`."""

import hashlib
import json

import pytest
import yaml

import lvcgraph
from tests.places import ROOT
from tests.sentences import MARKED, clause, cupt, marking_rule, toy_gold


def filter_files(entry):
    return {p.name: p.read_bytes() for p in (entry.parent.parent / "rules/toy/filter").glob("*.*")}


def f1(cli, options, gold, folder):
    cli("run", *options, gold, "-o", folder / "pred.cupt")
    return json.loads(cli("eval", gold, folder / "pred.cupt", "--json").out)["mwe"]["f1"]


def test_a_trained_pack_solves_new_text(cli, toy, write, tmp_path):
    assert f1(cli, ["--rules", toy], write("new.cupt", toy_gold(200, seed=5)), tmp_path) > 0.9


def test_a_seed_repeats_exactly_and_another_differs(cli, toy, tmp_path):
    before = filter_files(toy)
    cli("train", "--rules", toy, tmp_path / "gold.cupt", "--from-scratch")
    assert filter_files(toy) == before
    cli("train", "--rules", toy, tmp_path / "gold.cupt", "--from-scratch", "--seed", 1)
    assert filter_files(toy)["trees.json"] != before["trees.json"]


def test_counts_are_out_of_fold(cli, toy, write):
    """Each noun occurs once and says nothing, so only a leak could predict its label."""
    words = [clause("take", f"n{n}", MARKED if n % 5 == 0 else ("*", "*")) for n in range(500)]
    words = [
        w.replace(f"n{n}/", f"{hashlib.sha1(w.encode()).hexdigest()}/") for n, w in enumerate(words)
    ]
    cli("train", "--rules", toy, write("noise.cupt", cupt(*words)), "--from-scratch")
    card = yaml.safe_load(filter_files(toy)["card.yaml"])
    assert card["cross_validation_with_these_rules"]["precision"] < 0.35


def test_a_plain_rule_file_can_be_trained(cli, write, tmp_path):
    rules = write("own.grs", marking_rule() + "strat main { Onf(obj) }\n")
    cli("train", "--rules", rules, write("gold.cupt", toy_gold()), "--from-scratch")
    assert f1(cli, ["--rules", rules], tmp_path / "gold.cupt", tmp_path) > 0.7


def test_rebuild_follows_the_manifest_and_checks_its_corpora(cli, write, tmp_path):
    gold = write("data/toy.cupt", toy_gold())
    digest = hashlib.sha256(gold.read_bytes()).hexdigest()
    corpus = {"credit": "model-written", "licence": ["CC0 1.0"], "sha256": digest}
    content = {"corpora": {"toy.cupt": corpus}, "packs": {"toy": {"train": ["toy.cupt"]}}}
    manifest = write("manifest.yaml", yaml.safe_dump(content))
    options = ["--manifest", manifest, "--data", gold.parent, "--into", tmp_path]
    cli("packs", "rebuild", *options)
    card = yaml.safe_load(filter_files(tmp_path / "grs/toy.grs")["card.yaml"])
    assert "CC0 1.0" in card["licence"]
    gold.write_text(toy_gold(seed=1))
    assert "checksum" in cli("packs", "rebuild", *options, code=1).err


def test_every_pack_of_the_manifest_ships_with_a_licence(cli):
    manifest = yaml.safe_load((ROOT / "data_manifest.yaml").read_text(encoding="utf-8"))
    listed = {line.split()[0]: line for line in cli("packs").out.splitlines()[1:]}
    assert listed.keys() == {
        "ud",
        *(c for c, p in manifest["packs"].items() if {"train", "from_lexicon"} & {*p}),
    }
    assert all("CC BY" in line for line in listed.values())


def test_rules_for_another_category_refuse_the_old_filter(cli, toy, write, tmp_path):
    gold = write("vid.cupt", toy_gold().replace("LVC.full", "VID"))
    cli("mine", gold, "--lang", "toy", "--into", tmp_path, "--category", "VID")
    assert "their filter for LVC.full" in cli("run", "--rules", toy, gold, code=1).err
    assert "also learned from gold.cupt" in cli("train", "--rules", toy, gold).err
    assert "1:VID" in cli("run", "--rules", toy, gold).out


def test_a_new_language_gets_a_threshold_of_its_own(write, tmp_path):
    gold = write("gold.cupt", toy_gold(200))
    report = lvcgraph.train(lvcgraph.mine(gold, "xx", tmp_path).entry, gold)
    assert report.threshold == pytest.approx(report.cross_validation.f1 / 2, abs=0.01)


def as_if_large(patch, *, sampled):
    """The limits past which a corpus is kept on disk, coded, counted in batches, and sampled."""
    limits = {
        "reading.gold._BYTES_IN_MEMORY": 0,
        "models.trees.description._MOST_UNCODED": 0,
        "models.examples._MOST_AT_ONCE": 0,
        "models.examples._BATCH": 100,
    }
    if sampled:
        limits |= {"training.sampling._MOST_WORDS": 0, "training.sampling._ENOUGH_LVCS": 0}
        limits |= {"training.sampling._ENOUGH_CANDIDATES": 500}
    for name, value in limits.items():
        patch.setattr(f"lvcgraph.{name}", value)


def test_holding_a_corpus_in_less_memory_changes_no_result(cli, toy, tmp_path, monkeypatch):
    gold = tmp_path / "gold.cupt"
    gold.write_text(gold.read_text().replace("1:LVC.full", "*", 3).replace("\t1\n", "\t*\n", 3))
    given = "--rules", toy, gold
    results = []
    for _ in range(2):
        cli("train", *given, "--from-scratch")
        results.append((cli("audit", *given).out, filter_files(toy)["trees.json"]))
        as_if_large(monkeypatch, sampled=False)
    assert results[0] == results[1] and results[0][0].count("\n") > 1


def test_trees_from_a_sample_go_with_counts_of_all(cli, toy, write, tmp_path, monkeypatch):
    given = "train", "--rules", toy, write("large.cupt", toy_gold(1500)), "--from-scratch"
    cli(*given)
    whole = filter_files(toy)
    as_if_large(monkeypatch, sampled=True)
    cli(*given)
    assert filter_files(toy)["trees.json"] != whole["trees.json"]
    assert filter_files(toy)["counts.npz"] == whole["counts.npz"]
    assert f1(cli, ["--rules", toy], write("new.cupt", toy_gold(200, seed=5)), tmp_path) > 0.9
