"""Keeps data as text in Markdown, HTML, URLs, front matter and scripts."""

import html
import json
import re
from collections.abc import Callable
from functools import lru_cache, partial
from urllib.parse import quote

from jinja2 import Undefined
from markupsafe import Markup

# Numeric character references mean the same in raw HTML and in every Markdown dialect, where
# backslashes do not. The later branches are syntax only at the start, at the end or when doubled.
_SYNTAX = re.compile(r"""[\\`*_\[\]<>&|#{}~^"$@]|^[-+=:!?/]|(?<=[+=])[+=]|:(?=[\w/+-]+[:/])|!$""")
_LIST_MARKER = re.compile(r"^(\d+)([.)])(?= |$)")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_MARKUP = re.compile(r"<[^>]*>|\*\*|\[|\]\([^)]*\)")
_LINE_BREAK = re.compile(r"\n\s*")
#: Before another space, or before punctuation.
_SPARE_SPACE = re.compile(r" (?=[ .,;:)])(?= |.(?: |$|<|\*))")

#: `Markup(text)` without its test for `__html__`, in half the time. A page makes thousands.
as_markup: Callable[[str], Markup] = partial(str.__new__, Markup)


def _reference(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"


@lru_cache(maxsize=20_000)
def escape(text: str) -> Markup:
    """Text on one line, with nothing in it that Markdown or HTML would act on."""
    escaped = _SYNTAX.sub(_reference, " ".join(_CONTROLS.sub(" ", text).split()))
    return Markup(_LIST_MARKER.sub(lambda match: f"{match[1]}&#{ord(match[2])};", escaped))


def finalize(value: object) -> Markup:
    """Jinja passes every printed value through this."""
    if type(value) is Markup:
        return value
    if isinstance(value, str):
        return escape(value)
    if isinstance(value, int | Undefined):
        return as_markup(str(value))
    raise TypeError(f"cannot print {value!r:.60}; test for it first, or format it with a filter")


@lru_cache(maxsize=5000)
def url(address: str) -> Markup:
    """A web address, safe as a Markdown link's target and in an attribute."""
    return Markup(quote(address, safe="%/:?#=&+,;").replace("&", "&amp;"))


def line(markdown: str) -> Markup:
    """Joins a template's lines into one, so that its sentences can be laid out freely."""
    text = markdown if isinstance(markdown, Markup) else escape(markdown)
    return as_markup(_SPARE_SPACE.sub("", _LINE_BREAK.sub(" ", str.strip(text))))


def plain(markdown: str) -> str:
    """What a reader sees of a line of our Markdown."""
    return html.unescape(_MARKUP.sub("", line(markdown)))


def front_matter(markdown: str) -> Markup:
    """A YAML scalar. Material prints titles and descriptions as they are, so it is escaped."""
    return Markup(
        json.dumps(html.escape(plain(markdown)).replace("&#x27;", "’"), ensure_ascii=False)
    )


def script_json(value: object) -> Markup:
    """JSON that cannot close the script element around it, or be taken for a template."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    for character in "<>&":
        text = text.replace(character, f"\\u{ord(character):04x}")
    return Markup(text.replace("{{", "\\u007b\\u007b").replace("{%", "\\u007b%"))
