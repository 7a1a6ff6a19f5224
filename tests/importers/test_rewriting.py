import pytest

from gpuvs.importers.rewriting import with_items

OTHER = "\n# The next one.\nb: {x: 1}\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a:\n  x: é  # why\n", "a:\n  x: é  # why\n  decides: [new]\n"),
        (
            "a:\r\n    x: >-\r\n      long\r\n",
            "a:\r\n    x: >-\r\n      long\r\n    decides: [new]\r\n",
        ),
        ("a: {x: 1}\n", "a: {decides: [new], x: 1}\n"),
        ("a:\n  decides: [old]  # why\n", "a:\n  decides: [old, new]  # why\n"),
        ("a:\n  decides: []\n", "a:\n  decides: [new]\n"),
        (
            "a:\n  decides:\n  - old # why\n  x: 1\n",
            "a:\n  decides:\n  - old # why\n  - new\n  x: 1\n",
        ),
    ],
)
def test_a_list_grows_and_every_other_character_stays(before, after):
    assert (
        with_items(f"# Ours.\n{before}{OTHER}", "a", "decides", ["new"])
        == f"# Ours.\n{after}{OTHER}"
    )


def test_deciding_keeps_the_comments_of_a_series(imp, write, data):
    sheet = write("in.csv", "test,gpu,value,unit,software\nSolver,a40,1,s,v1\n")
    imp("benchmarks", sheet)
    edited = b"# Ours.\n" + data()["benchmarks/own-sheets.yaml"]
    write("data/benchmarks/own-sheets.yaml", edited)
    assert imp("benchmarks", sheet, "--decides", "chat").ok
    assert data()["benchmarks/own-sheets.yaml"] == edited + b"  decides: [chat]\n"
