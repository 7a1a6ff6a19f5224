"""The Jinja environment: the bundled templates, with a publisher's own laid over them."""

import re
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from jinja2 import FunctionLoader, StrictUndefined, TemplateSyntaxError
from markupsafe import Markup

from gpuvs import bundle
from gpuvs.errors import DataError, Problem, suggest
from gpuvs.files.text import decode
from gpuvs.files.yaml_file import parse_yaml
from gpuvs.pages.jinja import escaping, formatting, script_imports
from gpuvs.pages.jinja.compiler import COMPILED, PlainEnvironment
from gpuvs.pages.jinja.money import Money
from gpuvs.pages.jinja.wording import Wording, rewording
from gpuvs.pages.links import ROOT, advisor_link, link

_FILTERS = {
    function.__name__: function
    for function in (
        escaping.front_matter,
        escaping.line,
        escaping.script_json,
        escaping.url,
        formatting.day,
        formatting.exactly,
        formatting.listing,
        formatting.mid_sentence,
        formatting.number,
        formatting.percent,
        formatting.plural,
        formatting.rough_percent,
        formatting.roughly,
        formatting.rule,
        formatting.sentence_case,
        formatting.times,
        formatting.word,
        link,
    )
}
_TEMPLATE_NAME = re.compile(r"""["']([\w./-]+\.jinja)["']""")
_REMEDY = (
    "correct it, or remove it to use the bundled one. If it was copied from an earlier gpuvs, "
    "copy it again and reapply your wording"
)
_BOOKING = "booking.yaml"
_DOLLARS = "US dollars"
_HEADING = re.compile(r'^## (.*)|page\.section\("([^"]*)"', re.MULTILINE)
_BLANK_LINES = re.compile(r"\n\n\n+")


def _read(path: Path) -> str:
    return decode(path.read_bytes()).replace("\r\n", "\n")


def _each(items: Iterable[object], macro: Callable[[object], str]) -> list[str]:
    """`map`, for a macro."""
    return [macro(item) for item in items]


def _once(macro: Callable[..., str], *arguments: object) -> Markup:
    """A macro's text on one line. Cached, for what is the same on thousands of pages."""
    return escaping.line(macro(*arguments))


class _Table(dict[object, Markup]):
    """`once` for each last argument, looked up without the cost of a call."""

    def __init__(self, macro: Callable[..., str], *arguments: object) -> None:
        self._macro, self._arguments = macro, arguments

    def __missing__(self, last: object) -> Markup:
        self[last] = _once(self._macro, *self._arguments, last)
        return self[last]


class Templates:
    def __init__(
        self, root: Path, shared: Mapping[str, object], money: Money, booking: bool
    ) -> None:
        folders = bundle.layers(root, "templates")
        self.files = bundle.overlay(folders)
        bundled = bundle.overlay(folders[:1])
        # An unchanged copy overrides nothing, as in a checkout that an installed gpuvs builds.
        self._own = {
            name
            for name, path in self.files.items()
            if name not in bundled
            or (path != bundled[name] and _read(path) != _read(bundled[name]))
        }
        self.wording = Wording(
            ({} if money.name == _DOLLARS else {_DOLLARS: escaping.escape(money.name)})
            | (self._phrases(_BOOKING) if booking else {})
        )
        self._environment = PlainEnvironment(
            loader=FunctionLoader(self._source),
            autoescape=True,
            finalize=escaping.finalize,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            cache_size=-1,
            # The cache knows a template by its source alone.
            bytecode_cache=None if self.wording.phrases else COMPILED,
            extensions=["jinja2.ext.do"],
        )
        self._environment.own = self._own
        if self.wording.phrases:
            self._environment.add_extension(rewording(self.wording, self._own))
        self._environment.filters.update(_FILTERS, usd=money.exact, whole_usd=money.whole)
        self._environment.filters["each"] = _each
        self._environment.globals.update(
            shared, root=ROOT, advisor_link=advisor_link, once=cache(_once), lookup=cache(_Table)
        )
        self._parts = cache(self._own_parts)
        self._check_own(bundled)

    def render(self, name: str, to_root: str, /, **context: object) -> str:
        """`to_root` leads from the page's folder to the site's top folder."""
        try:
            text = self._environment.get_template(name).render(context)
        except Exception as error:
            if problems := self._own_faults(name, error):
                raise DataError(problems) from None
            raise
        return _BLANK_LINES.sub("\n\n", text.replace(ROOT, to_root)).strip() + "\n"

    def is_overridden(self, name: str) -> bool:
        """Whether a publisher's file takes part in this template."""
        return bool(self._parts(name))

    def text(self, name: str) -> str:
        return _read(self.files[name])

    def headings(self) -> Iterator[str]:
        """Those of the sections that pages may have, in our words and in the site's."""
        for name in (name for name in self.files if name.endswith(".jinja")):
            for heading in map("".join, _HEADING.findall(self.text(name))):
                yield from (heading, self.wording(heading))

    def _phrases(self, name: str) -> dict[str, str]:
        table = parse_yaml(self.files[name].read_bytes(), f"templates/{name}").content
        if isinstance(table, dict) and all(isinstance(new, str) for new in table.values()):
            return table
        message = "write one phrase on each line, as `to rent: to book`"
        raise DataError([Problem(f"templates/{name}", 1, "", message)])

    def _source(self, name: str) -> tuple[str, str, None] | None:
        return (self.text(name), f"templates/{name}", None) if name in self.files else None

    def _own_parts(self, name: str) -> set[str]:
        """The publisher's files that a template is, or reaches through bundled ones."""
        seen, waiting = set(), [name]
        while waiting:
            if (each := waiting.pop()) not in seen and each in self.files:
                seen.add(each)
                waiting += [] if each in self._own else _TEMPLATE_NAME.findall(self.text(each))
        return seen & self._own

    def _check_own(self, bundled: Mapping[str, Path]) -> None:
        """A misspelt override would silently change nothing."""
        own = sorted(name for name in self._own if not name.startswith(("theme/", "starter/")))
        used = {found for name in own for found in _TEMPLATE_NAME.findall(self.text(name))}
        problems = []
        for name in own:
            if name not in bundled and name not in used and not name.upper().startswith("README"):
                remedy = suggest(name, bundled, "give it the path of the template to replace")
                problems.append(Problem(f"templates/{name}", 1, "", f"replaces nothing; {remedy}"))
            elif name.endswith(".jinja"):
                try:
                    self._environment.get_template(name)
                except TemplateSyntaxError as error:
                    message = f"{error.message}; {_REMEDY}"
                    problems.append(Problem(f"templates/{name}", error.lineno, "", message))
        if problems := [*problems, *self._lost_imports()]:
            raise DataError(problems)

    def _lost_imports(self) -> Iterator[Problem]:
        if any(name.endswith(".js") for name in self._own):
            scripts = {name: self.text(name) for name in self.files if name.endswith(".js")}
            for name, line, fault in script_imports.broken(scripts, self._own):
                yield Problem(f"templates/{name}", line, "", f"{fault}; {_REMEDY}")

    def _own_faults(self, name: str, error: Exception) -> list[Problem]:
        """Jinja's tracebacks name template files and lines."""
        frames = [
            (frame.filename.removeprefix("templates/"), frame.lineno or 1)
            for frame in reversed(traceback.extract_tb(error.__traceback__))
        ]
        message = f"{str(error).rstrip('.')}; {_REMEDY}"
        for file, line in frames:
            if file in self._own:
                return [Problem(f"templates/{file}", line, "", message)]
        # A bundled template asked a publisher's macros for something that they lack.
        failed = next((file for file, _ in frames if file in self.files), name)
        suspects = self._parts(failed) or self._parts(name)
        named = {file for file in suspects if file in message}
        return [Problem(f"templates/{file}", 1, "", message) for file in named or suspects]
