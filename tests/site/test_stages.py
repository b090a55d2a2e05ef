"""A long page paints its first screen before its later sections are laid out."""

import pytest

from live_pages import expect

PAGE = "chapters/tsne.html"
SCRIPT = "**/_static/site-*.js"
SKIPPED = "h2 => !h2.checkVisibility({ contentVisibilityAuto: true })"
LENGTH = "document.fonts.ready.then(() => document.documentElement.scrollHeight)"


def open_without_scripts(page, url):
    """Gives the requests for the page's script, which wait until they are continued."""
    held = []
    page.route(SCRIPT, lambda route: held.append(route))
    with page.expect_request(SCRIPT):
        page.goto(url, wait_until="commit")
    expect(page.locator("#colophon")).to_be_visible()
    return held


@pytest.mark.parametrize("width", [360, 1366])
def test_a_reader_who_jumps_ahead_stays_there_while_the_rest_is_laid_out(visit, address, width):
    page = visit("index.html", width=width).page
    held = open_without_scripts(page, address + PAGE)
    heading = page.locator("article h2").nth(5)
    page.wait_for_function(SKIPPED, arg=heading.element_handle())
    heading.evaluate("h2 => (location.hash = h2.id)")
    page.wait_for_function(f"h2 => !({SKIPPED})(h2)", arg=heading.element_handle())
    before = heading.bounding_box()["y"]
    held[0].continue_()
    page.wait_for_selector("html[data-started]")
    assert 0 < before < 150 and heading.bounding_box()["y"] == pytest.approx(before, abs=2)

    in_stages = page.evaluate(LENGTH)
    page.unroute_all()
    page.reload()
    page.wait_for_selector("html[data-started]")
    assert page.evaluate(LENGTH) == pytest.approx(in_stages, abs=5)


def test_a_page_opened_at_a_section_is_laid_out_whole(visit, address):
    page = visit("index.html", width=360).page
    open_without_scripts(page, f"{address}{PAGE}#colophon")
    assert not any(h2.evaluate(SKIPPED) for h2 in page.locator("article h2").all())
