"""The standard view. Each scheme's own tree of a model-written sentence must give UD's."""

import re

import pytest

from benchmarks.robustness import agreement, as_version_1
from tests.places import DATA, PARSEME, ROOT, needs_shared
from tests.sentences import MARKED, clause, conllu, cupt, rows

# A word is form/tag/head/label; after a colon, the tag has the XPOS and then the FEATS.
TREES = {
    "ud1": (
        "taken/VERB/0/ROOT into/ADP/3/case account/NOUN/1/nmod it/PRON/1/nsubjpass",
        "VERB/0/root ADP/3/case NOUN/1/obl PRON/1/nsubj:pass",
    ),
    "clearnlp": (
        "it/PRON/2/nsubj is=be/AUX/0/ROOT a/DET/4/det risk/NOUN/2/attr taken/VERB/4/acl "
        "into/ADP/5/prep account/NOUN/6/pobj and/CCONJ/7/cc view/NOUN/7/conj use/NOUN/9/conj",
        "PRON/4/nsubj AUX/4/cop DET/4/det NOUN/0/root VERB/4/acl "
        "ADP/7/case NOUN/5/obl CCONJ/7/cc NOUN/7/conj NOUN/7/conj",
    ),
    "sud": (
        "it/PRON/2/subj@pass has=have/AUX/0/root been=be/AUX/2/comp:aux@tense "
        "taken/VERB/3/comp:aux@pass into/ADP/4/comp:obl@x account/NOUN/5/comp:obj",
        "PRON/4/nsubj:pass AUX/4/aux AUX/4/aux:pass VERB/0/root ADP/6/case NOUN/4/obl",
    ),
    "ud2": (
        "o/PRON/2/nsubj yardım/NOUN/0/root etti=et/VERB/2/compound:lvc",
        "PRON/3/nsubj NOUN/3/compound:lvc VERB/0/root",
    ),
    "stanford": (
        "key/NN/2/nn steps/NNS/0/root taken/VBN/2/partmod in/IN/3/prep May/NNP/4/pobj",
        "NOUN/2/compound NOUN/0/root VERB/2/acl ADP/5/case PROPN/3/obl",
    ),
    "tiger": (
        "Er/_:PPER/2/sb ist=sein/_:VAFIN/0/ROOT in/_:APPR/5/cvc Kraft/_:NN/3/nk "
        "gesetzt/_:VVPP/6/oc worden=werden/_:VAPP/2/oc",
        "PRON/5/nsubj:pass AUX/5/aux ADP/4/case NOUN/5/obl VERB/0/root AUX/5/aux:pass",
    ),
    "iula": (
        "tiene/v:VMIP3S0/0/ROOT en/s:SPS00/1/OBLC cuenta/n:NCFS000/2/COMP el/d:DA0MS0/5/SPEC "
        "plazo/n:NCMS000/1/DO y/c:CC/5/COORD coste/n:NCMS000/6/CONJ",
        "VERB/0/root ADP/3/case NOUN/1/obl DET/5/det NOUN/1/obj CCONJ/7/cc NOUN/5/conj",
    ),
    "szeged": (
        "ebéd/N/2/ATT után/S/6/TLOCY döntést/N/6/OBJ és/C/3/CONJ szabályt/N/4/COORD hoz/V/0/ROOT",
        "NOUN/6/obl ADP/1/case NOUN/6/obj CCONJ/5/cc NOUN/3/conj VERB/0/root",
    ),
    "tanl": (
        "ha/V:VA/2/aux preso/V:V/0/ROOT in/E:E/2/comp esame/S:S/3/prep "
        "il/R:RD/6/det caso/S:S/2/obj",
        "AUX/2/aux VERB/0/root ADP/4/case NOUN/2/obl DET/6/det NOUN/2/obj",
    ),
    "itu": (
        "karar/Noun/2/OBJECT _=ver/Verb/3/DERIV veren=_/Adj:PresPart/4/MODIFIER "
        "kurul/Noun/5/ARGUMENT için/Postp/6/MODIFIER geldi/Verb/0/PREDICATE",
        "NOUN/3/obj X/3/dep VERB/4/acl NOUN/6/obl ADP/4/case VERB/0/root",
    ),
    "jos": (
        "je/_:Gp-ste-n/2/del imel/_:Ggnd-em/0/modra v/_:Dm/4/dol "
        "mislih/_:Sozmm/2/štiri pot/_:Sozet/2/dve",
        "AUX/2/aux VERB/0/root ADP/4/case NOUN/2/obl NOUN/2/obj",
    ),
    "bdt": (
        "lan/IZE/2/lot eta/LOT/4/ncobj lo/IZE/2/lot egin/ADI/0/ROOT du/ADL/4/auxmod",
        "NOUN/4/obj CCONJ/1/cc NOUN/1/conj VERB/0/root AUX/4/aux",
    ),
}


def with_xpos(words):
    return re.sub(r"(?m)^((?:[^\t\n]*\t){3})([^\t:]*):([^\t]*)\t_", r"\1\2\t\3", conllu(words))


def trees(text):
    return " ".join(f"{row[3]}/{row[6]}/{row[7]}" for row in rows(text))


@pytest.mark.parametrize("scheme", TREES)
def test_each_scheme_is_recognised_and_read_as_ud(cli, scheme):
    outcome = cli("view", stdin=with_xpos(TREES[scheme][0]))
    assert trees(outcome.out) == TREES[scheme][1]
    assert outcome.err == f"1 sentence, 1 in {scheme}\n"


def test_a_file_may_mix_them_all_and_keeps_its_own_labels(cli):
    text = "".join(with_xpos(written) for written, _ in TREES.values())
    assert trees(cli("view", stdin=text).out) == " ".join(ud for _, ud in TREES.values())
    assert [row[:10] for row in rows(cli("run", "--lang", "fr", stdin=text).out)] == rows(text)


def test_a_derived_turkish_word_gets_the_lemma_of_its_stem(cli):
    assert rows(cli("view", stdin=with_xpos(TREES["itu"][0])).out)[2][2] == "ver"


OWN = """tags: {vb: VERB, sb: NOUN, pp: ADP}
extends: modifiers
rename: {top: root, "no": obj, 2: mod}
labels: [inner]
steps:
  - {word: {label: inner}, head: {tag: ADP}, move: promote, head_label: case}
"""
OWN_LVC = "take/vb/0/top/1:LVC.full walk/sb/1/no/1 in/pp/1/2 town/sb/3/inner"


def test_a_users_scheme_travels_with_the_pack(cli, write, tmp_path):
    scheme = write("own.yaml", "\ufeff" + OWN.replace("\n", "\r\n"))
    viewed = cli("view", "--scheme", scheme, stdin=conllu(OWN_LVC)).out
    assert trees(viewed) == "VERB/0/root NOUN/1/obj ADP/4/case NOUN/1/obl"
    gold = write("gold.cupt", cupt(OWN_LVC, OWN_LVC))
    cli("mine", gold, "--lang", "xx", "--into", tmp_path, "--scheme", scheme, "--from-scratch")
    scheme.unlink()
    options = ["--rules", tmp_path / "grs/xx.grs", "--no-filter", "--format", "jsonl"]
    outcome = cli("run", *options, stdin=conllu(OWN_LVC, clause("take", "nap")))
    assert [row["noun"] for row in outcome.rows] == ["walk", "nap"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("lables: [a]", "'lables' is none of"),
        ("tags: {n: NOM}", "'NOM' is none of"),
        ("steps: [{word: {form: '('}}]", "regex"),
        ("steps: [{move: promote}]", "head_label"),
        ("rename: [a]", "key: value"),
        ("tags:\n\tn: NOUN", "own.yaml:2: this is not YAML"),
    ],
)
def test_a_faulty_scheme_file_is_explained(cli, write, text, cause):
    assert cause in cli("view", "--scheme", write("own.yaml", text), code=1).err


RELATIONS = [
    (clause("take", "walk"), [2, 4], "dobj", "VERB"),
    ("take/VERB/0/root long/ADJ/3/amod walk/NOUN/1/obj:lvc", [1, 3], "dobj", "SPLIT"),
    ("carry/VERB/0/root out/ADP/1/compound:prt test/NOUN/1/obj", [1, 2, 3], "dobj", "VERB"),
    ("take/VERB/0/root into/ADP/1/prep account/NOUN/2/pobj", [1, 2, 3], "pobj", "VERB"),
    ("walk/NOUN/3/nsubj:pass was/AUX/3/aux:pass taken/VERB/0/root", [1, 3], "nsubjpass", "SPLIT"),
    ("walk/NOUN/0/root taken/VERB/1/acl", [1, 2], "partmod", "PART"),
    ("walk/NOUN/0/root we/PRON/3/nsubj took/VERB/1/acl:relcl", [1, 3], "other", "SPLIT"),
    ("take/VERB/0/root lots/NOUN/1/xcomp walks/NOUN/2/nmod", [1, 3], "none", "SPLIT"),
    ("taking/NOUN/0/root of/ADP/3/case walks/NOUN/1/nmod", [1, 3], "other", "NOM"),
    ("decision-making/NOUN/0/root", [1], "none", "NOM"),
]


@pytest.mark.parametrize(("words", "tokens", "relation", "kind"), RELATIONS)
def test_relation_and_type(cli, write, tmp_path, words, tokens, relation, kind):
    codes = dict.fromkeys(tokens, MARKED[1]) | {tokens[0]: MARKED[0]}
    parts = [
        "/".join([*w.split("/")[:4], codes.get(n, "*")]) for n, w in enumerate(words.split(), 1)
    ]
    gold = write("gold.cupt", cupt(" ".join(parts)))
    cli("mine", gold, "--lang", "xx", "--into", tmp_path, "--min-count", 1, "--from-scratch")
    own, of_paper = (
        cli("run", "--rules", rules, "--no-filter", "--format", "jsonl", gold).rows
        for rules in (tmp_path / "grs/xx.grs", ROOT / "rules/relations.grs")
    )
    assert [(row["tokens"], row["relation"], row["type"]) for row in own] == [
        (tokens, relation, kind)
    ]
    assert [row["tokens"] for row in of_paper] == [tokens] * (relation not in ("other", "none"))


def places(cli, text, *options):
    outcome = cli("run", "--format", "jsonl", *options, stdin=text)
    return [(row["sentence"], *row["tokens"]) for row in outcome.rows]


@needs_shared
def test_the_rule_file_and_the_feature_agree_on_real_text(cli):
    options = ["--rules", ROOT / "rules/relations.grs", "--no-filter", "--format", "jsonl"]
    found = cli("run", *options, PARSEME / "FR/dev.cupt", PARSEME / "HU/dev.cupt").rows
    assert {(row["rule"].split("_")[0], row["relation"]) for row in found} == {
        (name, name) for name in ("dobj", "pobj", "nsubjpass", "partmod")
    }


@needs_shared
def test_version_1_labels_and_subtypes_change_nothing(cli):
    text = (PARSEME / "FR/dev.cupt").read_text(encoding="utf-8")
    original, respelt = (places(cli, each, "--lang", "fr") for each in (text, as_version_1(text)))
    assert agreement(original, respelt).f1 >= 0.95
    bare = re.sub(r"\t(obj|obl):(lvc|arg|mod)\t", r"\t\1\t", text)
    typed = bare.replace("\tobj\t", "\tobj:lvc\t").replace("\tobl\t", "\tobl:arg\t")
    candidates = [places(cli, each, "--lang", "fr", "--no-filter") for each in (text, bare, typed)]
    assert candidates[0] == candidates[1] == candidates[2] != []


@needs_shared
def test_a_pack_from_szeged_labels_serves_ud(cli, tmp_path):
    gold, entry = PARSEME / "HU/dev.cupt", tmp_path / "grs/hu.grs"
    cli("mine", gold, "--lang", "hu", "--into", tmp_path, "--from-scratch")
    cli("train", "--rules", entry, gold, "--from-scratch")
    assert (
        len(places(cli, (DATA / "ud/hu_szeged-ud-train.conllu").read_bytes(), "--rules", entry))
        >= 20
    )
