"""Nothing that a person wrote, corrected or trained is replaced without their asking."""

import os
import shutil

import pytest

import lvcgraph
from tests.sentences import MARKED, clause, conllu, cupt, toy_gold
from tests.test_batch import PAGE, tree


@pytest.fixture
def batch(cli, toy, write, tmp_path):
    write("in/a.conllu", PAGE)

    def run(*options, source="in", code=0):
        places = [tmp_path / source, "-o", f"{tmp_path}/out/"]
        return cli("run", "--rules", toy, *places, *options, code=code).err

    return run


def test_copying_a_pack_replaces_nothing(cli, write, tmp_path):
    cli("packs", "copy", "fr", "--into", tmp_path)
    write("rules/fr/custom.grs", "% mine\n")
    before = tree(tmp_path)
    with pytest.raises(lvcgraph.PackError, match="would replace"):
        lvcgraph.load("fr").copy_pack(tmp_path)
    cli("packs", "copy", "fr", "--into", tmp_path, code=1)
    assert tree(tmp_path) == before


def test_mining_again_keeps_the_earlier_rules(cli, toy, write, tmp_path):
    before = (tmp_path / "rules/toy/mined.grs").read_bytes()
    few = write("few.cupt", cupt(*[clause("take", "walk", MARKED)] * 2))
    assert "mined.grs.bak" in cli("mine", few, "--lang", "toy", "--into", tmp_path).err
    assert (tmp_path / "rules/toy/mined.grs.bak").read_bytes() == before


def test_training_keeps_every_earlier_filter_and_what_people_put_beside_it(cli, toy, write):
    folder = write("rules/toy/filter/notes.txt", "mine").parent
    first = tree(folder)
    for seed in (1, 2):
        said = cli("train", "--rules", toy, write("b.cupt", toy_gold(seed=seed)), "--from-scratch")
    assert "filter.bak" in said.err
    assert tree(folder.with_name("filter.bak1")) == first
    assert tree(folder)["notes.txt"] == b"mine"


@pytest.mark.parametrize("step", range(3))
def test_training_that_stops_at_any_rename_leaves_a_whole_filter(toy, write, monkeypatch, step):
    gold, renames = write("b.cupt", toy_gold(seed=1)), []

    def failing(rename):
        def call(*paths):
            renames.append(paths)
            if len(renames) > step:
                raise KeyboardInterrupt
            rename(*paths)

        return call

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        for name in ("rename", "replace"):
            patch.setattr(os, name, failing(getattr(os, name)))
        lvcgraph.train(toy, gold, from_scratch=True)
    assert [lvc.noun for lvc in lvcgraph.load(toy).find(PAGE)] == ["walk"]


@pytest.mark.parametrize("target", ["../../elsewhere", "..", "../rules/toy", "../thesis"])
def test_a_pack_cannot_send_its_filter_to_other_folders(cli, toy, write, tmp_path, target):
    write("thesis/chapter.txt", "mine")
    toy.write_text(toy.read_text().replace("../rules/toy/filter", target))
    before = tree(tmp_path)
    assert "% filter:" in cli("train", "--rules", toy, tmp_path / "gold.cupt", code=1).err
    assert tree(tmp_path) == before and not (tmp_path.parent / "elsewhere").exists()


def test_a_corrected_result_stays_in_place(batch, write, tmp_path):
    batch()
    result = write("out/a.cupt", "corrected")
    assert "1 up to date" in batch()
    for _ in range(2):
        assert "a.cupt was changed by hand" in batch("--no-filter")
    assert tree(tmp_path / "out") == {"a.cupt": b"corrected"}
    result.unlink()
    assert "2 candidates" in batch("--no-filter")


def test_a_file_that_no_batch_wrote_stays_in_place(batch, write, tmp_path):
    write("out/a.cupt", "mine")
    assert "not from this batch" in batch()
    assert tree(tmp_path / "out") == {"a.cupt": b"mine"}


@pytest.mark.parametrize("first_is_deleted", [False, True])
def test_another_batch_does_not_replace_a_result(batch, write, tmp_path, first_is_deleted):
    batch()
    before = tree(tmp_path / "out")
    write("other/a.conllu", conllu(clause("make", "choice")))
    if first_is_deleted:
        shutil.rmtree(tmp_path / "in")
    assert "result of another input" in batch(source="other", code=1)
    assert tree(tmp_path / "out") == before


def test_a_moved_corpus_is_still_the_same_batch(batch, tmp_path):
    batch()
    (tmp_path / "in").rename(tmp_path / "moved")
    assert "2 candidates" in batch("--no-filter", source="moved")


def test_a_folder_of_the_first_release_is_resumed(batch, write, tmp_path):
    """Its journal names no inputs, so a result of an input that has changed is kept aside."""
    write("in/b.conllu", PAGE)
    batch()
    journal = tmp_path / "out/.lvcgraph/journal.jsonl"
    journal.write_text(
        "".join(f"{x.rpartition(',')[0]}]\n" for x in journal.read_text().splitlines())
    )
    before = tree(tmp_path / "out")
    write("in/b.conllu", PAGE * 2)
    assert "b.cupt.bak" in batch("--no-filter")
    after = tree(tmp_path / "out")
    assert after.keys() == {"a.cupt", "b.cupt", "b.cupt.bak"}
    assert after["a.cupt"] != before["a.cupt"] and after["b.cupt.bak"] == before["b.cupt"]
