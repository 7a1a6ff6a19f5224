import gzip

import pytest

from gpuvs.importers import document


def test_the_default_source_is_the_address_in_the_feeds_record(
    imp, feed, server, write, small_bundle
):
    assert "gives no `url`" in imp("prices").text
    record = (small_bundle / "data/feeds/gpurentalprices.yaml").read_text()
    write("data/feeds/gpurentalprices.yaml", f"{record}url: {server.url}/latest.json\n")
    server.answers = [(200, feed.text())]
    assert "Read 12 offers" in imp("prices").text
    assert [path for path, _ in server.requests] == ["/latest.json"]


def test_a_passing_failure_a_redirect_and_compression_are_got_past(imp, feed, server):
    server.answers = [
        (503, "busy"),
        (302, "moved", {"Location": "/new"}),
        (200, gzip.compress(feed.text().encode()), {"Content-Encoding": "gzip"}),
    ]
    assert imp("prices", server.url).ok
    assert server.requests[-1][0] == "/new"


def trickle(handler):
    handler.answer(200, "{", {"Content-Length": 10**6})
    while not handler.server.over.wait(0.005):
        handler.wfile.write(b" ")


def trickle_headers(handler):
    handler.wfile.write(b"HTTP/1.1 200 OK\r\nServer:")
    while not handler.server.over.wait(0.005):
        handler.wfile.write(b" ")


def endless(handler, status=200):
    handler.answer(status, "", {"Content-Length": 10**12})
    while not handler.server.over.is_set():
        handler.wfile.write(b"x" * 100_000)


@pytest.mark.parametrize(
    ("answer", "reason", "tries"),
    [
        ((404, "no"), "HTTP 404", 1),
        ((500, "oops"), "HTTP 500", 3),
        ((429, "", {"Retry-After": 86400}), "HTTP 429", 3),
        ((200, "<!DOCTYPE html><title>Log in</title>"), "HTML page", 1),
        ((200, ""), "empty", 1),
        ((200, '{"date": "2025-03-02", "offers": [{"prov'), "cut short", 1),
        ((200, "provider,gpu,price,date\n"), "holds no offers", 1),
        ((200, "provider,gpu,price,date\na,a40,1,2025-01-01", {"Content-Length": 99}), "short", 1),
        ((200, '{"error": "try later"}'), "not a snapshot", 1),
        ((302, "", {"Location": "/again"}), "TooManyRedirects", 31),
        (endless, "more than 32,000,000 bytes", 1),
        (lambda handler: endless(handler, 503), "HTTP 503", 3),
    ],
)
def test_a_failed_fetch_gives_its_reason_and_changes_nothing(
    imp, server, data, answer, reason, tries
):
    server.answers = [answer]
    outcome = imp("prices", f"{server.url}/list?key=secret")
    assert not outcome.ok
    assert reason in outcome.text
    assert "secret" not in outcome.text
    assert len(server.requests) == tries
    assert data() == {}


@pytest.mark.parametrize(
    "answer", [lambda handler: handler.server.over.wait(), trickle, trickle_headers]
)
def test_a_silent_or_trickling_server_times_out(imp, server, data, answer):
    server.answers = [answer]
    assert "timed out" in imp("prices", server.url, "--timeout", 0.03).text
    assert data() == {}


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"[" * 100_000, "nested deeper"),
        (b"[" * 60 + b"]" * 60, "nested deeper"),
        (b"{}" * 200_001, "200,000 objects"),
        (b'{"date": ' + b"9" * 5000 + b"}", "broken JSON"),
        (gzip.compress(b"0" * 1_000_000) * 2000, "more than 32,000,000 bytes"),
        (gzip.compress(b"provider,gpu,price,date")[:-9], "broken gzip"),
        (b"\xd0\xcf\x11\xe0\0\0", "save it as CSV"),
    ],
    ids=["endless nesting", "deep", "many", "huge number", "gzip bomb", "cut gzip", "xls"],
)
def test_a_file_past_the_limits_is_refused(imp, write, content, reason):
    assert reason in imp("prices", write("input", content)).text


def test_log_lines_above_json_are_named_as_the_fault(imp, write):
    output = write("run.json", 'found 1 device\n[\n{"avg_ts": 1}]')
    assert "text before the JSON" in imp("benchmarks", output).text


def test_a_missing_file_is_named(imp):
    assert imp("prices", "nowhere.csv").text.startswith("nowhere.csv: No such file")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_json_is_read_as_a_windows_shell_saves_it(encoding):
    assert document.InputDocument("x", '\r\n{"a": "é"}\r\n'.encode(encoding)).json == {"a": "é"}
