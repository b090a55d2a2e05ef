"""Drives a live exercise as a reader would."""

from playwright.sync_api import expect

from bookbuild.execution.source import exercise_name, read_page
from bookbuild.project import BOOK

expect.set_options(timeout=90_000)

ANSWERS = {
    exercise_name(page, step): step.code
    for page in map(read_page, sorted(BOOK.glob("chapters/*.md")))
    for step in page.steps
    if step.kind == "answer"
}

# Only a first start unpacks NumPy's files. A memory that failed would be replaced in silence.
FROM_MEMORY = "import os, numpy\nassert not os.path.exists(numpy.__file__)"


def saved_work(values):
    """An exported file's content, from {(kind, id): value}, all saved long ago."""
    records = [{"kind": k, "id": i, "saved": 1, "value": v} for (k, i), v in values.items()]
    return {"format": "learning-without-labels", "version": 1, "records": records}


def choose_file(page, label, name, content):
    expect(chooser := page.get_by_label(label)).to_be_enabled()
    chooser.set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    )


class Exercise:
    """An exercise with its editor opened."""

    def __init__(self, page, name):
        self.page, self.box = page, page.locator(f"[data-check='{name}']")
        self.editor, self.printed = self.box.locator(".cm-content"), self.box.locator(".printed")
        self.box.locator(".offer button").click()
        expect(self.editor).to_be_focused()

    def button(self, name):
        return self.box.locator(f"button:text-is('{name}'), button[aria-label='{name}']")

    def code(self):
        return "\n".join(self.editor.locator(".cm-line").all_text_contents())

    def write(self, code):
        self.editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def press(self, name):
        """Press a button, and return the verdict."""
        self.button(name).click()
        return self.box.locator(".verdict:not([data-outcome=busy])").text_content()
