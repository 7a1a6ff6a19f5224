"""The Jinja environment: the bundled templates, with a publisher's own laid over them."""

import re
import traceback
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path

from jinja2 import FunctionLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from markupsafe import Markup

from gpuvs import bundle
from gpuvs.errors import DataError, Problem, suggest
from gpuvs.files.text import decode
from gpuvs.pages.jinja import escaping, formatting
from gpuvs.pages.jinja.tuning import COMPILED, TunedEnvironment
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
        formatting.usd,
        formatting.whole_usd,
        formatting.word,
        link,
    )
}
_TEMPLATE_NAME = re.compile(r"""["']([\w./-]+\.jinja)["']""")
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
    def __init__(self, root: Path, shared: Mapping[str, object]) -> None:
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
        self._environment = TunedEnvironment(
            loader=FunctionLoader(self._source),
            autoescape=True,
            finalize=escaping.finalize,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=COMPILED,
            extensions=["jinja2.ext.do"],
        )
        self._environment.filters.update(_FILTERS)
        self._environment.filters["each"] = _each
        self._environment.globals.update(
            shared, root=ROOT, advisor_link=advisor_link, once=cache(_once), lookup=cache(_Table)
        )
        self._overridden: dict[str, bool] = {}
        self._check_own(bundled)

    def render(self, name: str, to_root: str, /, **context: object) -> str:
        """`to_root` leads from the page's folder to the site's top folder."""
        try:
            text = self._environment.get_template(name).render(context)
        except (TemplateError, TypeError, ValueError, ArithmeticError, AttributeError) as error:
            if problem := self._own_fault(error):
                raise DataError([problem]) from None
            raise
        return _BLANK_LINES.sub("\n\n", text.replace(ROOT, to_root)).strip() + "\n"

    def is_overridden(self, name: str) -> bool:
        """Whether a publisher's file takes part in this template."""
        if name not in self._overridden:
            self._overridden[name] = name in self._own
            if name in self.files and name not in self._own:
                used = _TEMPLATE_NAME.findall(self.text(name))
                self._overridden[name] = any(map(self.is_overridden, used))
        return self._overridden[name]

    def text(self, name: str) -> str:
        return _read(self.files[name])

    def _source(self, name: str) -> tuple[str, str, None] | None:
        return (self.text(name), f"templates/{name}", None) if name in self.files else None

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
                    message = f"{error.message}; correct the template"
                    problems.append(Problem(f"templates/{name}", error.lineno, "", message))
        if problems:
            raise DataError(problems)

    def _own_fault(self, error: Exception) -> Problem | None:
        """Jinja's tracebacks name template files and lines."""
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if frame.filename.removeprefix("templates/") in self._own:
                message = f"{error}; correct the template, or remove it to use the bundled one"
                return Problem(frame.filename, frame.lineno or 1, "", message)
        return None
