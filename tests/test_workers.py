"""Workers read their own parts of a file, and the result is that of reading it from end to end."""

import gzip
import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sentences import HEADER, MARKED, clause, conllu, sentence
from tests.test_batch import tree

PLAIN = conllu(clause("take", "walk"), clause("see", "book")) * 4
PARTS = {
    "plain": PLAIN,
    "header": HEADER + sentence(clause("make", "call", MARKED), mwe=True),
    "back": "# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC\n" + PLAIN,
    "broken": conllu("a/X/2/dep b/X/1/dep"),
    "in misc": conllu(clause("see", "hat")).replace("obj\t_\t_", "obj\t_\tMwe=1:VID"),
    "windows": PLAIN.replace("\n", "\r\n"),
}


@pytest.fixture(scope="module", autouse=True)
def small_pieces():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("lvcgraph.corpus.spans.SPAN_BYTES", 1400)
        patch.setattr("lvcgraph.reading.tasks.FIRST_BYTES", 500)
        yield


@settings(max_examples=12)
@given(st.lists(st.sampled_from([*PARTS]), min_size=3, max_size=8))
def test_ranges_give_what_one_piece_gives(cli, objects, tmp_path_factory, names):
    text, folder = PLAIN + "".join(map(PARTS.get, names)), tmp_path_factory.mktemp("ranges")
    (path := folder / "a.conllu").write_bytes(text.encode())
    whole = cli("run", *objects, stdin=text)
    parted = cli("run", *objects, path, "--jobs", 2, "-o", folder / "out.cupt")
    assert (folder / "out.cupt").read_bytes().decode() == whole.out
    assert parted.err.replace(str(path), "<stdin>") == whole.err
    assert sorted(os.listdir(folder)) == ["a.conllu", "out.cupt"]  # noqa: PTH208


def test_a_fault_far_into_a_file_has_its_line(cli, objects, write):
    path = write("a.conllu", (PLAIN * 9).encode() + b"1\tcaf\xe9\n")
    line = 9 * PLAIN.count("\n") + 1
    for command in (["run", *objects], ["grep", "pattern { A -> B }", "--count"]):
        assert f"a.conllu:{line}: byte 0xE9" in cli(*command, path, "--jobs", 2, code=1).err


@pytest.fixture
def folder(write):
    write("in/a.conllu", PLAIN * 9)
    for name in "bcd":
        write(
            f"in/{name}.conllu.gz", gzip.compress((PLAIN + conllu(clause("take", name))).encode())
        )
    return write("in/e.conllu", conllu(clause("make", "e"))).parent


def test_the_number_of_workers_changes_no_byte(cli, objects, folder, tmp_path):
    for jobs in (1, 3):
        for output in ("all.cupt", "all.conllu.gz", "all.csv", "each/"):
            cli("run", *objects, folder, "--jobs", jobs, "-o", f"{tmp_path}/{jobs}/{output}")
    assert tree(tmp_path / "1") == tree(tmp_path / "3")
    journals = [(tmp_path / f"{n}/each/.lvcgraph/journal.jsonl").read_text() for n in "13"]
    assert journals[0] == journals[1] and len(list(map(json.loads, journals[0].splitlines()))) == 5


def test_workers_that_cannot_see_the_files_are_sent_them(cli, objects, folder, tmp_path):
    distributed = pytest.importorskip("distributed", reason="needs the extra `cluster`")
    cli("run", *objects, folder, "-o", tmp_path / "here/all.cupt")
    settings = {"n_workers": 1, "threads_per_worker": 1, "dashboard_address": None}
    with (
        distributed.LocalCluster(host="127.0.0.1", **settings) as cluster,
        distributed.Client(cluster) as client,
    ):

        def blind():
            from lvcgraph.corpus import spans

            spans.open = spans.open_input = lambda path, *_: open(f"{path}.absent")  # noqa: PTH123, SIM115

        client.run(blind)
        there = ["-o", tmp_path / "there/all.cupt", "--scheduler", cluster.scheduler_address]
        cli("run", *objects, folder, *there)
    assert tree(tmp_path / "there") == tree(tmp_path / "here")
