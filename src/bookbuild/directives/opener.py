"""A chapter's opener, which the contents, the instructors' list and the description quote."""

from typing import NamedTuple

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from bookbuild.document.elements import BookDirective, Tag, link, tag
from bookbuild.document.gathering import contribute, contributed


class Opening(NamedTuple):
    question: nodes.Node
    goals: list[nodes.Node]
    needs: list[str]
    minutes: int


class Opener(BookDirective):
    option_spec = {
        "question": directives.unchanged_required,
        "minutes": directives.positive_int,
        "needs": directives.unchanged,
    }

    def run(self) -> list[nodes.Node]:
        if not {"question", "minutes"} <= self.options.keys():
            raise self.error("An opener needs a :question: and :minutes:.")
        question, body = self.inline(self.options["question"]), self.body()
        needs = self.options.get("needs", "").replace(",", " ").split()
        facts = nodes.paragraph("", f"About {self.options['minutes']} minutes. ", classes=["facts"])
        facts += nodes.Text("Builds on: " if needs else "You need only basic Python.")
        for position, name in enumerate(needs):
            chapter = link(name)
            self.set_source_info(chapter[0])
            facts += [nodes.Text(" · " if position else ""), chapter]
        goals = tag(
            "div", tag("p", "You will be able to", cls="box-title"), *body, facts, cls="goals"
        )
        box = tag("div", tag("p", question, cls="question"), goals, cls="opener")
        box["needs"], box["minutes"] = needs, self.options["minutes"]
        return [box]


def opening(env: BuildEnvironment, docname: str) -> Opening | None:
    for box in contributed(env, docname, "opener"):
        question, goals = box.children
        lists = [part for part in goals.children if isinstance(part, nodes.bullet_list)]
        return Opening(question[0], list(lists), box["needs"], box["minutes"])
    return None


def _note_opener(app: Sphinx, doctree: nodes.document) -> None:
    """Taken from the finished page, where its quotes are curled."""
    for box in doctree.findall(Tag):
        if "opener" in box["classes"]:
            contribute(app.env, "opener", box)


def setup(app: Sphinx) -> None:
    app.add_directive("opener", Opener)
    app.connect("doctree-read", _note_opener)
