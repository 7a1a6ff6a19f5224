"""Reads the files of `data/` into records, collecting problems instead of stopping at one."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath, PurePosixPath
from posixpath import splitext
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from gpuvs.catalogue.records.fields import KnownIds, Record
from gpuvs.errors import DataError, Problem
from gpuvs.files.sheets import SUFFIXES, Sheet, SheetLayout, read_sheet
from gpuvs.files.sheets.header import letters
from gpuvs.files.sheets.units import DOLLARS, currencies_in
from gpuvs.files.validation import explain
from gpuvs.files.yaml_file import Location, YamlFile, parse_yaml

AnyRecord = TypeVar("AnyRecord", bound=Record)
Row = TypeVar("Row", bound=BaseModel)

YAML_SUFFIXES = (".yaml", ".yml")
#: In these folders a publisher's record takes its id from a bundled one, since a new release may
#: come to use an id that the publisher took first. The bundled record is replaced or, where bundled
#: figures rest on it, kept as `<id>.bundled`.
_REPLACED = ("examples", "providers")
_RENAMED = ("benchmarks", "sources")

#: Folders whose sheets hold money, but have no column for a currency.
_IN_DOLLARS = ("api-prices", "instances", "purchases")
#: No file is read further than this. Each format has a lower limit of its own.
_MAX_READ_BYTES = 64_000_000


@dataclass(frozen=True)
class DataFile:
    """A file of the catalogue, on disk or about to be written."""

    name: str
    """How errors name it."""
    origin: Path | bytes
    bundled: bool = False
    """It came with gpuvs, so the publisher cannot edit it."""
    replaces: Path | None = None
    """The bundled file that it lies over."""


@dataclass(frozen=True)
class _Entry:
    file: YamlFile
    location: Location
    content: object


class Reader:
    """The state of one load: the files, the ids found in them, and the problems so far."""

    def __init__(self, files: Mapping[str, DataFile]) -> None:
        self.problems: list[Problem] = []
        self.known: dict[str, dict[str, str]] = defaultdict(dict)
        self._renamed: dict[str, dict[str, str]] = defaultdict(dict)
        self._unread: dict[str, dict[str, DataFile]] = defaultdict(dict)
        for relative, file in files.items():
            folder, _, filename = relative.rpartition("/")
            self._unread[folder or "."][filename] = file
        self._bundled = {file.name for file in files.values() if file.bundled}
        self._entries: dict[str, dict[str, _Entry]] = defaultdict(dict)

    def take(
        self, folder: str, suffixes: Sequence[str], *, only_bundled: bool = False
    ) -> Iterator[tuple[str, str, bytes]]:
        """The stem, name and content of each such file in `folder`."""
        for filename, file in list(self._unread[folder].items()):
            stem, suffix = splitext(filename)
            if suffix.lower() in suffixes and (file.bundled or not only_bundled):
                del self._unread[folder][filename]
                try:
                    yield stem, file.name, _content(file.origin)
                except OSError as error:
                    message = f"cannot be read: {error.strerror}; check its permissions"
                    self.problems.append(Problem(file.name, 1, "", message))

    def index(self, folder: str, *, grouped: bool) -> None:
        """Learn the ids in `folder`: its files' names or, if `grouped`, their top-level keys."""
        # Bundled files first, so that an id defined twice is reported in the publisher's file.
        files = sorted(self.take(folder, YAML_SUFFIXES), key=lambda f: f[1] not in self._bundled)
        for stem, name, content in files:
            try:
                file = _parse_mapping(content, name)
            except DataError as error:
                self.problems += error.problems
                if not grouped:
                    # Its id stays known, so that the records that name it add no errors.
                    self.known[folder][stem] = stem
                continue
            self.problems += file.problems
            if file.content is None:
                # An empty file replaces a bundled one with nothing.
                continue
            if grouped:
                for key, value in file.content.items():
                    self._add(folder, key, _Entry(file, (key,), value))
            else:
                self._add(folder, stem, _Entry(file, (), file.content))

    def ids_for(self, name: str) -> KnownIds:
        """What the ids in a file mean. In a bundled file, they follow the renamed records."""
        if not (self._renamed and name in self._bundled):
            return self.known
        return self.known | {kind: self.known[kind] | ids for kind, ids in self._renamed.items()}

    def records(self, folder: str, model: type[AnyRecord]) -> dict[str, AnyRecord]:
        """The valid records of an indexed folder, by id."""
        records = {}
        for record_id, entry in sorted(self._entries[folder].items()):
            content = entry.content
            if isinstance(content, dict):
                if "id" in content:
                    self.report(folder, record_id, ("id",), "the id is the name above; remove this")
                content = {**content, "id": record_id}
            try:
                known = self.ids_for(entry.file.name)
                records[record_id] = model.model_validate(content, context=known)
            except ValidationError as error:
                for location, message in explain(error, model):
                    self.report(folder, record_id, location, message)
        return records

    def rows(self, folder: str, model: type[Row]) -> Iterator[tuple[str, int, Row]]:
        """The file name, line and content of each valid row in the sheets of `folder`."""
        for name, sheet in self.sheets(folder, model, SheetLayout()):
            named = {code for text in sheet.captions for code in currencies_in(text)}
            if folder in _IN_DOLLARS and named and DOLLARS not in named:
                message = f"its title says {min(named)}; convert it to US dollars, and say so there"
                self.problems.append(Problem(name, 1, "", message))
            yield from ((name, line, row) for line, row in sheet.rows)

    def sheets(
        self, folder: str, model: type[Row], layout: SheetLayout
    ) -> Iterator[tuple[str, Sheet[Row]]]:
        """The file name and content of each readable sheet of `folder`."""
        for _, name, content in self.take(folder, SUFFIXES):
            try:
                sheet = read_sheet(content, name, model, self.ids_for(name), layout)
            except DataError as error:
                self.problems += error.problems
            else:
                self.problems += sheet.unread_columns + sheet.problems
                yield name, sheet

    def report(self, folder: str, record_id: str, location: Location, message: str) -> None:
        """Note a problem in a record that was indexed."""
        entry = self._entries[folder][record_id]
        full = (*entry.location, *location)
        # A figure written as a bare value has no `value` key for the reader to look for.
        if full[-1:] == ("value",) and full not in entry.file.lines and "missing" not in message:
            full = full[:-1]
        self.problems.append(entry.file.problem(full, message))

    def is_bundled(self, folder: str, record_id: str) -> bool:
        return self._entries[folder][record_id].file.name in self._bundled

    def is_bundled_file(self, name: str) -> bool:
        return name in self._bundled

    def is_broken_gpu(self, name: str) -> bool:
        """Whether a name that matches no GPU may be that of a record with a fault of its own."""
        ids = self.known["gpus"] | self.known["families"]
        contents = (entry.content for entry in self._entries["gpus"].values())
        names = (str(each.get("name")) for each in contents if isinstance(each, dict))
        return any(
            PurePath(problem.file).parent.name in ("gpus", "families", "architectures")
            for problem in self.problems
        ) and letters(name) in map(letters, (*ids, *names))

    def unread(self) -> Iterator[tuple[str, DataFile]]:
        """The files that nothing has taken, each with its path."""
        for folder, files in self._unread.items():
            yield from (
                (str(PurePosixPath(folder, filename)), file) for filename, file in files.items()
            )

    def _add(self, folder: str, record_id: str, entry: _Entry) -> None:
        self.known[folder][record_id] = record_id
        first = self._entries[folder].setdefault(record_id, entry)
        if first is entry:
            return
        if folder in (*_REPLACED, *_RENAMED) and first.file.name in self._bundled:
            self._entries[folder][record_id] = entry
            if folder in _RENAMED:
                self._renamed[folder][record_id] = renamed = f"{record_id}.bundled"
                self._add(folder, renamed, first)
        else:
            message = f"{record_id} is also defined in {first.file.name}; rename one of them"
            self.problems.append(entry.file.problem(entry.location, message))


def _parse_mapping(content: bytes, name: str) -> YamlFile:
    file = parse_yaml(content, name)
    if not isinstance(file.content, dict | None):
        raise DataError([file.problem((), "write keys and values, one to a line")])
    return file


def _content(origin: Path | bytes) -> bytes:
    if isinstance(origin, bytes):
        return origin
    with origin.open("rb") as file:
        return file.read(min(origin.stat().st_size, _MAX_READ_BYTES))
