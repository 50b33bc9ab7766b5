"""The Python interface and the spaCy component, beside spaCy's own time.

python -m benchmarks.api DATA
"""

import argparse
import re
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import conllu
import spacy

import lvcgraph
from benchmarks.text import write_corpus
from lvcgraph.cli.messages import print_table

FRENCH = ("ud/fr_pud-ud-test.conllu", "ud/fr_gsd-ud-dev.conllu")
_SINGLES = 300


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    sources = [parser.parse_args().data / name for name in FRENCH]
    texts = re.findall(r"(?m)^# text = (.*)", sources[0].read_text(encoding="utf-8"))
    nlp, finder = spacy.load("fr_core_news_md"), lvcgraph.load("fr")
    documents = list(nlp.pipe(texts))
    list(finder.find(documents[0]))
    parse_one = seconds(lambda: [nlp(text) for text in texts[:_SINGLES]]) / _SINGLES
    find_one = seconds(lambda: [list(finder.find(d)) for d in documents[:_SINGLES]]) / _SINGLES
    parse_all = seconds(lambda: list(nlp.pipe(texts)))
    reader = lvcgraph.load("fr", context=True)
    reader.find(documents[:20]).rows()
    read_all = seconds(reader.find(sources[0]).rows)
    component: Any = nlp.add_pipe("lvcgraph")
    component(documents[0])
    find_all = seconds(lambda: list(component.pipe(documents, batch_size=nlp.batch_size)))
    rows: list[tuple[str, float, str, float]] = [
        ("one sentence, from a Doc", find_one, "spaCy parsing it", parse_one),
        ("the component in nlp.pipe", find_all, "the rest of the pipeline", parse_all),
        ("a treebank with --context", read_all, "spaCy parsing its text", parse_all),
    ]
    with tempfile.TemporaryDirectory() as folder:
        write_corpus(path := Path(folder) / "million.conllu", sources, 1_000_000)
        text = path.read_text(encoding="utf-8")
        baseline = "conllu parsing them", seconds(lambda: sum(1 for _ in conllu.parse(text)))
        # Made in turn: the objects of `conllu` would slow the collector for the others.
        makers: dict[str, Callable[[], object]] = {
            "a path": lambda: path,
            "a string": lambda: text,
            "conllu": partial(conllu.parse, text),
        }
        for name, make in makers.items():
            taken = seconds(finder.find(make()).rows)
            rows.append((f"a million words, from {name}", taken, *baseline))
    table = [[a, f"{b:.4f}", c, f"{b / d:.1%}"] for a, b, c, d in rows]
    print_table(["work", "seconds", "beside", "share of that"], table)


if __name__ == "__main__":
    main()
