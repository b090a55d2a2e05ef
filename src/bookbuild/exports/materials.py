"""The instructors' list of chapters: objectives, prerequisites, time and files."""

from docutils import nodes
from sphinx.application import Sphinx

from bookbuild.directives.opener import opening
from bookbuild.document.elements import FromRoot, Tag, tag
from bookbuild.document.gathering import contribute, contributed, gathering_directive, page_link
from bookbuild.document.outline import Entry, outline
from bookbuild.execution.handover import executed

# For each kind of content, the files that a chapter with it has.
_FILES = {
    "opener": {"Slides": "slides.html"},
    "exercise": {"Homework": "homework.ipynb", "Answers": "answers.ipynb"},
    "quiz": {"Moodle quiz": "moodle.xml", "Canvas quiz": "canvas.zip"},
}


def _note_contents(app: Sphinx, doctree: nodes.document) -> None:
    classes = {name for node in doctree.findall(Tag) for name in node["classes"]}
    if classes & {"opener", "exercise"}:
        contribute(app.env, "contents", [kind for kind in _FILES if kind in classes])


def _prerequisites(needs: list[Entry]) -> str:
    numbers = [entry.number for entry in needs if entry.number]
    named = [entry.title for entry in needs if not entry.number]
    if numbers:
        named.append(f"chapter{'s' * (len(numbers) > 1)} {', '.join(numbers)}")
    return " · ".join(named) or "basic Python"


def _files(entry: Entry, contents: list[str]) -> Tag:
    files = tag("p", cls="launch")
    for label, ending in (file for kind in contents for file in _FILES[kind].items()):
        href = FromRoot(f"materials/{entry.name}-{ending}")
        download = None if ending.endswith(".html") else ""
        named = f"{label}: {entry.title}"
        files += tag("a", label, cls="button", href=href, download=download, aria_label=named)
    return files


def _list_chapters(app: Sphinx, here: str) -> list[nodes.Node]:
    entries = outline(app.env)
    boxes: list[nodes.Node] = []
    for entry in entries:
        for contents in contributed(app.env, entry.docname, "contents"):
            link = page_link(app, here, entry.docname)
            box = tag("div", tag("p", f"{entry.number} ", link, cls="box-title"), cls="materials")
            if opener := opening(app.env, entry.docname):
                needs = _prerequisites([e for e in entries if e.name in opener.needs])
                facts = f"About {opener.minutes} minutes. Builds on: {needs}"
                box += opener.goals
                box += tag("p", facts, cls="facts")
            else:
                front_matter = executed(app.env, entry.docname).page.front_matter
                box += tag("p", front_matter.get("description", ""))
            box += _files(entry, contents)
            boxes.append(box)
    return boxes


def setup(app: Sphinx) -> None:
    app.add_directive("materials", gathering_directive(_list_chapters))
    app.connect("doctree-read", _note_contents)
