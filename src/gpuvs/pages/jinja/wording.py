"""A table of phrases, applied to the templates' own prose and so never to data."""

import re
from collections.abc import Collection, Iterator, Mapping

from jinja2.ext import Extension
from jinja2.lexer import TOKEN_DATA, TOKEN_STRING, Token, TokenStream


class Wording:
    """theme/js/wording.js does the same for the scripts."""

    def __init__(self, phrases: Mapping[str, str]) -> None:
        self.phrases = {old.lower(): new for old, new in phrases.items()}
        choices = "|".join(map(re.escape, sorted(self.phrases, key=len, reverse=True)))
        # Not within a name, an address or an attribute's value.
        self._pattern = re.compile(rf'(?<![\w"/#=-])(?:{choices})(?![\w/=-])', re.IGNORECASE)

    def __call__(self, text: str) -> str:
        return self._pattern.sub(self._replacement, text) if self.phrases else text

    def _replacement(self, found: re.Match[str]) -> str:
        new = self.phrases[found[0].lower()]
        return new[:1].upper() + new[1:] if found[0][:2].istitle() else new


def rewording(wording: Wording, exempt: Collection[str]) -> type[Extension]:
    """A Jinja extension for all templates but those named, whose words are the publisher's."""

    class Rewording(Extension):
        def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
            wanted = stream.name not in exempt
            for token in stream:
                # A string of one word in lower case is a key, such as a row's mode.
                is_prose = token.type == TOKEN_DATA or (
                    token.type == TOKEN_STRING and (" " in token.value or token.value.istitle())
                )
                yield token._replace(value=wording(token.value)) if wanted and is_prose else token

    return Rewording
