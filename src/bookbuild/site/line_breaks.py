"""Keeps on one line what a browser would break: "k-means", "8 × 8", a formula and its comma."""

import re
from html import escape

from bs4 import NavigableString, Tag

_NAME = re.compile(r"(\b\w-(?=[A-Za-z])\w+|\b\d+ × \d+)")
_CLOSING = re.compile(r"\S{1,8}(?!\S)")
_TEX_MARKUP = re.compile(r"(?<=\\[a-zA-Z])[a-zA-Z]+|[\\{}_^\s]")
_RUNNING_TEXT = {"a", "dt", "em", "h1", "h2", "h3", "h4", "p", "span", "strong", "td", "th"}
_SHORT_FORMULA, _SHORT_CODE = 9, 22  # symbols


def _unbroken(*content: Tag | str) -> Tag:
    span = Tag(name="span", attrs={"class": "unbroken"})
    span.extend(content)
    return span


def with_names_whole(text: str) -> str:
    """Plain text as HTML, for the templates."""
    return _NAME.sub(lambda name: str(_unbroken(name[0])), escape(text))


def keep_names_whole(part: Tag) -> None:
    for text in part.find_all(string=_NAME):
        if (parent := text.parent) and parent.name in _RUNNING_TEXT:
            if parent.get("class") == "unbroken" or parent.find_parent("pre"):
                continue
            pieces = enumerate(_NAME.split(text))
            text.replace_with(*(_unbroken(words) if i % 2 else words for i, words in pieces))


def keep_together(body: Tag) -> None:
    keep_names_whole(body)
    for code in body.find_all("code"):
        if len(text := code.get_text()) <= _SHORT_CODE and re.search("[ -]", text):
            code["class"] = " ".join([*code.get_attribute_list("class"), "unbroken"])
    for formula in body.find_all("span", class_="math"):
        if 1 < len(_TEX_MARKUP.sub("", str(formula["data-tex"]))) <= _SHORT_FORMULA:
            formula["class"] = "math unbroken"
        after = formula.next_sibling
        if type(after) is NavigableString and (closing := _CLOSING.match(after)):
            formula.wrap(_unbroken()).append(closing[0])
            after.replace_with(after[closing.end() :])
