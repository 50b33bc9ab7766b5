"""The manual's examples run, and print what it shows.

A `console` block has commands after `$ `, each followed by its standard output. To fill that in
again after a change, run with LVCGRAPH_UPDATE_DOCS=1.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.places import ROOT, needs_french_pipeline

CONSOLE = re.compile(r"(?<=^```console\n).*?(?=^```)", re.DOTALL | re.MULTILINE)
COMMAND = re.compile(r"^\$ (.*<<'EOF'\n(?:.*\n)*?EOF\n|.*\n)", re.MULTILINE)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.skipif(not shutil.which("bash"), reason="the manual's commands need bash")
@pytest.mark.parametrize(
    "page", [p for p in PAGES if CONSOLE.search(read(p))], ids=lambda p: p.name
)
def test_commands_print_what_the_page_shows(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def run(command):
        shell = ["bash", "-o", "pipefail", "-c", command]
        done = subprocess.run(
            shell,
            cwd=tmp_path,
            env=os.environ | {"PATH": path, "XDG_CACHE_HOME": str(tmp_path)},
            capture_output=True,
        )
        assert not done.returncode or b": error: " in done.stdout, done.stderr.decode()
        return f"$ {command}" + done.stdout.decode().replace("\r\n", "\n")

    fresh = CONSOLE.sub(lambda block: "".join(map(run, COMMAND.findall(block[0]))), read(page))
    if os.environ.get("LVCGRAPH_UPDATE_DOCS"):
        page.write_text(fresh, encoding="utf-8")
    assert fresh == read(page)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def python_examples():
    for page in PAGES:
        for number, code in enumerate(re.findall(r"^```pycon\n(.*?)^```", read(page), re.S | re.M)):
            marks = [needs_french_pipeline] * ("spacy" in code or "in_text" in code)
            yield pytest.param(code, id=f"{page.name}-{number}", marks=marks)


@pytest.mark.parametrize("code", list(python_examples()))
def test_python_examples(code, monkeypatch):
    monkeypatch.chdir(ROOT)
    example = doctest.DocTestParser().get_doctest(code, {}, "example", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert (failed, attempted > 0) == (0, True)
