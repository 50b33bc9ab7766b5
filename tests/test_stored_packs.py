"""Packs that people stored must open in every later release, and give the same results.

Each folder of `stored_packs` was made by the release that brought in its format, from
`toy_gold()`. Never make one again: a failure here asks for a migration.
"""

import json
import shutil

import pytest

from lvcgraph.packs.storage import FORMAT
from tests.places import ROOT

STORED = ROOT / "tests/stored_packs"


@pytest.fixture
def copy(tmp_path):
    shutil.copytree(STORED / "format-1", tmp_path, dirs_exist_ok=True)
    return tmp_path


def run(cli, folder, name="toy", code=0):
    text = (folder / "input.conllu").read_bytes()
    options = ["--rules", folder / f"grs/{name}.grs", "--threshold", 0, "--format", "jsonl"]
    return cli("run", *options, stdin=text, code=code)


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
@pytest.mark.parametrize("name", ["toy", "en", "tree"])
def test_a_stored_pack_gives_its_results(cli, version, name):
    folder = STORED / f"format-{version}"
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))[name]
    rows = run(cli, folder, name).rows
    assert [[row["sentence"], row["tokens"], row["rule"]] for row in rows] == [
        row[:3] for row in expected
    ]
    assert [row["score"] for row in rows] == pytest.approx([row[3] for row in expected], abs=2e-4)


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
