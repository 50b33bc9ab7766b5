"""`experiment` and `data`, on toy corpora and a server of our own."""

import csv
import hashlib
import json
import random
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from xml.etree import ElementTree

import pytest
import yaml

from lvcgraph.experiments.catalogue import EXPERIMENTS
from lvcgraph.scoring.counts import Counts, macro_f1, weighted_f1
from tests.sentences import MARKED, clause, cupt, toy_gold

CONFIG = {
    "first": {
        "systems": ["majority"],
        "tuned_system": "majority",
        "tuning": [{"selection": {"top": 1}}, {"selection": {"min_count": 2}}],
    },
    "second": {
        "languages": ["EN", "DE"],
        "folds": 3,
        "sources": {},
        "shares": [25, 100],
        "written_lists": False,
        "daal": {"language": "EN", "target": "other.cupt"},
    },
}


@pytest.fixture
def experiment(cli, write, tmp_path):
    for seed, name in enumerate(["EN/train", "EN/dev", "EN/test", "DE/dev", "DE/test", "other"]):
        write(f"data/{name}.cupt", toy_gold(300, seed))
    options = ["--data", tmp_path / "data", "-o", tmp_path / "out"]
    config = ["--config", write("config.yaml", yaml.safe_dump(CONFIG))]
    return lambda name, *more, code=0: cli(
        "experiment", name, *options, *(more or config), code=code
    )


def cells(folder, name):
    with (folder / f"out/{name}.csv").open(encoding="utf-8", newline="") as stream:
        return {(row["row"], row["column"]): row for row in csv.DictReader(stream)}


def test_one_command_makes_every_table_and_plot(experiment, tmp_path):
    assert "adapt: 2 of 2" in experiment("all").err
    for name in EXPERIMENTS:
        assert (tmp_path / f"out/{name}.md").read_text(encoding="utf-8").count("|") > 6
    for name in ("curve", "ablation", "daal"):
        assert ElementTree.parse(tmp_path / f"out/{name}.svg").getroot().tag.endswith("svg")
    seen = cells(tmp_path, "test")["majority seen", "EN"]
    assert (float(seen["ours"]) > 95, seen["published"]) == (True, "64")
    assert "dev alone: DE" in (tmp_path / "out/test.md").read_text(encoding="utf-8")
    assert float(cells(tmp_path, "in-language")["tree", "EN"]["ours"]) > 90
    assert float(cells(tmp_path, "ablation")["lexical in-language", "EN"]["ours"]) < -30
    tuning = {
        row: float(cell["ours"])
        for (row, column), cell in cells(tmp_path, "tuning").items()
        if column == "EN"
    }
    assert tuning["selection {top: 1}"] < tuning["selection {min_count: 2}"] - 10


def test_it_records_its_data_and_resumes_only_while_that_is_the_same(experiment, tmp_path):
    experiment("dev")
    record = json.loads((tmp_path / "out/dev.json").read_text())
    train = tmp_path / "data/EN/train.cupt"
    assert record["data"][str(train)] == hashlib.sha256(train.read_bytes()).hexdigest()
    [cached] = (tmp_path / "out/cache").glob("*.json")
    cached.write_text(json.dumps([dict.fromkeys(["mwe", "seen", "unseen"], (1, 4, 4)), {}]))
    experiment("dev")
    assert cells(tmp_path, "dev")["majority", "EN"]["ours"] == "25.0"
    train.write_text(toy_gold(300, seed=9))
    experiment("dev")
    assert float(cells(tmp_path, "dev")["majority", "EN"]["ours"]) > 80


def test_the_second_papers_folds_leak_nothing(experiment, write, tmp_path):
    chance = random.Random(0)
    labels = chance.sample([MARKED] * 100 + [("*", "*")] * 400, 500)
    noise = cupt(*(clause("take", f"w{chance.randrange(400)}", codes) for codes in labels))
    write("data/EN/train.cupt", noise)
    (tmp_path / "data/EN/dev.cupt").unlink()
    experiment("in-language")
    table = cells(tmp_path, "in-language")
    assert float(table["tree", "EN"]["ours"]) < 34
    assert float(table["dictionary with training precision", "EN"]["ours"]) < 32


def test_rescoring_keeps_only_lvcs(experiment, write, tmp_path):
    gold = (tmp_path / "data/EN/test.cupt").read_text()
    write("perfect/EN/test.system.cupt", gold)
    write("idioms/EN.cupt", gold.replace("LVC.full", "VID"))
    experiment("rescore", tmp_path / "perfect", tmp_path / "idioms")
    assert [cells(tmp_path, "rescore")[name, "EN"]["ours"] for name in ("perfect", "idioms")] == [
        "100.0",
        "0.0",
    ]


def test_a_misspelt_setting_is_named(experiment, write):
    config = write("bad.yaml", "first: {sytems: [svm]}")
    assert "'sytems'" in experiment("dev", "--config", config, code=1).err


def test_the_two_averages():
    languages = [Counts(1, 1, 2), Counts(6, 12, 6)]
    assert macro_f1(languages) == 0.75
    assert weighted_f1([Counts(1, 1, 1), Counts(0, 5, 3)]) == 0.25


@pytest.fixture
def home(write, tmp_path):
    write("home/good.cupt", "good")
    write("home/page.cupt", "<html>Sign in")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "home")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_download_and_verify(cli, write, tmp_path, home, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    digest = hashlib.sha256(b"good").hexdigest()
    entries = {
        "A/ok": ("good", digest),
        "A/new": ("good", None),
        "B/bad": ("good", "0" * 64),
        "B/gone": ("gone", None),
        "C/page": ("page", None),
    }
    corpora = {
        name: {"credit": "", "licence": ["CC0"], "source": f"{home}/{file}.cupt", "sha256": sha}
        for name, (file, sha) in entries.items()
    }
    manifest = [
        "--manifest",
        write("manifest.yaml", yaml.safe_dump({"corpora": corpora, "packs": {}})),
    ]
    options = [*manifest, "--data", tmp_path / "data"]
    cli("data", "download", "A", *options)
    failures = cli("data", "download", "B", *options, code=1).err
    assert "checksum" in failures
    assert "404" in failures
    assert sorted(p.name for p in (tmp_path / "data").rglob("*") if p.is_file()) == ["new", "ok"]
    assert (tmp_path / "data/A/new").stat().st_mode == (tmp_path / "manifest.yaml").stat().st_mode
    (tmp_path / "data/A/new").write_text("<!DOCTYPE html>")
    cli("data", "download", "A", *options)
    assert (tmp_path / "data/A/new").read_text() == "good"
    assert "web page" in cli("data", "download", "C", *options, code=1).err
    assert not (tmp_path / "data/C/page").exists()
    assert "verified" in cli("data", "verify", *options).out
    (tmp_path / "data/A/ok").write_text("edited")
    assert "DIFFERENT" in cli("data", "verify", *options, code=1).out
    cli("data", "download", "A", *options, code=1)
    assert (tmp_path / "data/A/ok").read_text() == "edited"


def test_the_manifest_has_all_19_languages(cli):
    listed = cli("data", "list", "test.cupt").out.splitlines()[1:]
    assert len({line.split("/")[1] for line in listed}) == 19


def test_one_command_rebuilds_packs_from_the_full_release_and_all_tables(
    cli, experiment, write, tmp_path
):
    corpora = {f"EN/{name}.cupt": {"credit": "", "licence": ["CC0"]} for name in ("train", "dev")}
    packs = {"toy": {"train": ["EN/dev.cupt"], "full": list(corpora)}, "absent": {}}
    manifest = write("manifest.yaml", yaml.safe_dump({"corpora": corpora, "packs": packs}))
    options = [
        "--data",
        tmp_path / "data",
        "--manifest",
        manifest,
        "--config",
        tmp_path / "config.yaml",
    ]
    cli("data", "rebuild", *options, "--into", tmp_path / "built")
    assert (
        len(yaml.safe_load((tmp_path / "built/rules/toy/filter/card.yaml").read_text())["data"])
        == 2
    )
    assert (tmp_path / "built/results/daal.md").is_file()
