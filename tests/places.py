"""Where things are, and marks for the tests that need what a fresh machine lacks."""

import json
import os
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SHARED = Path(os.environ.get("LVCGRAPH_SHARED", ROOT.parent / "shared"))
DATA = SHARED / "data"
PARSEME = DATA / "parseme-1.1"

needs_shared = pytest.mark.skipif(
    not DATA.is_dir(), reason="needs the public corpora: set LVCGRAPH_SHARED to their folder"
)


def shared_cases(name):
    path = SHARED / name
    lines = path.read_text(encoding="utf-8").split("\n") if path.is_file() else []
    return [json.loads(line) for line in lines if line]


needs_grew = pytest.mark.skipif(
    not shutil.which("grewpy_backend"), reason="needs real Grew: put grewpy_backend on the PATH"
)
REWRITERS = ["networkx", pytest.param("grew", marks=needs_grew)]
ENGINES = ["columnar", *REWRITERS]

needs_french_pipeline = pytest.mark.skipif(
    not find_spec("fr_core_news_md"), reason="needs spaCy's pipeline fr_core_news_md"
)
needs_fasttext = pytest.mark.skipif(not find_spec("gensim"), reason="needs the extra `fasttext`")
needs_context = pytest.mark.skipif(
    not all(map(find_spec, ("torch", "tokenizers"))), reason="needs the extra `context`"
)


def _has_base_model():
    from lvcgraph.errors import LvcgraphError
    from lvcgraph.models.hub import BASE_MODEL, model_folder

    try:
        return bool(find_spec("torch") and model_folder(BASE_MODEL))
    except LvcgraphError:
        return False


needs_base_model = pytest.mark.skipif(
    not _has_base_model(), reason="needs the extra `context`, and XLM-R from its hub"
)
