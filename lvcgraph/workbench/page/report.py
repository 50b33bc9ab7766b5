"""One HTML file with all the hits of a corpus. The page only ever shows corpus text as text."""

import base64
import hashlib
import json
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

import msgspec

from lvcgraph.lexicon.simple_verbs import SimpleVerbs
from lvcgraph.pipeline.groups import Grouping
from lvcgraph.pipeline.run import Run
from lvcgraph.reading.folders import Inputs
from lvcgraph.workbench.page.content import Line, Lines, survey
from lvcgraph.workbench.study.counting import Counting
from lvcgraph.workbench.study.documents import Documents
from lvcgraph.workbench.study.stats import COLUMNS, Study

_SCRIPTS = ("hits", "drawing", "concordance", "deciding", "main")
# A browser holds no string past 512 MB.
_LINES_IN_A_BLOCK = 20_000
_MOST_ROWS = 40


def report(
    run: Run,
    inputs: Inputs,
    groupings: Sequence[Grouping] = (),
    *,
    with_gold: bool = False,
    again: bool = False,
) -> bytes:
    if not groupings:
        return page(*survey(run, inputs, Lines((), with_gold), again=again))
    pack, documents = run.annotator.pack, Documents()
    simple = SimpleVerbs(pack.settings.language, pack.lexicon_file)
    renderer = Lines(groupings, with_gold, Counting(verbs=simple.verbs), run.annotator.threshold)
    about, lines = survey(run, inputs, renderer, again=again, documents=documents)
    study = Study(documents, groupings, simple)
    tables = [
        {
            "name": name,
            "rows": study.highlights(name, _MOST_ROWS),
            "total": len(study.table(name)),
            "figure": base64.b64encode(study.figure(name, "svg")).decode(),
        }
        for name in COLUMNS
        if study.table(name)
    ]
    return page(about | {"study": tables, "warnings": about["warnings"] + study.remarks()}, lines)


def page(about: dict[str, Any] | None = None, lines: Sequence[Line] = ()) -> bytes:
    """With no content, it asks its server for some."""
    frame, style, *scripts = (
        files(__package__).joinpath(name).read_text(encoding="utf-8")
        for name in ("page.html", "page.css", *(f"{name}.js" for name in _SCRIPTS))
    )
    script = "\n".join(['"use strict";', *scripts])
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    server = "'none'" if about else "'self'"
    start, _, end = frame.partition("{data}")
    blocks = [as_json(block) for block in in_blocks(lines)]
    if about:
        blocks.insert(0, as_json(about))
    return b"".join(
        [
            start.format(style=style, digest=digest, server=server).encode(),
            *(b'<script type="application/json">%b</script>\n' % block for block in blocks),
            end.format(script=script).encode(),
        ]
    )


def in_blocks(lines: Sequence[Line]) -> list[Sequence[Line]]:
    return [lines[at : at + _LINES_IN_A_BLOCK] for at in range(0, len(lines), _LINES_IN_A_BLOCK)]


def as_json(value: Any) -> bytes:
    """With no `<` in it, no text can end the element that holds it."""
    try:
        content = msgspec.json.encode(value)
    except UnicodeEncodeError:  # Only a file name can fail to be Unicode.
        content = json.dumps(msgspec.to_builtins(value), ensure_ascii=False).encode(
            errors="replace"
        )
    return content.replace(b"<", b"\\u003c")
