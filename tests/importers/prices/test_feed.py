import csv
import io
import re

import pytest

import gpuvs


def history(provider, gpu):
    return [
        (offer.usd_per_gpu_hour, str(offer.first_seen), str(offer.last_seen), offer.ended)
        for offer in gpuvs.load().offers
        if (offer.provider, offer.gpu) == (provider, gpu)
    ]


def read(imp, feed, *offers):
    report = imp("prices", feed.file(offers), "--dry-run", "--json").json
    assert len(report["offers"]) + len(report["skipped"]) == len(offers)
    return report


def test_a_publishers_import_extends_the_bundled_history_in_their_own_folder(
    imp, feed, data, small_bundle
):
    bundled = small_bundle / "data/prices/gpurentalprices.csv"
    before = bundled.read_bytes()
    assert imp("prices", feed.file()).ok
    assert history("alder", "a40") == [(1.0, "2025-01-01", "2025-03-02", False)]
    assert list(data()) == ["prices/gpurentalprices.csv"]
    assert bundled.read_bytes() == before


def test_a_changed_price_starts_a_row_and_a_dropped_offer_ends(imp, feed):
    offers = feed.usual()[1:]
    offers[0]["usd_hr"] = 0.45
    assert imp("prices", feed.file(offers)).ok
    assert history("alder", "h100-sxm5-80gb") == [(3.0, "2025-01-01", "2025-03-01", True)]
    assert history("alder", "rtx-4090") == [
        (0.5, "2025-01-01", "2025-03-01", True),
        (0.45, "2025-03-02", "2025-03-02", False),
    ]


def test_an_offer_that_returns_leaves_its_gap_in_the_history(imp, feed):
    imp("prices", feed.file(feed.usual()[1:]))
    imp("prices", feed.file(day="2025-03-05"))
    assert history("alder", "h100-sxm5-80gb") == [
        (3.0, "2025-01-01", "2025-03-01", True),
        (3.0, "2025-03-05", "2025-03-05", False),
    ]


@pytest.mark.parametrize("trouble", ["missing", "stale", "unreadable row"])
def test_a_provider_without_a_complete_list_keeps_its_last_prices(imp, feed, trouble):
    offers, status = feed.usual()[3 if trouble == "missing" else 1 :], {}
    if trouble == "stale":
        status = {"alder": {"ok": False, "stale": True}}
    if trouble == "unreadable row":
        offers.append(feed.offer("alder", "h100-sxm", None))
    assert "No complete list from alder" in imp("prices", feed.file(offers, providers=status)).text
    assert history("alder", "h100-sxm5-80gb") == [(3.0, "2025-01-01", "2025-03-01", False)]


@pytest.mark.parametrize("day", ["2025-03-01", "2025-03-02", "2025-09-01"])
def test_importing_twice_changes_nothing(imp, feed, data, day):
    offers = [*feed.usual()[1:], feed.offer("elm", "a40", 0.3), feed.offer("fir", "a40", 0.1)]
    offers[0]["usd_hr"], offers[1]["usd_hr"] = 0.55, 0.2
    assert "Wrote" in imp("prices", feed.file(offers, day)).text
    first = data()
    again = imp("prices", feed.file(offers, day))
    assert again.ok
    assert "Nothing to change" in again.text
    assert data() == first


def test_a_dry_run_prints_the_agreed_json_and_writes_nothing(imp, feed, tmp_path):
    carried = feed.offer(
        "elm", "h100", 3.9492000000001, kind="secure", min_gpus=8, fetched_at="2025-02-20T01:02:03Z"
    )
    assert read(imp, feed, carried, feed.offer("elm", "a40", 1, kind="barter")) == {
        "offers": [
            {
                "provider": "elm",
                "gpu": "h100",
                "billing": "on-demand",
                "usd_per_gpu_hour": 3.9492,
                "date": "2025-02-20",
            }
        ],
        "skipped": [{"row": 2, "reason": "elm a40: unknown kind of billing 'barter'"}],
    }
    assert [path.name for path in tmp_path.iterdir()] == ["snapshot.json"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"provider": "hostless"}, "The machine is billed apart."),
        ({"provider": "dated", "source_url": "https://old.example/list"}, "Out of date."),
        ({"availability": "out-of-stock"}, "not available"),
        ({"kind": "reserved", "commitment": {"type": "quote"}}, "contract"),
        ({"rate_basis": "starting-at"}, "starting at"),
        ({"instance": "A40; GPU rate only, CPU billed separately"}, "GPU alone"),
        ({"gpu": "rtx-4090-laptop"}, "not a GPU of the catalogue"),
        ({"gpu": "rtx-3080"}, "not a GPU of the catalogue"),
        ({"gpu": "h100-nvl", "vram_gb": 80}, "80 GB contradicts"),
        ({"gpu": "h100", "vram_gb": 24}, "24 GB contradicts"),
        ({"usd_hr": 0}, "usd_hr"),
        ({"usd_hr": True}, "usd_hr"),
        ({"usd_hr": float("nan")}, "usd_hr"),
        ({"fetched_at": "2031-01-01"}, "too far"),
        ({"provider": "birch", "usd_hr": 1.5}, "row 1 has the provider's lowest"),
    ],
)
def test_a_row_that_is_left_out_is_listed_with_the_reason(imp, feed, change, reason):
    report = read(imp, feed, feed.offer("birch", "a40", 1), feed.offer("elm", "a40", 1) | change)
    [skipped] = report["skipped"]
    assert skipped["row"] == 2
    assert reason in skipped["reason"]


def test_an_exclusion_by_link_lets_in_the_same_provider_from_a_better_source(imp, feed):
    assert read(imp, feed, feed.offer("dated", "a40", 1))["skipped"] == []


@pytest.mark.parametrize("name", ["ALDER", "Alder Cloud™", "\uff41lder"])
def test_a_provider_is_known_however_its_name_is_typed(imp, feed, name):
    assert read(imp, feed, feed.offer(name, "a40", 1))["offers"][0]["provider"] == "alder"


def test_memory_narrows_a_family_but_does_not_pin_it(imp, feed):
    new = [feed.offer("elm", "h100", 3, vram_gb=94), feed.offer("elm", "rtx-3080", 1, vram_gb=10)]
    assert imp("prices", feed.file(feed.usual() + new)).ok
    stored = {(o.gpu, o.memory_gb) for o in gpuvs.load().offers if o.provider == "elm"}
    assert stored == {("h100", 94), ("rtx-3080-10gb", None)}


@pytest.mark.parametrize("price", [24.0, 0.03])
def test_a_wild_price_is_held_back_while_the_rest_goes_in(imp, feed, price):
    offers = feed.usual()
    offers[0]["usd_hr"] = price
    outcome = imp("prices", feed.file(offers))
    assert outcome.ok
    assert "Held back alder h100-sxm5-80gb" in outcome.text
    assert history("alder", "h100-sxm5-80gb") == [(3.0, "2025-01-01", "2025-03-01", False)]
    assert history("alder", "a40") == [(1.0, "2025-01-01", "2025-03-02", False)]

    assert imp("prices", feed.file(offers), "--force").ok
    assert imp("prices", feed.file(offers, "2025-03-03")).ok
    assert history("alder", "h100-sxm5-80gb")[-1] == (price, "2025-03-02", "2025-03-03", False)


@pytest.mark.parametrize(("price", "reason"), [(28, "per-instance-price"), (0.03, "far below")])
def test_a_new_providers_wild_price_is_held_back(imp, feed, price, reason):
    report = read(imp, feed, *feed.usual(), feed.offer("elm", "h100-sxm", price))
    assert reason in report["skipped"][0]["reason"]


@pytest.mark.parametrize("factor", [0.3, 3])
def test_a_refresh_cannot_invalidate_a_row_or_its_waiver(imp, feed, write, factor):
    write(
        "data/prices/lab.csv",
        "provider,gpu,price,date,waiver\nlab,a40,4.7,2025-06-01,\nlux,a40,4.9,2025-06-01,Gold.\n",
    )
    moved = [offer | {"usd_hr": offer["usd_hr"] * factor} for offer in feed.usual()]
    assert imp("prices", feed.file(moved)).ok
    assert history("alder", "a40")[-1][0] == factor


@pytest.mark.parametrize(
    ("kept", "day", "reason"),
    [
        (12, "2025-02-28", "older than"),
        (12, "2999-01-01", "in the future"),
        (7, "2025-03-02", "shrunk to 7 usable offers from 12"),
        (0, "2025-03-02", "holds no offers"),
    ],
)
def test_a_broken_snapshot_is_refused_whole(imp, feed, data, kept, day, reason):
    outcome = imp("prices", feed.file(feed.usual()[:kept], day))
    assert not outcome.ok
    assert reason in outcome.text
    assert data() == {}


def test_a_feed_that_switches_to_cents_is_refused(imp, feed):
    cents = [offer | {"usd_hr": offer["usd_hr"] * 100} for offer in feed.usual()[1:]]
    assert "shrunk" in imp("prices", feed.file([feed.usual()[0], *cents])).text


def test_force_accepts_a_shrunken_feed_but_not_an_older_one(imp, feed):
    assert not imp("prices", feed.file(day="2025-02-28"), "--force").ok
    assert imp("prices", feed.file(feed.usual()[:2]), "--force").ok


def test_a_dry_run_says_that_the_import_would_be_refused(imp, feed):
    assert "would be refused" in imp("prices", feed.file(day="2025-02-28"), "--dry-run").text


def test_markup_and_formulas_are_stored_as_harmless_text(imp, feed, data):
    names = ["=SUM(A1)", "+1", "-1", "@x", "\t=1", "a;=1", "<b>x</b>", "{{ 7*7 }}", "a\n# b\x1b[2J"]
    links = ["javascript:alert(1)", "=1+1", 'https://x.example/"><b>{{1}}(y)']
    offers = [
        feed.offer(name, "a40", 1, source_url=links[index % 3]) for index, name in enumerate(names)
    ]
    snapshot = feed.file([*feed.usual(), *offers, feed.offer("\x1b[2J\n::x", "unknown", 1)])
    outcome = imp("prices", snapshot)
    assert not re.search(r"\x1b|^::", outcome.text, re.MULTILINE)
    text = data()["prices/gpurentalprices.csv"].decode()
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@\t"))]
    stored = {offer.provider: offer.url for offer in gpuvs.load().offers}
    assert stored["=SUM(A1)"] is None
    assert stored["-1"] == "https://x.example/%22%3E%3Cb%3E%7B%7B1%7D%7D%28y%29"
    assert {"<b>x</b>", "{{ 7*7 }}"} <= stored.keys()
    assert "Nothing to change" in imp("prices", snapshot).text


def test_a_smaller_feed_is_accepted_once_it_has_lasted_a_week(imp, feed):
    days = ("2025-03-02", "2025-03-05", "2025-03-07", "2025-03-08", "2025-03-09")
    accepted = [imp("prices", feed.file(feed.usual()[:6], day)).ok for day in days]
    assert accepted == [False, False, False, True, True]


def test_a_change_of_unit_is_never_accepted_unattended(imp, feed):
    cents = [offer | {"usd_hr": offer["usd_hr"] * 100} for offer in feed.usual()]
    assert not any(imp("prices", feed.file(cents, f"2025-03-{day}")).ok for day in (10, 15, 20, 25))


def test_a_stored_snapshot_from_the_future_gives_way_to_a_true_one(imp, feed, write):
    write(
        "data/prices/gpurentalprices.csv",
        "provider,gpu,usd_per_gpu_hour,first_seen,last_seen\n"
        "alder,a40,1,2025-01-01,2999-01-01\nbirch,a40,2,2999-01-01,2999-01-01\n",
    )
    assert imp("prices", feed.file()).ok
    assert history("alder", "a40") == [(1.0, "2025-01-01", "2025-03-02", False)]
    assert history("birch", "a40") == [(1.1, "2025-03-02", "2025-03-02", False)]


def test_a_price_with_a_term_is_reserved(imp, feed):
    contract = feed.offer("elm", "a40", 0.7, commitment={"type": "term", "months": 12})
    assert imp("prices", feed.file([*feed.usual(), contract])).ok
    [stored] = [offer for offer in gpuvs.load().offers if offer.provider == "elm"]
    assert (stored.billing, stored.term_months) == ("reserved", 12)
