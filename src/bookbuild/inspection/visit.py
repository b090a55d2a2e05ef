"""Opens a page as a reader would, and reports what is wrong with it."""

from types import TracebackType
from typing import Any, Self
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Response, Route

from bookbuild.project import NODE_MODULES

FIRST_LOAD_BYTES = 200_000
WIDE_FIRST_LOAD_BYTES = 300_000  # more figures lie near enough for the browser to fetch
FULL_LOAD_BYTES = 1_000_000

_WATCH_SHIFTS = """
window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach((e) => (window.shifted += e.value)))
  .observe({ type: "layout-shift", buffered: true });
"""
_HAS_STARTED = """!document.querySelector("script[src*='_static/site-']")
  || "started" in document.documentElement.dataset"""
# Asking for a size lays the page out, which requests the fonts of its last sections.
_FONTS_COME = "(document.body.offsetHeight, document.fonts.ready.then(() => {}))"
_MISFITS = """() => [...document.querySelectorAll(".plot-canvas")].flatMap((canvas) => {
  const box = canvas.getBoundingClientRect(), drawn = canvas.querySelector(".main-svg");
  const size = drawn?.getBoundingClientRect();
  const fits = size && ["width", "height"].every((side) => Math.abs(size[side] - box[side]) < 2);
  const hasMarks = canvas.querySelector(".trace, .hm, .im, .contour, canvas");
  return fits && hasMarks ? [] : [canvas.closest("figure").id];
})"""
# A comma or period that has wrapped away from the formula before it.
_STRAY_MARKS = """() => [...document.querySelectorAll("span.math")].flatMap((formula) => {
  const after = formula.nextSibling, last = formula.querySelector(".katex-html > :last-child");
  if (!/^[.,;:]/.test(after?.data) || !last?.checkVisibility()) return [];
  const mark = new Range();
  mark.setStart(after, 0);
  mark.setEnd(after, 1);
  const hasWrapped = mark.getBoundingClientRect().right < last.getBoundingClientRect().right - 2;
  return hasWrapped ? [formula.dataset.tex] : [];
})"""


class Visit:
    """One page in a fresh browser profile. Use it in a `with` block."""

    def __init__(
        self, browser: Browser, url: str, *, width: int = 1366, theme: str = "light", **profile: Any
    ) -> None:
        phone = width < 600
        self.budget = FIRST_LOAD_BYTES if phone else WIDE_FIRST_LOAD_BYTES
        self.context = browser.new_context(
            viewport={"width": width, "height": 740 if phone else 768},
            color_scheme=theme,  # type: ignore[arg-type]
            has_touch=phone,
            is_mobile=phone,
            # A service worker fetches ahead, which is no part of what the reader waits for.
            **{"service_workers": "block", **profile},
        )
        self.context.set_default_timeout(90_000)
        self.errors: list[str] = []
        self.sizes: dict[str, int] = {}
        here = urlsplit(url).netloc
        self.context.route(lambda address: urlsplit(address).netloc != here, self._refuse)
        self.context.on("response", self._count)
        self.page = self.context.new_page()
        self.page.add_init_script(_WATCH_SHIFTS)
        self.page.on("pageerror", lambda error: self.errors.append(f"script error: {error}"))
        self.page.on("console", lambda m: self.errors.append(m.text) if m.type == "error" else None)
        self.page.goto(url, wait_until="networkidle")
        if profile.get("java_script_enabled", True):  # a busy machine also leaves the line idle
            self.page.wait_for_function(_HAS_STARTED)
            self.page.evaluate(_FONTS_COME)
        self.first_load = self.loaded

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: Any, error: Any, trace: TracebackType | None) -> None:
        self.context.close()

    def _refuse(self, route: Route) -> None:
        self.errors.append(f"request to another host: {route.request.url}")
        route.abort()

    def _count(self, response: Response) -> None:
        if response.url.startswith("http"):
            self.sizes[response.url] = int(response.headers.get("content-length", 0))

    @property
    def loaded(self) -> int:
        """Bytes so far, gzipped."""
        return sum(self.sizes.values())

    def unfold(self, selector: str = "details") -> None:
        self.page.eval_on_selector_all(selector, "all => all.forEach((d) => (d.open = true))")

    def draw_everything(self) -> None:
        """Scroll to each figure that is not folded away, and wait until it shows."""
        for figure in self.page.locator(".plot:visible, article img:visible").all():
            figure.evaluate("figure => figure.scrollIntoView({behavior: 'instant'})")
            done = "f => f.complete || 'drawn' in f.dataset || 'failed' in f.dataset"
            self.page.wait_for_function(done, arg=figure.element_handle())
        self.page.evaluate("scrollTo({top: 0, behavior: 'instant'})")

    def accessibility_violations(self) -> list[str]:
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
        violations = self.page.evaluate(
            "axe.run({resultTypes: ['violations']}).then((result) => result.violations)"
        )
        return [
            f"axe {v['id']}: {v['nodes'][0]['html'][:160]} {v['nodes'][0].get('failureSummary')}"
            for v in violations
        ]

    def problems(self) -> list[str]:
        """Everything that the book promises of a page, checked with all its folds open."""
        found = []
        if self.first_load > self.budget:
            found.append(f"first load is {self.first_load:,} bytes: {self.sizes}")
        self.draw_everything()
        if (shifted := self.page.evaluate("shifted")) > 0.05:
            found.append(f"the layout shifted by {shifted:.3f}")
        self.unfold()
        self.draw_everything()
        if self.loaded > FULL_LOAD_BYTES:
            found.append(f"with every figure drawn the page is {self.loaded:,} bytes")
        found += [f"{name} is empty or does not fit" for name in self.page.evaluate(_MISFITS)]
        found += [f"the mark after {tex} wraps alone" for tex in self.page.evaluate(_STRAY_MARKS)]
        assert self.page.viewport_size
        if (
            self.page.evaluate("document.documentElement.scrollWidth")
            > self.page.viewport_size["width"]
        ):
            found.append("the page scrolls sideways")
        return [*found, *self.accessibility_violations(), *self.errors]
