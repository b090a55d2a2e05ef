import io

import numpy as np
import pytest
from PIL import Image
from scipy.spatial.distance import cdist
from sklearn.datasets import load_digits

from live_pages import expect


@pytest.mark.parametrize("width", [360, 1366], ids=["tap", "hover"])
def test_a_point_shows_its_own_image(visit, width):
    page = visit("chapters/tsne.html", width=width).page
    figure = page.locator("#fig-tsne-digits")
    figure.scroll_into_view_if_needed()
    figure.locator(".plot[data-drawn]").wait_for()
    card, digits = figure.locator(".plot-picture"), load_digits()
    for digit in (0, 6):
        box = (
            figure.locator(".scatterlayer .trace").nth(digit).locator(".point").first.bounding_box()
        )
        point = page.touchscreen.tap if width == 360 else page.mouse.move
        point(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        card.get_by_text(str(digit)).wait_for()
        row = int(card.get_attribute("data-row"))
        shot = Image.open(io.BytesIO(card.locator("div").screenshot())).convert("L")
        ink = 16 * (1 - np.asarray(shot)[4:72:9, 4:72:9] / 255)
        assert digits.target[row] == digit
        np.testing.assert_allclose(ink, digits.images[row], atol=0.5)
    page.mouse.move(1, 100)
    expect(card).to_be_visible(visible=width == 360)


def test_true_neighbors_are_followed_from_map_to_map(visit):
    reader = visit("chapters/reading-maps.html", width=360)
    figure = reader.page.locator("#fig-reading-maps-neighbors")
    figure.scroll_into_view_if_needed()
    figure.locator(".plot[data-drawn]").wait_for()
    figure.locator(".plot-canvas").press("ArrowRight")
    pixels, digits = (part[::2] for part in load_digits(return_X_y=True))
    true = ((pixels - pixels[0]) ** 2).sum(axis=1).argsort()[1:11]
    centers = """all => all.map((mark) => mark.getBoundingClientRect())
      .map(({x, y, width, height}) => [x + width / 2, y + height / 2])"""
    for position in "012":
        before = figure.locator(".plot-neighbors path").get_attribute("d")
        figure.get_by_role("slider").fill(position)
        if position != "0":
            expect(figure.locator(".plot-neighbors path")).not_to_have_attribute("d", before)
        rings = np.array(figure.locator(".plot-neighbors circle").evaluate_all(centers))
        places = np.empty((len(digits), 2))
        places[digits.argsort(kind="stable")] = figure.locator(".scatterlayer .point").evaluate_all(
            centers
        )
        assert cdist(places[true], rings).min(axis=1).max() < 1 and len(rings) == 10
        expect(figure.get_by_role("status")).to_contain_text("Of this 0's 10 true neighbors")
    assert not reader.errors
