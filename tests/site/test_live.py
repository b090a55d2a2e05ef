"""Live exercises and saved work, in the real page."""

import json
import re

import numpy as np
import pytest

from bookbuild.site.markup import fragment
from bookbuild.site.python.packing import REST
from live_pages import ANSWERS, FROM_MEMORY, Exercise, choose_file, expect, saved_work

KMEANS = "chapters/kmeans.html"
INERTIA = "kmeans.inertia"


def exercises_in(site, page):
    return fragment((site / f"chapters/{page}.html").read_text("utf-8")).select("[data-check]")


@pytest.mark.parametrize("page", sorted({name.partition(".")[0] for name in ANSWERS}))
def test_every_stub_fails_and_every_solution_passes(page, site, visit):
    if not (site / f"chapters/{page}.html").exists():
        pytest.skip("not in this draft")
    exercises = exercises_in(site, page)
    live = [e["data-check"] for e in exercises if e.has_attr("data-module")]
    for other in (e for e in exercises if not e.has_attr("data-module")):
        assert (site / "chapters" / other.select_one("a[download]")["href"]).exists()
    if not live:
        return
    reader, wrong = visit(f"chapters/{page}.html"), {}
    assert not [address for address in reader.sizes if re.search("_python|workbench", address)]
    for name in live:
        exercise = Exercise(reader.page, name)
        if not (verdict := exercise.press("Check")).startswith("Not started"):
            wrong[f"{name}, stub"] = verdict
        exercise.write(ANSWERS[name])
        if not (verdict := exercise.press("Check")).startswith("Correct"):
            wrong[name] = verdict
        elif printed := exercise.printed.text_content():
            wrong[f"{name}, warning"] = printed
    assert not wrong and not reader.errors
    assert not [address for address in reader.sizes if REST in address]


def test_at_least_forty_exercises_are_live(site):
    pages = {name.partition(".")[0] for name in ANSWERS}
    if not all((site / f"chapters/{page}.html").exists() for page in pages):
        pytest.skip("needs the whole book")
    assert sum(e.has_attr("data-module") for page in pages for e in exercises_in(site, page)) >= 40


def test_output_errors_and_an_endless_loop_on_a_phone(visit):
    reader = visit(KMEANS, width=360, theme="dark")
    page, exercise = reader.page, Exercise(reader.page, INERTIA)

    # The placeholder starts out selected, and the extra keys leave the focus in the editor.
    page.keyboard.type("return 1")
    for key in ("*", "Indent", "Unindent"):
        exercise.box.get_by_role("button", name=key, exact=True).tap()
    page.keyboard.type("2")
    assert exercise.code().endswith('"""\n    return 1*2')

    exercise.write("print('<b>π</b>', end='')\ndef f():\n    return 1 / 0\nf()")
    assert "Line 3: return 1 / 0\nZeroDivisionError" in exercise.press("Run")
    expect(exercise.printed).to_have_text("<b>π</b>")
    expect(exercise.box.locator(".blamed")).to_have_text("return 1 / 0")
    assert not reader.accessibility_violations()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for code, words in [("import pandas", "use the notebook"), ("input()", "EOFError")]:
        exercise.write(code)
        assert words in exercise.press("Run")
    exercise.write("def f():\n    f()\nf()")
    assert "RecursionError" in exercise.press("Run")

    exercise.write(endless := "while True:\n    print('again')")
    exercise.button("Run").click()
    expect(exercise.printed).to_contain_text("not shown")
    reader.context.set_offline(True)  # starting again needs no second download
    assert exercise.press("Stop").startswith("Stopped")
    assert exercise.code() == endless
    exercise.write(ANSWERS[INERTIA])
    assert exercise.press("Check").startswith("Correct")

    exercise.button("Reset").click()
    assert "raise NotImplementedError" in exercise.code()
    exercise.button("Undo").tap()
    assert "np.sum" in exercise.code()
    # A first pass also asks for the script that ticks the contents, which can wait.
    assert [error for error in reader.errors if "INTERNET_DISCONNECTED" not in error] == []


def test_a_failed_download_is_retried_by_keyboard_with_storage_blocked(visit):
    reader = visit(KMEANS)
    page = reader.page
    page.add_init_script(
        """for (const name of ["localStorage", "caches"])
        Object.defineProperty(window, name, {get() { throw new DOMException("blocked") }})"""
    )
    page.reload()
    page.route("**/numpy.zst-*", lambda route: route.abort())
    promised = page.locator(".offer").first.inner_text()
    exercise = Exercise(page, INERTIA)
    expect(exercise.box).to_contain_text("Python could not be downloaded")
    expect(exercise.box).to_contain_text("not saving your work")

    page.unroute("**/numpy.zst-*")
    held = []
    page.route("**/numpy.zst-*", lambda route: held.append(route))
    exercise.button("Try again").press("Enter")
    progress = exercise.box.locator(".python-status")
    expect(progress).to_contain_text(re.compile(r"[1-9]\.\d of [\d.]+ MB"))
    size = float(re.search(r"of ([\d.]+) MB", progress.inner_text())[1])
    assert abs(size - int(re.search(r"(\d+) MB", promised)[1])) < 1
    held[0].continue_()

    exercise.write(ANSWERS[INERTIA])
    page.keyboard.press("ControlOrMeta+Shift+Enter")
    expect(exercise.box.locator(".passed")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(exercise.button("Run")).to_be_focused()
    assert not [error for error in reader.errors if "ERR_FAILED" not in error]


def test_the_editor_works_during_a_download_of_at_most_7_megabytes(visit):
    reader, held = visit(KMEANS), []
    page = reader.page
    page.route("**/pyodide.asm.wasm-*", lambda route: held.append(route))
    assert "7 MB" in page.locator(".offer").first.inner_text()
    exercise = Exercise(page, INERTIA)
    expect(exercise.box.locator(".python-status")).to_contain_text(" MB")
    exercise.write(code := "import sys\nlen(sys.modules)")
    assert exercise.code() == code
    exercise.button("Run").click()
    expect(exercise.box).to_contain_text("Waiting for Python")
    held[0].continue_()
    expect(exercise.printed).not_to_be_empty()
    assert int(exercise.printed.text_content()) <= 290
    assert 6e6 < sum(n for address, n in reader.sizes.items() if "/_python/" in address) <= 7e6


def restarted(page):
    """The exercise, with a Python that began from the kept memory."""
    exercise = Exercise(page, INERTIA)
    exercise.write("print('spinning')\nwhile True: pass")
    exercise.button("Run").click()
    expect(exercise.printed).to_contain_text("spinning")
    exercise.press("Stop")
    exercise.write(FROM_MEMORY)
    assert exercise.press("Run").startswith("It ran")
    return exercise


def test_numpy_from_the_kept_memory_computes_as_it_does_here(visit):
    code = """import numpy as np
X = np.random.RandomState(1).normal(size=(40, 5))
bits = [np.random.MT19937, np.random.PCG64, np.random.Philox, np.random.SFC64]
found = [
    *(np.random.Generator(kind(1)).gamma(2, size=3) for kind in bits),
    np.linalg.svd(X)[1], np.linalg.eigvalsh(X.T @ X), np.linalg.lstsq(X, X.sum(axis=1))[0],
    np.median(X, axis=0), np.unique(X.round()), np.ma.masked_less(X, 0).mean(axis=0).data,
    np.einsum("ij,ij->j", X, np.exp(X)), abs(np.fft.rfft(X[:, 0])),
]
found = np.concatenate(found).tolist()"""
    exercise = restarted(visit(KMEANS).page)
    exercise.write(f"{code}\nprint(found)")
    assert exercise.press("Run") == ""
    exec(code, here := {})
    np.testing.assert_allclose(json.loads(exercise.printed.text_content()), here["found"])
    exercise.write("import numpy as np\nnp.linalg.inv(np.zeros((2, 2)))")
    assert "LinAlgError" in exercise.press("Run")


@pytest.mark.parametrize("from_memory", [False, True])
def test_the_rest_of_the_library_comes_when_code_imports_it(visit, from_memory):
    reader = visit(KMEANS)
    exercise = restarted(reader.page) if from_memory else Exercise(reader.page, INERTIA)
    reader.page.route(f"**/{REST}-*", lambda route: route.abort())
    exercise.write(
        "import collections, fractions, heapq, itertools, json, random, re, statistics\n"
        "import numpy as np\nnp.random.seed(0)\nnp.linalg.det(np.eye(2)) + statistics.mean([1, 3])"
    )
    assert exercise.press("Run") == ""
    expect(exercise.printed).to_contain_text("3.0")
    exercise.write(
        "import numpy as np\nprint('once')\n"
        "np.testing.assert_allclose(np.fft.fft([1, 1]), [2, 0])\n"
        "print(np.polynomial.Polynomial([1, 2])(3), 'é'.encode('cp1252'))\nhelp(np.mean)"
    )
    assert "could not be downloaded" in exercise.press("Run")
    reader.page.unroute(f"**/{REST}-*")
    assert exercise.press("Run") == ""
    printed = exercise.printed.text_content()
    assert printed.startswith("once\n7.0 b'\\xe9'\n") and "arithmetic mean" in printed


def test_starts_from_the_kept_memory_draw_different_random_numbers(visit):
    page, drawn = visit(KMEANS).page, set()
    for _ in range(3):
        exercise = Exercise(page, INERTIA)
        exercise.write("import random, numpy\nprint(random.random(), numpy.random.rand())")
        assert exercise.press("Run") == ""
        drawn |= set(exercise.printed.text_content().split())
        page.reload()
    assert len(drawn) == 6


def test_a_damaged_memory_is_replaced_without_troubling_the_reader(visit):
    page = visit(KMEANS).page
    assert Exercise(page, INERTIA).press("Check").startswith("Not started")
    damage = """async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const key = (await cache.keys()).find(({ url }) => url.endsWith("?memory"));
      if (key) await cache.put(key, new Response("damaged", await cache.match(key)));
      return Boolean(key);
    }"""
    assert any(page.evaluate(damage) or page.wait_for_timeout(100) for _ in range(600))
    page.reload()
    assert Exercise(page, INERTIA).press("Check").startswith("Not started")


def test_work_survives_two_tabs_a_reload_and_a_move_to_another_device(visit, address):
    reader = visit(KMEANS)
    reader.context.route("**/_python/*", lambda route: route.abort())  # saving needs no Python
    first, second = reader.page, reader.context.new_page()
    second.goto(address + KMEANS)
    here, there = Exercise(first, INERTIA), Exercise(second, INERTIA)
    Exercise(second, "kmeans.my_kmeans").write("# second tab")
    here.write("# <i>first</i> tab")
    expect(there.editor).to_have_text("# <i>first</i> tab")
    first.reload()
    expect(first.locator("#ex-kmeans-inertia .stub pre")).to_have_text("# <i>first</i> tab")
    assert Exercise(first, "kmeans.my_kmeans").code() == "# second tab"

    first.goto(address + "chapters/studio.html")
    with first.expect_download() as exported:
        first.get_by_role("button", name="Export").click()
    page = visit("chapters/studio.html").page
    status = page.locator(".saved-work [role=status]")
    choose_file(page, "Import a file", "work.json", exported.value.path().read_bytes())
    expect(status).to_contain_text("Imported 2 saved items")

    older = saved_work({("code", INERTIA): "# older", ("passed", INERTIA): "# passed"})
    for content, words in [
        ("not JSON", "not work exported"),
        (json.dumps({**older, "version": 2}), "format version 2"),
        (json.dumps({**older, "records": [*older["records"], None]}), "damaged"),
        (json.dumps(older), "Imported 1 saved item. For 1 more"),
    ]:
        choose_file(page, "Import a file", "work.json", content.encode())
        expect(status).to_contain_text(words)
    expect(page.locator(f".progress details:has([data-name='{INERTIA}'])")).to_contain_text("1 of")
    page.goto(address + KMEANS)
    expect(page.locator("#ex-kmeans-inertia .stub pre")).to_have_text("# <i>first</i> tab")
    expect(page.locator("#ex-kmeans-inertia .passed")).to_be_visible()
