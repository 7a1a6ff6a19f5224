"""Something to import: its bytes, within limits, and its JSON if it is JSON."""

import gzip
import io
import json
import re
import zlib
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path, PurePath
from urllib.parse import unquote, urlsplit

from gpuvs.errors import GpuvsError
from gpuvs.files.sheets.grid import MAX_BYTES, MAX_CELLS, MAX_ROWS
from gpuvs.files.sheets.workbook import MAGIC
from gpuvs.files.text import assumed_encoding, decode
from gpuvs.importers.download import Download, download, in_time, public_address

#: The deepest upstream file, a quantised model's configuration, has under ten levels.
MAX_DEPTH = 50

_GZIP = b"\x1f\x8b"
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{\]]|[\[{]\s*$)')
_LATER_JSON = re.compile(r"^[\[{]", re.MULTILINE)
_MARKUP = re.compile(r"\s*<(!|\?xml|html|head|body|title|h1|div|p\b|center)", re.IGNORECASE)
_SPACE = re.compile(r"\s*")


@dataclass(frozen=True)
class Address:
    """A path or an http(s) URL."""

    location: str
    download: Download | None = None
    """Where a service has a client of its own."""

    @property
    def remote(self) -> bool:
        return self.location.lower().startswith(("http://", "https://"))


@dataclass(frozen=True)
class InputDocument:
    name: str
    """How messages name it."""
    content: bytes
    url: str | None = None

    @property
    def path(self) -> PurePath:
        """Without `.gz`."""
        path = unquote(urlsplit(self.url).path) if self.url else self.name
        return PurePath(path.removesuffix(".gz"))

    @property
    def assumed_encoding(self) -> str | None:
        return None if self.content.startswith(MAGIC) else assumed_encoding(self.content)

    @cached_property
    def json(self) -> object:
        """`None` if it is not JSON. Values that follow one another (JSON Lines) make a list."""
        text = decode(self.content)
        if not _JSON.match(text):
            if self.path.suffix.lower() in (".json", ".jsonl") and _LATER_JSON.search(text):
                raise GpuvsError(f"{self.name}:1: text before the JSON; remove those lines")
            return None
        if text.count(",") > MAX_CELLS or text.count("{") > MAX_ROWS:
            message = f"more than {MAX_CELLS:,} values or {MAX_ROWS:,} objects; split the file"
            raise GpuvsError(f"{self.name}: {message}")
        values, position, decoder = [], len(text) - len(text.lstrip()), json.JSONDecoder()
        try:
            while position < len(text):
                value, end = decoder.raw_decode(text, position)
                values.append(value)
                position = space.end() if (space := _SPACE.match(text, end)) else end
            if not _too_deep(values):
                return values[0] if len(values) == 1 else values
        except RecursionError:
            pass
        except ValueError as error:
            line, reason = getattr(error, "lineno", 1), getattr(error, "msg", "a huge number")
            message = f"cut short or broken JSON ({reason}); fetch or save the whole file again"
            raise GpuvsError(f"{self.name}:{line}: {message}") from None
        raise GpuvsError(f"{self.name}: nested deeper than {MAX_DEPTH} levels; check the file")


def fetch(address: Address, timeout_s: float, encoding: str | None = None) -> InputDocument:
    """Read and unpack a file or URL. What is empty, too large or a web page is refused."""
    if address.remote:
        url = name = public_address(address.location)
        get = address.download or partial(download, address.location)
        content = in_time(get, name, timeout_s, MAX_BYTES)
    else:
        url, name = None, address.location
        content = _read(name)
    # Once for the transfer, and once for a file that is stored compressed.
    for _ in range(2):
        if len(content) <= MAX_BYTES and content.startswith(_GZIP):
            content = _unpack(content, name)
    if len(content) > MAX_BYTES:
        raise GpuvsError(f"{name}: more than {MAX_BYTES:,} bytes, unpacked; split the file")
    if encoding and not content.startswith(MAGIC):
        content = _as_utf8(content, encoding, name)
    if not content.strip():
        raise GpuvsError(f"{name}: empty; fetch or save it again")
    if _MARKUP.match(decode(content[:1000])):
        raise GpuvsError(f"{name}: an HTML page, not data; give the address of the raw file")
    return InputDocument(name, content, url)


def _read(name: str) -> bytes:
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise GpuvsError(f"{name}: {error.strerror}; give a file or an http(s) address") from None


def _as_utf8(content: bytes, encoding: str, name: str) -> bytes:
    try:
        return content.decode(encoding).encode()
    except LookupError:
        raise GpuvsError(f"--encoding: {encoding!r} is unknown; give one such as cp1251") from None
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        message = f"not {encoding}; give another --encoding, or type this line again"
        raise GpuvsError(f"{name}:{line}: {message}") from None


def _unpack(content: bytes, name: str) -> bytes:
    try:
        with gzip.open(io.BytesIO(content)) as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise GpuvsError(f"{name}: cut short or broken gzip; fetch it again") from None


def _too_deep(level: list[object]) -> bool:
    for _ in range(MAX_DEPTH):
        level = [
            child
            for value in level
            if isinstance(value, dict | list)
            for child in (value.values() if isinstance(value, dict) else value)
        ]
    return any(isinstance(value, dict | list) for value in level)
