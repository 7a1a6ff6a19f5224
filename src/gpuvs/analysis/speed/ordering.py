"""Keeps estimates in the order that the specifications dictate."""

from collections.abc import Iterable

import numpy as np

from gpuvs.analysis.speed.hardware import Floats, Mask


def in_order(levels: Floats, no_worse: Mask, fixed: Mask, tiers: Iterable[Mask]) -> Floats:
    """Move `levels` so that a card no worse in any input is no lower.

    Cards in `fixed` stay put. Each tier, the best evidenced first, then gives way to all before
    it, and two cards of one tier meet half-way. Where two fixed cards are themselves out of
    order, a card between them can only be placed between them.
    """
    levels, settled = levels.copy(), fixed.copy()
    for tier in tiers:
        floor, ceiling = _bounds(levels, no_worse, settled)
        below, above = _bounds(levels, no_worse, tier)
        agreed = (below[tier] + above[tier]) / 2
        levels[tier] = np.sort((floor[tier], agreed, ceiling[tier]), axis=0)[1]
        settled |= tier
    return levels


def _bounds(levels: Floats, no_worse: Mask, among: Mask) -> tuple[Floats, Floats]:
    """For each card, the highest of those it must match and the lowest that must match it."""
    theirs = levels[among]
    floor = np.where(no_worse[:, among], theirs, -np.inf).max(axis=1, initial=-np.inf)
    ceiling = np.where(no_worse.T[:, among], theirs, np.inf).min(axis=1, initial=np.inf)
    return floor, ceiling
