import pytest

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
