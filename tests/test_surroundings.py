"""Terminals, signals, caches and edited YAML."""

import os
import signal
import subprocess
import sys
import time

import pytest

from tests.places import ROOT
from tests.sentences import MARKED, clause, conllu, cupt, toy_gold
from tests.test_interruptions import ended, started

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")
RED = "\x1b[31mx"


@posix
@pytest.mark.parametrize("command", ["run", "lexicon", "audit", "suggest", "view", "explain"])
def test_no_escape_code_reaches_a_terminal(toy, write, command):
    import pty

    odd = (f"{clause('sell', RED, MARKED)} {n}/NUM/2/obl" for n in range(20))
    options = [write("a.cupt", cupt(*odd)), *["--rules", toy] * (command != "view")]
    options += ["--threshold", 0] * (command == "lexicon")
    screen, device = pty.openpty()
    with started(command, *options, stdout=device) as process:
        os.close(device)
        shown = b""
        with pytest.raises(OSError):
            while part := os.read(screen, 1 << 16):
                shown += part
            raise OSError("macOS ends a terminal as it does a file")
        ended(process)
    os.close(screen)
    assert b"[31mx" in shown and RED.encode() not in shown


@posix
@pytest.mark.parametrize("seconds", [0.15, 0.3, 0.5, 0.8, 1.2])
def test_ctrl_c_gives_no_traceback_at_any_moment(toy, write, tmp_path, seconds):
    source = write("big.cupt", toy_gold() * 1000)
    with started("run", "--rules", toy, source, "-o", tmp_path / "out.cupt") as process:
        time.sleep(seconds)
        os.killpg(process.pid, signal.SIGINT)
        ended(process)
    assert process.returncode in (0, 130, -signal.SIGINT)
    assert not list(tmp_path.glob(".*partial"))


def test_a_damaged_or_unwritable_kernel_cache_only_costs_time(tmp_path):
    script = "from lvcgraph.corpus.hashing import word_keys; print(len({*word_keys([*'aba'])}))"

    def run():
        variables = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
        return subprocess.check_output([sys.executable, "-c", script], env=variables, cwd=ROOT)

    assert run().strip() == b"2"
    files = list(tmp_path.rglob("*.nb[ci]"))
    assert files
    for path in files:
        path.write_bytes(path.read_bytes()[:40] * (path.suffix == ".nbc"))
    assert run().strip() == b"2"
    for path in tmp_path.rglob("*.nb[ci]"):
        path.unlink()
        path.mkdir()
    assert run().strip() == b"2"


def test_a_repeated_key_in_yaml_is_refused(cli, write):
    scheme = write("own.yaml", "rename: {do: obj}\ntags: {vb: VERB}\nrename: {su: nsubj}\n")
    said = cli("view", "--scheme", scheme, stdin=conllu(clause("take", "walk")), code=1).err
    assert f"{scheme}:3: the key 'rename' is on line 1 already" in said
