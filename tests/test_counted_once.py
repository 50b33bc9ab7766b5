"""Every text counts once, all gold counts, and text in another language is noticed."""

import re

import pytest

import lvcgraph
from lvcgraph.corpus.pieces import read_pieces
from tests.places import PARSEME, ROOT, needs_shared
from tests.sentences import MARKED, blinded, clause, conllu, cupt, toy_gold
from tests.test_batch import PAGE

FRENCH = (ROOT / "examples/fr.conllu").read_text(encoding="utf-8")


def times_seen(cli, entry, verb, noun):
    said = cli("explain", "--rules", entry, stdin=conllu(clause(verb, noun))).out
    return re.search(r"\d+ of the pair's \d+", said)[0]


def test_training_twice_counts_once(cli, write, tmp_path):
    entry = lvcgraph.load("en").copy_pack(tmp_path)
    own = (f"{clause('take', 'zorglub', MARKED)} {n}/NUM/2/obl" for n in range(7))
    gold = write("a.cupt", toy_gold(100) + cupt(*own))
    said = set()
    for files in ([gold], [gold], [gold, write("copy.cupt", gold.read_bytes())]):
        lvcgraph.train(entry, files)
        said.add(times_seen(cli, entry, "take", "zorglub"))
    assert [each.split()[0] for each in said] == ["7"]


@needs_shared
def test_a_packs_own_data_is_not_counted_again(cli, tmp_path):
    entry = lvcgraph.load("en").copy_pack(tmp_path)
    before = times_seen(cli, entry, "make", "decision")
    lvcgraph.train(entry, PARSEME / "EN/train.cupt")
    assert times_seen(cli, entry, "make", "decision") == before


@pytest.mark.parametrize("name", ["a.cupt", "a-lvcs.conllu", "results/"])
def test_an_input_and_its_result_count_once(cli, toy, write, name):
    source, finder = write("in/a.conllu", PAGE), lvcgraph.load(toy)
    finder.annotate(source, f"{source.parent}/{name}")
    types = finder.lexicon(source.parent)
    assert [each.count for each in types] == [1]
    assert "passed over" in types.warnings[0]
    assert len(finder.find(source.parent).rows()) == 1
    assert cli("grep", "pattern { N [form=walk] }", source.parent, "--count").out == "1\n"


def test_corrected_results_in_a_subfolder_are_gold(toy, write):
    folder, finder = write("in/a.conllu", PAGE).parent, lvcgraph.load(toy)
    finder.annotate(folder, folder / "results")
    write("in/results/a.cupt", cupt(clause("take", "walk"), clause("see", "book", MARKED)))
    assert [each.noun for each in finder.lexicon(folder, gold=True)] == ["book"]
    assert lvcgraph.mine(folder, "xx", folder.parent / "new").n_lvcs == 1


def test_partly_annotated_files_and_misc_are_gold(cli, toy, write, tmp_path):
    gap = clause("take", "nap", MARKED).replace("nsubj", "nsubj/_")
    partly = write("a.cupt", cupt(gap) + blinded(toy_gold(5)))
    in_misc = write("b.conllu", cli("run", "--rules", toy, "--format", "conllu", stdin=PAGE).out)
    report = lvcgraph.mine([partly, in_misc], "xx", tmp_path)
    assert report.n_lvcs == 2
    assert "5 sentences skipped, with no annotation." in report.warnings


def test_an_input_that_is_cut_short_while_it_is_read_is_an_error(write):
    path = write("a.cupt", toy_gold(3000))
    next(pieces := read_pieces(path, 1 << 12))
    path.write_text(toy_gold(1000))
    with pytest.raises(lvcgraph.InputError, match="changed while it was read"):
        list(pieces)


def test_one_foreign_file_in_a_folder_is_named(cli, write):
    for number in range(3):
        write(f"in/{number}.conllu", FRENCH * (10 + number))
    folder = write("in/english.cupt", toy_gold(30)).parent
    finder, said = lvcgraph.load("fr"), "english.cupt is not that of the pack's language"
    assert said in cli("run", "--lang", "fr", folder).err
    (results := finder.find(folder)).rows()
    assert any(said in warning for warning in results.warnings)
    assert "language" not in cli("run", "--lang", "fr", folder, "--exclude", "*.cupt").err


def test_mining_and_training_notice_another_language(cli, write, tmp_path):
    gold = write("a.cupt", toy_gold(100))
    assert "language (fr)" in cli("mine", gold, "--lang", "fr", "--into", tmp_path).err
    assert "language (fr)" in cli("train", "--rules", tmp_path / "grs/fr.grs", gold).err
