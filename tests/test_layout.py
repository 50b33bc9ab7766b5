"""The shape of the project: imports point one way, and every command explains itself."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from lvcgraph.cli.main import application
from tests.places import ROOT

# Each may import only those before it.
LAYERS = [
    *("version", "errors", "util", "parallel", "corpus", "schemes", "grs", "engines", "scoring"),
    *("reading", "lexicon", "mining", "models", "baselines", "packs", "training", "pipeline"),
    *("workbench", "experiments", "api", "__init__", "component", "cli", "__main__"),
]


def imported_layers(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for package, layer, *_ in ([*name.split("."), ""] for name in names):
            if package == "lvcgraph":
                yield layer if layer in LAYERS else "__init__"


def test_imports_point_one_way():
    backward = [
        f"{path} imports {layer}"
        for path in (ROOT / "lvcgraph").rglob("*.py")
        for own in [path.relative_to(ROOT).parts[1].removesuffix(".py")]
        for layer in imported_layers(path)
        if LAYERS.index(layer) > LAYERS.index(own)
    ]
    assert backward == []


def test_only_the_experiments_import_the_baselines():
    paths = (ROOT / "lvcgraph").rglob("*.py")
    users = {p.relative_to(ROOT).parts[1] for p in paths if "baselines" in imported_layers(p)}
    assert users == {"baselines", "experiments"}


def commands(command, words=()):
    yield words
    for name, below in getattr(command, "commands", {}).items():
        yield from commands(below, (*words, name))


@pytest.mark.parametrize(
    "words", list(commands(typer.main.get_command(application()))), ids=" ".join
)
def test_help_shows_an_example(cli, words):
    example = cli(*words, "--help").out.partition("Example:")[2]
    assert " ".join(["lvcgraph", *words]) in example


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("lex", "lexicon"), ("run --no-f", "--no-filter"), ("run --lang t", "tr")],
)
def test_the_shell_can_complete(typed, offered):
    asked = {
        "_LVCGRAPH_COMPLETE": "complete_bash",
        "COMP_WORDS": f"lvcgraph {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    answer = subprocess.check_output([sys.executable, "-m", "lvcgraph"], env=asked, cwd=ROOT)
    assert answer.decode().split() == [offered]


def test_a_wheel_has_the_data_where_the_code_looks():
    wheel = pytest.importorskip("hatchling.builders.wheel", reason="needs hatchling")
    files = wheel.WheelBuilder(str(ROOT)).recurse_included_files()
    names = {Path(file.distribution_path).as_posix() for file in files}
    shipped = ("data_manifest.yaml", "grs/fr.grs", "rules/fr/filter/counts.npz")
    assert {f"lvcgraph/shipped/{name}" for name in shipped} <= names
    assert {name.partition("/")[0] for name in names} == {"lvcgraph"}
