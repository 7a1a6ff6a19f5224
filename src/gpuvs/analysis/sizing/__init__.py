"""Whether a job fits in memory, on how many cards, and with how much to spare."""

from gpuvs.analysis.sizing.capacity import usable_basis, usable_gib
from gpuvs.analysis.sizing.fits import (
    Fit,
    FitVerdict,
    Memory,
    fit,
    image_fit,
    longest_context,
    memory_needed,
    most_users,
    smallest_fit,
    valid_counts,
    working_cards,
)
from gpuvs.analysis.sizing.need import Need

__all__ = [
    "Fit",
    "FitVerdict",
    "Memory",
    "Need",
    "fit",
    "image_fit",
    "longest_context",
    "memory_needed",
    "most_users",
    "smallest_fit",
    "usable_basis",
    "usable_gib",
    "valid_counts",
    "working_cards",
]
