import io
import sys

import pytest

from gpuvs.cli.terminal import tolerate_narrow_encodings


@pytest.mark.parametrize(
    ("encoding", "shown"), [("ascii", "2x >= Cafe -> ?"), ("cp1252", "2× >= Café -> ?")]
)
def test_a_narrow_terminal_gets_the_nearest_text(monkeypatch, encoding, shown):
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), encoding, write_through=True))
    tolerate_narrow_encodings()
    sys.stdout.write("2× ≥ Café → 日")
    assert sys.stdout.buffer.getvalue().decode(encoding) == shown
