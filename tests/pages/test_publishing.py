"""What a publisher's settings, notes and templates do to the pages."""

import csv
import html
import io
import json
import re
from dataclasses import replace

import pytest

import gpuvs
from gpuvs.errors import SettingsError
from gpuvs.pages.settings import Settings
from gpuvs.pages.site import Site
from tests.builders import faults, minimal_gpu, offer, pages, priced, visible

FIVE = ["a100-sxm4-80gb", "h100-sxm5-80gb", "l40s", "rtx-4090", "t4"]
SMALL = {"gpus": ["a40", "l4"], "models": ["qwen3-8b"]}


def test_a_selection_leaves_no_trace_of_other_cards_or_providers(bundled):
    own = [offer(gpu, "Our lab", 1, sheet="own") for gpu in FIVE]
    chosen = {"gpus": FIVE, "providers": ["our lab"], "models": ["llama-3.3-70b", "qwen3-8b"]}
    site = pages(replace(bundled, offers=(*bundled.offers, *own)), **chosen)
    others = [gpu for gpu in bundled.gpus.values() if gpu.id not in FIVE]
    # A company that also published a benchmark keeps its credit.
    credited = {source.publisher for source in bundled.sources.values()}
    providers = {bundled.provider_name(each.provider) for each in bundled.offers} - credited
    names = {*(gpu.id for gpu in others), *(gpu.name for gpu in others), *providers, "H200", "V100"}
    trace = re.compile(rf"(?<![\w.-])({'|'.join(map(re.escape, names))})(?![\w-])")
    # A source is cited in full, even where its title names another card.
    titles = [source.title for source in bundled.sources.values() if trace.search(source.title)]
    for path, text in site.items():
        text = html.unescape(text)
        for title in titles:
            text = text.replace(title, "")
        if not path.endswith((".js", ".css")):
            assert not trace.findall(path + re.sub(r"https?://[^\s\")]+", "", text)), path


def test_a_selection_has_the_whole_catalogues_estimates(bundled):
    job = gpuvs.Job("llama-3.1-8b", engine="llama.cpp")
    few, everything = (gpuvs.estimate(c, job, "t4") for c in (bundled.select(gpus=FIVE), bundled))
    assert few.decode_tokens_per_s == everything.decode_tokens_per_s is not None


@pytest.mark.parametrize(
    "settings",
    [{"providers": []}, {"workloads": []}, {"models": []}, {"gpus": ["t4"]}, {"featured": []}],
    ids=str,
)
def test_a_site_with_little_in_it_is_sound(bundled, settings):
    site = pages(bundled, **SMALL | settings)
    assert {
        path: faults(text) for path, text in site.items() if ".md" in path and faults(text)
    } == {}


def test_a_site_without_prices_speaks_of_none(bundled):
    page = pages(bundled, providers=[], **SMALL)["compare/a40-vs-l4.md"]
    assert "$" not in visible(page)
    assert "Better value" not in page


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"gpus": ["rtx 40900"]}, "gpus: unknown GPU .* did you mean rtx-4090"),
        ({"workloads": ["renderng"]}, "workloads: .* did you mean rendering"),
        ({"gpus": ["a40", "l4"], "featured": ["a40 vs t4"]}, "featured: 't4' is not among"),
        ({"featured": ["a40"]}, "featured: 'a40' is not a pair"),
        ({"gpus": ["l40x", "h1000"], "models": ["x"]}, "'l40x'.*\n.*'h1000'.*\nmodels: "),
    ],
)
def test_a_setting_that_names_nothing_is_refused(bundled, settings, message):
    with pytest.raises(SettingsError, match=message):
        pages(bundled, **settings)


def test_past_max_pairs_near_rivals_get_pages_and_other_links_go_side_by_side(bundled):
    gpus = ["a40", "a10", "b200", "t4", "l4", "rtx-4080", "rtx-4080-super", "apple-m4-10c"]
    site = pages(bundled, gpus=gpus, max_pairs=10, featured=["b200 vs t4"], models=[], workloads=[])
    built = [path for path in site if "-vs-" in path]
    assert len(built) == 10
    assert {"compare/b200-sxm-180gb-vs-t4.md", "compare/rtx-4080-vs-rtx-4080-super.md"} <= {*built}
    assert all(any(gpu in path for path in built) for gpu in gpus)
    assert "compare/index.md?gpus=a40," in site["gpus/a40.md"]


def test_notes_appear_on_their_pages_as_markdown(write, tmp_path):
    write("data/notes/a40.md", "Ours are in **rack 3**.")
    write("data/notes/l4-vs-a40.md", "Ask {{ us }} first.")
    site = Site(gpuvs.load(tmp_path), Settings(**SMALL), tmp_path)
    documents = {document.path: document for document in site.documents()}
    assert "Ours are in **rack 3**." in documents["gpus/a40.md"].text
    assert "Ask {{ us }} first." in documents["compare/a40-vs-l4.md"].text
    assert (documents["gpus/a40.md"].written, documents["gpus/l4.md"].written) == (True, False)


HOSTILE = "=X<script>alert(1)</script>|**b** [l](javascript:x) {{ 7*7 }}"


@pytest.fixture
def hostile_site(write, tmp_path):
    write("data/gpus/lab.yaml", minimal_gpu(json.dumps(HOSTILE)))
    link = 'https://x.org/a)"><img>'
    rents = [offer("lab", HOSTILE, 1, url=link), offer("a40", HOSTILE, 2)]
    return pages(priced(gpuvs.load(tmp_path), rents), gpus=["lab", "a40"], models=["qwen3-8b"])


def test_names_stay_text_on_every_page(hostile_site):
    for path, text in hostile_site.items():
        if path.endswith((".md", ".txt")):
            body = re.sub(r"\A---.*?---|<script type=.*?</script>", "", text, flags=re.DOTALL)
            for live in ("<script>alert", "**b**", "](javascript", "{{ 7", "<img>", ">|*"):
                assert live not in body, (path, live)
            assert "<script>" not in text, path
    assert HOSTILE in visible(hostile_site["compare/a40-vs-lab.md"])


def test_exports_hold_no_live_formula_and_keep_unknown_empty(hostile_site):
    rows = {row["id"]: row for row in csv.DictReader(io.StringIO(hostile_site["data/v1/gpus.csv"]))}
    assert rows["lab"]["name"] == f"'{HOSTILE}"
    assert rows["lab"]["tensor_tflops.fp8"] == ""
    assert "tensor_tflops.fp8" in rows["a40"]["unsupported"].split()
    assert rows["a40"]["memory.size_gb"] == "48"
    exported = json.loads(hostile_site["data/v1/catalogue.json"])
    assert [gpu["name"] for gpu in exported["gpus"]] == ["A40", HOSTILE]
    cited = {figure["source"] for gpu in exported["gpus"] for figure in gpu["figures"].values()}
    assert cited <= {source["id"] for source in exported["sources"]}


@pytest.mark.parametrize(
    "fields",
    [
        "",
        "max_cards: 4",
        "series: [blender-4.5]",
        "job: {model: llama-3.1-8b, context: 131072}",
        "needs: [ray-tracing, ecc]\nlimits: [vector_tflops.fp32]\nai: true",
    ],
)
def test_a_publishers_own_bare_workload_gives_sound_pages(write, tmp_path, fields):
    write("data/workloads/own.yaml", f"name: Own\nphrase: it\nsummary: S.\nverify: V.\n{fields}\n")
    site = pages(gpuvs.load(tmp_path), gpus=FIVE, models=[], workloads=["own"])
    assert [fault for path, text in site.items() if ".md" in path for fault in faults(text)] == []
    assert not any("NONE" in text or "RAY-TRACING" in text for text in site.values())
    if not any(basis in fields for basis in ("series", "limits", "job")):
        assert "Fastest" not in site["workloads/own.md"]
