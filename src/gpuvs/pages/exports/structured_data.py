"""schema.org descriptions for search engines."""

from collections.abc import Iterable

from gpuvs.catalogue.records.source import Source
from gpuvs.pages.jinja.escaping import plain

_CONTEXT = {"@context": "https://schema.org"}


def faq_schema(entries: Iterable[tuple[str, str]]) -> dict[str, object]:
    questions = [
        {
            "@type": "Question",
            "name": plain(question),
            "acceptedAnswer": {"@type": "Answer", "text": plain(answer)},
        }
        for question, answer in entries
    ]
    return {**_CONTEXT, "@type": "FAQPage", "mainEntity": questions}


def dataset_schema(
    name: str, description: str, version: int, files: Iterable[str], sources: Iterable[Source]
) -> dict[str, object]:
    """`files` are addresses relative to the page."""
    downloads = [
        {
            "@type": "DataDownload",
            "encodingFormat": "application/json" if file.endswith(".json") else "text/csv",
            "contentUrl": plain(file),
        }
        for file in files
    ]
    return {
        **_CONTEXT,
        "@type": "Dataset",
        "name": plain(name),
        "description": plain(description),
        "version": version,
        "isBasedOn": [source.url for source in sources if source.credit and source.url],
        "distribution": downloads,
    }
