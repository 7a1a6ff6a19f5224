"""Finds the imports that a publisher's script breaks, which only a browser would tell of."""

import posixpath
import re
from collections.abc import Collection, Iterator, Mapping

_IMPORT = re.compile(r"""^import\s+(?:\{([^}]*)\}\s+from|[^"';]*)\s*["'](\.[^"']*)["']""", re.M)
_EXPORT = re.compile(
    r"^export\s+(?:(?:const\s+)?[{[]([^]}]*)[]}]|(?:async\s+)?\w+\*?\s+([\w$]+))", re.M
)


def broken(scripts: Mapping[str, str], own: Collection[str]) -> Iterator[tuple[str, int, str]]:
    """The publisher's file, a line in it and the fault."""
    for name, text in scripts.items():
        for found in _IMPORT.finditer(text):
            target = posixpath.normpath(f"{name}/../{found[2]}")
            if name not in own and target not in own:
                continue
            place = (name, text.count("\n", 0, found.start()) + 1) if name in own else (target, 1)
            if target not in scripts:
                yield *place, f"{target} does not exist"
            elif lacking := _names(found[1] or "", 0) - _exports(scripts[target]):
                yield *place, f"{name} needs {', '.join(sorted(lacking))} from {target}"


def _exports(text: str) -> set[str]:
    found = _EXPORT.findall(text)
    return {name for listed, declared in found for name in _names(listed or declared, -1)}


def _names(listed: str, side: int) -> set[str]:
    """Of each `a as b`, the word on one side."""
    return {entry.split()[side] for entry in listed.split(",") if entry.strip()}
