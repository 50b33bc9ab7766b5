"""What other machines do differently, as far as it can be simulated."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from lvcgraph.parallel import threads
from tests.sentences import clause, conllu, marking_rule

TEXT = conllu(clause("take", "walk"))


def test_patterns_are_ours_to_expand(cli, objects, write, tmp_path, monkeypatch):
    """The shells of Windows expand none, and Typer would expand all, those of options too."""
    for name in ("a", "b", "in/c"):
        write(f"{name}.conllu", conllu(clause("take", name[-1])))
    monkeypatch.chdir(tmp_path)
    assert len(cli("run", *objects, "*.conllu", "--format", "jsonl").rows) == 2
    script = (
        "import os, types, typer.core; from lvcgraph.cli.main import main\n"
        "typer.core.os = types.SimpleNamespace(**vars(os) | {'name': 'nt'}); main()"
    )
    command = [sys.executable, "-c", script, "grep", "pattern { N [upos=NOUN] }", "in", "--count"]
    assert subprocess.check_output([*command, "--include", "*.conllu"]) == b"1\n"


def test_redirected_output_is_utf_8_in_any_locale(write):
    rules = write("पाठ.grs", marking_rule(pattern="V -[dobj]-> N") + "strat main { Onf(obj) }")
    command = [sys.executable, "-m", "lvcgraph", "check", "--rules", rules]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "पाठ.grs" in printed.decode()


def test_an_output_that_is_open_in_excel_costs_no_work(cli, objects, write, monkeypatch):
    def replace(source, target):
        raise PermissionError(13, "Access is denied", source)

    output = write("hits.csv", "old")
    monkeypatch.setattr(os, "replace", replace)
    assert "hits-2.csv" in cli("run", *objects, "-o", output, stdin=TEXT, code=1).err
    assert (output.read_text(), "walk" in output.with_name("hits-2.csv").read_text()) == (
        "old",
        True,
    )


def test_a_missing_library_is_named(cli, toy, write, monkeypatch):
    package = write("stand-in/lightgbm.py", "raise OSError('libgomp.so.1: cannot open it')")
    monkeypatch.syspath_prepend(package.parent)
    monkeypatch.delitem(sys.modules, "lightgbm", raising=False)
    said = cli(
        "train", "--rules", toy, toy.parent.parent / "gold.cupt", "--from-scratch", code=1
    ).err
    assert "libgomp1" in said and "stdout" not in said


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_temporary_folder_is_not_blamed_on_the_output(cli, toy, write, monkeypatch):
    monkeypatch.setattr(
        "lvcgraph.reading.spool.TemporaryFile", partial(open, "/dev/full", "r+b", 0)
    )
    decisions = write("d.csv", "sentence,tokens,decision\n1,2 4,no\n")
    said = cli("run", "--rules", toy, "--decisions", decisions, stdin=TEXT, code=1).err
    assert "no space left" in said and "TMPDIR" in said and "stdout" not in said


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({"cpu.max": "250000 100000\n"}, 3),
        ({"cpu.max": "max 100000\n"}, 64),
        ({"cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 1),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 64),
    ],
)
def test_a_containers_quota_bounds_the_jobs(write, tmp_path, monkeypatch, files, cores):
    for name, content in files.items():
        write(name, content)
    monkeypatch.setattr(threads, "CGROUPS", tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    assert threads.available_cores() == cores
