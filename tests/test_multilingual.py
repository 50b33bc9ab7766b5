"""Building a set of packs, with the knowledge that they share, from a manifest."""

import re

import pytest
import yaml

import lvcgraph
from lvcgraph.models.encoder import fine_tuning
from tests.places import needs_base_model
from tests.sentences import EVENTS, FULL_VERBS, LIGHT_VERBS, THINGS, clause, conllu, toy_gold

pytestmark = needs_base_model
WORDS = {
    "en": " ".join([*LIGHT_VERBS, *FULL_VERBS, *EVENTS, *THINGS]),
    "fr": "prendre faire donner voir peindre vendre trouver promenade décision discours regard "
    "promesse choix sieste appel livre table pomme cheval pièce bateau lampe chapeau",
    "es": "tomar hacer dar ver pintar vender hallar paseo decisión discurso vistazo promesa "
    "elección siesta llamada libro mesa manzana caballo moneda barco lámpara sombrero",
}


def translated(text, language):
    words = dict(zip(WORDS["en"].split(), WORDS[language].split(), strict=True))
    return re.sub(r"(?<=\t)[a-z]+(?=\t)", lambda word: words.get(word[0], word[0]), text)


@pytest.fixture(scope="module")
def built(cli, tmp_path_factory):
    folder = tmp_path_factory.mktemp("multilingual")
    for seed, code in enumerate(WORDS):
        (folder / f"{code}.cupt").write_bytes(translated(toy_gold(90, seed), code).encode())
    manifest = {
        "corpora": {f"{c}.cupt": {"credit": "model-written", "licence": [f"L-{c}"]} for c in WORDS},
        "packs": {code: {"train": [f"{code}.cupt"]} for code in WORDS},
        "shared": {"licence": ["MIT"], "strangers": ["es"]},
    }
    (path := folder / "manifest.yaml").write_text(yaml.safe_dump(manifest))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fine_tuning, "_AFRESH", (1, 1, 8e-4))
        patch.setattr(fine_tuning, "_NEGATIVES_PER_LVC", 0.5)
        patch.setattr(fine_tuning, "_SYNTHETIC_PER_EPOCH", 10)
        cli("packs", "rebuild", "--manifest", path, "--data", folder, "--into", folder / "packs")
    return folder / "packs"


@pytest.mark.parametrize("context", [False, True])
@pytest.mark.parametrize(("pack", "language"), [*zip(WORDS, WORDS, strict=True), ("ud", "fr")])
def test_each_pack_finds_the_lvcs_of_its_language(built, pack, language, context):
    text = conllu(clause("sell", "horse"), clause("take", "decision"), clause("paint", "table"))
    finder = lvcgraph.load(built / f"grs/{pack}.grs", context=context)
    assert [lvc.sentence for lvc in finder.find(translated(text, language))] == [2]


def test_each_card_names_the_licences_of_all_languages(built):
    cards = [yaml.safe_load(path.read_bytes()) for path in built.glob("rules/**/card.yaml")]
    assert [card["licence"] for card in cards] == [["L-en", "L-es", "L-fr", "MIT"]] * 5
