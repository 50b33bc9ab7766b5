"""Gold, predicted and training files for the scorer's traps, and for the public test splits.

`official_counts.json` holds what the PARSEME 1.1 scorer printed for each. To record it again:

    python -m tests.scorer_cases PATH/TO/evaluate.py
"""

import json
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.places import PARSEME
from tests.sentences import HEADER

RECORDED = Path(__file__).with_name("official_counts.json")
TEST_SPLITS = ("DE", "EN", "ES", "FA", "FR", "HU", "IT", "SL", "TR")

_LINES = {
    "": "mwe",
    "Continuous": "continuous",
    "Discontinuous": "discontinuous",
    "Multi-token": "multi_token",
    "Single-token": "single_token",
    "Seen-in-train": "seen",
    "Unseen-in-train": "unseen",
    "Variant-of-train": "variant",
    "Identical-to-train": "identical",
}


def file(*sentences):
    """A row is `[ID@]form[=lemma][/codes]`, and L stands for LVC.full."""
    text = HEADER
    for sentence in sentences:
        number = 0
        for item in sentence.split():
            given, form, lemma, codes = re.fullmatch(
                r"(?:(.*)@)?(\w+)(?:=(\w+))?(?:/(.*))?", item
            ).groups()
            number += not given
            codes = re.sub(r":L\b", ":LVC.full", codes or "*")
            head = "_" if given else "0"
            cells = [given or str(number), form, lemma or form, *"___", head, *"___", codes]
            text += "\t".join(cells) + "\n"
        text += "\n"
    return text


_TRAIN = file("took=take/1:L a walk/1", "Make/1:L speech/1", "pay/1:VID heed/1", "gave=_/1:L try/1")

TRAPS = {
    "codes_on_a_range": (file("1-2@ab/1:L a b c/1"), file("1-2@ab a/1:L b/1 c/1")),
    "empty_node_is_a_gap": (file("a/1:L 1.1@x b/1"), file("a/1:L 1.1@x b/1")),
    "late_category_is_lost": (file("a/1:L b/1"), file("a/1 b/1:L")),
    "unequal_lengths": (file("a/1:L b/1 c"), file("a/1:L b/1")),
    "duplicates_collapse": (file("a/1:L b/1"), file("a/1:L;2:L b/1;2")),
    "global_ignores_category": (file("a/1:L b/1"), file("a/1:VID b/1")),
    "nothing_predicted": (file("a/1:L b/1"), file("a b")),
    "greedy_pairing_loses": (
        file("a/1:L b/1 c/1 d/1 e/1 f/2:L g/2"),
        file("a/1:L b/1 c/1 d/2:L e/2 f/1 g/1"),
    ),
    "shared_token_counts_twice": (file("a/1:L;2:L b/1 c/2"), file("a/1:L b/1 c/1")),
    "categories_match_exactly": (
        file("a/1:L b/1 c/2:LVC.cause d/2 e/3:NV.LVC.full f/3"),
        file("a/1:L b/1 c/2:L d/2 e/3:L f/3"),
    ),
    "one_token": (file("a/1:L b c/2:L"), file("a/1:L b/2:L c/2")),
    "seen_in_any_order_and_category": (file("walk/1:L taken=take/1", "pay/1:L heed/1"),) * 2,
    "seen_is_case_sensitive": (file("make/1:L speech/1"),) * 2,
    "seen_by_each_sides_lemmas": (file("took=take/1:L walk/1"), file("took/1:L walk/1")),
    "missing_lemmas": (file("gave=_/1:L try/1", "gave/1:L try/1"),) * 2,
    "identical_includes_gaps": (file("took=take/1:L a walk/1", "took=take/1:L the walk/1"),) * 2,
}


def texts(case):
    """Gold, prediction and training data."""
    if case in TRAPS:
        return (*TRAPS[case], _TRAIN)
    gold = (PARSEME / case / "test.cupt").read_bytes().decode()
    train = PARSEME / case / ("train.cupt" if case == "EN" else "dev.cupt")
    return gold, _disturbed(gold), train.read_bytes().decode()


def _disturbed(gold):
    """Drop words from MWEs, and add new MWEs that overlap the old."""
    chance, lines, opened = random.Random(0), gold.split("\n"), False
    for at, line in enumerate(lines):
        opened &= bool(line)
        if not re.match(r"\d+\t", line):
            continue
        rest, _, cell = line.rpartition("\t")
        codes = [c for c in cell.split(";") if c != "*" and (":" in c or chance.random() < 0.85)]
        if chance.random() < (0.25 if codes else 0.01):
            codes.append("90" if opened else "90:LVC.full")
            opened = True
        lines[at] = f"{rest}\t{';'.join(codes) or '*'}"
    return "\n".join(lines)


def write_case(case, folder):
    paths = [folder / f"{name}.cupt" for name in ("gold", "pred", "train")]
    for path, text in zip(paths, texts(case), strict=True):
        path.write_bytes(text.encode())
    return paths


def _official(scorer, case):
    """`hits predicted gold` for each line of the report that we print too."""
    with tempfile.TemporaryDirectory() as folder:
        gold, pred, train = write_case(case, Path(folder))
        command = [sys.executable, scorer, "--gold", gold, "--pred", pred, "--train", train]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    counts = {"all": {}, "LVC.full": {}}
    scores = r"^\* (?:(\S+): )?(MWE|Tok)-based: P=(\d+)/(\d+)\S+ R=\d+/(\d+)"
    for line, unit, *numbers in re.findall(scores, report, re.MULTILINE):
        if line in (*_LINES, "LVC.full"):
            name = "token" if unit == "Tok" else _LINES.get(line, "mwe")
            counts[line if line in counts else "all"][name] = " ".join(numbers)
    return counts


if __name__ == "__main__":
    recorded = (f'"{c}": {json.dumps(_official(sys.argv[1], c))}' for c in (*TRAPS, *TEST_SPLITS))
    RECORDED.write_text("{\n" + ",\n".join(recorded) + "\n}\n")
