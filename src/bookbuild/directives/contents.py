"""The landing page's table of contents, in which each chapter shows its question."""

from itertools import groupby

from docutils import nodes
from docutils.utils.smartquotes import smartyPants
from sphinx.application import Sphinx

from bookbuild.directives.opener import opening
from bookbuild.document.elements import FromRoot, tag
from bookbuild.document.gathering import gathering_directive
from bookbuild.document.outline import outline
from bookbuild.execution.handover import executed


def _contents(app: Sphinx, here: str) -> list[nodes.Node]:
    parts: list[nodes.Node] = []
    pages = [entry for entry in outline(app.env) if not entry.parent]
    for part, entries in groupby(pages, lambda entry: entry.part):
        cards = tag("ul", cls="cards")
        for entry in entries:
            opener = opening(app.env, entry.docname)
            description = executed(app.env, entry.docname).page.front_matter.get("description", "")
            number = [tag("span", f"{entry.number} ", cls="section-number")] if entry.number else []
            title = tag("a", *number, entry.title, href=FromRoot(entry.path))
            cards += tag(
                "li", title, tag("p", opener.question if opener else smartyPants(description))
            )
        parts += [tag("h3", part), cards]
    return parts


def setup(app: Sphinx) -> None:
    app.add_directive("book-contents", gathering_directive(_contents))
