"""Fits a formula to all its observations at once, as a mixed model.

    log(time) = log(formula) + offset(source or test) + effect(vendor) + effect(generation)
                + effect(architecture) + effect(card) + noise(source, card) + scatter

The effects are random, so they are shrunk towards zero. A cell is one card's rows under one offset.
Rows within a cell give the formula its shape; the cells' means give the effects, by generalised
least squares. Every spread below is a standard deviation of a logarithm, and was chosen.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gpuvs.analysis.speed.design import COEFFICIENT, ROWS_IN_A_CELL, UNKNOWN, Design
from gpuvs.analysis.speed.formulas import Formula
from gpuvs.analysis.speed.hardware import Floats, Hardware, Mask
from gpuvs.analysis.speed.observations import Observation

VENDOR, GENERATION, ARCHITECTURE, CARD = 0.25, 0.1, 0.06, 0.07
#: For each figure of a card's that is unknown.
GUESS = 0.15
#: For a vendor that has no result, whose figures may not even mean what the others' do.
UNTRIED_VENDOR = 0.35
#: An exponent of a power law about its expected value, and one test's about that.
EXPONENT, TILT = 0.15, 0.08
#: A workload's true tilt, about that.
MISJUDGED = 0.5
#: A row about its cell, before any is seen.
SCATTER = 0.1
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
    tilt: float
    """The spread of a power law's exponents from test to test."""
    measured: Mask


class _Solution(NamedTuple):
    departures: Floats
    """Of each label's log coefficients from those expected."""
    effects: Floats
    covariance: Floats
    shares: Floats
    """Of the time, that each term takes in the mean observation."""
    scatter: Floats


def pool(formula: Formula, cards: Hardware, seen: Sequence[Observation]) -> Pooled:
    terms, size = formula.terms, len(cards.gpus)
    expected = np.array([term.coefficient for term in terms])
    rates = np.array([[term.rate.get(name, 0) for term in terms] for name in cards.inputs])
    paper = np.log(expected) - cards.logs @ rates
    centred = cards.logs - cards.logs.mean(axis=0)
    slopes = centred @ centred.T * formula.is_power_law
    prior = _kinship(cards) + EXPONENT**2 * slopes
    noise = np.full(size, formula.noise**2)
    if not seen:
        scatter = np.full(size, 0 if formula.is_power_law else COEFFICIENT**2)
        return Pooled({"": paper}, expected, prior, noise, scatter, 0, np.zeros(size, dtype=bool))

    rows = Design(formula, cards, seen)
    offsets, tilts, own = rows.errors(slopes)
    tilt = 0.0
    if formula.is_power_law:
        known = prior[np.ix_(rows.cell_cards, rows.cell_cards)] + offsets + own + UNKNOWN**2
        tilt = _likeliest_tilt(rows.mean @ (rows.log_seconds - paper[rows.card, 0]), known, tilts)
    found = _solve(formula, cards, rows, paper, prior, (offsets + tilt**2 * tilts, own))

    log_costs = paper + rows.of_cards @ found.departures + found.effects[:, None]
    covariance = found.covariance
    if formula.is_power_law and not any(one.absolute for one in seen):
        # Nothing gives a unit, so a speed is known only against the cards' mean.
        covariance -= covariance.mean(axis=0)
        covariance -= covariance.mean(axis=1, keepdims=True)
    untried = ~cards.same_vendor[:, rows.measured].any(axis=1)
    markdown = _markdown(cards, log_costs @ found.shares, paper @ found.shares, rows.measured)
    log_costs += (untried * markdown)[:, None]
    by_variant = {name: log_costs + found.departures[i] for name, i in rows.variants.items()}
    by_job = _TAIL_WIDENING**2 * found.scatter + formula.offset**2
    return Pooled(
        log_costs={"": log_costs} | by_variant,
        coefficients=np.exp(found.departures[0]) * expected,
        covariance=covariance + UNTRIED_VENDOR**2 * (cards.same_vendor & untried),
        noise=noise,
        scatter=by_job * (not formula.is_power_law),
        tilt=tilt,
        measured=rows.measured,
    )


def _solve(
    formula: Formula,
    cards: Hardware,
    rows: Design,
    paper: Floats,
    prior: Floats,
    errors: tuple[Floats, Floats],
) -> _Solution:
    """Gauss-Newton steps, each followed by new weights for stray rows and cells.

    `errors` is the covariance of the cells' errors: what a test shares, and each one's own.
    """
    (shared, own), cell_cards = errors, rows.cell_cards
    precision = np.repeat(rows.label_spreads, len(formula.terms)) ** -2.0
    departures = np.zeros((len(rows.label_spreads), len(formula.terms)))
    cell_trust, row_trust = np.ones(len(cell_cards)), np.ones(len(rows.card))
    scatter = np.full(len(paper), SCATTER**2)
    # The series that defines a power law's speed cannot be stray: only its cards can.
    defining = [formula.is_power_law and one.absolute for one in rows.cells]
    for _ in range(_ROUNDS):
        times = rows.amounts * np.exp(paper[cell_cards] + rows.labels @ departures)[rows.cell]
        shares = times / times.sum(axis=1, keepdims=True)
        residuals = rows.log_seconds - np.log(times.sum(axis=1))
        mean_residuals, mean_shares = rows.mean @ residuals, rows.mean @ shares
        mean_jacobian = _outer(rows.labels, mean_shares)
        within, slope = residuals - mean_residuals[rows.cell], shares - mean_shares[rows.cell]

        # Where all a card's results are stray, it may as well be the card that is odd.
        card_trust = np.where(rows.measured, 0.0, 1.0)
        np.maximum.at(card_trust, cell_cards, cell_trust)
        kinship = prior + np.diag(CARD**2 * (1 / card_trust - 1))
        cell_trust[defining] = 1
        noise = shared + own / np.sqrt(np.outer(cell_trust, cell_trust))
        inverse = np.linalg.inv(kinship[np.ix_(cell_cards, cell_cards)] + noise)

        weights = rows.weights * row_trust / scatter[rows.card]
        normal, gradient = _within_cells(rows, slope, within, weights)
        between = mean_jacobian.T @ inverse
        normal += between @ mean_jacobian + np.diag(precision)
        gradient += between @ mean_residuals - precision * departures.ravel()
        step = np.linalg.solve(normal, gradient)
        # A sum of times is linear in its log coefficients only near where it stands.
        step /= 1 if formula.is_power_law else max(1, np.abs(step).max())
        departures += step.reshape(departures.shape)

        pull = inverse @ (mean_residuals - mean_jacobian @ step)
        within -= (slope * (rows.labels @ step.reshape(departures.shape))[rows.cell]).sum(axis=1)
        cell_trust = _trust(pull**2 / np.diag(inverse))
        row_trust = _trust(within**2 / scatter[rows.card])
        scatter = _scatter(cards, rows, within**2 * row_trust)

    gain, typical = kinship[:, cell_cards] @ inverse, shares.mean(axis=0)
    # How far each card moves with the coefficients, once its effects have made up what they can.
    loose = np.kron(rows.of_cards, typical) - gain @ mean_jacobian
    covariance = kinship - gain @ kinship[cell_cards] + loose @ np.linalg.solve(normal, loose.T)
    return _Solution(departures, kinship[:, cell_cards] @ pull, covariance, typical, scatter)


def _within_cells(
    rows: Design, slope: Floats, residuals: Floats, weights: Floats
) -> tuple[Floats, Floats]:
    """The normal equations of the rows about their cells' means.

    A row's Jacobian is its cell's labels times its `slope`, so each cell is summed first.
    """
    labels, terms = rows.labels.shape[1], slope.shape[1]
    weighted = slope * weights[:, None]
    blocks = _outer(rows.labels, rows.labels).T @ (rows.sum @ _outer(weighted, slope))
    normal = blocks.reshape(labels, labels, terms, terms).swapaxes(1, 2)
    gradient = rows.labels.T @ (rows.sum @ (weighted * residuals[:, None]))
    return normal.reshape(labels * terms, -1), gradient.ravel()


def _outer(left: Floats, right: Floats) -> Floats:
    """Row by row, each flattened."""
    return (left[:, :, None] * right[:, None]).reshape(len(left), -1)


def _markdown(cards: Hardware, fitted: Floats, paper: Floats, measured: Mask) -> Floats:
    """What to add to the log times of a vendor that has no result, since paper figures flatter it.

    It lags its figures by one spread more than is usual, and by as much as any measured vendor.
    Its fastest card is no faster than the fastest that was measured.
    """
    lags = cards.same_vendor @ (fitted - paper) / cards.same_vendor.sum(axis=1)
    fastest = np.where(cards.same_vendor, fitted, np.inf).min(axis=1)
    found: Floats = np.maximum(lags[measured].max() - lags, fitted[measured].min() - fastest)
    return found.clip(min=VENDOR)


def _kinship(cards: Hardware) -> Floats:
    """The covariance of the cards' effects before any result is seen."""
    found: Floats = (
        VENDOR**2 * cards.same_vendor
        + GENERATION**2 * cards.same_generation
        + ARCHITECTURE**2 * cards.same_architecture
        + np.diag(CARD**2 + GUESS**2 * cards.guessed.sum(axis=1))
    )
    return found


def _likeliest_tilt(gaps: Floats, known: Floats, tilts: Floats) -> float:
    """Some workloads' tests agree on what limits them, and some do not.

    `gaps` are the cells' departures from the formula, and `known` is the rest of their covariance.
    """

    def deviance(factor: float) -> float:
        covariance = known + (TILT * factor) ** 2 * tilts
        misfit = np.linalg.slogdet(covariance)[1] + gaps @ np.linalg.solve(covariance, gaps)
        return float(misfit + (np.log(factor) / MISJUDGED) ** 2)

    return TILT * min((0.5, 1, 2, 4), key=deviance)


def _trust(squared_errors: Floats) -> Floats:
    """The weight that Student's t gives to errors, which are in standard deviations."""
    return np.minimum(1, (TAILS + 1) / (TAILS + squared_errors))


def _scatter(cards: Hardware, rows: Design, squares: Floats) -> Floats:
    """The variance of rows about their cells, for each card's vendor."""
    sums, freedom = (
        cards.same_vendor @ np.bincount(rows.card, rows.weights * values, len(cards.gpus))
        for values in (squares, rows.freedom)
    )
    found: Floats = (sums + ROWS_IN_A_CELL * SCATTER**2) / (freedom + ROWS_IN_A_CELL)
    return found
