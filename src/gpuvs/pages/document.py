"""A generated file."""

import re
from dataclasses import dataclass

#: In the front matter of each generated page. It goes wherever a copy of the page goes.
MARK = "generator: gpuvs"
#: Folders in which every file is generated.
RESERVED = ("assets/gpuvs", "data/v1")

_MARKED = re.compile(rf"\A(?:\xef\xbb\xbf)?\s*---\s*\n(?:(?!---).*\n)*?{MARK}\b".encode())


def is_marked(content: bytes) -> bool:
    return bool(_MARKED.match(content))


def marked(markdown: str) -> str:
    line = f"{MARK} # Rewritten at each build. To keep an edited page, delete this line.\n"
    if markdown.startswith("---\n"):
        return f"---\n{line}{markdown[4:]}"
    return f"---\n{line}---\n{markdown}"


@dataclass(frozen=True)
class Document:
    path: str
    """Relative to the folder that the site's pages go into."""
    text: str
    written: bool = False
    """It holds someone's own Markdown (a guide, a note or an overridden template)."""
    searchable: bool = True
    edit: str | None = None
    """The project's file that "edit this page" should open, such as `data/gpus/a40.yaml`."""
