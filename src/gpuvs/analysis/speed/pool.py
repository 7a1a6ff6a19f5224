"""Fits a formula to all its observations at once, as a mixed model.

    log(time) = log(formula) + offset(source or test) + effect(vendor) + effect(generation)
                + effect(architecture) + effect(card) + noise(source, card) + scatter

The effects are random, so they are shrunk towards zero. A cell is one card's rows under one offset.
Rows within a cell give the formula its shape; the cells' means give the effects, by generalised
least squares. Every spread below is a standard deviation of a logarithm, and was chosen.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gpuvs.analysis.speed.formulas import Formula
from gpuvs.analysis.speed.hardware import Floats, Hardware, Mask, alike, generation
from gpuvs.analysis.speed.observations import Observation

VENDOR, GENERATION, ARCHITECTURE, CARD = 0.25, 0.1, 0.06, 0.07
#: For each figure of a card's that is unknown.
GUESS = 0.15
#: For a vendor that has no result, whose figures may not even mean what the others' do.
UNTRIED_VENDOR = 0.35
#: A coefficient about its expected value; and a vendor's, a generation's and an old build's
#: about that.
COEFFICIENT, BY_VENDOR, BY_GENERATION, BY_OLD_BUILD = 0.5, 0.5, 0.15, 0.4
#: A variant's, over the formula's offset: another engine or task is like another source.
BY_VARIANT = 1.0
#: An exponent of a power law about its expected value, and one test's about that.
EXPONENT, TEST_EXPONENT = 0.15, 0.08
#: The offset of a test whose work is known only up to a factor.
UNKNOWN = 30.0
#: A row about its cell, before any is seen.
SCATTER = 0.1
#: A cell counts as no more rows than this, however many it has.
ROWS_IN_A_CELL = 6
#: Errors follow Student's t with this many degrees of freedom, so a stray result counts less.
TAILS = 4
#: Its 80% range is this much wider than a normal distribution's of the same scale.
_TAIL_WIDENING = 1.2
_ROUNDS = 8


@dataclass(frozen=True)
class Pooled:
    """What the observations say of every card. Rows follow the hardware's."""

    log_costs: dict[str, Floats]
    """By variant: the seconds for one unit of each term, with the effects folded in."""
    coefficients: Floats
    """Of each term, before any card's departure from it."""
    covariance: Floats
    """Of the errors in the cards' log times, for a typical job."""
    noise: Floats
    """The variance that a new source adds to one card's result."""
    scatter: Floats
    """The variance that a new job adds."""
    measured: Mask


def pool(formula: Formula, cards: Hardware, seen: Sequence[Observation]) -> Pooled:
    terms, size = formula.terms, len(cards.gpus)
    rates = np.array([[term.rate.get(name, 0) for term in terms] for name in cards.inputs])
    paper = np.log([term.coefficient for term in terms]) - cards.logs @ rates
    centred = cards.logs - cards.logs.mean(axis=0)
    slopes = centred @ centred.T * formula.is_power_law
    kinship = _kinship(cards) + EXPONENT**2 * slopes
    noise = np.full(size, formula.noise**2)
    if not seen:
        nothing = np.zeros(size, dtype=bool)
        expected = np.array([term.coefficient for term in terms])
        scatter = np.full(size, 0 if formula.is_power_law else COEFFICIENT**2)
        return Pooled({"": paper}, expected, kinship, noise, scatter, nothing)

    rows = _Rows(formula, cards, seen)
    cell_cards = rows.card[rows.first]
    shared, own = _cell_noise(formula, [seen[i] for i in rows.first], rows, slopes)
    shared += kinship[np.ix_(cell_cards, cell_cards)]
    precision = np.repeat(rows.label_spreads, len(terms)) ** -2.0
    departures = np.zeros((len(rows.label_spreads), len(terms)))
    cell_trust, row_trust = np.ones(len(cell_cards)), np.ones(len(seen))
    scatter = np.full(size, SCATTER**2)

    # Gauss-Newton steps, each followed by new weights for stray rows and cells.
    for _ in range(_ROUNDS):
        times = rows.amounts * np.exp(paper[rows.card] + rows.labels @ departures)
        shares = times / times.sum(axis=1, keepdims=True)
        residuals = rows.log_seconds - np.log(times.sum(axis=1))
        jacobian = (rows.labels[:, :, None] * shares[:, None]).reshape(len(seen), -1)
        mean_residuals, mean_jacobian = rows.mean @ residuals, rows.mean @ jacobian
        within, slope = residuals - mean_residuals[rows.cell], jacobian - mean_jacobian[rows.cell]
        inverse = np.linalg.inv(shared + own / np.sqrt(np.outer(cell_trust, cell_trust)))
        weighted = slope.T * (rows.weights * row_trust / scatter[rows.card])
        between = mean_jacobian.T @ inverse
        normal = weighted @ slope + between @ mean_jacobian + np.diag(precision)
        gradient = weighted @ within + between @ mean_residuals - precision * departures.ravel()
        step = np.linalg.solve(normal, gradient)
        if not formula.is_power_law:
            step /= max(1, np.abs(step).max())
        departures += step.reshape(departures.shape)
        pull = inverse @ (mean_residuals - mean_jacobian @ step)
        within -= slope @ step
        cell_trust = _trust(pull**2 / np.diag(inverse))
        row_trust = _trust(within**2 / scatter[rows.card])
        scatter = _scatter(cards, rows, within**2 * row_trust)

    effects = kinship[:, cell_cards] @ pull
    gain = kinship[:, cell_cards] @ inverse
    typical = (rows.of_cards[:, :, None] * shares.mean(axis=0)).reshape(size, -1)
    loose = typical - gain @ mean_jacobian
    covariance = kinship - gain @ kinship[cell_cards] + loose @ np.linalg.solve(normal, loose.T)
    log_costs = paper + rows.of_cards @ departures + effects[:, None]
    measured = np.isin(np.arange(size), rows.card)
    untried = ~cards.same_vendor[:, measured].any(axis=1)
    covariance += UNTRIED_VENDOR**2 * (cards.same_vendor & untried)
    levels = (each @ shares.mean(axis=0) for each in (log_costs, paper))
    log_costs += (untried * _markdown(cards, *levels, measured, untried))[:, None]
    return Pooled(
        log_costs={"": log_costs}
        | {name: log_costs + departures[i] for name, i in rows.variants.items()},
        coefficients=np.exp(departures[0]) * [term.coefficient for term in terms],
        covariance=covariance,
        noise=noise,
        scatter=(_TAIL_WIDENING**2 * scatter + formula.offset**2) * (not formula.is_power_law),
        measured=measured,
    )


class _Rows:
    """The observations as arrays."""

    def __init__(self, formula: Formula, cards: Hardware, seen: Sequence[Observation]) -> None:
        place = {gpu.id: i for i, gpu in enumerate(cards.gpus)}
        self.card = np.array([place[one.gpu] for one in seen])
        self.log_seconds = np.log([one.seconds for one in seen])
        columns = [seen[0].demand._fields.index(term.amount) for term in formula.terms]
        self.amounts = np.array([one.demand for one in seen])[:, columns]

        keys = [f"{_offset(one)}/{one.gpu}" for one in seen]
        _, self.first, self.cell, counts = np.unique(
            keys, return_index=True, return_inverse=True, return_counts=True
        )
        self.counts = np.minimum(counts, ROWS_IN_A_CELL)
        self.mean = (np.arange(len(counts))[:, None] == self.cell) / counts[:, None]
        doubts = np.array([one.doubt for one in seen])
        self.weights = (self.counts / counts)[self.cell] / doubts**2
        self.freedom = (1 - 1 / counts)[self.cell]

        # A label is a group of rows whose coefficients depart from the rest's together.
        labels = [(np.ones(len(place)), UNKNOWN if formula.is_power_law else COEFFICIENT)]
        if not formula.is_power_law:
            for names, spread in (
                (np.array([gpu.vendor for gpu in cards.gpus]), BY_VENDOR),
                (np.array([generation(gpu) for gpu in cards.gpus]), BY_GENERATION),
            ):
                labels += [(names == name, spread) for name in np.unique(names[self.card])]
        variants = sorted({one.variant for one in seen} - {""})
        self.variants = {name: len(labels) + i for i, name in enumerate(variants)}
        apart = BY_VARIANT * formula.offset
        of_rows = [([one.variant == name for one in seen], apart) for name in variants]
        of_rows.append(([one.build == "old" for one in seen], BY_OLD_BUILD))
        self.label_spreads = np.array([spread for _, spread in (*labels, *of_rows)])
        self.of_cards = np.zeros((len(place), len(self.label_spreads)))
        self.of_cards[:, : len(labels)] = np.transpose([has for has, _ in labels])
        self.labels = self.of_cards[self.card]
        self.labels[:, len(labels) :] = np.transpose([has for has, _ in of_rows])


def _markdown(
    cards: Hardware, fitted: Floats, paper: Floats, measured: Mask, untried: Mask
) -> Floats:
    """What to add to the log times of a vendor that has no result, since paper figures flatter it.

    It lags its figures by one spread more than is usual, and by as much as any measured vendor.
    Its fastest card is no faster than the fastest that was measured.
    """
    lags = cards.same_vendor @ (fitted - paper) / cards.same_vendor.sum(axis=1)
    fastest = np.where(cards.same_vendor, fitted, np.inf).min(axis=1)
    found: Floats = np.maximum(lags[~untried].max() - lags, fitted[measured].min() - fastest)
    return found.clip(min=VENDOR)


def _offset(one: Observation) -> str:
    return f"{one.source}/{one.build}/{one.variant}" if one.absolute else one.test


def _kinship(cards: Hardware) -> Floats:
    """The covariance of the cards' effects before any result is seen."""
    found: Floats = (
        VENDOR**2 * cards.same_vendor
        + GENERATION**2 * cards.same_generation
        + ARCHITECTURE**2 * cards.same_architecture
        + np.diag(CARD**2 + GUESS**2 * cards.guessed.sum(axis=1))
    )
    return found


def _cell_noise(
    formula: Formula, cells: Sequence[Observation], rows: _Rows, slopes: Floats
) -> tuple[Floats, Floats]:
    """The covariance of the cells' errors: what a test's cards share, and what is a card's own."""
    cards, doubts = rows.card[rows.first], np.array([one.doubt for one in cells])
    relative = np.array([not one.absolute for one in cells])
    offsets = np.where(relative, UNKNOWN, formula.offset * doubts)
    tilts = TEST_EXPONENT**2 * slopes[np.ix_(cards, cards)] * np.outer(*[doubts * relative] * 2)
    shared = alike([_offset(one) for one in cells]) * (np.outer(offsets, offsets) + tilts)
    noise = formula.noise * doubts
    own = alike([f"{one.source}/{one.gpu}" for one in cells]) * np.outer(noise, noise)
    return shared, own + np.diag((noise / 2) ** 2 / rows.counts)


def _trust(squared_errors: Floats) -> Floats:
    """The weight that Student's t gives to errors, which are in standard deviations."""
    return np.minimum(1, (TAILS + 1) / (TAILS + squared_errors))


def _scatter(cards: Hardware, rows: _Rows, squares: Floats) -> Floats:
    """The variance of rows about their cells, for each card's vendor."""
    weights = cards.same_vendor[:, rows.card] * rows.weights
    prior = ROWS_IN_A_CELL
    found: Floats = (weights @ squares + prior * SCATTER**2) / (weights @ rows.freedom + prior)
    return found
