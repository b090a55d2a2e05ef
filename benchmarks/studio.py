"""How fast Python in the page comes and answers: python benchmarks/studio.py [SITE [OTHER]].

It prints the figures of docs/python-in-the-page.md. OTHER is a second built site, whose download
and start are measured in turns with SITE's.

Each time is taken inside the page, from the reader's action until the result is in the document.
The longest pause is the longest gap between two ticks of a 4 ms timer on the page's own thread.
"""

import io
import json
import statistics
import sys
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from PIL import Image
from sklearn.datasets import load_sample_image

from bookbuild.execution.source import read_page
from bookbuild.inspection.browser import chromium
from bookbuild.inspection.server import serve
from bookbuild.inspection.visit import Visit
from bookbuild.project import BOOK
from inpage.studio import pca_lab as pca_limits
from inpage.studio.playground import MAX_POINTS

SLOW_LINE = 1.6e6  # bits a second
STARTS = 15
IDLE = ".studio[aria-busy=false]"
# Starts the clock at the next such event, and stops it when `done` matches after a change.
ARM = """([type, done]) => {
  window.timing = new Promise((resolve) => addEventListener(type, () => {
    const begun = performance.now();
    let last = begun, pause = 0;
    const tick = () => ([pause, last] = [Math.max(pause, performance.now() - last), performance.now()]);
    const ticker = setInterval(tick, 4);
    const observer = new MutationObserver((changes) => {
      if (!changes.some(({ target }) => target.matches(done))) return;
      observer.disconnect();
      clearInterval(ticker);
      tick();
      resolve([last - begun, pause]);
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ["aria-busy", "data-outcome", "disabled"] });
  }, { once: true, capture: true }));
}"""  # noqa: E501


def timed(page, event, done, act, value):
    page.evaluate(ARM, [event, done])
    act(value)
    return page.evaluate("timing")


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def summarize(name, budget, timings):
    times, pauses = zip(*timings, strict=True)
    row(name, budget, *(f"{ms:,.0f}" for ms in [statistics.median(times), max(times), max(pauses)]))


def report(page, name, budget, event, done, act, values):
    summarize(name, budget, [timed(page, event, done, act, value) for value in values])


def arrival(browser, addresses):
    """The download, and the time from pressing Start to the first result after a reload."""

    def time_start(visit):
        visit.page.reload(wait_until="networkidle")
        milliseconds, _ = timed(visit.page, "click", IDLE, visit.page.click, "[name=start]")
        assert visit.page.locator("[name=bird]").first.is_enabled()
        visit.page.wait_for_timeout(500)  # or keeping its memory would slow the next start
        return milliseconds

    with ExitStack() as stack:
        pages = [f"{address}chapters/studio-prediction-machine.html" for address in addresses]
        visits = [stack.enter_context(Visit(browser, page)) for page in pages]
        first = [time_start(visit) for visit in visits]
        sizes = [sum(n for url, n in v.sizes.items() if "/_python/" in url) for v in visits]
        later = [[time_start(visit) for visit in visits] for _ in range(STARTS)]
    heading("Python", *["This site", "The other"][: len(addresses)])
    row("Download, bytes", *(f"{size:,}" for size in sizes))
    row("Seconds at 1.6 Mbit/s, from the bytes", *(f"{8 * n / SLOW_LINE:.0f}" for n in sizes))
    row("First start, served from the same machine, ms", *(f"{ms:,.0f}" for ms in first))
    row(
        f"Start from the cache, median of {STARTS}, ms",
        *(f"{ms:,.0f}" for ms in np.median(later, 0)),
    )


def slide(page, name, budget, control, values):
    slider = page.locator(f"[name={control}]").first
    report(page, name, budget, "input", IDLE, lambda value: slider.fill(str(value)), values)


def phone_photo():
    """The sample, enlarged to 12 megapixels, with grain so that it decodes like a real one."""
    large = Image.fromarray(load_sample_image("china.jpg")).resize((4000, 3000))
    grain = np.random.default_rng(0).integers(-8, 9, (3000, 4000, 3), dtype=np.int16)
    photo = Image.fromarray((np.asarray(large) + grain).clip(0, 255).astype(np.uint8))
    photo.save(file := io.BytesIO(), "JPEG", quality=90)
    return {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}


def start(page):
    page.click("[name=start]")
    page.wait_for_selector(IDLE)


def prediction_machine(page):
    start(page)
    slide(page, "Prediction Machine, a slider", 50, "bird", range(32, 60))


def playground(page):
    def slide_each(points, budget):
        start(page)
        page.click("[name=end]")
        for method in ["k-means", "DBSCAN", "Ward", "Mixture"]:
            page.get_by_label(method, exact=True).check()
            page.wait_for_selector(IDLE)
            name = f"Playground, {len(points)} points, a slider with {method}"
            slide(page, name, budget, "eps" if method == "DBSCAN" else "k", [2, 4, 5, 6, 3] * 2)

    usual = json.loads(page.get_attribute(".studio", "data-given"))["points"]
    slide_each(usual, 50)
    rng = np.random.default_rng(0)
    most = (rng.choice(usual, MAX_POINTS) + rng.normal(size=(MAX_POINTS, 2))).tolist()
    record = json.dumps({"saved": 1, "value": most})
    page.evaluate("record => localStorage.setItem('lwl:1:playground:points', record)", record)
    page.reload()
    slide_each(most, "")


def tsne_lab(page):
    start(page)
    for n in (page.input_value("[name=n]"), page.get_attribute("[name=n]", "max")):
        page.fill("[name=n]", n)
        page.wait_for_selector(IDLE)
        slide(page, f"t-SNE lab, {n} points to the end", "3,000", "seed", [1, 2])


def pca_lab(page):
    start(page)
    page.click("[name=reveal]")
    held = len(json.loads(page.get_attribute(".studio", "data-given"))["points"])
    press = page.locator(".square").press
    for n in (held, pca_limits.MAX_POINTS):
        for _ in range(n - held):
            page.dispatch_event("[name=outlier]", "click")
        page.wait_for_selector(IDLE)
        press("Enter")
        keys = ["ArrowLeft", "ArrowUp"] * 10
        report(page, f"PCA lab, moving one of {n} points", 33, "keydown", IDLE, press, keys)


def real_or_noise(page):
    """Its lineups have one size for each kind of picture."""
    start(page)
    for kind in page.locator("[name=kind] option").all_text_contents()[1:]:
        page.select_option("[name=kind]", label=kind)
        page.wait_for_selector(IDLE)
        turns = ["[data-choice=A]", "[name=deal]"] * 3
        timings = [timed(page, "click", IDLE, page.click, turn) for turn in turns]
        summarize(f"Real or noise?, {kind}, dealing", "", timings[1::2])
        summarize(f"Real or noise?, {kind}, testing a guess", "", timings[::2])


def pattern_finder(page):
    page.click("[name=sample]")
    page.wait_for_selector(IDLE)
    choose, photos = page.locator("[name=photo]").set_input_files, [phone_photo()] * 3
    report(page, "Previewing a 12-megapixel JPEG", "1,500", "change", IDLE, choose, photos)
    slide(page, "Previewing it in 2 to 16 colors", 50, "k", range(2, 17))
    saved = "[name=download]:enabled"
    report(page, "Saving it at full size, 16 colors", "", "click", saved, page.click, [saved] * 2)


def checks(page):
    steps = read_page(BOOK / "chapters/kmeans.md").steps
    answer = next(s.code for s in steps if s.kind == "answer" and "def my_kmeans" in s.code)
    exercise = page.locator("[data-check='kmeans.my_kmeans']")
    exercise.locator(".offer button").click()
    exercise.locator(".cm-content").press("ControlOrMeta+a")
    page.keyboard.insert_text(answer)
    exercise.get_by_role("button", name="Run").click()
    page.wait_for_selector("[data-outcome=ran]")
    check = ".workbench .primary"
    report(
        page, "Checking my_kmeans", 500, "click", "[data-outcome=passed]", page.click, [check] * 9
    )


if __name__ == "__main__":
    sites = [Path(site) for site in sys.argv[1:]] or [BOOK / "_build/html"]
    pages = {
        "studio-prediction-machine": prediction_machine,
        "studio-cluster-playground": playground,
        "studio-pattern-finder": pattern_finder,
        "studio-tsne-lab": tsne_lab,
        "studio-pca-lab": pca_lab,
        "studio-real-or-noise": real_or_noise,
        "kmeans": checks,
    }
    with ExitStack() as servers, chromium() as browser:
        addresses = [servers.enter_context(serve(site)) for site in sites]
        arrival(browser, addresses)
        heading("Milliseconds", "Budget", "Median", "Slowest", "Longest pause")
        with Visit(browser, addresses[0]) as visit:
            for name, measure in pages.items():
                visit.page.goto(f"{addresses[0]}chapters/{name}.html", wait_until="networkidle")
                measure(visit.page)
