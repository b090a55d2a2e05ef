"""Finishes each page's HTML and gives the theme what it shows around it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bs4 import Tag
from sphinx.application import Sphinx

from bookbuild.directives.opener import opening
from bookbuild.document.katex import fill_formulas
from bookbuild.document.outline import Entry, outline
from bookbuild.execution.handover import executed
from bookbuild.identity import identity
from bookbuild.site.line_breaks import keep_together, with_names_whole
from bookbuild.site.markup import fragment, heading_text, tidy, without_plain_tokens


@dataclass(frozen=True, repr=False)  # Sphinx takes the repr of every event's arguments
class Rendered:
    """A finished page. Listeners to "page-rendered" read `body`; "page-decorate" may add to it."""

    entry: Entry
    body: Tag
    context: dict[str, Any]
    points: list[tuple[Any, Tag]]  # for slides, by their section's id; they are not in `body`


def _finish_page(app: Sphinx, docname: str, _: str, context: dict[str, Any], doctree: Any) -> None:
    entries = outline(app.env)
    context.update(outline=entries, identity=identity(), with_names_whole=with_names_whole)
    if doctree is None:
        return
    landing = Entry(docname, app.env.titles[docname].astext(), "", "", None)
    entry = next((entry for entry in entries if entry.docname == docname), landing)
    body = fragment(without_plain_tokens(context["body"]))
    tidy(body)
    front_matter = executed(app.env, docname).page.front_matter
    opener = opening(app.env, docname)
    order = [None, *entries, None]
    position = order.index(entry) if entry in entries else 0
    context.update(
        entry=entry,
        before=order[position - 1],
        after=order[position + 1],
        description=front_matter.get("description") or (opener.question.astext() if opener else ""),
        screen_only=front_matter.get("screen_only", False),
        wide=front_matter.get("wide", False),
        sections=[(h["id"], heading_text(h)) for h in body.select("h2[id]")],
        has_math=body.find(class_="math") is not None,
        shows_math=any(not math.find_parent("details") for math in body.find_all(class_="math")),
    )
    points = [(box.find_previous(["h1", "h2"]), box) for box in body.select("div.points")]
    page = Rendered(entry, body, context, [(h["id"], box.extract()) for h, box in points if h])
    app.emit("page-rendered", page)
    app.emit("page-decorate", page)
    keep_together(body)
    context["body"] = fill_formulas(body.decode_contents())


def render(app: Sphinx, template: str, **context: Any) -> Tag:
    """One of the theme's templates, as elements to put in a page."""
    return fragment(app.builder.templates.render(template, context))


def _configure(app: Sphinx, config: Any) -> None:
    config.html_theme, config.html_theme_options = "book", {}
    config.html_additional_pages = {"404": "404.html", "offline": "offline.html"}
    config.html_math_renderer = "katex"
    config.html_secnumber_suffix = " "
    config.html_static_path = []  # site.assets bundles book/_static
    config.html_copy_source = config.html_permalinks = False
    config.html_use_index = config.html_domain_indices = False
    config.html_baseurl = identity().address or ""
    config.numfig_format.update(
        figure="Figure %s", exercise="Exercise %s", algorithm="Algorithm %s"
    )


def _skip_sphinx_search(app: Sphinx) -> None:
    app.builder.search = False  # type: ignore[attr-defined]


def setup(app: Sphinx) -> None:
    app.add_html_theme("book", str(Path(__file__).with_name("theme")))
    app.add_event("page-rendered")
    app.add_event("page-decorate")
    app.connect("config-inited", _configure)
    app.connect("builder-inited", _skip_sphinx_search)
    app.connect("html-page-context", _finish_page)
