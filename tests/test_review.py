"""`review`: a real server on loopback, and a real browser."""

import csv
import http.client
import json
import subprocess
import sys
from urllib.parse import urlsplit

import openpyxl
import pytest
import xlsxwriter

import lvcgraph
from tests.sentences import HOSTILE, clause, cupt, marking_rule, toy_gold
from tests.test_report import downloaded, nouns


@pytest.fixture
def serve(toy, write, tmp_path):
    """Starts a server, and returns its process and the page's address."""
    odd = clause("take", "walk").replace("she", "ODD")
    corpus = write("a.cupt", (cupt(odd) + toy_gold(400, seed=3)).replace("ODD", f"={HOSTILE}"))
    started = []

    def start(table="d.csv", *earlier):
        given = ["--rules", toy, corpus, "--again", "--no-browser", *earlier]
        given += ["--decisions", tmp_path / table]
        command = [sys.executable, "-m", "lvcgraph", "review", *given]
        started.append(process := subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        return process, process.stdout.readline().strip()

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def tab(browser):
    context, troubles = browser.new_context(), []

    def open_tab(address):
        page = context.new_page()
        page.on("pageerror", lambda trouble: troubles.append(str(trouble)))
        page.goto(address)
        page.wait_for_selector(".hit")
        return page

    yield open_tab
    context.close()
    assert troubles == []


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    page.wait_for_selector("#saved:has-text('Saved to')")


def saved(path):
    with path.open(encoding="utf-8") as stream:
        return [row for row in csv.DictReader(stream) if row["decision"]]


def test_no_decision_is_lost_to_a_second_tab_or_a_kill(serve, tab, cli, toy, tmp_path):
    server, address = serve()
    first, second = tab(f"{address}#sort=order"), tab(f"{address}#sort=-order")
    press(first, *"yn" * 25, "n", "u")
    press(second, *"nnn")
    first.goto(f"{address}#sort=-order")
    first.wait_for_selector(".hit.no:nth-child(3)")
    server.kill()
    server.wait()
    first.keyboard.press("y")
    first.wait_for_selector("#trouble:has-text('NOT SAVED')")
    assert first.locator(".hit.yes").first.evaluate("line => line.place") > 0
    assert len(saved(downloaded(first, "#export-decisions"))) == 1
    rows = saved(tmp_path / "d.csv")
    assert [row["decision"] for row in rows] == ["yes", "no"] * 25 + ["no"] * 3
    assert rows[0]["text"].startswith(f"'={HOSTILE}")

    page = tab(serve()[1])
    assert page.locator("img").count() == 0
    press(page, "Shift+N")
    given = ["--rules", toy, tmp_path / "a.cupt", "--decisions", tmp_path / "d.csv"]
    rows = cli("run", *given, "--format", "csv").out
    assert downloaded(page, "#export").read_bytes().decode() == rows


def test_a_retrained_pack_shows_when_it_comes_with_another_refresh(serve, tab):
    page = tab(f"{serve()[1]}#noun=nap")
    press(page, *"n" * 8)
    page.evaluate("""async () => {
      $("#retrain").disabled = true;
      await ask("retrain", {});
      await refresh(false);
    }""")
    assert "lost" in page.inner_text("#message")


def test_retraining_requests_and_edited_rules(serve, tab, cli, toy, tmp_path):
    page = tab(f"{serve()[1]}#noun=nap")
    press(page, *"n" * 8)
    page.click("#retrain")
    page.click("#message >> text=lost")
    copy = tmp_path / "d-pack/grs/toy.grs"
    text = cupt(clause("take", "nap"))
    assert [len(lvcgraph.load(entry).find(text).rows()) for entry in (toy, copy)] == [1, 0]
    assert set(nouns(page)) == {"nap"}

    page.click("#chips button")
    pattern = 'V [lemma="see"]; N [lemma="book"]; V -[obj]-> N'
    count = int(cli("grep", f"pattern {{ {pattern} }}", tmp_path / "a.cupt", "--count").out)
    for request, shown in (
        ("pattern { V [", "#trouble"),
        (f"pattern {{ {pattern} }}", "#trouble:empty"),
    ):
        page.fill("#request", "")
        page.keyboard.type(request)
        page.keyboard.press("Enter")
        page.wait_for_selector(shown, state="visible" if shown == "#trouble" else "attached")
    page.wait_for_selector(f"#chips:has-text('{count} matches')")
    assert nouns(page) == ["book"] * count

    with (toy.parent.parent / "rules/toy/custom.grs").open("a") as rules:
        rules.write(marking_rule("books", pattern, "always"))
    page.click(f"#message >> text='{count} gained'")
    page.wait_for_selector("#chips button", state="detached")
    assert nouns(page) == ["book"] * count


def test_it_answers_only_its_own_page_and_keeps_what_else_a_table_has(serve, cli, toy, tmp_path):
    book = openpyxl.Workbook()
    for row in (["Mine"], ["Verb", "Noun", "Note", "Decision"], ["take", "walk", "ask", "yes"]):
        book.active.append(row)
    book.save(tmp_path / "d.xlsx")
    address = urlsplit(serve("d.xlsx")[1])
    own = {"Origin": f"http://{address.netloc}"}

    def decide(noun, path=address.path, headers=own):
        body = {"row": {"verb": "take", "noun": noun}, "decision": -1, "is_pair": True}
        connection = http.client.HTTPConnection(address.netloc)
        connection.request("POST", f"{path}decide", json.dumps(body), headers)
        return connection.getresponse().status

    other = f"other.example:{address.port}"
    for headers in ({}, {"Origin": "null"}, {"Host": other, "Origin": f"http://{other}"}):
        assert decide("nap", headers=headers) == 403
    assert [decide("nap", "/guess/"), decide("walk"), decide("=1+1")] == [403, 200, 200]
    sheet = openpyxl.load_workbook(tmp_path / "d.xlsx").active
    assert [*sheet.values][2:] == [("take", "walk", "ask", "no"), ("take", "=1+1", None, "no")]
    assert sheet["B4"].data_type == "s"
    given = ["--rules", toy, tmp_path / "a.cupt", "--decisions", tmp_path / "d.xlsx"]
    assert "another `review`" in cli("review", *given, code=1).err


def test_a_yes_takes_the_category_that_the_page_shows(serve, tab, write):
    table = write("d.csv", "verb,noun,category,decision\ntake,walk,LVC.cause,no\n")
    press(tab(f"{serve()[1]}#verb=take&noun=walk&show=all"), "Shift+Y")
    assert [(row["category"], row["decision"]) for row in saved(table)] == [("", "yes")]


def test_a_workbook_with_formulas_is_only_read(cli, serve, tab, toy, write, tmp_path):
    with xlsxwriter.Workbook(table := tmp_path / "d.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([("verb", "noun", "decision"), ("take", "walk")]):
            sheet.write_row(number, 0, row)
        sheet.write_formula("C2", '="no"', value="no")
    before, corpus = table.read_bytes(), tmp_path / "a.cupt"
    assert (
        "second --decisions"
        in cli("review", "--rules", toy, corpus, "--decisions", table, code=1).err
    )
    page = tab(f"{serve('d.csv', '--decisions', table)[1]}#verb=take&noun=walk&show=no")
    page.keyboard.press("Shift+X")
    page.wait_for_selector("#trouble:has-text('d.xlsx: this decision is here')")
    assert table.read_bytes() == before


def test_retraining_keeps_an_edit_to_its_copy(serve, tab, tmp_path):
    page = tab(serve()[1])
    press(page, "n")
    page.click("#retrain")
    page.wait_for_selector("#message button")
    (rules := tmp_path / "d-pack/rules/toy/custom.grs").write_text("% mine\n")
    page.click("#retrain")
    page.wait_for_selector("#message:has-text('Go on with --rules')")
    assert rules.read_text() == "% mine\n"


def test_a_late_answer_to_a_request_is_dropped(serve, tab):
    page, held = tab(serve()[1]), []
    before = page.inner_text("#export")
    page.route("**/search", lambda route: held.append(route))
    page.fill("#request", "pattern { V [upos=VERB] }")
    page.click("#find")
    page.go_back()
    with page.expect_response("**/search") as answer:
        held[0].continue_()
    answer.value.finished()
    page.select_option("[data-view=show]", "all")
    page.select_option("[data-view=show]", "lvcs")
    assert page.inner_text("#export") == before
