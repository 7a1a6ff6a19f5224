"""What a publisher should know of their own files, though it stops nothing."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.checks.neighbours import Neighbours
from gpuvs.catalogue.loading.reader import DataFile
from gpuvs.files.text import assumed_encoding


def notices(files: Mapping[str, DataFile], catalogue: Catalogue) -> Iterator[str]:
    own = {
        file: file.origin.read_bytes()
        for file in files.values()
        if not file.bundled and isinstance(file.origin, Path)
    }
    replacing = [
        file.name
        for file, content in own.items()
        if file.replaces and file.replaces.read_bytes() != content
    ]
    if replacing:
        listed = ", ".join(replacing)
        yield f"These replace the bundled files of the same name, which are left out: {listed}"
    for file, content in own.items():
        is_text = file.name.lower().endswith((".csv", ".tsv", ".yaml", ".yml", ".md"))
        if is_text and (encoding := assumed_encoding(content)):
            yield f"{file.name} was read as {encoding}. If names look wrong, save it as UTF-8"
    neighbours = Neighbours(catalogue.offers, catalogue.feeds)
    for offer in catalogue.offers:
        current = offer.sheet not in catalogue.feeds and not offer.ended
        if current and (fault := neighbours.fault(offer)):
            yield f"{offer.provider}'s {offer.gpu} in the sheet {offer.sheet}: {fault}"
