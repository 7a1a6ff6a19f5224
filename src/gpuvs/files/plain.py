"""Outside text as gpuvs keeps it: printable, on one line, and without secrets."""

import re
import unicodedata
from functools import lru_cache

#: A terminal's control sequences (ECMA-48), such as colours and hyperlinks.
_ESCAPES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
#: Unprintable, but part of the spelling in Persian, Indic scripts and emoji.
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
_LINK = re.compile(r"https?://\S+", re.IGNORECASE)
_USER = re.compile(r"(?<=://)[^/?#]*@")
_PARAMETER = re.compile(r"([?&;#])([^?&;#=]*)=[^&;#]*")
_SECRET_NAME = re.compile(
    r"token|secret|passw|credential|signature|session|^x-(amz|goog)-"
    r"|(key|key_?id|auth|authorization|jwt|pwd)$|^(sig|sid|pass|pw|code|ticket)$",
    re.IGNORECASE,
)


def printable(character: str) -> bool:
    return character.isprintable() or character in _JOINERS


def one_line(text: str) -> str:
    """The words alone. Applying it again changes nothing."""
    if not text.isprintable():
        text = "".join(each if printable(each) else " " for each in _ESCAPES.sub("", text))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def without_secrets(text: str) -> str:
    """With each link's user, password and keys taken out."""
    return _LINK.sub(lambda link: _public(link[0]), text) if "://" in text else text


@lru_cache(maxsize=1024)
def _public(link: str) -> str:
    link = _USER.sub("", link)
    kept = _PARAMETER.sub(_unless_secret, link)
    return link if kept == link else re.sub(r"(?<=[?#])[&;]+|\?(?=#|$)|#$", "", kept)


def _unless_secret(parameter: re.Match[str]) -> str:
    mark, name = parameter.groups()
    return mark.strip("&;") if _SECRET_NAME.search(name) else parameter[0]
