"""A year of unattended daily refreshes, with everything that a feed has been known to do."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

import gpuvs
from gpuvs import bundle
from gpuvs.catalogue.loading.prices import load_offers
from gpuvs.catalogue.loading.reader import DataFile, Reader
from gpuvs.importers.prices import gpurentalprices, history
from gpuvs.importers.prices.feed import plan_feed
from gpuvs.importers.project import ProjectData

START = date(2025, 3, 2)
SHEET = "prices/gpurentalprices.csv"
MAX_ROWS = 70
H100 = "h100-sxm5-80gb"

DIPS = {20: 0.1, 21: 0.1, 22: 0.1, 60: 8, 199: 0.1, 230: 0.1}
NEWCOMER, PRICE_CUT, CENTS, TRUNCATED, FROM_THE_FUTURE, EXODUS = 40, 80, 100, 120, 140, 160
OUTAGE = range(200, 230)


def truth(day):
    """What the providers really charge, by provider and GPU."""
    prices = {("alder", H100): 3.0, ("alder", "a40"): 1.0, ("alder", "rtx-4090"): 0.5}
    prices |= {("birch", H100): 3.3, ("birch", "a40"): 1.1 if day < PRICE_CUT else 0.2}
    prices[("birch", "rtx-4090")] = round(0.5 + day % 7 / 100, 2)
    if day < EXODUS:
        for provider in ("cedar", "dogwood"):
            prices |= {(provider, H100): 3.6, (provider, "a40"): 1.2, (provider, "rtx-4090"): 0.6}
    if day >= NEWCOMER:
        prices[("elm", H100)] = 2.5
    return prices


def reported(day):
    prices = truth(day)
    prices["alder", H100] *= DIPS.get(day, 1)
    if day == NEWCOMER:
        prices["elm", H100] = 0.5
    if day in range(CENTS, CENTS + 3):
        return {key: price * 100 for key, price in prices.items()}
    return dict(list(prices.items())[:2]) if day == TRUNCATED else prices


@pytest.fixture
def refresh(small_bundle, feed, tmp_path, monkeypatch):
    """Imports a day's snapshot as the runner would, and gives the history that is then stored."""
    monkeypatch.setattr(bundle, "BUNDLE", small_bundle)
    monkeypatch.setattr(history, "MAX_ROWS", MAX_ROWS)
    catalogue = gpuvs.load(tmp_path)

    def refresh(day):
        nonlocal catalogue
        today = START + timedelta(days=day)
        dated = today + timedelta(days=29 if day == FROM_THE_FUTURE else 0)
        offers = [feed.offer(*key, price) for key, price in reported(day).items()]
        snapshot = gpurentalprices.read(json.loads(feed.text(offers, str(dated))), "snapshot")
        plan = plan_feed(snapshot, ProjectData(catalogue, {}, today, tmp_path), force=False)
        for name, content in plan.held.items():
            (tmp_path / name).write_bytes(content)
        if not plan.refusal:
            reader = Reader({SHEET: DataFile(SHEET, plan.files[SHEET])})
            stored = load_offers(reader, catalogue.names, catalogue.providers)
            assert not reader.problems
            catalogue = replace(catalogue, offers=stored)
        return catalogue.offers

    return refresh


def test_the_refresh_recovers_from_everything_by_itself(refresh):
    true_prices, behind, longest_wait = set(), {}, 0
    for day in (day for day in range(365) if day not in OUTAGE):
        true_prices |= set(truth(day).items())
        stored = refresh(day)
        standing = {(o.provider, o.gpu): o for o in stored if not o.ended}
        assert {(key, o.usd_per_gpu_hour) for key, o in standing.items()} <= true_prices, day
        assert len(stored) <= MAX_ROWS

        today = START + timedelta(days=day)
        confirmed = {key for key, offer in standing.items() if offer.last_seen == today}
        behind = {key: behind.get(key, 0) + 1 for key in truth(day).keys() - confirmed}
        longest_wait = max([longest_wait, *behind.values()])
        if day > EXODUS + 31:
            assert not {provider for provider, _ in standing} & {"cedar", "dogwood"}
    assert longest_wait == 6
    assert {key: offer.usd_per_gpu_hour for key, offer in standing.items()} == truth(364)
    months = {offer.first_seen.month for offer in stored if offer.key[:2] == ("birch", "rtx-4090")}
    assert len(months) == 12
