"""`eval` against counts recorded from the official scorer."""

import json

import pytest

from tests.places import needs_shared
from tests.scorer_cases import RECORDED, TEST_SPLITS, TRAPS, file, write_case
from tests.sentences import blinded

SPLITS = [pytest.param(language, marks=needs_shared) for language in TEST_SPLITS]


@pytest.mark.parametrize("category", ["all", "LVC.full"])
@pytest.mark.parametrize("case", [*TRAPS, *SPLITS])
def test_counts_equal_the_official_scorers(cli, tmp_path, case, category):
    gold, pred, train = write_case(case, tmp_path)
    outcome = cli("eval", gold, pred, "--train", train, "--category", category, "--json")
    ours = {
        name: "{hits} {predicted} {gold}".format(**counts)
        for name, counts in json.loads(outcome.out)["counts"].items()
    }
    official = json.loads(RECORDED.read_text())[case][category]
    assert {"mwe", "token"} <= official.keys()
    assert {name: ours[name] for name in official} == official


def test_json_has_ratios_and_the_table_percentages(cli, tmp_path):
    gold, pred, _ = write_case("categories_match_exactly", tmp_path)
    scores = json.loads(cli("eval", gold, pred, "--json").out)
    assert scores["mwe"] == {"precision": 1 / 3, "recall": 1.0, "f1": 0.5}
    assert "seen" not in scores
    assert cli("eval", gold, pred).out.splitlines()[1].split()[:4] == [
        "mwe",
        "33.33",
        "100.00",
        "50.00",
    ]


@pytest.mark.parametrize(("seen", "expected"), [("official", 2), ("paper", 1)])
def test_the_papers_seen_counts_only_lvcs(cli, tmp_path, seen, expected):
    gold, pred, train = write_case("seen_in_any_order_and_category", tmp_path)
    outcome = cli("eval", gold, pred, "--train", train, "--seen", seen, "--json")
    assert json.loads(outcome.out)["counts"]["seen"]["gold"] == expected


def test_files_that_do_not_pair_up_are_refused(cli, write):
    gold = write("gold.cupt", file("a/1:L b/1"))
    assert "2 sentences" in cli("eval", gold, write("long.cupt", file("a b", "c")), code=1).err
    assert "blind" in cli("eval", write("blind.cupt", blinded(file("a b"))), gold, code=1).err
