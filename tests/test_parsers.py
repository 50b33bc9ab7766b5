"""Today's parsers and treebanks spell lemmas and hang words otherwise than the training data."""

import pytest

import lvcgraph
from benchmarks.robustness import agreement, with_infinitives
from tests.places import PARSEME, needs_shared
from tests.sentences import clause, conllu


@pytest.mark.parametrize(
    ("language", "verb", "noun", "lemma"),
    [
        ("fr", "pose=pose", "question", "poser"),
        ("de", "erteilt=erteilt", "Auftrag", "erteilen"),
        ("es", "tomaron=tomarir", "decisión", "tomar"),
        ("es", "hacerle=hacer~él", "pregunta", "hacer"),
        ("hi", "की=करना", "मदद", "कर"),
        ("tr", "etti=etmek", "yardım", "et"),
    ],
)
def test_an_odd_lemma_loses_no_lvc_and_stays_in_the_file(cli, language, verb, noun, lemma):
    words = f"{noun}/NOUN/2/compound {verb}/VERB/0/root"
    text = conllu(words if language in ("hi", "tr") else clause(verb, noun)).replace("~", " ")
    assert [lvc.verb for lvc in lvcgraph.load(language).find(text)] == [lemma]
    written = cli("run", "--lang", language, stdin=text).out
    assert all(line in written for line in text.splitlines())


def test_a_turkish_noun_may_head_its_light_verb():
    text = conllu("bana/PRON/2/obl yardım/NOUN/0/root etti=et/VERB/2/compound:lvc")
    assert [lvc.tokens for lvc in lvcgraph.load("tr").find(text)] == [(2, 3)]


@pytest.mark.parametrize(
    ("language", "lvc", "other"),
    [
        ("el", ("παίρνω", "απόφαση"), ("τρώω", "μήλο")),
        ("he", ("קיבל", "החלטה"), ("אכל", "תפוח")),
        ("pt", ("tomar", "decisão"), ("tomar", "café")),
    ],
)
def test_a_pack_tells_an_lvc_from_a_look_alike(language, lvc, other):
    found = lvcgraph.load(language).find(conllu(clause(*lvc), clause(*other)))
    assert [each.sentence for each in found] == [1]


def test_a_scheme_that_only_nearly_fits_is_refused(cli):
    words = f"{clause('take', 'walk').replace('/obj', '/patient')} ./PUNCT/2/punct"
    assert "'patient' fit no scheme" in cli("run", "--lang", "en", stdin=conllu(words), code=1).err


def test_minus_one_is_no_head(cli):
    text = conllu(f"{clause('prendre', 'décision')} hier/ADV/-1/_")
    assert "1:LVC.full" in cli("run", "--lang", "fr", "--strict", stdin=text).out


@needs_shared
def test_hindi_stems_and_infinitives_give_the_same_lvcs():
    text, finder = (PARSEME / "HI/train.cupt").read_text(encoding="utf-8"), lvcgraph.load("hi")
    runs = (
        [(x.sentence, x.tokens) for x in finder.find(t)] for t in (text, with_infinitives(text))
    )
    assert agreement(*runs).f1 > 0.95
