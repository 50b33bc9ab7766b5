"""Packs that people stored must open in every later release, and give the same results.

Each folder of `stored_packs` was made by the release that brought in its format, from
`toy_gold()`. Never make one again: a failure here asks for a migration.
"""

import hashlib
import io
import json
import shutil

import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import lvcgraph
from lvcgraph.models.registry import CLASSIFIERS
from lvcgraph.models.trees import counts, lexical, shape
from lvcgraph.models.trees.features import Feature, Topic
from lvcgraph.packs.card import FORMAT
from tests.places import ROOT, needs_base_model, needs_context, needs_fasttext
from tests.sentences import EVENTS, LIGHT_VERBS, toy_gold

STORED = ROOT / "tests/stored_packs"
NEEDS = dict.fromkeys(("svm", "ffn", "knn", "majority-knn"), (needs_context, needs_fasttext)) | {
    "encoder": needs_base_model
}


def expected(version):
    return json.loads((STORED / f"format-{version}/expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def copy(tmp_path):
    shutil.copytree(STORED / "format-1", tmp_path, dirs_exist_ok=True)
    return tmp_path


def run(cli, folder, name="toy", code=0):
    text = (folder / ("listed.conllu" if name in ("de", "hu") else "input.conllu")).read_bytes()
    options = ["--rules", folder / f"grs/{name}.grs", "--threshold", 0, "--format", "jsonl"]
    return cli("run", *options, *["--context"] * (name == "encoder"), stdin=text, code=code)


def assert_as_stored(cli, version, name):
    rows, wanted = run(cli, STORED / f"format-{version}", name).rows, expected(version)[name]
    assert [[row["sentence"], row["tokens"], row["rule"]] for row in rows] == [
        row[:3] for row in wanted
    ]
    # The encoder's arithmetic depends on the processor.
    margin = 0.02 if name == "encoder" else 2e-4
    assert [row["score"] for row in rows] == pytest.approx([row[3] for row in wanted], abs=margin)


@pytest.mark.parametrize(
    ("version", "name"),
    [
        pytest.param(version, name, marks=NEEDS.get(name, ()))
        for version in range(1, FORMAT + 1)
        for name in expected(version)
    ],
)
def test_a_stored_pack_gives_its_results(cli, monkeypatch, version, name):
    monkeypatch.chdir(STORED / f"format-{version}")  # Where its vectors are.
    assert_as_stored(cli, version, name)


def test_every_classifier_has_a_stored_pack():
    cards = STORED.glob("*/rules/*/filter/card.yaml")
    assert {yaml.safe_load(card.read_bytes())["classifier"] for card in cards} == {*CLASSIFIERS}


def gives_it_away(shapes):
    lemmas, found = shapes.trees.lemmas, shapes.candidates
    return lemmas.take(found.verb).among(LIGHT_VERBS) & lemmas.take(found.noun).among(EVENTS)


def test_stored_packs_do_not_notice_new_features(cli, monkeypatch, toy, tmp_path):
    example = ROOT / "examples/fr.conllu"
    before = lvcgraph.load("fr", threshold=0).find(example).rows()
    new = {
        "new_shape": (shape, gives_it_away),
        "new_lexical": (lexical, lambda words: words.eventness * 2),
        "new_count": (counts, lambda seen: seen.of("verb", "hits") > 0),
    }
    with monkeypatch.context() as patch:
        for name, (module, compute) in new.items():
            patch.setitem(module.FEATURES, name, Feature(compute, Topic.SHAPE))
        for version, name in ((1, "toy"), (1, "en"), (2, "toy")):
            assert_as_stored(cli, version, name)
        assert lvcgraph.load("fr", threshold=0).find(example).rows() == before
        cli("train", "--rules", toy, tmp_path / "gold.cupt", "--from-scratch")
        stored = json.loads((tmp_path / "rules/toy/filter/trees.json").read_bytes())
        assert "new_shape" in stored["features"]
        assert "1:LVC.full" in cli("run", "--rules", toy, stdin=toy_gold(30, seed=3)).out
    assert "Upgrade lvcgraph" in cli("run", "--rules", toy, example, code=1).err


def test_an_old_pack_can_be_copied_audited_and_trained(cli, copy, write, tmp_path):
    entry = lvcgraph.load(copy / "grs/en.grs").copy_pack(tmp_path / "again")
    gold = write("gold.cupt", toy_gold())
    assert "cross-validation" in cli("audit", gold, "--rules", entry).err
    cli("train", "--rules", entry, gold)
    folder = tmp_path / "again/rules/en"
    assert (folder / "filter.bak/model.txt").exists() and not (folder / "filter/model.txt").exists()


@pytest.mark.parametrize(
    ("old", "new"), [("format: 1", f"format: {FORMAT + 1}"), ("shape: 1", "shape: 99")]
)
def test_a_newer_pack_asks_for_an_upgrade(cli, copy, old, new):
    card = copy / "rules/toy/filter/card.yaml"
    card.write_text(card.read_text().replace(old, new))
    assert "Upgrade lvcgraph" in run(cli, copy, code=1).err


@pytest.mark.parametrize("name", ["model.txt", "counts.npz", "gates.json", "card.yaml"])
def test_a_damaged_pack_is_refused(cli, copy, name):
    part = copy / "rules/toy/filter" / name
    part.write_bytes(part.read_bytes()[:9])
    assert f"{part}: this part of the filter is missing or damaged" in run(cli, copy, code=1).err


def forge(path, content):
    """As a stranger would, with a checksum that fits."""
    card, old = path.with_name("card.yaml"), hashlib.sha256(path.read_bytes()).hexdigest()
    card.write_text(card.read_text().replace(old, hashlib.sha256(content).hexdigest()))
    path.write_bytes(content)


def archive(arrays):
    np.savez_compressed(buffer := io.BytesIO(), **arrays)
    return buffer.getvalue()


def test_an_archive_that_would_fill_the_memory_is_refused(cli, copy):
    forge(copy / "rules/toy/filter/counts.npz", archive({"a": np.zeros(1 << 27, np.int8)}))
    assert "would unpack to 128 MB" in run(cli, copy, code=1).err


def test_aliases_that_would_fill_the_memory_are_refused(cli, copy):
    levels = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(9))
    card = copy / "rules/toy/filter/card.yaml"
    card.write_text(f"a0: &a0 [x]\n{levels}{card.read_text()}")
    assert "limit for YAML" in run(cli, copy, code=1).err


def with_one_change(value, data):
    if isinstance(value, dict | list) and value and data.draw(st.integers(0, 5)):
        key = data.draw(
            st.sampled_from(list(value if isinstance(value, dict) else range(len(value))))
        )
        value[key] = with_one_change(value[key], data)
        return value
    if isinstance(value, np.ndarray):
        changed = [value.ravel()[1:], value.astype(float), np.full_like(value, 127), np.int8(1)]
        return changed[data.draw(st.integers(0, 3))]
    return data.draw(st.sampled_from([None, -1, 0, 10**6, 1e300, "x", [], {}, [[1]]]))


@pytest.mark.parametrize(
    ("version", "name"), [(1, "toy"), (2, "toy"), (2, "tree"), (2, "majority"), (2, "dictionary")]
)
@settings(max_examples=60)
@given(data=st.data())
def test_a_forged_pack_gives_a_result_or_a_message(cli, tmp_path_factory, version, name, data):
    folder, source = tmp_path_factory.mktemp("forged"), STORED / f"format-{version}"
    for part in ("grs", f"rules/{name}"):
        shutil.copytree(source / part, folder / part)
    shutil.copy(source / "input.conllu", folder)
    files = sorted(p for p in (folder / f"rules/{name}/filter").iterdir() if p.suffix != ".txt")
    path = files[data.draw(st.integers(0, len(files) - 1))]
    if path.suffix == ".npz":
        with np.load(path) as stored:
            arrays = with_one_change(dict(stored), data)
        forge(path, archive(arrays) if isinstance(arrays, dict) else b"x")
    else:
        content = with_one_change(yaml.safe_load(path.read_bytes()), data)
        forge(path, json.dumps(content).encode())
    assert run(cli, folder, name, code=None).code in (0, 1)


@pytest.mark.parametrize("name", ["decided.csv", "decided.xlsx"])
def test_stored_decisions_are_obeyed(name):
    folder = STORED / "format-2"
    finder = lvcgraph.load(folder / "grs/toy.grs", decisions=folder / name)
    found = finder.find(folder / "input.conllu")
    assert [[lvc.sentence, [*lvc.tokens]] for lvc in found] == json.loads(
        (folder / "decided.json").read_text()
    )
    assert found.warnings == []
