"""Bytes to text, for files as editors and spreadsheets save them."""

import logging

from bs4 import UnicodeDammit

# It takes an empty file for one that it could not decode, and says so.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def decode(content: bytes) -> str:
    return _read(content).unicode_markup or ""


def assumed_encoding(content: bytes) -> str | None:
    """The encoding that `decode` takes a file to be in, where that is a guess."""
    encoding = _read(content).original_encoding or "utf-8"
    return None if encoding.startswith("utf") else encoding


def _read(content: bytes) -> UnicodeDammit:
    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])
