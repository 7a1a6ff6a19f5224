"""Where a job lies on a set-up, and how it fits there."""

from typing import NamedTuple

from gpuvs.analysis.sizing.engines import Engine, LanguageEngine
from gpuvs.analysis.sizing.memory import Fit, Memory
from gpuvs.analysis.sizing.setup import Layout, Setup


class Placement(NamedTuple):
    """The fields of an `Assessment` that memory decides."""

    engine: Engine | None
    layout: Layout
    memory: Memory | None
    fit: Fit
    running_users: int | None = None


def place(engine: Engine | None, setup: Setup) -> Placement:
    """Work that names no model has no engine, and fits."""
    if engine is None:
        return Placement(None, Layout(), None, "fits")
    layout, memory = engine.place(setup)
    return Placement(engine, layout, memory, memory.fit)


def queued(placed: Placement, setup: Setup) -> Placement:
    """A load with stated lengths runs on a cache that is too small, if the engine starts."""
    engine = placed.engine
    if placed.fit != "too-big" or not isinstance(engine, LanguageEngine):
        return placed
    running = min(engine.running_users(gpu, placed.layout) for gpu in setup.kinds)
    if not running:
        return placed
    held = engine.with_users(engine.most_users(setup))
    return Placement(engine, placed.layout, held.place(setup)[1], "tight", running)
