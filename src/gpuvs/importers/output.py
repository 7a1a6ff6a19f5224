"""Turns records into the text of data files. Outside text stays text, and names stay names."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping
from urllib.parse import quote, urlsplit

import yaml

from gpuvs.files.plain import without_secrets

_MAX_SLUG_LENGTH = 70
_MAX_URL_LENGTH = 2000


def web_link(text: object) -> str | None:
    """An http(s) address with all that means something in markup escaped, or else nothing."""
    if not isinstance(text, str):
        return None
    link = quote(without_secrets(text.strip()), safe="/:?#@!$&+,=%~", errors="replace")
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


def dump_yaml(content: Mapping[str, object]) -> bytes:
    """A record in the order given."""
    return yaml.dump(
        content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=90
    ).encode()


class _Dumper(yaml.SafeDumper):
    """Writes repeated values out, because the catalogue refuses YAML aliases."""

    def ignore_aliases(self, data: object) -> bool:
        return True
