"""Real processes that are killed or starved. A second run must end as an undisturbed one does."""

import gzip
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests.sentences import toy_gold
from tests.test_batch import tree

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


@pytest.fixture(scope="module")
def corpus(cli, toy_folder, tmp_path_factory):
    """The command without its output, and the results of an undisturbed run."""
    folder = tmp_path_factory.mktemp("corpus")
    for number in range(8):
        (folder / f"{number}.cupt").write_text(toy_gold(300, number) * (100 if number else 1))
    run = ["run", "--rules", toy_folder / "grs/toy.grs", folder]
    cli(*run, "--jobs", 1, "-o", expected := tmp_path_factory.mktemp("expected"))
    return run, tree(expected)


@contextmanager
def started(*arguments, module="lvcgraph", **options):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, start_new_session=True, **pipes | options) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def ended(process):
    """Its messages, once it is gone with all that it started."""
    messages = process.stderr.read().decode()
    process.wait(60)
    assert "Traceback" not in messages and "Exception" not in messages
    wait_for(lambda: not is_alive(process.pid), 10)
    return messages


def is_alive(group):
    """A worker whose parent was killed stays a zombie until something adopts and reaps it."""
    table = subprocess.check_output(["ps", "-A", "-o", "pgid=,stat="], text=True).splitlines()
    return any(row.split()[0] == str(group) and "Z" not in row for row in table)


def check_resumes(cli, corpus, out):
    run, expected = corpus
    left = tree(out)
    assert left.items() < expected.items()
    cli(*run, "-o", out)
    assert tree(out) == expected
    assert not list(out.rglob("*partial*"))


@pytest.mark.parametrize("name", ["SIGKILL", "SIGINT", "SIGTERM"])
def test_a_stopped_batch_resumes(cli, corpus, tmp_path, name):
    def as_on_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with started(*corpus[0], "-o", tmp_path, preexec_fn=as_on_a_terminal) as process:
        wait_for((tmp_path / "1.cupt").exists)
        process.send_signal(getattr(signal, name))
        ended(process)
    assert process.returncode
    first = (tmp_path / "0.cupt").stat().st_ino
    check_resumes(cli, corpus, tmp_path)
    assert (tmp_path / "0.cupt").stat().st_ino == first


def test_a_full_disk_stops_the_batch(cli, corpus, tmp_path):
    """A limit on the size of files fails a write halfway, as a full disk does."""
    import resource

    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20))

    with started(*corpus[0], "-o", tmp_path, preexec_fn=fill) as process:
        assert "1.cupt: file too large" in ended(process)
    assert process.returncode == 1
    check_resumes(cli, corpus, tmp_path)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")  # noqa: PTH110
def test_a_full_device_is_an_error(corpus):
    with started(*corpus[0], "-o", "/dev/full") as process:
        assert "no space left" in ended(process)
    assert process.returncode == 1


def test_a_truncated_file_is_done_once_it_is_whole(cli, toy, write, tmp_path):
    whole, run = gzip.compress(toy_gold(300).encode() * 120), ["run", "--rules", toy]
    cli(*run, write("in/a.cupt.gz", whole).parent, "-o", tmp_path / "expected")
    write("in/a.cupt.gz", whole[:-2000])
    assert "cut short" in cli(*run, tmp_path / "in", "-o", tmp_path / "out", code=1).err
    assert tree(tmp_path / "out") == {}
    cli(*run, write("in/a.cupt.gz", whole).parent, "-o", tmp_path / "out")
    assert tree(tmp_path / "out") == tree(tmp_path / "expected")


def test_a_closed_pipe_ends_the_run_quietly(corpus):
    with started(*corpus[0]) as process:
        assert process.stdout.readline().startswith(b"# global.columns")
        process.stdout.close()
        assert ended(process) == ""


def test_two_runs_do_not_share_a_folder(cli, corpus, tmp_path):
    with started(*corpus[0], "-o", tmp_path) as process:
        wait_for((tmp_path / "0.cupt").exists)
        process.send_signal(signal.SIGSTOP)
        assert "another run" in cli(*corpus[0], "-o", tmp_path, code=1).err


def test_a_cluster_survives_the_death_of_a_worker(corpus, tmp_path):
    distributed = pytest.importorskip("distributed", reason="needs the extra `cluster`")
    settings = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with (
        distributed.LocalCluster(host="127.0.0.1", **settings) as cluster,
        distributed.Client(cluster) as client,
        started(*corpus[0], "-o", tmp_path, "--scheduler", cluster.scheduler_address) as process,
    ):
        workers = client.run(os.getpid)
        wait_for(lambda: (tmp_path / "0.cupt").exists() or process.poll())
        busy = next((address for address, tasks in client.processing().items() if tasks), None)
        assert busy, ended(process)
        os.kill(workers[busy], signal.SIGKILL)
        messages = ended(process)
    assert process.returncode == 0, messages
    assert tree(tmp_path) == corpus[1]


def test_a_cluster_waits_aloud_and_uses_workers_that_come_late(corpus, tmp_path):
    distributed = pytest.importorskip("distributed", reason="needs the extra `cluster`")
    settings = {"n_workers": 0, "threads_per_worker": 1, "dashboard_address": None}
    with (
        distributed.LocalCluster(
            host="127.0.0.1", processes=False, protocol="tcp://", **settings
        ) as cluster,
        started(*corpus[0], "-o", tmp_path, "--scheduler", cluster.scheduler_address) as process,
    ):
        assert b"no worker" in process.stderr.readline()
        cluster.scale(1)
        wait_for(lambda: (tmp_path / "0.cupt").exists() or process.poll())
        cluster.scale(2)
        assert "graph" not in ended(process).replace("lvcgraph", "")
        assert [worker.state.executed_count > 0 for worker in cluster.workers.values()] == [
            True
        ] * 2
    assert tree(tmp_path) == corpus[1]
