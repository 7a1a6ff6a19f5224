"""Hundreds of tests load the bundled files and fit their speeds. Each is done once for a run.

Only pure functions are wrapped, and they are keyed on all of their input. The tests that start a
process of their own run without this.
"""

from functools import lru_cache

from gpuvs.analysis.speed import fit
from gpuvs.analysis.speed.hardware import generation
from gpuvs.catalogue.loading import loader, reader
from gpuvs.files.sheets import SheetLayout

KEPT = 1000


def remembered(function, key):
    """A call whose key is `None` is not remembered."""
    slot = lru_cache(KEPT)(lambda _: [])

    def wrapper(*arguments):
        held = [] if (found := key(*arguments)) is None else slot(found)
        if not held:
            held.append(function(*arguments))
        return held[0]

    return wrapper


def catalogue_key(files):
    return tuple(files.items()) if all(file.bundled for file in files.values()) else None


def sheet_key(content, name, model, known, layout):
    ids = frozenset((kind, frozenset(each)) for kind, each in known.items() if each)
    return (content, name, model, ids) if layout == SheetLayout() else None


def pool_key(formula, cards, seen):
    gpus = tuple((gpu.id, gpu.vendor, gpu.architecture, generation(gpu)) for gpu in cards.gpus)
    return formula, gpus, cards.logs.tobytes(), cards.guessed.tobytes(), tuple(seen)


def install(patch):
    patch.setattr(loader, "_read", remembered(loader._read, catalogue_key))
    patch.setattr(reader, "parse_yaml", lru_cache(KEPT)(reader.parse_yaml))
    patch.setattr(reader, "read_sheet", remembered(reader.read_sheet, sheet_key))
    patch.setattr(fit, "pool", remembered(fit.pool, pool_key))
