import pytest

import gpuvs

HEADER = "provider,gpu,price,date\n"


def own(sheet="lab"):
    return [
        (offer.gpu, offer.usd_per_gpu_hour, offer.ended)
        for offer in gpuvs.load().offers
        if offer.sheet == sheet
    ]


def test_a_later_sheet_gets_its_own_file_and_leaves_the_feeds_prices_standing(imp, write, data):
    before = gpuvs.load().offers
    sheet = write("Our Lab.csv", HEADER + "Alder Cloud,A40,$0.90/hr,1 Dec 2025\n")
    assert imp("prices", sheet).ok
    assert list(data()) == ["prices/our-lab.csv"]
    *feeds, added = gpuvs.load().offers
    assert tuple(feeds) == before
    assert (added.provider, added.usd_per_gpu_hour) == ("alder", 0.9)
    assert "Nothing to change" in imp("prices", sheet).text


def test_each_import_extends_the_sheets_history_and_corrects_the_same_day(imp, write):
    for row in ("0.5,2025-01-01", "0.9,2025-02-01", "0.6,2025-02-01"):
        assert imp("prices", write("lab.csv", f"{HEADER}Lab,a40,{row}\n")).ok
    assert own() == [("a40", 0.5, True), ("a40", 0.6, False)]


def test_every_row_is_imported_or_listed(imp, write):
    rows = [
        "Lab,H100,3,2025-01-01,ours",
        "Lab,H100,3,2025-01-01,ours",
        "Lab,RTX 3080,1,2025-01-01",
        "Lab,A40,1,03/04/2025",
        "Lab,A40,€1,2025-01-01",
        "Lab,H100 SXM,26,2025-01-01",
        "Lab,A40,1,2925-01-01\n",
    ]
    sheet = write("lab.csv", "provider,gpu,price,date,owner\n" + "\n".join(rows))
    outcome = imp("prices", sheet, "--dry-run", "--json")
    assert [offer["gpu"] for offer in outcome.json["offers"]] == ["h100"]
    reasons = {entry["row"]: entry["reason"] for entry in outcome.json["skipped"]}
    expected = ["repeats row 2", "variant", "ambiguous", "--usd-rate", "gpu_count", "future"]
    assert list(reasons) == [3, 4, 5, 6, 7, 8]
    assert all(part in reason for part, reason in zip(expected, reasons.values(), strict=True))
    assert "Ignored the column 'owner'" in outcome.text


def test_a_sheet_that_stops_in_the_middle_of_a_row_is_refused_whole(imp, write, data):
    outcome = imp("prices", write("lab.csv", HEADER + "Lab,a40,1,2025-01-01\nLab,l40s,1."))
    assert "lab.csv:3: the file seems cut short" in outcome.text
    assert data() == {}


def test_flags_settle_the_currency_and_the_order_of_dates(imp, write):
    sheet = write("lab.csv", "provider;gpu;price;date\nLab;A40;2,00 €;03/04/2025\n")
    assert not imp("prices", sheet).ok
    report = imp("prices", sheet, "--usd-rate", 1.1, "--date-order", "dmy", "--json").json
    assert [(o["usd_per_gpu_hour"], o["date"]) for o in report["offers"]] == [(2.2, "2025-04-03")]


@pytest.mark.parametrize(
    ("name", "stored"),
    [("../../up", "up"), ("/a/b", "a-b"), (".x", "x"), ("gpurentalprices", "gpurentalprices-own")],
)
def test_a_name_cannot_leave_the_folder_or_take_a_feeds_file(imp, write, data, name, stored):
    assert imp("prices", write("in.csv", HEADER + "Lab,a40,1,2025-01-01"), "--name", name).ok
    assert list(data()) == [f"prices/{stored}.csv"]


def test_a_sheet_that_is_kept_in_data_by_hand_is_not_rewritten(imp, write, data):
    kept = write("data/prices/lab.tsv", "provider\tgpu\tprice\tdate\nLab\ta40\t1\t2025-01-01\n")
    before = data()
    assert imp("prices", kept).ok
    assert "--name" in imp("prices", write("lab.csv", HEADER + "Lab,a40,2,2025-02-01")).text
    assert data() == before


def test_a_link_that_is_not_http_is_dropped_with_a_note(imp, write, data):
    sheet = write("lab.csv", "provider,gpu,price,date,url\n=A1,a40,1,2025-01-01,javascript:x()")
    assert "without its link" in imp("prices", sheet).text
    assert data()["prices/lab.csv"].splitlines()[1].startswith(b"'=A1,")
    assert b"javascript" not in data()["prices/lab.csv"]


def test_the_sheet_as_it_now_stands_wins(imp, write):
    first = "Lab,a40,0.09,2025-01-21\nLab,l40s,1,2025-01-21\nOther,a40,2,2025-01-21\n"
    assert imp("prices", write("lab.csv", HEADER + first)).ok
    outcome = imp("prices", write("lab.csv", HEADER + "Lab,a40,0.9,2025-01-12\n"))
    assert own() == [("a40", 0.9, False), ("l40s", 1, True), ("a40", 2, False)]
    assert "at $0.09 of 2025-01-21 with $0.9 of 2025-01-12" in outcome.text
    assert "Ended Lab's on-demand l40s" in outcome.text


def test_a_faulty_row_ends_no_offer(imp, write):
    imp("prices", write("lab.csv", HEADER + "Lab,a40,1,2025-01-01\nLab,l40s,2,2025-01-01\n"))
    imp("prices", write("lab.csv", HEADER + "Lab,a40,1,2025-01-01\nLab,l40s,two,2025-01-01\n"))
    assert own() == [("a40", 1, False), ("l40s", 2, False)]


def test_a_hand_written_sheet_of_the_same_name_is_kept(imp, write, data):
    write(
        "data/prices/lab.csv", "# Ours\nprovider,gpu,price,date,usd_rate\nLab,a40,€1,2025-01-01,2"
    )
    before = data()
    outcome = imp("prices", write("elsewhere/lab.csv", HEADER + "Other,a40,2,2025-02-01\n"))
    assert "not written by an import" in outcome.text
    assert data() == before


def test_comments_in_an_imported_sheet_survive_the_next_import(imp, write, data):
    imp("prices", write("lab.csv", HEADER + "Lab,a40,1,2025-01-01\n"))
    write("data/prices/lab.csv", b"# Above\n" + data()["prices/lab.csv"] + b"# Below, too\n")
    assert imp("prices", write("lab.csv", HEADER + "Lab,a40,2,2025-02-01\n")).ok
    assert data()["prices/lab.csv"].startswith(b"# Above\n# Below, too\nprovider,")


def test_a_links_password_and_key_are_neither_stored_nor_loaded(imp, write, data):
    link = "https://user:SECRET@host.example/rates?token=SECRET&plan=gpu"
    header = "provider,gpu,price,date,partition,url,note"
    text = f"{header}\nLab,a40,1,2025-01-01,short,{link},See {link}\n"
    assert "without the password" in imp("prices", write("lab.csv", text)).text
    assert b"SECRET" not in data()["prices/lab.csv"]
    write("data/prices/lab.csv", text)
    [offer] = [offer for offer in gpuvs.load().offers if offer.sheet == "lab"]
    assert offer.url == offer.note.removeprefix("See ") == "https://host.example/rates?plan=gpu"


def test_an_encoding_is_given_or_the_assumed_one_is_named(imp, write):
    sheet = write("lab.csv", f"{HEADER}Облако,a40,1,2025-01-01\n".encode("cp1251"))
    assert "read as windows-1252" in imp("prices", sheet, "--dry-run").text
    assert "lab.csv:2: not utf-8" in imp("prices", sheet, "--encoding", "utf-8").text
    assert "unknown" in imp("prices", sheet, "--encoding", "klingon").text
    outcome = imp("prices", sheet, "--encoding", "cp1251", "--json")
    assert outcome.json["offers"][0]["provider"] == "Облако"
    assert "read as" not in outcome.text
