"""Changes files of `data/` without losing what a person has written in them."""

from collections.abc import Collection, Sequence

import yaml

from gpuvs.errors import GpuvsError
from gpuvs.files.sheets.rows import COMMENT
from gpuvs.files.text import decode
from gpuvs.importers.project import ProjectData

#: The ending of the message for a sheet whose name an import cannot choose.
RENAME = "rename that file, and it is still read"


def rewritten(
    project: ProjectData,
    path: str,
    content: bytes,
    columns: Collection[str],
    required: Collection[str] = (),
    remedy: str = RENAME,
) -> bytes:
    """`content` under the comments of the sheet that it replaces, which an import must have made.

    Such a sheet is told by its header: all the `required` columns, and none but `columns`.
    """
    if path not in project.files or project.files[path].bundled:
        return content
    lines = [line for line in decode(project.content(path) or b"").splitlines() if line.strip()]
    headers = (i for i, line in enumerate(lines) if _is_header(line, columns, required))
    start = next(headers, None)
    if lines and start is None:
        raise GpuvsError(f"data/{path} was not written by an import, so it is kept; {remedy}")
    below = lines[start:] if start is not None else []
    comments = [*lines[:start], *(line for line in below if line.lstrip('"').startswith(COMMENT))]
    return "".join(f"{line}\n" for line in comments).encode() + content


def _is_header(line: str, columns: Collection[str], required: Collection[str]) -> bool:
    return set(required) <= {title.strip('"') for title in line.split(",")} <= set(columns)


def with_field(text: str, record: str, field: str, value: object) -> str:
    """YAML in which one record has gained a field, with every other character as it was."""
    mapping = _record(text, record)
    entry = f"{field}: {_flow(value)}"
    first = mapping.value[0][0].start_mark
    if mapping.flow_style:
        return f"{text[: first.index]}{entry}, {text[first.index :]}"
    return _with_lines(text, mapping, [" " * first.column + entry])


def with_items(text: str, record: str, field: str, items: Sequence[str]) -> str:
    """YAML in which a record's list has gained items, or the record has gained the list."""
    mapping = _record(text, record)
    if field not in (key.value for key, _ in mapping.value):
        return with_field(text, record, field, list(items))
    sequence = _entry(mapping, field)
    if sequence.flow_style:
        last = sequence.value[-1].end_mark.index if sequence.value else None
        at, added = last or sequence.start_mark.index + 1, _flow(list(items))[1:-1]
        return f"{text[:at]}{', ' if last else ''}{added}{text[at:]}"
    mark = sequence.value[0].start_mark
    dash = text[mark.index - mark.column : mark.index]
    return _with_lines(text, sequence, [dash + _flow([item])[1:-1] for item in items])


def _record(text: str, record: str) -> yaml.CollectionNode:
    # As in `parse_yaml`. The two are of one length, so the nodes' places hold for `text`.
    spaced = text.replace("\N{NO-BREAK SPACE}", " ")
    return _entry(next(yaml.compose_all(spaced, Loader=yaml.SafeLoader)), record)


def _entry(mapping: yaml.Node, key: str) -> yaml.CollectionNode:
    found: yaml.CollectionNode = next(value for name, value in mapping.value if name.value == key)
    return found


def _flow(value: object) -> str:
    text = yaml.safe_dump([value], default_flow_style=True, sort_keys=False, width=10**6)
    return text.strip()[1:-1]


def _with_lines(text: str, block: yaml.Node, lines: Sequence[str]) -> str:
    """Adds lines under the last one of a block, which ends where its last value does."""
    while isinstance(block, yaml.CollectionNode) and not block.flow_style:
        block = block.value[-1][1] if isinstance(block, yaml.MappingNode) else block.value[-1]
    newline = "\r\n" if "\r\n" in text else "\n"
    text += "" if text.endswith("\n") else newline
    end = len(text[: block.end_mark.index].rstrip())
    at = text.index("\n", end) + 1
    return text[:at] + "".join(line + newline for line in lines) + text[at:]
