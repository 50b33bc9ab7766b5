"""`check`."""

import pytest

from lvcgraph.packs.shipped import shipped_languages
from tests.sentences import MARKED, clause, cupt, marking_rule, passive


@pytest.fixture
def check(cli, toy):
    def run(custom, code):
        path = toy.parent.parent / "rules/toy/custom.grs"
        path.write_bytes(custom.encode())
        outcome = cli("check", "--rules", toy, code=code)
        return (outcome.out or outcome.err).replace(str(path), "custom.grs")

    return run


def rule_with(pattern):
    return marking_rule(pattern=f"V [upos=VERB]; V -> N; {pattern}")


def test_a_syntax_error_has_line_column_and_caret(check):
    message, line, caret = check("% first\nrule r { pattern { V [upos==VERB] } }", 1).splitlines()
    assert message.startswith("custom.grs:2: column 28: ")
    assert (line[len(caret) - 2 :], caret.strip()) == ("==VERB] } }", "^")


@pytest.mark.parametrize(
    ("rule", "finding"),
    [
        (rule_with("N [upos=NUON]"), "nearest is NOUN"),
        (rule_with("N [upos=noun]"), "nearest is NOUN"),
        (rule_with("V -[dobj]-> X"), "nearest is obj"),
        (rule_with("V -[1=nsubjpass]-> X"), "nearest is nsubj:pass"),
        (rule_with("N [pos=NOUN]"), "Write upos"),
        (rule_with('N [upos=re"NOU"]'), "whole value"),
        (marking_rule().replace("[lvc=obj]", "[lvc=other]"), "no guard"),
        (marking_rule().replace("C -> V;", "C -[n]-> V;"), "no guard"),
        ("rule r { pattern { C [lvc] } commands { C.never = yes } }", "without { C [never=yes] }"),
        (
            "rule r { pattern { C [lvc=VERB_obj_NUON, !never] } commands { C.never = yes } }",
            "VERB_obj_NOUN",
        ),
    ],
)
def test_errors(check, rule, finding):
    [line] = check(rule, 1).splitlines()
    assert line.startswith("custom.grs:1: error: ")
    assert finding in line


@pytest.mark.parametrize(
    ("rule", "finding"),
    [
        (f"package inner {{ {marking_rule()} }}", "no strategy runs rule obj"),
        (rule_with("V -[obj|dobj]-> X"), "nearest is obj"),
        ("\ufeff" + marking_rule(), "byte order mark"),
        (rule_with("N [lemma=/[éê]tre/]"), "bytes"),
        (rule_with('N [lemma=re".tre"]'), "bytes"),
        (rule_with("N [lemma=/été/i]"), "ASCII"),
        (rule_with("N [lemma=/a|an/]"), "first alternative"),
        (rule_with("N [lemma=/w.*/]; N.lemma <> walk"), "refuses"),
        (rule_with("N [upos<>DET, upos<>ADJ]"), "two tests"),
        ("rule r { pattern { e: V -[obl]-> N } commands { e.1 = dep } }", "networkx"),
    ],
)
def test_warnings(check, rule, finding):
    [line] = check(rule, 0).splitlines()
    assert line.startswith("custom.grs:1: warning: ")
    assert finding in line


def test_sound_rules_raise_no_alarm(check):
    assert "0 errors, 0 warnings" in check(
        rule_with("N [lemma=/été.*|hiver/]; V -[obl:arg]-> X"), 0
    )


@pytest.mark.parametrize("language", shipped_languages())
def test_shipped_packs_are_clean(cli, language):
    assert cli("check", "--lang", language).out == ""


def test_gold_data_measures_each_rule(cli, toy, write):
    text = cupt(clause("take", "walk", MARKED), clause("see", "book"), passive("see", "hat"))
    table = cli("check", "--rules", toy, "--gold", write("dev.cupt", text)).out
    rows = {line.split()[0]: line.split()[1:] for line in table.splitlines()}
    assert rows["VERB_obj_NOUN"] == ["2", "50.0%", "1", "100.0%", "1", "take", "walk"]
    assert rows["VERB_nsubj_pass_NOUN"] == ["1", "0.0%", "0", "0"]


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("C.never = yes", "C.never = no", "any value sets the flag"),
        ("never", "Never", "Write never"),
        ("N [lemma", "n [lemma", "n and N are two nodes"),
        ('"walk"', '"walk "', "Delete the space"),
        ("lemma", "lema", "Write lemma"),
    ],
)
def test_a_slip_in_a_flag_is_named_by_check_and_by_run(cli, toy, check, right, wrong, said):
    rule = (
        'rule r { pattern { C [!never]; C -[n]-> N; N [lemma="walk"] } commands { C.never = yes } }'
    )
    assert "0 errors" in check(rule, 0)
    assert said in check(rule.replace(right, wrong), 1)
    assert said in cli("run", "--rules", toy, stdin=cupt(clause("take", "walk")), code=None).err
