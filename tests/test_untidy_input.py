"""Files as people really save them, and files past the limits."""

import bz2
import gzip
import lzma
import re

import pytest

from tests.places import DATA, SHARED, needs_shared, shared_cases
from tests.sentences import clause, conllu, sentence

CLEAN = sentence(clause("took=take", "walk"), text="she took a walk") + conllu(
    clause("take", "nap")
)
VALIDATOR_CASES = sorted(DATA.glob("conllu-test-cases/*/*.conllu"))


@needs_shared
@pytest.mark.parametrize(
    "case", shared_cases("inputs/expected.jsonl"), ids=lambda case: case["file"]
)
@pytest.mark.parametrize("scheme", ["none", "auto"])
def test_recorded_inputs(cli, objects, case, scheme):
    path, refused = SHARED / "inputs" / case["file"], case["outcome"] == "refuse"
    outcome = cli("run", *objects, path, "--format", "jsonl", "--scheme", scheme, code=int(refused))
    assert [[row["sentence"], *row["tokens"]] for row in outcome.rows] == case["pairs"]
    message = outcome.err.replace(str(path), "FILE")
    assert message.startswith("FILE:") == (case["outcome"] != "ok")
    assert message.startswith(f"FILE:{case['line']}: ") or not case["line"]
    assert re.search(rf"\b{case['mentions'] or ''}", message.split("\n")[0], re.IGNORECASE)


@needs_shared
@pytest.mark.parametrize(
    "path", VALIDATOR_CASES, ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_the_ud_validators_files(cli, objects, path):
    valid = path.parent.name == "valid"
    for command in (
        ["run", *objects],
        ["run", "--lang", "en"],
        ["view"],
        ["grep", "pattern { A -> B }"],
    ):
        outcome = cli(*command, path, code=None)
        assert outcome.code in (0, 1)
        assert (
            not valid
            or "--no-filter" not in command
            or (outcome.code, "broken" in outcome.err) == (0, False)
        )


UNTIDY = {
    "byte order mark": "\ufeff" + CLEAN,
    "windows": CLEAN.replace("\n", "\r\n"),
    "no last line end": CLEAN.rstrip(),
    "padded by a spreadsheet": CLEAN.replace("\n", "\t\t\n"),
    "spaces around cells": CLEAN.replace("\t", " \t "),
    "empty cells": CLEAN.replace("\t_\t_\t", "\t\t\t"),
}


@pytest.mark.parametrize("kind", UNTIDY)
def test_an_untidy_file_gives_the_result_of_a_clean_one(cli, toy, kind):
    run = ["run", "--rules", toy, "--format", "jsonl"]
    assert cli(*run, stdin=UNTIDY[kind]).rows == cli(*run, stdin=CLEAN).rows != []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CLEAN.replace("nap", "été").encode("latin-1"), "UTF-8"),
        (CLEAN.encode("utf-16"), "UTF-8"),
        (CLEAN.encode("utf-16-le"), "UTF-8"),
        (CLEAN.replace("\t", " "), "tabs"),
        (CLEAN.replace("\t", ";"), "semicolons"),
        ("She took a walk.\n", "--text"),
        ("x" * (2 << 20), "limit of 1 MB"),
        (conllu("take/VERB/0/root " + "walk/NOUN/1/obj " * 10_000), "limit is 10,000"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_be_read_is_refused_with_its_cause(cli, objects, content, cause):
    outcome = cli("run", *objects, stdin=content, code=1)
    assert (outcome.out, cause in outcome.err) == ("", True)


def test_a_verb_with_5000_objects(cli, toy):
    text = conllu("take/VERB/0/root " + "walk/NOUN/1/obj " * 5000)
    assert (
        len(cli("run", "--rules", toy, "--no-filter", "--format", "jsonl", stdin=text).rows) == 5000
    )


@pytest.mark.parametrize(("suffix", "module"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_compressed_files(cli, objects, write, tmp_path, suffix, module):
    packed, output = module.compress(CLEAN.encode()), tmp_path / f"out.cupt.{suffix}"
    cli("run", *objects, write(f"in.conllu.{suffix}", packed), "-o", output)
    assert module.decompress(output.read_bytes()).decode() == cli("run", *objects, stdin=CLEAN).out
    assert "cut short" in cli("run", *objects, write(f"cut.{suffix}", packed[:-9]), code=1).err


def test_missing_lemmas_come_from_the_packs_table_or_the_form(cli):
    text = conllu("prend=_/VERB/0/root décisions=_/NOUN/1/obj zorgs=_/NOUN/1/obj")
    outcome = cli("run", "--lang", "fr", "--no-filter", "--format", "jsonl", stdin=text)
    assert {("prendre", "décision"), ("prendre", "zorgs")} <= {
        tuple(row["lemmas"]) for row in outcome.rows
    }
    assert "\tprend\t_\t" in cli("run", "--lang", "fr", stdin=text).out
