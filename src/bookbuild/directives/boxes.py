"""A chapter's algorithms, its "Going deeper" boxes and its takeaways."""

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx

from bookbuild.document.elements import BookDirective, BoxTitle, Tag, add_numbered_box, tag


class Deeper(BookDirective):
    required_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        kicker = tag("span", "Going deeper: ", cls="kicker")
        summary = tag("summary", kicker, self.inline(self.arguments[0]))
        return [tag("details", summary, *self.body(), cls="deeper")]


class AlgorithmNode(Tag):
    pass


class Algorithm(BookDirective):
    required_arguments = 1
    option_spec = {"title": directives.unchanged_required}

    def run(self) -> list[nodes.Node]:
        body = self.body()
        if "title" not in self.options or not any(
            isinstance(n, nodes.enumerated_list) for n in body
        ):
            raise self.error("An algorithm needs a :title: and numbered steps.")
        title = BoxTitle("", "", self.inline(self.options["title"]))
        box = AlgorithmNode("", title, *body, tag="div", html={}, classes=["algorithm"])
        self.label(box, self.arguments[0])
        return [box]


class Takeaways(BookDirective):
    def run(self) -> list[nodes.Node]:
        return [tag("div", *self.body(), cls="takeaways")]


def setup(app: Sphinx) -> None:
    add_numbered_box(app, AlgorithmNode, "algorithm")
    app.add_directive("algorithm", Algorithm)
    app.add_directive("deeper", Deeper)
    app.add_directive("takeaways", Takeaways)
