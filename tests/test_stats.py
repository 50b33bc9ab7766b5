"""`stats`, against other libraries and worked examples; and the columns that a study needs."""

import random
from collections import Counter

import numpy as np
import openpyxl
import pytest
import scipy.stats

import lvcgraph
from tests.sentences import HEADER, MARKED, clause, sentence

WALK, CALL = clause("take", "walk", MARKED), clause("make", "call", MARKED)
OTHER = "they/PRON/2/nsubj walk/VERB/0/root ./PUNCT/2/punct"


def document(*sentences, **comments):
    first, *rest = sentences
    return (
        "# newdoc\n"
        + sentence(first, mwe=True, **comments)
        + "".join(sentence(s, mwe=True) for s in rest)
    )


@pytest.fixture(scope="module")
def texts():
    """Of each document: its year, and how many of the three sentences it has."""
    chance = random.Random(1)
    return np.array(
        [
            (year, chance.randrange(2 + year - 2000), chance.randrange(4), chance.randrange(5, 40))
            for year in range(2000, 2010, 2)
            for _ in range(25)
        ]
    )


@pytest.fixture(scope="module")
def corpus(texts, tmp_path_factory):
    parts = (document(*[WALK] * w, *[CALL] * c, *[OTHER] * o, year=y) for y, w, c, o in texts)
    (path := tmp_path_factory.mktemp("study") / "a.cupt").write_text(HEADER + "".join(parts))
    return path


@pytest.fixture(scope="module")
def study(corpus):
    return lvcgraph.load("en").stats(corpus, by="year")


def words_of(texts):
    return texts[:, 1:] @ [4, 4, 2]


def test_rates_count_words_and_their_intervals_resample_documents(study, texts):
    for row in study.rates:
        own = texts[texts[:, 0] == int(row["group"])]
        data = own[:, 1:3].sum(axis=1), words_of(own)
        assert (row["documents"], row["tokens"], row["words"]) == (25, *map(sum, data))
        low, high = scipy.stats.bootstrap(
            data,
            lambda n, w, axis: 1e6 * n.sum(axis) / w.sum(axis),
            paired=True,
            method="percentile",
            random_state=0,
        ).confidence_interval
        assert [row["low"], row["high"]] == pytest.approx([low, high], abs=0.06 * (high - low))


def test_keyness_equals_the_g_test(study):
    total = sum(row["words"] for row in study.rates)
    sizes = {row["group"]: np.array([row["words"], total - row["words"]]) for row in study.rates}
    assert len(study.keyness) == len(study.verbs) == 10
    for row in study.keyness + study.verbs:
        seen, size = np.array([row["count"], row["other_count"]]), sizes[row["group"]]
        g, p = scipy.stats.power_divergence(
            seen, seen.sum() * size / total, lambda_="log-likelihood"
        )
        assert (row["log_likelihood"], row["p"]) == (
            pytest.approx(g, abs=0.006),
            pytest.approx(p, 0.01),
        )
        assert 2 ** row["log_ratio"] == pytest.approx(
            row["per_million"] / row["other_per_million"], 0.01
        )


@pytest.mark.parametrize(("counts", "dp"), [((3, 3, 3), 0), ((9, 0, 0), 0.667), ((6, 3, 0), 0.333)])
def test_dispersion_over_three_equal_parts(write, counts, dp):
    """DP is half the summed differences between each part's share of the hits, and of the words."""
    text = HEADER + "".join(document(*[WALK] * n, *[OTHER] * (18 - 2 * n)) for n in counts)
    [row] = lvcgraph.load("en").stats(write("a.cupt", text)).keyness
    assert (row["dp"], row["documents"], row["log_ratio"]) == (dp, np.count_nonzero(counts), None)


def test_the_trend_is_a_quasi_poisson_regression(study, texts):
    sm = pytest.importorskip("statsmodels.api", reason="needs statsmodels")
    [row] = [row for row in study.trend if row["noun"] == "walk"]
    model = sm.GLM(
        texts[:, 1],
        sm.add_constant(texts[:, 0] - 2000.0),
        sm.families.Poisson(),
        exposure=words_of(texts),
    )
    fitted = model.fit(scale="X2", use_t=True)
    expected = 100 * np.expm1([fitted.params[1], *fitted.conf_int()[1]])
    assert [row["change"], row["low"], row["high"]] == pytest.approx(expected, 1e-3)
    assert row["p"] == pytest.approx(fitted.pvalues[1], 0.01)
    rates = [
        r["per_million"]
        for r in sorted(study.keyness, key=lambda r: r["group"])
        if r["noun"] == "walk"
    ]
    assert row["tau"] == pytest.approx(scipy.stats.kendalltau(range(5), rates).statistic, abs=1e-3)


def test_an_lvc_against_its_simple_verb(study, texts, corpus, write):
    [row] = [row for row in study.simple if (row["group"], row["noun"]) == ("2000", "walk")]
    assert [row["count"], row["simple_count"]] == texts[:25, [1, 3]].sum(axis=0).tolist()
    table = write("verbs.csv", "noun;simple_verb\nCall;walk\nwalk;\n")
    [own] = lvcgraph.load("en").stats(corpus, simple_verbs=table).simple
    assert (own["noun"], own["simple_count"]) == ("call", texts[:, 3].sum())


def test_the_command_writes_tables_and_plots(cli, corpus, study, tmp_path):
    given = ["stats", "--lang", "en", corpus, "--by", "year"]
    assert cli(*given, "--format", "jsonl").rows == study.rates
    cli(*given, "-o", tmp_path / "all.xlsx", "--plot", tmp_path / "a.pdf")
    names = openpyxl.load_workbook(tmp_path / "all.xlsx").sheetnames
    assert names == ["rates", "keyness", "verbs", "trend", "simple"]
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    for name in names:
        study.plot(tmp_path / "a.svg", name)
        assert ("2008" if name != "trend" else "take walk") in (tmp_path / "a.svg").read_text()
    assert "numbers" in cli(*given[:-1], "file", "--table", "trend", code=2).err


def test_folders_are_groups_and_their_names_stay_text(cli, write, tmp_path):
    for name in ("$\\x$/a", "$\\x$/b", "news/1990/a"):
        write(f"in/{name}.cupt", HEADER + document(WALK, OTHER.replace("they", name[-1] + name[0])))
    given = [tmp_path / "in", "--by", "folder", "--format", "jsonl"]
    outcome = cli("stats", "--lang", "en", *given, "--plot", tmp_path / "a.svg")
    assert [(r["group"], r["documents"], r["low"] is None) for r in outcome.rows] == [
        ("$\\x$", 2, False),
        ("news/1990", 1, True),
    ]
    assert "$\\x$" in (tmp_path / "a.svg").read_text()
    assert [r["folder"] for r in cli("grep", "pattern { V -[obj]-> N }", *given).rows] == [
        "$\\x$",
        "news/1990",
    ]


def test_the_report_shows_the_same(cli, corpus, study, browser, tmp_path):
    cli("report", "--lang", "en", corpus, "--by", "year", "-o", tmp_path / "a.html")
    page = browser.new_page()
    page.goto((tmp_path / "a.html").as_uri())
    cells = page.locator("#study section:first-of-type tr:nth-child(2) td").all_text_contents()
    assert list(map(float, cells)) == list(map(float, study.rates[0].values()))
    assert page.locator("#study img").count() == 5
    page.close()


def test_grep_groups_by_metadata_and_exports_words(cli, corpus, texts):
    request = 'pattern { V [lemma="take"]; V -[obj]-> N }'
    rows = cli("grep", request, corpus, "--by", "year", "--by", "N.lemma", "--format", "jsonl").rows
    expected = Counter(str(year) for year, walks, *_ in texts for _ in range(walks))
    assert {row["year"]: row["count"] for row in rows if row["N.lemma"] == "walk"} == expected
    assert (
        cli("grep", request, corpus, "--format", "csv")
        .out.splitlines()[1]
        .endswith(",2,4,take,walk,take,walk,,she take a walk")
    )


def test_rows_gain_columns_on_request(cli, write):
    words = "Then/ADV/3/advmod we/PRON/3/nsubj took=take/VERB/0/root our/PRON/6/nmod:poss"
    words += " long/ADJ/6/amod walks=walk/NOUN/3/obj ./PUNCT/3/punct"
    text = sentence(words, text="Then we took our long walks.", type="diary")
    path = write("a.conllu", text.replace("NOUN\t_\t_", "NOUN\t_\tNumber=Plur"))
    meta = write("meta.csv", "file,author\na.txt,x\n")
    asked = ["context", "noun", "type", "author"]
    [row] = cli(
        "run", "--lang", "en", path, "--add", ",".join(asked), "--meta", meta, "--format", "jsonl"
    ).rows
    added = {
        "left": "Then we",
        "keyword": "took our long walks",
        "right": ".",
        "number": "Plur",
        "determiner": "our",
        "modifiers": "long",
        "meta_type": "diary",
        "author": "x",
    }
    assert dict([*row.items()][-8:]) == added
    assert dict(next(lvcgraph.load("en", add=asked, meta=meta).find(path)).added) == added


def test_a_report_by_group_of_an_empty_file(cli, toy, write):
    assert "</html>" in cli("report", "--rules", toy, write("a.conllu", ""), "--by", "file").out


@pytest.mark.parametrize("odd", ["1,500", "2020_01", "n/a"])
def test_a_trend_names_the_value_that_is_no_plain_number(cli, toy, write, odd):
    text = HEADER + "".join(document(WALK, WALK, year=year) for year in (900, 901, "902,5", odd))
    given = "stats", "--rules", toy, "--by", "year", "--table", "trend"
    assert odd in cli(*given, write("a.cupt", text), code=2).err
    assert "all" in cli(*given, write("a.cupt", text.replace(odd, "903"))).out


def test_a_simple_verb_of_two_words_is_refused(corpus, write):
    with pytest.raises(lvcgraph.LvcgraphError, match="csv:2: a simple verb is one lemma"):
        lvcgraph.load("en").stats(
            corpus, simple_verbs=write("v.csv", "noun,simple_verb\ncare,look after")
        )
