"""The HTML report, in a real browser."""

import csv
from xml.etree import ElementTree

import pytest

import lvcgraph
from tests.sentences import HOSTILE, MARKED, clause, conllu, cupt, sentence, toy_gold


@pytest.fixture
def opened(cli, toy, browser, write, tmp_path):
    """Opens the report of a text. Any console message, dialog or request fails the test."""
    page, troubles = browser.new_page(viewport={"width": 1366, "height": 660}), []
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda trouble: troubles.append(str(trouble)))
    page.on("request", lambda r: r.url.endswith("report.html") or troubles.append(r.url))

    def open_report(text, *options):
        corpus, output = write("a.cupt", text), tmp_path / "report.html"
        cli("report", "--rules", toy, "--again", *options, corpus, "-o", output)
        page.goto(output.as_uri())
        return page

    yield open_report
    page.close()
    assert troubles == []


def nouns(page):
    return [pair.split()[1] for pair in page.locator(".hit .pair").all_text_contents()]


def downloaded(page, button):
    with page.expect_download() as download:
        page.click(button)
    return download.value.path()


def test_sorting_is_stable_and_the_address_keeps_the_view(opened, toy, tmp_path):
    page = opened(toy_gold(200, seed=3))
    found = list(lvcgraph.load(toy).find(tmp_path / "a.cupt"))
    assert nouns(page) == [lvc.noun for lvc in found]
    page.click("[data-sort=noun]")
    page.click("[data-sort=verb]")
    page.click("#by-relation .bar >> text=dobj")
    page.reload()
    pairs = sorted((lvc.verb, lvc.noun) for lvc in found if lvc.relation == "dobj")
    assert nouns(page) == [noun for _, noun in pairs]
    page.go_back()
    page.wait_for_selector("#chips button", state="detached")
    assert len(nouns(page)) == len(found) > len(pairs)


def test_a_filter_is_exact_and_its_export_equals_run(opened, cli, toy, tmp_path):
    near = clause("make", "call") + " take/VERB/2/conj walk/VERB/2/conj"
    page = opened(toy_gold(200, seed=3) + cupt(near, clause("take", "walk").replace("she", '="a,')))
    rows = cli("run", "--rules", toy, tmp_path / "a.cupt", "--format", "csv").out.splitlines(True)
    assert downloaded(page, "#export").read_bytes().decode() == "".join(rows)
    for box in ("[data-view=search]", "[data-view=pair]"):
        page.fill(box, "Take walk")
        wanted = [rows[0], *(row for row in rows if ",take,walk," in row)]
        assert downloaded(page, "#export").read_bytes().decode() == "".join(wanted)
        page.fill(box, "")


def test_counts_equal_those_of_run_at_any_threshold(opened, toy, tmp_path):
    page, counts = opened(toy_gold(200, seed=3) + cupt(clause("take", "new"))), set()
    scores = {lvc.score for lvc in lvcgraph.load(toy).find(tmp_path / "a.cupt")}
    for threshold in (0.1, *sorted(scores)[:4], 1):
        page.goto(f"{page.url.partition('#')[0]}#threshold={threshold}")
        page.reload()
        found = lvcgraph.load(toy, threshold=threshold).find(tmp_path / "a.cupt").rows()
        assert page.locator(".hit").count() == len(found)
        counts.add(len(found))
    assert len(counts) > 2


def test_gold_tells_the_two_kinds_of_miss(opened, toy, tmp_path):
    odd = [
        clause("take", "walk"),
        clause("see", "book", MARKED),
        clause("a", "b", MARKED).replace("obj", "dep"),
    ]
    page = opened(cupt(*odd) + toy_gold(60, seed=3), "--gold")
    lvcgraph.load(toy).annotate(tmp_path / "a.cupt", tmp_path / "out.cupt")
    counts = lvcgraph.evaluate(tmp_path / "a.cupt", tmp_path / "out.cupt")["mwe"]
    assert f"F1 {counts.f1:.1%}" in page.inner_text("#summary")
    for outcome, wanted in (("false alarm", ["walk"]), ("missed", ["book", "b"])):
        page.select_option("[data-view=show]", outcome)
        assert nouns(page) == wanted
    dropped, unproposed = page.locator(".hit .score").all_inner_texts()
    assert (dropped[:17], unproposed) == ("missed: scored 0.", "missed: no rule")
    assert page.locator("#curve path.own").get_attribute("d").startswith("M")
    rules = (toy.parent.parent / "rules/toy/mined.grs").read_text()
    named = page.locator("#rules td:first-child").all_text_contents()
    assert [f"rule {name} " in rules for name in named] == [True, True]


def test_lines_show_the_corpus_s_own_text(opened):
    words = f"{clause('take', 'walk')} à/ADP/7/case le/DET/7/det Maroc/PROPN/2/obl"
    text = sentence(words, sent_id="m-1", text="she take a walk au Maroc")
    page = opened(
        text.replace("5\tà", "5-6\tau" + "\t_" * 8 + "\n5\tà") + conllu(clause("make", "call"))
    )
    for wanted in ("AU maroc", "m-1"):
        page.fill("[data-view=search]", wanted)
        assert page.locator(".hit .line").all_text_contents() == ["she take a walk au Maroc"]
    assert page.locator("mark").all_inner_texts() == ["take", "walk"]


def test_hostile_text_is_text_and_persian_runs_leftwards(opened):
    persian = " ".join(f"{word}/X/2/dep" for word in ["کتاب‌های", "خواندنی", "دانشگاه"])
    text = conllu(clause("take", "walk"), f"{clause('take', 'walk')} {persian}")
    page = opened(text.replace("she", HOSTILE, 2))
    assert page.locator(".hit .line").first.text_content().startswith(HOSTILE)
    page.keyboard.press("Enter")
    saved = ElementTree.parse(downloaded(page, "text=Save tree")).getroot()
    assert [node.text for node in saved[:6]] == [HOSTILE, HOSTILE, "PRON", "take", "take", "VERB"]
    assert page.locator("img").count() == 0
    assert [cell.get_attribute("dir") for cell in page.locator(".hit .line").all()] == [
        "ltr",
        "rtl",
    ]


def test_the_layout_and_the_pages(opened):
    page = opened(conllu(clause("take", "walk") + " on/ADV/2/advmod" * 60) * 250)
    lines = [line.bounding_box() for line in page.locator(".hit mark:first-child").all()[:30]]
    assert len({line["x"] for line in lines}) == 1
    assert sum(line["y"] + line["height"] < 660 for line in lines) >= 20
    page.click("#next")
    page.click("#next")
    assert (page.inner_text("#position"), page.locator(".hit").count()) == ("201–250 of 250", 50)
    page.set_viewport_size({"width": 380, "height": 700})
    page.locator(".hit .right").first.click()
    assert page.locator(".tree svg").bounding_box()["width"] < 380
    assert page.evaluate("document.documentElement.scrollWidth") <= 380


def test_decisions_outlive_a_reload_and_run_obeys_their_export(opened, cli, toy, tmp_path):
    page = opened(toy_gold(60, seed=3))
    for key in ("n", "y", "Shift+N"):
        page.keyboard.press(key)
    page.wait_for_selector(".pair-no")
    page.reload()
    (table := tmp_path / "d.csv").write_bytes(downloaded(page, "#export-decisions").read_bytes())
    assert [row["decision"] for row in csv.DictReader(table.open())] == ["no", "yes", "no"]
    obeyed = cli(
        "run", "--rules", toy, tmp_path / "a.cupt", "--decisions", table, "--format", "csv"
    )
    assert downloaded(page, "#export").read_bytes().decode() == obeyed.out


def test_gold_without_annotation_is_refused(cli, toy, write):
    plain = write("a.conllu", conllu(clause("take", "walk")))
    assert "Leave out --gold" in cli("report", "--rules", toy, "--gold", plain, code=1).err


def test_the_boxes_take_typing(opened):
    page = opened(toy_gold(60))
    for box in ("[data-view=search]", "[data-view=noun]"):
        page.click(box)
        page.keyboard.type("napx")
        page.keyboard.press("Backspace")
        assert page.input_value(box) == "nap"
    assert set(nouns(page)) == {"nap"}
    assert page.inner_text("#saved") == ""
