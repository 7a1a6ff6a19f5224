"""Turns records into the text of data files. Outside text stays text, and names stay names."""

import csv
import hashlib
import io
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from urllib.parse import quote, urlsplit

import yaml

# A spreadsheet set to semicolons starts a new cell after one, whatever the quoting.
_FORMULA = re.compile(r'(^|;)(?=[" ]*[=+@]|"*-)')
_MAX_SLUG_LENGTH = 70
_MAX_URL_LENGTH = 2000


def inert(text: str) -> str:
    """One line of printable text that no spreadsheet runs. Applying it again changes nothing."""
    composed = unicodedata.normalize("NFC", text)
    printable = "".join(character if character.isprintable() else " " for character in composed)
    return _FORMULA.sub(r"\1'", " ".join(printable.split()))


def web_link(text: object) -> str | None:
    """An http(s) address with all that means something in markup escaped, or else nothing."""
    if not isinstance(text, str):
        return None
    link = quote(text.strip(), safe="/:?#@!$&+,=%~", errors="replace")
    try:
        parts = urlsplit(link)
    except ValueError:
        return None
    usable = parts.scheme in ("http", "https") and parts.netloc and len(link) <= _MAX_URL_LENGTH
    return link if usable else None


def slug(text: str) -> str:
    """An id, and so a safe file name, for any text."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    words = [word for word in re.findall(r"[a-z0-9]+(?:[._][a-z0-9]+)*", plain) if word != "vs"]
    name = "-".join(words)
    if name in ("", "index") or len(name) > _MAX_SLUG_LENGTH:
        # The digest keeps apart two texts that lose what tells them apart.
        digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:6]
        return f"{name[: _MAX_SLUG_LENGTH - 7].rstrip('._-')}-{digest}".lstrip("-")
    return name


def csv_file(
    rows: Sequence[Mapping[str, object]], columns: Sequence[str], optional: Collection[str] = ()
) -> bytes:
    """A sheet with these columns, less the optional ones that no row fills."""
    kept = [name for name in columns if name not in optional or any(row[name] for row in rows)]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(kept)
    writer.writerows([_cell(row[name]) for name in kept] for row in rows)
    return text.getvalue().encode()


def _cell(value: object) -> str:
    if value is None or isinstance(value, bool):
        return "true" if value else ""
    if isinstance(value, float):
        return f"{value:.12g}"
    return inert(str(value))


def yaml_file(content: Mapping[str, object]) -> bytes:
    """A record in the order given."""
    return yaml.dump(
        content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=90
    ).encode()


class _Dumper(yaml.SafeDumper):
    """Writes repeated values out, because the catalogue refuses YAML aliases."""

    def ignore_aliases(self, data: object) -> bool:
        return True
