"""Folders: mirroring, gathering, resuming, and small files that are annotated together."""

import bz2
import gzip
import json
import lzma
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lvcgraph
from tests.sentences import clause, conllu, sentence, toy_gold

PAGE = conllu(clause("take", "walk"), clause("see", "book"))


def tree(folder):
    files = (p for p in folder.rglob("*") if p.is_file() and ".lvcgraph" not in p.parts)
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in files}


@pytest.fixture
def batch(cli, toy, write, tmp_path):
    """Runs on the folder `in`, and returns the summary."""
    write("in/a.conllu", PAGE)
    write("in/news/b.conllu.gz", gzip.compress(PAGE.encode() * 2))

    def run(*options, code=0):
        places = [tmp_path / "in", "-o", tmp_path / "out", "--summary", "-"]
        return json.loads(cli("run", "--rules", toy, *places, *options, code=code).out)

    return run


def test_a_folder_is_mirrored(cli, toy, batch, write, tmp_path):
    write("in/c.CUPT.xz", lzma.compress(toy_gold(5).encode()))
    write("in/d.conll.bz2", bz2.compress(PAGE.encode()))
    for ignored in ("README.md", "._a.conllu", ".git/e.conllu"):
        write(f"in/{ignored}", b"\0")
    assert batch()["files_done"] == 4
    results = tree(tmp_path / "out")
    assert results.keys() == {"a.cupt", "news/b.cupt", "c.cupt", "d.cupt"}
    assert results["a.cupt"].decode() == cli("run", "--rules", toy, stdin=PAGE).out


def test_include_and_exclude_choose_the_files(batch, write, tmp_path):
    write("in/news/c.tab", PAGE)
    batch("--include", "*.tab", "--include", "*.conllu*", "--exclude", "news/b*", "--format", "csv")
    assert tree(tmp_path / "out").keys() == {"a.csv", "news/c.csv"}


def test_only_what_is_missing_or_stale_is_redone(cli, toy, batch, write, tmp_path):
    def redone(*options):
        return batch(*options)["files_done"]

    assert (redone(), redone(), redone("--jobs", 1)) == (2, 0, 0)
    (tmp_path / "out/a.cupt").unlink()
    assert redone() == 1
    before = (tmp_path / "in/a.conllu").stat()
    edited = write("in/a.conllu", PAGE.replace("book", "boat"))
    os.utime(edited, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert redone() == 1
    assert (redone("--threshold", 0.9), redone("--threshold", 0.9), redone()) == (2, 0, 2)
    write("rules/toy/custom.grs", "% changed\n")
    assert redone() == 2
    cli("train", "--rules", toy, tmp_path / "gold.cupt", "--from-scratch", "--seed", 3)
    assert (redone(), redone()) == (2, 0)
    assert tree(tmp_path / "out").keys() == {"a.cupt", "news/b.cupt"}


def test_a_bad_file_is_reported_and_the_rest_go_on(batch, write, tmp_path):
    write("in/0.conllu", "caf\xe9\n".encode("latin-1"))
    write("in/cut.conllu.gz", gzip.compress(toy_gold().encode())[:-200])
    (tmp_path / "in/gone.conllu").symlink_to("nowhere")
    summary = batch(code=1)
    failed = [os.path.basename(each["path"]) for each in summary["failed"]]  # noqa: PTH119
    assert failed == ["0.conllu", "cut.conllu.gz", "gone.conllu"]
    assert tree(tmp_path / "out").keys() == {"a.cupt", "news/b.cupt"}
    assert batch(code=1)["files_up_to_date"] == 2


def test_a_table_gathers_whole_files_only(cli, toy, batch, write, tmp_path):
    large = gzip.compress(PAGE.encode() * 60_000)
    write("in/0.conllu.gz", large[: -len(large) // 10])
    outcome = cli("run", "--rules", toy, tmp_path / "in", "-o", tmp_path / "all.csv", code=1)
    lines = (tmp_path / "all.csv").read_text().splitlines()
    assert [line.split(",")[1] for line in lines] == ["sentence", "1", "1", "3"]
    assert "0.conllu.gz" in outcome.err


def test_clashing_names_are_refused_before_any_work(cli, toy, batch, write, tmp_path):
    write("in/a.cupt", toy_gold(3))
    run = ["run", "--rules", toy, tmp_path / "in", "-o"]
    assert "both be written" in cli(*run, tmp_path / "out", code=1).err
    assert not (tmp_path / "out").exists()
    assert "also an input" in cli(*run, tmp_path / "in", code=1).err


def test_results_inside_the_input_folder_are_not_read_again(cli, toy, batch, tmp_path):
    for _ in range(2):
        cli("run", "--rules", toy, tmp_path / "in", "-o", tmp_path / "in/done")
    assert tree(tmp_path / "in/done").keys() == {"a.cupt", "news/b.cupt"}


def test_the_api_and_grep_take_folders(cli, toy, batch, tmp_path):
    lvcgraph.load(toy).annotate(tmp_path / "in", tmp_path / "out")
    assert batch()["files_up_to_date"] == 2
    assert cli("grep", "pattern { V -[obj]-> N }", tmp_path / "in", "--count").out == "6\n"


BLOCKS = [
    *(conllu(clause("take", "walk")), conllu(clause("see", "book")), "\n", "\t\t\n", "# end\n"),
    sentence(clause("make", "call"), **{"newdoc id": "d"}),
    "# newdoc id = trailing\n",
    conllu(clause("give", "look")).rstrip("\n"),
    conllu(clause("give", "look")).replace("\n", "\r\n"),
    conllu("a/NOUN/2/obj b/VERB/1/obj"),
    conllu("a/XX/2/zork b/YY/0/blip"),
    conllu("a/_/2/obj b/_/0/root"),
    toy_gold(2),
    "\ufeff",
]


@settings(max_examples=40)
@given(
    st.lists(st.lists(st.sampled_from(BLOCKS), max_size=3).map("".join), min_size=2, max_size=6),
    st.sampled_from(["cupt", "conllu", "jsonl"]),
)
def test_files_together_give_what_each_gives_alone(cli, toy_folder, tmp_path_factory, texts, kind):
    folder, expected, messages = tmp_path_factory.mktemp("small"), {}, set()
    run = ["run", "--rules", toy_folder / "grs/toy.grs", "--format", kind]
    for number, text in enumerate(texts):
        (path := folder / f"{number}.conllu").write_bytes(text.encode())
        alone = cli(*run, path, code=None)
        messages |= {line for line in alone.err.splitlines() if line.startswith(str(folder))}
        if not alone.code:
            expected[f"{number}.{kind}"] = alone.out.encode()
    together = cli(*run, folder, "-o", folder / "out", code=int(len(expected) < len(texts)))
    assert tree(folder / "out") == expected
    assert {x for x in together.err.splitlines() if x.startswith(str(folder))} == messages


def test_a_folder_with_no_sound_file_leaves_the_old_output(cli, toy, write, tmp_path):
    write("in/a.conllu", b"\xe9")
    for command in ("run", "lexicon"):
        old = write("all.csv", "earlier")
        assert "not UTF-8" in cli(command, "--rules", toy, tmp_path / "in", "-o", old, code=1).err
        assert old.read_text() == "earlier"


def test_the_summary_replaces_no_input(cli, toy, write, tmp_path):
    page = write("in/a.conllu", PAGE)
    cli("run", "--rules", toy, page.parent, "-o", tmp_path / "out", "--summary", page, code=1)
    assert page.read_text() == PAGE


def test_no_text_is_counted_twice(cli, toy, write, tmp_path):
    folder = write("in/news/a.conllu", PAGE).parent.parent
    cli("run", "--rules", toy, folder, "-o", folder / "out")
    assert len(cli("run", "--rules", toy, folder, folder / "news", "--format", "jsonl").rows) == 1
    (folder / "news/a.conllu").rename(folder / "b.conllu")
    assert "a.cupt" in cli("run", "--rules", toy, folder, "-o", folder / "out").err


def test_grep_goes_on_after_a_bad_file(cli, write):
    folder = write("in/a.conllu", b"\xe9").parent
    write("in/b.conllu", PAGE)
    outcome = cli("grep", "pattern { V -[obj]-> N }", folder, "--count", code=1)
    assert (outcome.out, "a.conllu:1: " in outcome.err) == ("2\n", True)


def test_a_name_that_promises_another_format_is_refused(cli, toy, write, tmp_path):
    options = ["run", "--rules", toy, write("in/a.conllu", PAGE).parent, "-o", tmp_path / "a.ods"]
    assert "writes no .ods" in cli(*options, code=1).err
    assert not (tmp_path / "a.ods").exists()
