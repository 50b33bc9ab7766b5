"""Precision and recall on running text, in which a model has labelled every LVC.

python -m benchmarks.running DATA [--treebanks FOLDER] [--context] [--convention NAME] [--errors]

DATA/running has the open samples. Those in benchmarks/running need their UD files, in DATA/ud or in
FOLDER; their `unread` sentences are in a PARSEME split, and do not count.
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import lvcgraph
from lvcgraph import Counts
from lvcgraph.corpus import comments
from lvcgraph.corpus.chunk import read_chunks
from lvcgraph.util.tables import markdown_lines

_COMMONEST = 6


def samples(data: Path, folders: list[Path]) -> Iterator[tuple[str, Path, Path]]:
    for labels in sorted((data / "running").glob("*.tsv")):
        yield "open", labels, labels.with_suffix(".conllu.xz")
    for labels in sorted(Path(__file__).with_name("running").glob("*.tsv")):
        texts = (folder / f"{labels.stem}.conllu" for folder in folders)
        yield from (("own", labels, text) for text in texts if text.is_file())


def measure(
    finder: lvcgraph.Finder, labels: Path, text: Path
) -> tuple[Counts, Counter[tuple[str, bool]], list[str]]:
    """A hit on a doubtful pair counts neither way. Also returns each verb's misses, and errors."""
    with labels.open(encoding="utf-8") as stream:
        rows = list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))
    unit = "sentence" if "sentence" in rows[0] else "sent_id"
    lemmas, marked = _lemmas(text, unit), defaultdict(list)
    for row in rows:
        marked[row[unit]].append((int(row["verb_id"]), int(row["noun_id"]), row["label"]))
    found, errors = set(), []
    for lvc in finder.find(text):
        place = str(getattr(lvc, unit))
        met = [
            each for each in marked[place] if each[2] == "unread" or {*each[:2]} <= {*lvc.tokens}
        ]
        found |= {(place, *each) for each in met}
        if all(label == "cause" for *_, label in met):
            errors.append(f"false alarm: {lvc.expression} ({lvc.score}, {lvc.rule})")
    alarms, by_verb = len(errors), Counter[tuple[str, bool]]()
    for place, verb, noun, label in ((p, *each) for p, own in marked.items() for each in own):
        if label == "full":
            is_found = (place, verb, noun, label) in found
            by_verb[lemmas[place][verb], is_found] += 1
            errors += [f"missed: {lemmas[place][verb]} {lemmas[place][noun]} ({place})"] * (
                not is_found
            )
    hits = sum(count for (_, is_found), count in by_verb.items() if is_found)
    return Counts(hits, hits + alarms, by_verb.total()), by_verb, errors


def _lemmas(text: Path, unit: str) -> dict[str, dict[int, str]]:
    found: dict[str, dict[int, str]] = {}
    for chunk in read_chunks(text):
        lemmas, ids = chunk.column("LEMMA"), chunk.ids[chunk.node_line]
        for sentence in range(chunk.n_sentences):
            name = comments.sentence_id(comments.metadata(chunk, sentence)) or ""
            words = {int(ids[n]): lemmas[n] for n in chunk.nodes(sentence) if chunk.is_word[n]}
            found[name if unit == "sent_id" else str(len(found) + 1)] = words
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--treebanks", type=Path)
    parser.add_argument("--context", action="store_true")
    parser.add_argument("--convention")
    parser.add_argument("--errors", action="store_true")
    asked, rows = parser.parse_args(), []
    totals, english = defaultdict[str, Counts](Counts), Counter[tuple[str, bool]]()
    for kind, labels, text in samples(asked.data, [asked.treebanks or asked.data / "ud"]):
        finder = lvcgraph.load(
            code := labels.name[:2], context=asked.context, convention=asked.convention
        )
        counts, by_verb, errors = measure(finder, labels, text)
        rows.append((f"{code}, {kind}", counts))
        totals[f"All, {kind}"] += counts
        english += by_verb if code == "en" else Counter()
        print(*[f"{code}: {'; '.join(errors)}\n"] * asked.errors, end="")
    cells = (
        [name, str(counts.gold), *(f"{100 * ratio:.0f}" for ratio in counts.ratios().values())]
        for name, counts in (*rows, *totals.items())
    )
    print(markdown_lines(["Sample", "LVCs", "Precision", "Recall", "F1"], cells))
    verbs = Counter(verb for verb, _ in english.elements()).most_common(_COMMONEST)
    print(
        "English:", ", ".join(f"{verb} {english[verb, True]} of {count}" for verb, count in verbs)
    )


if __name__ == "__main__":
    main()
