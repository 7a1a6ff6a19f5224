"""Observations as the arrays of a regression. Spreads are as in `pool`."""

from collections.abc import Sequence

import numpy as np

from gpuvs.analysis.speed.formulas import Formula
from gpuvs.analysis.speed.hardware import Floats, Hardware, alike, generation
from gpuvs.analysis.speed.observations import Observation

#: A coefficient about its expected value; and a vendor's, a generation's and an old build's
#: about that.
COEFFICIENT, BY_VENDOR, BY_GENERATION, BY_OLD_BUILD = 0.5, 0.5, 0.15, 0.4
#: A variant's, over the formula's offset: another engine or task is like another source.
BY_VARIANT = 1.0
#: The offset of a test whose work is known only up to a factor.
UNKNOWN = 30.0
#: A cell counts as no more rows than this, however many it has.
ROWS_IN_A_CELL = 6


class Design:
    """A cell is one card's rows under one offset."""

    def __init__(self, formula: Formula, cards: Hardware, seen: Sequence[Observation]) -> None:
        place = {gpu.id: i for i, gpu in enumerate(cards.gpus)}
        self.card = np.array([place[one.gpu] for one in seen])
        self.log_seconds = np.log([one.seconds for one in seen])
        columns = [seen[0].demand._fields.index(term.amount) for term in formula.terms]
        self.amounts = np.array([one.demand for one in seen])[:, columns]

        keys = [f"{_offset(one)}/{one.gpu}" for one in seen]
        _, first, self.cell, counts = np.unique(
            keys, return_index=True, return_inverse=True, return_counts=True
        )
        self._formula, self.cells = formula, [seen[i] for i in first]
        self.cell_cards = self.card[first]
        self.measured = np.isin(np.arange(len(place)), self.card)
        self.counts = np.minimum(counts, ROWS_IN_A_CELL)
        #: Multiplying by these adds up, and averages, the rows of each cell.
        self.sum = (np.arange(len(counts))[:, None] == self.cell).astype(float)
        self.mean = self.sum / counts[:, None]
        doubts = np.array([one.doubt for one in seen])
        self.weights = (self.counts / counts)[self.cell] / doubts**2
        self.freedom = (1 - 1 / counts)[self.cell]

        # A label is a group of cells whose coefficients depart from the rest's together.
        labels = [(np.ones(len(place)), UNKNOWN if formula.is_power_law else COEFFICIENT)]
        if not formula.is_power_law:
            for names, spread in (
                (np.array([gpu.vendor for gpu in cards.gpus]), BY_VENDOR),
                (np.array([generation(gpu) for gpu in cards.gpus]), BY_GENERATION),
            ):
                labels += [(names == name, spread) for name in np.unique(names[self.card])]
        variants = sorted({one.variant for one in self.cells} - {""})
        self.variants = {name: len(labels) + i for i, name in enumerate(variants)}
        apart = BY_VARIANT * formula.offset
        of_cells = [([one.variant == name for one in self.cells], apart) for name in variants]
        of_cells.append(([one.build == "old" for one in self.cells], BY_OLD_BUILD))
        self.label_spreads = np.array([spread for _, spread in (*labels, *of_cells)])
        self.of_cards = np.zeros((len(place), len(self.label_spreads)))
        self.of_cards[:, : len(labels)] = np.transpose([has for has, _ in labels])
        #: Of each cell, whose rows all have the same.
        self.labels = self.of_cards[self.cell_cards]
        self.labels[:, len(labels) :] = np.transpose([has for has, _ in of_cells])

    def errors(self, slopes: Floats) -> tuple[Floats, Floats, Floats]:
        """The cells' covariance: from offsets, from a tilt of 1, and from each card's own noise."""
        formula, cells = self._formula, self.cells
        cards, doubts = self.cell_cards, np.array([one.doubt for one in cells])
        relative = np.array([not one.absolute for one in cells])
        offsets = np.where(relative, UNKNOWN, formula.offset * doubts)
        tilts = slopes[np.ix_(cards, cards)] * np.outer(*[doubts * relative] * 2)
        together = alike([_offset(one) for one in cells])
        noise = formula.noise * doubts
        own = alike([f"{one.source}/{one.gpu}" for one in cells]) * np.outer(noise, noise)
        own += np.diag((noise / 2) ** 2 / self.counts)
        return together * np.outer(offsets, offsets), together * tilts, own


def _offset(one: Observation) -> str:
    return f"{one.source}/{one.build}/{one.variant}" if one.absolute else one.test
