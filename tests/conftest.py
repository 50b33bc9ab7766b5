import io
import json
import os
import shutil
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from lvcgraph.cli.main import main
from tests.sentences import marking_rule, toy_gold

# Tests run side by side, and threads that wait for a busy core slow torch down severalfold.
os.environ.setdefault("OMP_NUM_THREADS", "1")
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.split("\n") if line]


def invoke(*arguments, stdin="", code=0):
    """Run the command in this process, since each new one would load the kernels again."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    streams = [io.TextIOWrapper(io.BytesIO(start), "utf-8") for start in (data, b"", b"")]
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as stop:
        for name, stream in zip(("stdin", "stdout", "stderr"), streams, strict=True):
            patch.setattr(sys, name, stream)
        main([str(argument) for argument in arguments])
    for stream in streams[1:]:
        stream.flush()
    outcome = Outcome(stop.value.code, *(s.buffer.getvalue().decode() for s in streams[1:]))
    assert code is None or outcome.code == code, outcome.err
    return outcome


@pytest.fixture(scope="session")
def cli():
    return invoke


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


@pytest.fixture(scope="session")
def objects(tmp_path_factory):
    """The options of a run that marks every verb with its object."""
    path = tmp_path_factory.mktemp("objects") / "objects.grs"
    path.write_text(marking_rule().replace("[obj]", "[obj|dobj]") + "strat main { Onf(obj) }\n")
    return ["--rules", path, "--no-filter"]


@pytest.fixture(scope="session")
def toy_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("toy")
    (folder / "gold.cupt").write_text(toy_gold())
    invoke("mine", folder / "gold.cupt", "--lang", "toy", "--into", folder, "--from-scratch")
    invoke("train", "--rules", folder / "grs/toy.grs", folder / "gold.cupt", "--from-scratch")
    return folder


@pytest.fixture
def toy(toy_folder, tmp_path):
    """The entry file of a trained pack that a test may edit."""
    shutil.copytree(toy_folder, tmp_path, dirs_exist_ok=True)
    return tmp_path / "grs/toy.grs"


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="needs playwright")
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("needs chromium on the PATH")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory):
    """Where parses are kept, in place of the folder of whoever runs the tests."""
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("lvcgraph.util.cache.user_cache_path", lambda *_, **__: folder)
        yield folder / "parses"
