"""Text for a terminal, whatever characters it can show."""

import codecs
import io
import sys
import unicodedata

_NEAREST = "gpuvs-nearest"
_LOOKALIKES = {
    **dict.fromkeys("\N{HYPHEN}\N{NON-BREAKING HYPHEN}–—−─━", "-"),
    **dict.fromkeys("·•", "*"),
    **dict.fromkeys("\N{LEFT SINGLE QUOTATION MARK}’", "'"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("│┃▌", "|"),
    **{"×": "x", "÷": "/", "≈": "~", "±": "+/-", "≤": "<=", "≥": ">=", "®": "(R)"},
    **{"→": "->", "←": "<-", "↑": "^", "↓": "v"},
}


def print_markdown(text: str) -> None:
    from rich.console import Console
    from rich.markdown import Markdown

    Console().print(Markdown(text, hyperlinks=False))


def tolerate_narrow_encodings() -> None:
    """A character that the output's encoding lacks is written as the nearest in ASCII."""
    codecs.register_error(_NEAREST, _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_NEAREST)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    character = error.object[error.start]
    bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _LOOKALIKES.get(character) or bare or "?", error.start + 1
