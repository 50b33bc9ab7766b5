"""How long a person waits in `review`, timed in Chromium.

python -m benchmarks.review CORPUS LANG
"""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Error, Page, sync_playwright

from benchmarks.timing import lvcgraph

REQUESTS = ("pattern { V [upos=VERB]; V -[obj]-> N }", "pattern { N -[case]-> P; N -[amod]-> A }")
# From the key to the frame that shows the decision as saved.
_PRESS = """async (key) => {
  const start = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  while (!document.querySelector("#saved").textContent.startsWith("Saved")) {
    await new Promise((done) => setTimeout(done));
  }
  await new Promise(requestAnimationFrame);
  return (performance.now() - start) / 1000;
}"""


def seconds(page: Page, action: Callable[[], object], result: str) -> float:
    start = time.perf_counter()
    action()
    try:
        page.wait_for_selector(result, timeout=30_000)
    except Error:
        said = page.inner_text("#message"), page.inner_text("#trouble")
        raise SystemExit(f"the page did not answer: {said}") from None
    return time.perf_counter() - start


def measure(page: Page) -> None:
    print(page.inner_text("#summary"))
    waits = sorted(page.evaluate(_PRESS, key) for key in "yn" * 50)
    print(f"a decision: {waits[50]:.3f} s, and {waits[94]:.3f} s for 95 in 100")
    wait = seconds(page, lambda: page.click("#retrain"), "#message button")
    print(f"retraining, until the new order shows: {wait:.1f} s")
    for request in REQUESTS:
        page.fill("#request", request)
        wait = seconds(page, lambda: page.click("#find"), "#chips button")
        print(f"{request}: {wait:.2f} s, {page.inner_text('#chips bdi')}")
        page.click("#chips button")
        page.wait_for_selector("#chips button", state="detached")


def main(corpus: Path, language: str) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        given = "--lang", language, "--decisions", f"{folder}/d.csv", "--no-browser", "--again"
        command = list(map(str, lvcgraph("review", corpus, *given)))
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            printed = server.stdout
            assert printed
            try:
                wait = seconds(page, lambda: page.goto(printed.readline()), ".hit")
                print(f"until the page shows: {wait:.1f} s")
                measure(page)
            finally:
                server.terminate()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
