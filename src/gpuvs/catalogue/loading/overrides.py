"""Traces a fault that shows in a bundled file back to the publisher's file that caused it."""

from collections.abc import Callable, Mapping, Sequence

from gpuvs.catalogue.loading.reader import YAML_SUFFIXES, DataFile
from gpuvs.errors import Problem

#: Each suspect costs a load of the catalogue.
_MAX_SUSPECTS = 10


def blamed(
    problems: Sequence[Problem],
    files: Mapping[str, DataFile],
    problems_of: Callable[[Mapping[str, DataFile]], Sequence[Problem]],
) -> list[Problem]:
    """Where restoring a replaced file cures faults in bundled ones, report that file instead."""
    bundled = {file.name: relative for relative, file in files.items() if file.bundled}
    unexplained = {problem for problem in problems if problem.file in bundled}
    found = [problem for problem in problems if problem.file not in bundled]
    suspects = [
        relative
        for relative, file in files.items()
        if file.replaces and relative.endswith(YAML_SUFFIXES)
    ]
    for relative in suspects[:_MAX_SUSPECTS]:
        if not unexplained:
            break
        file = files[relative]
        restored = {**files, relative: DataFile(file.name, file.replaces or b"")}
        # A message's suggestions change with the ids that are known, so places are compared.
        remaining = {(each.file, each.line, each.field) for each in problems_of(restored)}
        cured = sorted(p for p in unexplained if (p.file, p.line, p.field) not in remaining)
        unexplained -= set(cured)
        if cured and not any(problem.file == file.name for problem in found):
            found.append(Problem(file.name, 1, "", _message(cured, bundled[cured[0].file])))
    return [*found, *unexplained]


def _message(cured: Sequence[Problem], relative: str) -> str:
    more = f" and {len(cured) - 1:,} more" if len(cured) > 1 else ""
    reason = cured[0].message.partition("; ")[0]
    return (
        f"replaces the bundled file of this name, which breaks the bundled {relative}:"
        f"{cured[0].line} ({reason}){more}; rename or delete this file. To hide a GPU, a model "
        "or a workload, leave it out of that setting in mkdocs.yml"
    )
