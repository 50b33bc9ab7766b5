"""Faulty input gets `file:line: cause. Cure.`, and nothing is lost."""

import pytest

from tests.sentences import MARKED, clause, conllu, cupt, mwe_column, rows

GOOD = conllu(clause("take", "walk"))

BROKEN = {
    "cycle": (GOOD.replace("\t0\troot", "\t4\troot"), 7),
    "no such word": (GOOD.replace("\t4\tdet", "\t9\tdet"), 8),
    "not a word number": (GOOD.replace("\t4\tdet", "\tx\tdet"), 8),
    "where 3 should come": (GOOD.replace("3\ta", "7\ta"), 8),
    "9 columns": (GOOD.replace("a\tDET", "a DET"), 8),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_sentence_is_copied_through_with_a_warning(cli, objects, write, cause):
    broken, line = BROKEN[cause]
    path = write("in.conllu", GOOD + broken + GOOD)
    outcome = cli("run", *objects, path)
    assert outcome.err.startswith(f"{path}:{line}: ")
    assert cause in outcome.err
    assert [row[:-1] for row in rows(outcome.out)] == rows(GOOD + broken + GOOD)
    marked = ["*", "1:LVC.full", "*", "1"]
    assert mwe_column(outcome.out) == marked + ["*"] * 4 + marked


def test_strict_stops_and_leaves_the_old_output(cli, objects, write, tmp_path):
    path, old = write("in.conllu", GOOD + BROKEN["cycle"][0]), write("out.cupt", "old")
    assert cli("run", *objects, path, "--strict", "-o", old, code=1).err.startswith(f"{path}:7: ")
    assert old.read_text() == "old"
    assert sorted(tmp_path.iterdir()) == [path, old]


def test_an_unattached_word_breaks_nothing(cli, objects):
    outcome = cli("run", *objects, "--strict", stdin=GOOD.replace("\t4\tdet", "\t_\t_"))
    assert "1:LVC.full" in outcome.out


def test_an_input_is_never_overwritten(cli, objects, write, tmp_path):
    path = write("in.conllu", GOOD)
    (tmp_path / "link.conllu").symlink_to(path)
    assert "also an input" in cli("run", *objects, path, "-o", tmp_path / "link.conllu", code=1).err
    assert path.read_text() == GOOD


def test_a_missing_file_is_named_before_any_output(cli, objects, write):
    outcome = cli("run", *objects, write("in.conllu", GOOD), "absent.conllu", code=1)
    assert (outcome.out, outcome.err) == ("", "absent.conllu: no such file. Check the path.\n")


def test_labels_that_fit_no_scheme_are_an_error(cli, toy):
    text = conllu("she/PRON/2/ka took/VERB/0/ki a/DET/4/ku walk/NOUN/2/ko")
    assert "--scheme" in cli("run", "--rules", toy, stdin=text, code=1).err


def test_a_damaged_filter_is_refused(cli, toy):
    model = toy.parent.parent / "rules/toy/filter/trees.json"
    model.write_bytes(model.read_bytes()[:2000])
    assert "damaged" in cli("run", "--rules", toy, stdin=GOOD, code=1).err


def test_a_comment_above_the_header_hides_no_fault(cli, toy):
    text = "# about\n\n" + cupt("she/_/2/nsubj took/_/0/root")
    assert ":4: no word has a UPOS" in cli("run", "--rules", toy, stdin=text, code=1).err


def test_untagged_sentences_among_others_are_counted(cli, toy):
    text = GOOD + conllu("she/_/2/nsubj took/_/0/root")
    assert "no word has a UPOS in 1 sentence" in cli("run", "--rules", toy, stdin=text).err


def test_a_row_that_lost_a_cell_keeps_its_whole_lvc(cli, toy):
    text = cupt(clause("take", "walk", MARKED)).replace("take\ttake", "take")
    assert mwe_column(cli("run", "--rules", toy, stdin=text).out) == ["*", "1:LVC.full", "*", "1"]
