"""Reads YAML strictly, remembering the line of every key.

Scalars stay text and the schema gives them their type, so that version `2.10` keeps its zero
and `no` is a boolean only where one is expected.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NoReturn

import yaml

from gpuvs.errors import DataError, Problem
from gpuvs.files.text import decode

# The largest bundled file is under 50 kB and five levels deep.
MAX_BYTES = 2_000_000
MAX_DEPTH = 20

Location = tuple[str | int, ...]

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})


@dataclass
class YamlFile:
    """A file's content, with the faults that did not stop it from being read."""

    name: str
    content: Any = None
    lines: dict[Location, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def problem(self, location: Sequence[str | int], message: str) -> Problem:
        """A problem at `location`, on the line of the nearest key that the file has."""
        path = tuple(location)
        found = (path[:depth] for depth in range(len(path), 0, -1) if path[:depth] in self.lines)
        return Problem(self.name, self.lines.get(next(found, ()), 1), _dotted(path), message)


def parse_yaml(content: bytes, name: str, max_bytes: int = MAX_BYTES) -> YamlFile:
    """Parse one document. Raises `DataError` where nothing can be read."""
    if len(content) > max_bytes:
        raise DataError([Problem(name, 1, "", f"larger than {max_bytes:,} bytes; split the file")])
    file = YamlFile(name)
    try:
        # Text pasted from a web page brings no-break spaces, which YAML does not take for spaces.
        text = decode(content).replace("\N{NO-BREAK SPACE}", " ")
        _Builder(file, yaml.parse(text, Loader=_LOADER)).build()
    except yaml.YAMLError as error:
        raise DataError([syntax_problem(name, error)]) from None
    return file


def syntax_problem(name: str, error: yaml.YAMLError) -> Problem:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        start = f" (after line {error.context_mark.line + 1})" if error.context_mark else ""
        message = (
            f"broken YAML: {error.problem}{start}; indent with spaces, close brackets, "
            "remove code fences, and quote text that holds ': ' or '#'"
        )
        return Problem(name, error.problem_mark.line + 1, "", message)
    return Problem(name, 1, "", "broken YAML: it holds control characters; save it as UTF-8 text")


def _dotted(location: Location) -> str:
    return ".".join(map(str, location))


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


@dataclass
class _Builder:
    """Builds values from parser events, so that the limits hold before anything is expanded."""

    file: YamlFile
    events: Iterator[yaml.Event]

    def build(self) -> None:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        if next(starts, None):
            self.file.content = self._value(next(self.events), ())
        if second := next(starts, None):
            self._refuse(second, (), "a second document; remove the '---' or use another file")

    def _value(self, event: yaml.Event, location: Location) -> Any:
        if location not in self.file.lines:
            self.file.lines[location] = _line(event)
        if type(event) is yaml.ScalarEvent and not event.tag:
            return None if not event.style and event.value in _NULLS else event.value
        if isinstance(event, yaml.AliasEvent):
            self._refuse(event, location, "YAML aliases are not allowed; write the value out")
        if getattr(event, "tag", None):
            self._refuse(event, location, "YAML tags are not allowed; remove it or quote the text")
        if len(location) >= MAX_DEPTH:
            self._refuse(event, location[:1], f"nested deeper than {MAX_DEPTH} levels; flatten it")
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._value(item, (*location, i)) for i, item in enumerate(self._children())]
        return self._mapping(location)

    def _mapping(self, location: Location) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self._children():
            if not isinstance(key, yaml.ScalarEvent):
                self._refuse(key, location, "a key must be plain text; check brackets and colons")
            inner = (*location, key.value)
            first_line = self.file.lines.setdefault(inner, _line(key))
            if key.value in mapping:
                message = f"duplicate key, first on line {first_line}; keep one of them"
                self.file.problems.append(
                    Problem(self.file.name, _line(key), _dotted(inner), message)
                )
            mapping.setdefault(key.value, self._value(next(self.events), inner))
        return mapping

    def _children(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _refuse(self, event: yaml.Event, location: Location, message: str) -> NoReturn:
        raise DataError([Problem(self.file.name, _line(event), _dotted(location), message)])
