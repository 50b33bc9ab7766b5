"""`run --text` against spaCy's own loop with the same components, whole process.

python -m benchmarks.parsing FOLDER_OF_TEXTS LANG PIPELINE
"""

import os
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import lvcgraph, timed

_SPACY = r"""
import re, spacy, sys, pathlib
texts = (f.read_text(encoding="utf-8") for f in sorted(pathlib.Path(sys.argv[1]).glob("*.txt")))
paragraphs = (" ".join(p.split()) for text in texts for p in re.split(r"\n\s*\n", text))
print(sum(map(len, spacy.load(sys.argv[2], exclude=["ner"]).pipe(paragraphs))))
"""


def main(folder: Path, language: str, pipeline: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        usual = timed([sys.executable, "-c", _SPACY, folder, pipeline])
        size = f"{int(usual.output):,} tokens"
        print(f"nlp.pipe, {size}: {usual.seconds:.1f} s, {usual.megabytes:.0f} MB")
        given = "--lang", language, "--text", "--model", pipeline, "-o", f"{scratch}/a.csv"
        for name, more in (("run", ()), ("again, with other settings", ("--threshold", 0.6))):
            own = timed(lvcgraph("run", folder, *given, *more))
            ratio = usual.seconds / own.seconds
            print(f"{name}: {own.seconds:.1f} s, {ratio:.2f} times as fast, {own.megabytes:.0f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:4])
