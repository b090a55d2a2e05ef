"""Figures on a phone that turns, on a line that fails, and on paper."""

import io
import json

import numpy as np
import pytest
from pypdf import PdfReader

from labhelpers.colors import DARK, INK
from live_pages import expect
from sample_book import CHAPTER, LATER, drawn_plot

UPRIGHT, ON_ITS_SIDE = {"width": 360, "height": 740}, {"width": 740, "height": 360}
FITS = """(plot) => {
  const [canvas, drawn] = [".plot-canvas", ".main-svg"].map((part) => plot.querySelector(part));
  return drawn.clientWidth === canvas.clientWidth && drawn.clientHeight === canvas.clientHeight;
}"""
PLACES = "all => all.map((point) => point.getAttribute('transform'))"


def turn(page, size):
    page.set_viewport_size(size)
    page.wait_for_function("width => innerWidth === width", arg=size["width"])
    page.wait_for_function(FITS, arg=page.locator(".plot").element_handle())


def css(color):
    return "rgb({}, {}, {})".format(*bytes.fromhex(color[1:]))


def test_plot_waits_then_follows_slider_theme_and_width(read):
    page = read(CHAPTER).page
    assert page.locator(".main-svg").count() == 0
    plot = drawn_plot(page)
    expect(plot.locator(".point")).to_have_count(10)
    plot.locator("input").press("End")
    expect(plot.locator("label")).to_have_text("Round 4")
    expect(plot.locator(".point")).to_have_count(40)

    expect(plot.locator(".xtitle")).to_have_css("fill", css(INK))
    page.get_by_role("button", name="Dark theme").click()
    expect(plot.locator(".xtitle")).to_have_css("fill", css(DARK[INK]))
    expect(page.locator("#fig-kmeans-line img:visible")).to_have_class("on-dark")
    expect(plot.locator(".point")).to_have_count(40)
    page.set_viewport_size({"width": 500, "height": 700})
    expect(plot.locator(".main-svg").first).to_have_attribute("width", "468")
    page.reload()
    expect(page.locator("body")).to_have_css("color", css(DARK[INK]))
    expect(drawn_plot(page).locator("label")).to_have_text("Round 4")


def test_moving_a_slider_restyles_only_its_plot(visit, browser):
    """One `:has()` on the body or the article is enough to restyle the page at every change."""
    page = visit("chapters/kmeans.html", width=360).page
    plot = page.locator(".plot").first
    plot.scroll_into_view_if_needed()
    expect(plot).to_have_attribute("data-drawn", "")
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    plot.locator("input").evaluate("slider => (slider.value = slider.max, slider.oninput())")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [e["args"].get("elementCount", 0) for e in events if e["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) <= plot.locator("*").count()


def test_turning_the_phone_and_back_gives_the_same_picture(read):
    page = read(CHAPTER, width=360).page
    points = drawn_plot(page).locator(".point")
    before = points.evaluate_all(PLACES)
    for _ in range(2):
        turn(page, ON_ITS_SIDE)
        assert points.evaluate_all(PLACES) != before
        turn(page, UPRIGHT)
        assert points.evaluate_all(PLACES) == before


def test_a_double_tap_leaves_the_axes_alone(read):
    page = read(CHAPTER, width=360).page
    plot = drawn_plot(page)
    before = plot.locator(".point").evaluate_all(PLACES)
    canvas = plot.locator(".plot-canvas")
    # However slow the machine, the touch and the click that follows it count as two.
    canvas.evaluate("(canvas) => { Date.prototype.getTime = () => 1e12 }")
    plot.locator(".nsewdrag").tap()
    page.wait_for_function("(canvas) => canvas._dragging === false", arg=canvas.element_handle())
    plot.locator(".nsewdrag").dblclick()
    assert plot.locator(".point").evaluate_all(PLACES) == before


@pytest.mark.parametrize("size", [ON_ITS_SIDE, {"width": 568, "height": 320}])
def test_a_slider_and_its_plot_share_a_screen_on_its_side(read, size):
    page = read(CHAPTER, width=360).page
    plot = drawn_plot(page)
    turn(page, size)
    plot.evaluate("plot => plot.scrollIntoView({block: 'end'})")
    bar = page.locator(".bar").bounding_box()["height"]
    for part in (".plot-canvas", "input", "button"):
        box = plot.locator(part).bounding_box()
        assert bar <= box["y"] and box["y"] + box["height"] <= size["height"] + 1


def test_the_bar_fits_the_narrowest_phone(read):
    page = read(CHAPTER, width=320).page
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.locator(".brand span").evaluate("title => title.scrollWidth <= title.clientWidth")


@pytest.mark.parametrize("lost", ["**/*.json", "**/plotly-*"])
def test_a_plot_that_failed_is_tried_again_on_request(read, lost):
    page = read(CHAPTER).page
    page.route(lost, lambda route: route.abort())
    page.locator(".plot").scroll_into_view_if_needed()
    expect(page.locator("#fig-kmeans-ring")).to_contain_text("could not be loaded")
    page.unroute(lost)
    page.get_by_role("button", name="Try again").dispatch_event("click")
    expect(page.locator(".point")).to_have_count(10)
    expect(page.locator(".failure")).to_have_count(0)


def test_a_picture_that_failed_comes_back_with_the_connection(read):
    reader = read(CHAPTER, width=360)
    figure = reader.page.locator("#fig-kmeans-line")
    reader.context.set_offline(True)
    figure.scroll_into_view_if_needed()
    expect(figure).to_contain_text("could not be loaded")
    reader.context.set_offline(False)
    expect(figure.locator("img:visible")).not_to_have_js_property("naturalWidth", 0)


def test_the_browsers_own_print_has_every_figure_in_light_colors(read):
    page = read(CHAPTER, theme="dark").page
    pdf = PdfReader(io.BytesIO(page.pdf()))
    text = " ".join(" ".join(sheet.extract_text().split()) for sheet in pdf.pages)
    assert "across" in text and "Round 4" in text and "own words" in text
    assert "Its words" not in text and "On this page" not in text and "Subtract" not in text
    assert any(b"1 0 1 RG" in sheet.get_contents().get_data() for sheet in pdf.pages)  # the line
    expect(page.locator(".plot-still .point")).to_have_count(40)
    expect(page.locator(".plot-still .xtitle")).to_have_css("fill", css(INK))
    expect(page.locator(".deeper")).not_to_have_attribute("open", "")

    drawn_plot(page).locator("input").press("ArrowRight")
    page.pdf()
    expect(page.locator(".plot-still .point")).to_have_count(20)


@pytest.mark.parametrize("by_button", [True, False])
def test_a_3d_plot_prints(read, by_button):
    reader = read(LATER, theme="dark")
    page = reader.page
    if by_button:
        page.evaluate("print = () => { window.ready = document.querySelector('.plot-still') }; 0")
        page.get_by_role("button", name="Print").click()
        page.wait_for_function("window.ready")
    pdf = PdfReader(io.BytesIO(page.pdf()))
    [picture] = [np.array(i.image.convert("RGB"), int) for s in pdf.pages for i in s.images]
    assert (picture[..., 1] - picture[..., 0] > 150).sum() > 200  # the green markers
    assert not reader.errors
