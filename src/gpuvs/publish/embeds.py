"""Generated sections inside written pages: `<!-- gpuvs: matrix a100 vs rtx-4090 -->`."""

import posixpath
import re
from collections.abc import Callable, Sequence

from gpuvs.errors import DataError, GpuvsError, Problem

#: Makes a section's Markdown from its name, the GPUs' names and the way to the gpuvs folder.
Embedder = Callable[[str, Sequence[str], str], str]

_MARKER = re.compile(r"( *)<!--\s*gpuvs(?:\s*:|\s+(?=(?:matrix|specs|faq)\s))(.*)", re.IGNORECASE)
_FENCE = re.compile(r"[ \t>]*(`{3,}(?=[^`]*$)|~{3,})(.*)")
_BETWEEN_NAMES = re.compile(r"(?<!\S)vs\.?(?!\S)|,", re.IGNORECASE)
_EXAMPLE = "write it on one line, like <!-- gpuvs: matrix FIRST-GPU vs SECOND-GPU -->"
#: Markdown reads a line that is indented this far as code.
_CODE_INDENT = 4


def way_to(prefix: str, page: str) -> str:
    """The relative prefix from a page's folder to the gpuvs folder, both inside `docs_dir`."""
    way = posixpath.relpath(f"/{prefix}", posixpath.dirname(f"/{page}"))
    return "" if way == "." else f"{way}/"


def expand(markdown: str, embed: Embedder, root: str, file: str) -> str:
    """Replace each marker outside code. Raises `DataError` with every faulty one."""
    if "gpuvs" not in markdown.lower():
        return markdown
    lines = markdown.split("\n")
    problems = []
    open_fence = ""
    for index, line in enumerate(lines):
        if fence := _FENCE.match(line):
            if not open_fence:
                open_fence = fence[1]
            elif fence[1].startswith(open_fence) and not fence[2].strip():
                open_fence = ""
        elif not open_fence and (marker := _MARKER.match(line)) and len(marker[1]) < _CODE_INDENT:
            try:
                lines[index] = f"\n{embed(*_request(marker[2]), root)}\n"
            except GpuvsError as error:
                problems.append(Problem(file, index + 1, "embed", str(error)))
    if problems:
        raise DataError(problems)
    return "\n".join(lines)


def _request(text: str) -> tuple[str, list[str]]:
    inside, end, after = text.partition("-->")
    section, _, rest = " ".join(inside.split()).partition(" ")
    names = [name.strip() for name in _BETWEEN_NAMES.split(rest)]
    if not end or after.strip() or not all(names):
        raise GpuvsError(f"not understood; {_EXAMPLE}")
    return section.lower(), names
