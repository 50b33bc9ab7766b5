"""The rule language where we differ from Grew, and rules that would never end."""

import codecs
import subprocess
import sys

import pytest

from tests.places import ENGINES, REWRITERS, needs_grew
from tests.sentences import clause, conllu, marking_rule

WALK = conllu(clause("take", "walk"))
MAIN = "strat main { Onf(obj) }\n"


@pytest.mark.parametrize("engine", ["columnar", "networkx"])
@pytest.mark.parametrize(
    ("regex", "lemma", "matches"),
    [
        ('re".tre"', "être", True),
        ("/[éê]tre/", "être", True),
        ("/été/i", "ÉTÉ", True),
        ("/σοφία/i", "ΣΟΦΊΑ", True),
        ("/a|an|and/", "and", True),
        (r're"a\|an"', "an", True),
        ('re"a|an"', "an", False),
        ("/wal/", "walk", False),
        ('"e\u0301te\u0301"', "été", True),
    ],
)
def test_regexes_work_on_characters_and_whole_values(cli, engine, regex, lemma, matches):
    request = f"pattern {{ N [upos=NOUN, lemma={regex}] }}"
    outcome = cli("grep", request, "--count", "--engine", engine, stdin=conllu(clause("x", lemma)))
    assert outcome.out == f"{matches:d}\n"


@pytest.mark.parametrize("engine", ENGINES)
def test_files_saved_on_windows_are_harmless(cli, write, engine):
    def as_windows(text):
        return codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode()

    write("pairs.tsv", as_windows("verb\tnoun\ntake\twalk\n"))
    rule = marking_rule(pattern="V [lemma=p.verb]; N [lemma=p.noun]; V -> N")
    rules = write("r.grs", as_windows(rule.replace("obj {", 'obj (p from "pairs.tsv") {') + MAIN))
    assert (
        "1:LVC.full"
        in cli("run", "--rules", rules, "--no-filter", "--engine", engine, stdin=WALK).out
    )


@pytest.mark.parametrize("engine", REWRITERS)
@pytest.mark.parametrize(
    "commands",
    [
        "V.Seen = yes",
        "add_node C; add_edge C -[v]-> V",
        "add_node C; C.upos = VERB; C.lemma = new",
        "V.lemma = V.lemma + V.lemma",
    ],
)
def test_a_rule_that_loops_is_named_with_the_sentence(cli, write, commands, engine):
    rule = f"rule again {{ pattern {{ V [upos=VERB] }} commands {{ {commands} }} }}"
    rules = write("r.grs", f"{rule}\nstrat main {{ Onf(again) }}")
    text = conllu("hello/INTJ/0/root") + WALK
    message = cli("rewrite", "--rules", rules, "--engine", engine, stdin=text, code=1).err
    assert message.startswith(f"{rules}:1: rule again ")
    assert "<stdin>:3" in message


DOUBLING = "".join(f"strat s{n} {{ Seq(s{n + 1}, s{n + 1}) }}\n" for n in range(60))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("strat main { Onf(Empty) }", "never ends"),
        ("strat main { main }", "calls itself"),
        (f"{DOUBLING} strat s60 {{ Empty }} strat main {{ s0 }}", "never ends"),
        ("strat main { " + "Try(" * 5000 + "Empty" + ")" * 5000 + " }", "nest more than 50"),
        ('include "r.grs"', "cycle"),
        (marking_rule(pattern="V -> N; N [lemma=/(a|aa)+/]") + MAIN, "runs away"),
        (marking_rule() + "strat main { Seq(obj, obj) }", "exactly one"),
    ],
    ids=lambda value: value[:24],
)
def test_what_would_never_end_gets_a_clear_error(cli, write, text, cause):
    corpus = conllu(clause("take", "a" * 60 + "b"))
    assert (
        cause
        in cli("run", "--rules", write("r.grs", text), "--no-filter", stdin=corpus, code=1).err
    )


@needs_grew
def test_grew_hands_a_crowded_sentence_to_networkx(cli, objects):
    crowded = conllu("take/VERB/0/root " + "walk/NOUN/1/obj " * 310)
    outcome = cli(
        "run", *objects, "--engine", "grew", "--format", "jsonl", stdin=WALK + crowded + WALK
    )
    assert len(outcome.rows) == 312
    assert outcome.err.startswith("<stdin>:6: Grew gave up")


def test_without_the_backend_the_message_says_what_to_install():
    command = [sys.executable, "-m", "lvcgraph", "grep", "pattern { X [] }", "--engine", "grew"]
    done = subprocess.run(command, input=WALK, capture_output=True, text=True, env={"PATH": ""})
    assert done.returncode == 1
    assert "grewpy_backend" in done.stderr
    assert "https://grew.fr" in done.stderr
    assert "Traceback" not in done.stderr
