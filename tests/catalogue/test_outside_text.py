import io
import sys

import pytest

from gpuvs.catalogue.loading.loader import data_files
from gpuvs.catalogue.loading.notices import notices
from gpuvs.cli.terminal import tolerate_narrow_encodings
from gpuvs.files.csv_file import inert, unguarded
from gpuvs.files.plain import without_secrets


@pytest.mark.parametrize(
    ("link", "public"),
    [
        ("https://u:p@ss@h.example/a?token=X", "https://h.example/a"),
        ("https://h.example/?a=1&api_key=X&b=2#top", "https://h.example/?a=1&b=2#top"),
        ("https://h.example/f?X-Amz-Signature=X&sig=X&v=2", "https://h.example/f?v=2"),
        ("https://h.example/#access_token=X", "https://h.example/"),
        ("https://h.example/@me?keyword=gpu&q=a@b", "https://h.example/@me?keyword=gpu&q=a@b"),
    ],
)
def test_a_link_loses_its_secrets_and_nothing_else(link, public):
    assert without_secrets(link) == public


@pytest.mark.parametrize("text", ["-ZZ9", "a;=1+1", "'tis", "@x; +y"])
def test_text_comes_back_from_a_sheet_as_it_went_in(text):
    assert unguarded(inert(text)) == text


@pytest.mark.parametrize(
    ("encoding", "shown"), [("ascii", "2x >= Cafe -> ?"), ("cp1252", "2× >= Café -> ?")]
)
def test_a_narrow_terminal_gets_the_nearest_text(monkeypatch, encoding, shown):
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), encoding, write_through=True))
    tolerate_narrow_encodings()
    sys.stdout.write("2× ≥ Café → 日")
    assert sys.stdout.buffer.getvalue().decode(encoding) == shown


def test_files_that_replace_bundled_ones_or_are_not_utf8_are_named(bundled, write, tmp_path):
    write("data/benchmarks/openmm.csv", "series,gpu,value\n")
    write("data/format.yaml", data_files(tmp_path)["format.yaml"].origin.read_bytes())
    write("data/notes/a40.md", "Café".encode("cp1252"))
    replaced, encoded = notices(data_files(tmp_path), bundled)
    assert replaced.endswith(": data/benchmarks/openmm.csv")
    assert encoded.startswith("data/notes/a40.md was read as windows-1252")
