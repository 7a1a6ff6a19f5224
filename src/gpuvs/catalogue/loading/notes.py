"""Loads editorial notes: Markdown that a publisher adds to a GPU's or a pair's page."""

from gpuvs.catalogue.loading.reader import Reader
from gpuvs.errors import Problem, suggest
from gpuvs.files.text import decode

MAX_BYTES = 200_000


def load_notes(reader: Reader) -> dict[str, str]:
    """Notes by GPU id or pair id. A pair's file may name its GPUs in either order."""
    notes: dict[str, str] = {}
    gpus = reader.known["gpus"]
    for stem, name, content in reader.take("notes", (".md",)):
        ids = sorted(set(stem.lower().split("-vs-", 1)))
        key = "-vs-".join(ids)
        if key == "readme":
            continue
        if unknown := [gpu for gpu in ids if gpu not in gpus]:
            remedy = suggest(unknown[0], gpus, "name the file <gpu>.md or <gpu>-vs-<gpu>.md")
            reader.problems.append(Problem(name, 1, "", f"unknown GPU {unknown[0]!r}; {remedy}"))
        elif key in notes:
            reader.problems.append(Problem(name, 1, "", f"a second note for {key}; merge the two"))
        elif len(content) > MAX_BYTES:
            reader.problems.append(Problem(name, 1, "", f"over {MAX_BYTES:,} bytes; shorten it"))
        else:
            notes[key] = "\n".join(decode(content).splitlines()).strip()
    return notes
