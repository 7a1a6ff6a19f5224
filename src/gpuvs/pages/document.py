"""A generated file."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Document:
    path: str
    """Relative to the folder that the site's pages go into."""
    text: str
    written: bool = False
    """It holds someone's own Markdown (a guide, a note or an overridden template)."""
    searchable: bool = True
    edit: str | None = None
    """The project's file that "edit this page" should open, such as `data/gpus/a40.yaml`."""
