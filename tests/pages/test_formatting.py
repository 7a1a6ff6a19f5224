import html
import json

import markdown
import pyromark
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from gpuvs.pages.jinja import escaping, formatting


@pytest.mark.parametrize(
    ("function", "value", "text"),
    [
        (formatting.usd, (1.79 + 1.80) / 2, "$1.80"),
        (formatting.usd, 2.675, "$2.68"),
        (formatting.usd, 0.0345, "$0.035"),
        (formatting.usd, 99.996, "$100"),
        (formatting.usd, 1310.5, "$1,311"),
        (formatting.number, 127.74, "128"),
        (formatting.number, 11062.4, "11,062"),
        (formatting.roughly, 5349, "5,300"),
        (formatting.exactly, 362.05, "362.05"),
        (formatting.times, 312 / 149.7, "2.1×"),
        (formatting.times, 1.144, "1.14×"),
        (formatting.times, 24.06, "24×"),
        (formatting.day, "2026-08-02", "2 August 2026"),
        (formatting.day, "2026-08", "August 2026"),
        (formatting.day, "2023", "2023"),
        (formatting.listing, ["a", "b", "c"], "a, b and c"),
    ],
)
def test_figures_are_printed_with_halves_rounded_up(function, value, text):
    assert function(value) == text


AWKWARD = st.text("ab1 .)-+=:!*_`[](){}<>&|#~^\\\"'$%/\n", min_size=1).filter(str.strip)


@given(AWKWARD)
def test_escaped_text_stays_text_in_both_renderers(text):
    escaped = str(escaping.escape(text))
    for rendered in (markdown.markdown(escaped, extensions=["extra"]), pyromark.html(escaped)):
        inner = rendered.strip().removeprefix("<p>").removesuffix("</p>")
        assert "<" not in inner
        assert html.unescape(inner) == " ".join(text.split())


@given(AWKWARD)
def test_front_matter_and_script_json_hold_no_markup(text):
    title = yaml.safe_load(str(escaping.front_matter(text)))
    assert not set(title) & set('<>"')
    in_script = str(escaping.script_json([{"text": text}]))
    assert "<" not in in_script
    assert json.loads(in_script) == [{"text": text}]


def test_a_link_cannot_leave_its_brackets():
    assert escaping.url('https://x.org/a)"<b>?c=1&d') == "https://x.org/a%29%22%3Cb%3E?c=1&amp;d"


@pytest.mark.parametrize("value", [None, 1.5, [1]])
def test_a_value_that_was_not_formatted_is_never_printed(value):
    with pytest.raises(TypeError):
        escaping.finalize(value)
