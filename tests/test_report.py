"""The HTML report, in a real browser."""

import shutil

import pytest

import lvcgraph
from tests.sentences import MARKED, clause, conllu, cupt, toy_gold

HOSTILE = "</script><img\xa0src=x\xa0onerror=alert(1)><!--"


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="needs playwright")
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("needs chromium on the PATH")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def opened(cli, toy, browser, write, tmp_path):
    """Opens the report of a text. Any console message, dialog or request fails the test."""
    page, troubles = browser.new_page(), []
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda trouble: troubles.append(str(trouble)))
    page.on("request", lambda r: r.url.endswith("report.html") or troubles.append(r.url))

    def open_report(text, *options):
        cli(
            "report",
            "--rules",
            toy,
            *options,
            write("a.cupt", text),
            "-o",
            tmp_path / "report.html",
        )
        page.goto((tmp_path / "report.html").as_uri())
        return page

    yield open_report
    page.close()
    assert troubles == []


def column(page, number):
    return page.locator(f".hit td:nth-child({number})").all_inner_texts()


def test_search_sort_and_tree(opened, toy, tmp_path):
    page = opened(toy_gold(200, seed=3))
    found = list(lvcgraph.load(toy).find(tmp_path / "a.cupt"))
    assert column(page, 3) == [lvc.noun for lvc in found]
    assert page.locator("#by-verb .bar").count() == 3
    page.fill("#search", "WALK take")
    assert set(page.locator("mark").all_inner_texts()) == {"take", "walk"}
    page.fill("#search", "")
    page.click("[data-key=noun]")
    assert column(page, 3) == sorted(lvc.noun for lvc in found)
    page.click("[data-key=noun]")
    assert column(page, 3)[0] == "walk"
    page.locator(".hit").first.click()
    assert page.locator(".tree path").count() == 6
    assert "walk" in page.locator(".tree text.own").all_text_contents()


def test_the_slider_gives_what_run_gives(opened, toy, tmp_path):
    page, counts = opened(toy_gold(200, seed=3) + cupt(clause("take", "new"))), set()
    for threshold in (0.1, 0.95, 1):
        page.locator("#threshold").fill(str(threshold))
        found = lvcgraph.load(toy, threshold=threshold).find(tmp_path / "a.cupt").rows()
        assert page.locator(".hit").count() == len(found)
        counts.add(len(found))
    assert len(counts) > 1


def test_gold_adds_the_errors(opened, toy, tmp_path):
    odd = [
        clause("take", "walk"),
        clause("see", "book", MARKED),
        clause("a", "b", MARKED).replace("obj", "dep"),
    ]
    page = opened(cupt(*odd) + toy_gold(60, seed=3), "--gold")
    lvcgraph.load(toy).annotate(tmp_path / "a.cupt", tmp_path / "out.cupt")
    counts = lvcgraph.evaluate(tmp_path / "a.cupt", tmp_path / "out.cupt")["mwe"]
    assert f"F1 {counts.f1:.1%}" in page.inner_text("#summary")
    for outcome, nouns in (("missed", ["book", "b"]), ("false alarm", ["walk"])):
        page.select_option("#outcome", outcome)
        assert column(page, 3) == nouns
    assert page.locator("#curve path.own").get_attribute("d").startswith("M")
    assert page.locator("#rules tbody tr").count() == 3


def test_hostile_text_is_text_and_persian_runs_leftwards(opened):
    persian = " ".join(f"{word}/X/2/dep" for word in ["کتاب‌های", "خواندنی", "دانشگاه"])
    text = conllu(clause("take", "walk"), f"{clause('take', 'walk')} {persian}")
    page = opened(text.replace("she", HOSTILE, 2))
    assert page.locator(".sentence").first.text_content().startswith(HOSTILE)
    page.locator(".hit").first.click()
    assert page.locator(".tree text").first.text_content() == HOSTILE
    assert page.locator("img").count() == 0
    assert [cell.get_attribute("dir") for cell in page.locator(".sentence").all()] == ["ltr", "rtl"]


def test_many_hits_are_shown_a_page_at_a_time(opened):
    page = opened(conllu(clause("take", "walk")) * 250)
    page.click("#next")
    page.click("#next")
    assert (page.inner_text("#position"), page.locator(".hit").count()) == ("201–250 of 250", 50)


def test_gold_without_annotation_is_refused(cli, toy, write):
    plain = write("a.conllu", conllu(clause("take", "walk")))
    assert "Leave out --gold" in cli("report", "--rules", toy, "--gold", plain, code=1).err
