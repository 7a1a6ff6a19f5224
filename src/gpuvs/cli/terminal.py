"""Prints the site's Markdown in a terminal."""

from rich.console import Console
from rich.markdown import Markdown


def print_markdown(text: str) -> None:
    Console().print(Markdown(text, hyperlinks=False))
