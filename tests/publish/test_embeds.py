import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpuvs.errors import DataError, GpuvsError
from gpuvs.publish import embeds

MARKER = "<!-- gpuvs: matrix a vs b -->"


def embed(section, names, root):
    if "nothing" in names:
        raise GpuvsError("unknown GPU")
    return f"{section}|{'|'.join(names)}|{root}"


def expand(text):
    return embeds.expand(text, embed, "../hw/", "docs/page.md")


@pytest.mark.parametrize(
    "marker",
    [
        "<!-- gpuvs: faq A 1 vs b-2 -->",
        "<!-- GPUvs faq A 1 vs b-2 -->",
        "  <!--gpuvs:FAQ  A 1 VS. b-2-->\r",
    ],
)
def test_a_marker_becomes_a_block_of_its_own(marker):
    assert expand(f"Before\n{marker}\nAfter") == "Before\n\nfaq|A 1|b-2|../hw/\n\nAfter"


@pytest.mark.parametrize(
    "code", ["```html\n{}\n```", "~~~\n{}\n~~~", "````\n```\n{}\n```\n````", "`{}`", "    {}"]
)
def test_a_marker_in_code_is_left_alone(code):
    shown = code.format(MARKER)
    assert expand(f"{shown}\n{MARKER}") == f"{shown}\n\nmatrix|a|b|../hw/\n"


def test_a_comment_about_gpuvs_is_no_marker():
    assert expand("<!-- gpuvs writes the next table -->") == "<!-- gpuvs writes the next table -->"


def test_every_faulty_marker_is_reported_with_its_line():
    with pytest.raises(DataError) as raised:
        expand("<!-- gpuvs: matrix -->\n\n<!-- gpuvs: specs nothing -->\n<!-- gpuvs: faq a vs b")
    assert [problem.line for problem in raised.value.problems] == [1, 3, 4]
    assert "docs/page.md:3: embed: unknown GPU" in str(raised.value)


@pytest.mark.parametrize(
    ("prefix", "page", "way"),
    [("", "a.md", ""), ("", "x/a.md", "../"), ("hw/", "a.md", "hw/"), ("hw/", "x/a.md", "../hw/")],
)
def test_the_way_to_the_gpuvs_folder(prefix, page, way):
    assert embeds.way_to(prefix, page) == way


@given(st.lists(st.sampled_from([*"\n `~,a", "<!-- gpuvs:", "-->", " vs ", "```"])).map("".join))
def test_any_text_is_expanded_or_refused_at_one_of_its_lines(text):
    lines = text.split("\n")
    try:
        expanded = expand(text).split("\n")
    except DataError as error:
        blamed = [lines[problem.line - 1] for problem in error.problems]
    else:
        blamed = [line for line in lines if line not in expanded]
    assert all("gpuvs:" in line for line in blamed)
