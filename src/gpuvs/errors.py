"""The errors that gpuvs raises for bad input. Any other exception is a bug."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


class GpuvsError(Exception):
    """Bad input. The message names the cause and the remedy."""


@dataclass(frozen=True, order=True)
class Problem:
    """One fault in a file, printed like a compiler's error."""

    file: str
    line: int
    field: str
    message: str

    def __str__(self) -> str:
        field = f" {self.field}:" if self.field else ""
        return f"{self.file}:{self.line}:{field} {self.message}"


class DataError(GpuvsError):
    """Every problem found in the files that were read."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(set(problems)))
        super().__init__("\n".join(map(str, self.problems)))


class SettingError(GpuvsError):
    """A fault in one named value: a site's setting, a job's field or a query's argument."""

    def __init__(self, setting: str, message: str) -> None:
        self.setting, self.message = setting, message
        super().__init__(f"{setting}: {message}")


class SettingsError(GpuvsError):
    """All the faulty settings of a site."""

    def __init__(self, errors: Iterable[SettingError]) -> None:
        self.errors = tuple(errors)
        super().__init__("\n".join(map(str, self.errors)))


def suggest(word: str, choices: Iterable[str], otherwise: str) -> str:
    """The remedy for a name that was not recognised."""
    close = get_close_matches(word[:100].lower(), sorted(choices), n=3, cutoff=0.7)
    return f"did you mean {' or '.join(close)}?" if close else otherwise
