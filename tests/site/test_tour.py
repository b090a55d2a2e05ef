"""A short tour of the sample book in Firefox and in WebKit, the engine of every iPhone browser."""

import base64
import io

import psutil
import pytest
from filelock import FileLock
from pypdf import PdfReader
from selenium.common.exceptions import JavascriptException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from live_pages import FROM_MEMORY
from other_browsers import firefox, webkit
from sample_book import CHAPTER, STUDIO

WRITE = """document.execCommand("selectAll");
document.execCommand("insertText", false, arguments[0]);"""


class Tour:
    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(500, 800)

    def until(self, expression, selector="html"):
        """Waits for a JavaScript expression about `it`, the first element with a selector."""
        script = f"const it = document.querySelector(arguments[0]); return it && ({expression})"
        wait = WebDriverWait(self.driver, 120, 0.2, [JavascriptException])
        return wait.until(lambda d: d.execute_script(script, selector), f"{selector}: {expression}")

    def shows(self, selector, words=""):
        return self.until(f"it.offsetHeight && it.textContent.includes({words!r}) && it", selector)

    def reach(self, selector):
        self.shows(selector)
        return self.until("(it.scrollIntoView({block: 'center'}), it)", selector)

    def press(self, selector):
        self.reach(f"{selector}:not(:disabled)").click()

    def busy_threads(self):
        """How many of the browser's threads are running, or waiting for a core, at every look."""
        driver = psutil.Process(self.driver.service.process.pid)
        threads = [t.id for child in driver.children(recursive=True) for t in child.threads()]
        return sum(map(_never_sleeps, threads))


def _never_sleeps(thread):
    try:
        return all(psutil.Process(thread).status() == psutil.STATUS_RUNNING for _ in range(500))
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_tour(launch, host, sample):
    with FileLock(sample / "one-browser.lock"), launch() as driver:
        tour = Tour(driver)
        driver.get(host.address + STUDIO)
        tour.until("it.getAttribute('d')", ".board .points")
        tour.until("!getComputedStyle(it).backgroundColor.startsWith('rgba')", ".bar")
        tour.until("it.offsetHeight === 0", "#book-contents")
        tour.until("'showPopover' in it")
        tour.press(".menu")
        tour.press("#book-contents [href='kmeans.html']")
        tour.until("it.dataset.page.includes('kmeans') && 'started' in it.dataset")
        if launch is firefox:  # WebKit's driver cannot print
            sheets = PdfReader(io.BytesIO(base64.b64decode(driver.print_page()))).pages
            assert "across" in "".join(sheet.extract_text() for sheet in sheets)

        tour.press("[data-opens=term]")
        tour.shows("dialog", "strays")
        tour.press("dialog button")
        tour.reach(".plot")
        tour.shows(".plot[data-drawn] input").send_keys(Keys.END)
        tour.until("it.querySelectorAll('.point').length === 40", ".plot-canvas")
        tour.press(".deeper summary")
        tour.press(".quiz label")
        top = tour.until("it.getBoundingClientRect().top", ".quiz")
        driver.refresh()
        tour.shows(".feedback", "Not quite")
        tour.until(f"Math.abs(it.getBoundingClientRect().top - {top}) < 3", ".quiz")

        tour.press(".offer button")
        tour.shows(".cm-content")
        driver.execute_script(WRITE, "print('spinning')\nwhile True: pass")
        tour.shows(".cm-content", "spinning")
        tour.press(".workbench .actions button")
        tour.shows(".printed", "spinning")
        assert tour.busy_threads()
        tour.press(".workbench .actions button:nth-child(3)")
        tour.shows(".verdict", "Stopped")
        tour.until("it.dataset.phase === 'ready'", ".python-status")
        WebDriverWait(driver, 60).until_not(lambda _: tour.busy_threads(), "Python spins on")
        tour.press(".cm-content")
        driver.execute_script(WRITE, f"{FROM_MEMORY}\nprint(numpy.linalg.inv([[8]]))")
        tour.shows(".cm-content", "linalg")
        tour.press(".workbench .actions button")
        tour.shows(".printed", "0.125")

        tour.press("[data-opens=search]")
        tour.shows("dialog input").send_keys("wobbel")
        tour.shows("dialog a", "The idea")
        tour.press("dialog button")
        tour.press(".menu")
        tour.press("[data-opens=save-book]")
        tour.press("dialog .primary")
        tour.shows("dialog", "The whole book is saved")
        host.close()
        driver.get(host.address)
        driver.get(host.address + CHAPTER)
        tour.reach(".plot")
        tour.shows(".plot[data-drawn]")
