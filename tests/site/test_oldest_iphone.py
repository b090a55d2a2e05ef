"""Holds the site to what iOS 16.4 has, according to MDN's browser-compat-data."""

import json
import re

import pytest

from bookbuild.project import NODE_MODULES
from live_pages import Exercise, expect
from sample_book import CHAPTER, EXERCISE, STUDIO, drawn_plot

OLDEST = (16, 4)
# A browser that ignores these loses only polish. The last two also go out with -webkit-.
DISPENSABLE = {"accent-color", "animation-timeline", "text-wrap", "text-size-adjust", "user-select"}
DISPENSABLE |= {"content-visibility", "contain-intrinsic-block-size"}  # these only save time
REMOVE = """for (const [owner, name] of %s) {
  if (name.endsWith("_static")) delete globalThis[owner]?.[name.slice(0, -7)];
  else if (owner === "Window") delete globalThis[name];
  else if (globalThis[owner]?.prototype?.hasOwnProperty(name)) {
    delete globalThis[owner].prototype[name];
  } else delete globalThis[owner]?.[name];
}"""


@pytest.fixture(scope="module")
def features():
    return json.loads((NODE_MODULES / "@mdn/browser-compat-data/data.json").read_bytes())


def lacking(group):
    """The names in a group of features that the oldest iPhone does not have, unprefixed."""

    def has(way):
        version = re.fullmatch(r"≤?([\d.]+)", str(way["version_added"]))
        is_plain = way.keys().isdisjoint({"prefix", "alternative_name", "flags", "version_removed"})
        return is_plain and version and tuple(map(int, version[1].split("."))) <= OLDEST

    for name, feature in group.items():
        if ways := feature.get("__compat", {}).get("support", {}).get("safari_ios"):
            ways = ways if isinstance(ways, list) else [ways]
            if not any(map(has, ways)):
                yield name


def test_the_style_sheet_asks_for_nothing_newer(sample, features):
    [sheet] = [path.read_text("utf-8") for path in sample.glob("first/_static/site-*.css")]
    types = features["css"]["types"]
    functions = {*lacking(types), *lacking(types["color"])}
    assert "light-dark" in functions
    assert not functions & set(re.findall(r"([\w-]+)\(", sheet))
    properties = set(lacking(features["css"]["properties"])) - DISPENSABLE
    assert not properties & set(re.findall(r"[{;]([\w-]+):", sheet))
    assert "&" not in sheet  # nesting


def test_the_scripts_run_without_what_came_later(read, host, features):
    owners = features["api"] | features["javascript"]["builtins"]
    newer = [
        (owner, name)
        for owner, members in owners.items()
        for name in lacking(members)
        if "popover" not in name.lower()  # Chromium would still act on it; the tour covers these
    ]
    assert {("Map", "groupBy"), ("Element", "checkVisibility")} <= set(newer)
    reader = read(STUDIO, width=360)
    page = reader.page
    page.add_init_script(REMOVE % json.dumps(newer))
    page.reload()
    assert page.evaluate("Map.groupBy") is None
    expect(page.locator(".board .points")).to_be_visible()

    page.goto(host.address + CHAPTER)
    expect(drawn_plot(page).locator(".point")).to_have_count(10)
    page.evaluate("window.print = () => { window.printed = true }; 0")
    page.get_by_role("button", name="Print").tap()
    page.wait_for_function("window.printed")
    assert Exercise(page, EXERCISE).press("Check").startswith("Not started")
    page.get_by_role("button", name="Search").tap()
    page.get_by_role("searchbox").fill("wobble")
    expect(page.locator("dialog a").first).to_contain_text("The idea")
    assert not reader.errors
