"""Every page of the bundled catalogue, as Markdown."""

import html
import json
import posixpath
import re
from urllib.parse import parse_qsl

import pytest
from typer.testing import CliRunner

import gpuvs
from gpuvs.cli.main import app
from tests.builders import faults, pages

CLAIM = re.compile(
    r"(?:[Tt]he (?P<who>(?:(?! the )[^.:*])+?) is )?(?P<how>about|probably) "
    r"(?:the same(?= at )|(?P<percent>\d+)% faster|(?P<times>[\d.]+)× as fast)(?=(?P<rest>.{0,90}))"
)
NUMBER = re.compile(r"[\d.]+")
SET_UP = re.compile(r"^\| (?:(\d+) replicas of )?(?:(\d) × )?\[.*?gpus/([\w.-]+)\.md", re.MULTILINE)


def part(text, heading):
    return text.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def matrix_rows(text, workloads):
    """The cell of the faster side, by the job as a sentence words it."""
    lines = part(text, "Decision matrix").splitlines()
    rows = (re.match(r"\| \[.*?workloads/([\w-]+)\.md.*? \| (.*?) \|", line) for line in lines)
    return {workloads[row[1]].doing: html.unescape(row[2]) for row in rows if row}


def disagreements(claim, after_job, cell):
    size = re.search(r"([\d.]+)×", cell)
    said = float(claim["times"] or 1 + int(claim["percent"] or 0) / 100)
    outcome = "About" if said == 1 else "Probably" if claim["how"] == "probably" else "**"
    counts = re.search(r" on \w+ cards? (each|against \w+)", cell)
    found = {
        "outcome": not cell.startswith(outcome),
        "winner": claim["who"] and said > 1 and f">{claim['who']}</span>" not in cell,
        "size": said > 1 and abs(float(size[1]) - said) > 0.035,
        "cards": not after_job.startswith(counts[0]) if counts else " card" in after_job[:14],
    }
    return [name for name, wrong in found.items() if wrong]


@pytest.fixture(scope="module")
def site(bundled):
    return pages(bundled)


@pytest.fixture(scope="module")
def pairs(site):
    return {path: text for path, text in site.items() if "-vs-" in path}


def test_a_pair_has_one_page_with_its_ids_in_order(pairs):
    assert 4000 < len(pairs) <= 5000
    for path in pairs:
        a, b = path.removeprefix("compare/").removesuffix(".md").split("-vs-")
        assert a < b


def test_no_page_shows_a_template_gone_wrong(site):
    found = {path: faults(text) for path, text in site.items() if path.endswith(".md")}
    assert [(path, each[0]) for path, each in found.items() if each][:10] == []


def test_the_check_for_faults_can_fail():
    for broken in ("It costs None.", "Yes.Only one", "| a |\n|---|\n\n", "## A\n\n## B\n\nText"):
        assert faults(broken), broken


def test_every_link_leads_to_a_generated_file(site):
    links = {
        (posixpath.dirname(path), target)
        for path, text in site.items()
        if path.endswith(".md")
        for target in re.findall(r"\]\((?!https?:)([^)#?]+)", text)
    }
    assert {posixpath.normpath(posixpath.join(*link)) for link in links} <= site.keys()


def test_every_verdict_has_a_headline_and_no_reason_for_both_cards(pairs):
    for path, text in pairs.items():
        verdict = part(text, "Verdict")
        assert re.search(r'gv-verdict" markdown>\n\n\*\*.+\.\*\*\n', verdict), path
        reasons = re.findall(r"^- \*\*(.+?)\*\*", verdict, flags=re.MULTILINE)
        assert len(set(reasons)) == len(reasons), path
        assert 4 <= part(text, "Frequently asked questions").count("\n### ") <= 10, path


def test_every_speed_in_a_sentence_has_its_job_and_cards_and_agrees_with_the_matrix(pairs, bundled):
    claims = 0
    for path, text in pairs.items():
        rows = matrix_rows(text, bundled.workloads)
        prose = part(text, "Verdict") + part(text, "Frequently asked questions").split("<script")[0]
        for claim in CLAIM.finditer(html.unescape(re.sub(r"\]\([^)]*\)|\[", "", prose))):
            if claim["rest"].startswith(" at reading the prompt"):
                continue
            job = max((job for job in rows if claim["rest"].startswith(f" at {job}")), key=len)
            assert disagreements(claim, claim["rest"][len(job) + 4 :], rows[job]) == [], path
            claims += 1
    assert claims > 5 * len(pairs)


def test_the_check_of_sentences_can_fail():
    cell = '**<span class="gv-a">T4</span>** 2.0× <small>1.5× to 2.6× on two cards each</small>'
    claim = CLAIM.search("The L4 is probably 15% faster at it.")
    assert disagreements(claim, ".", cell) == ["outcome", "winner", "size", "cards"]


def test_a_gpus_page_links_to_all_its_pairs(site, pairs):
    linked = set(re.findall(r"compare/[\w.-]+-vs-[\w.-]+\.md", site["gpus/a40.md"]))
    assert linked == {path for path in pairs if re.search(r"(/|-vs-)a40(-vs-|\.md)", path)}


def test_a_page_lists_the_rows_that_its_link_asks_fit_and_rank_for(site, bundled, monkeypatch):
    """tests/browser holds the advisor to `rank`, and so to these pages."""
    monkeypatch.setattr("gpuvs.catalogue.loading.loader.load", lambda root: bundled)
    checked = set()
    for path, text in site.items():
        for table, query in ranking_tables(path, text):
            asked = dict(parse_qsl(html.unescape(query)))
            how = {"mode": asked.pop("mode"), "by": asked.pop("order")}
            how["audience"] = asked.pop("audience")
            asked["recipe"] = asked.pop("setup", asked.get("recipe"))
            fields = {k: json.loads(v) if NUMBER.fullmatch(v) else v for k, v in asked.items() if v}
            ranking = gpuvs.rank(bundled, gpuvs.Job(**fields), **how)
            rows = [(row.replicas, row.count, row.gpu.id) for row in ranking]
            listed = [(int(r or 1), int(n or 1), gpu) for r, n, gpu in SET_UP.findall(table)]
            assert len(listed) == table.count("\n") - 2, path
            assert listed == rows[: len(listed)], path
            if path.startswith("workloads/"):
                assert fit_rows(fields, how)[: len(rows)] == rows, path
            checked.add(path)
    assert {f"models/{model}.md" for model in bundled.models} - checked == set()
    assert {f"workloads/{w.id}.md" for w in bundled.workloads.values() if w.job} <= checked


def fit_rows(fields, how):
    options = [f"--{k.replace('_', '-')}={v}" for k, v in (fields | how).items() if k != "model"]
    printed = CliRunner().invoke(app, ["fit", fields["model"], *options, "--json"]).stdout
    return [(row["replicas"], row["count"], row["gpu"]) for row in json.loads(printed)["gpus"]]


def ranking_tables(path, text):
    """Each with the query of its link into the advisor: below on a workload's page, else above."""
    table, link = (
        r"gv-ranking\W+markdown>\n\n(?P<table>(?:\|.*\n)+)",
        r"advisor/index.md\?(?P<q>[^)]*)\)",
    )
    if path.startswith("workloads/"):
        return [(m["table"], m["q"]) for m in re.finditer(rf"{table}\s*</div>\s*\[.*{link}", text)]
    return [
        (m["table"], m["q"]) for m in re.finditer(rf"{link}\.\s*<div class=.gv-table {table}", text)
    ]


def test_the_credits_that_the_licences_ask_for_are_shown(site):
    for words in ("gpu-specs by Debarshi Das, CC BY 4.0", "gpurentalprices.com", "TechPowerUp"):
        assert words in site["sources/index.md"]
        assert words in site["data/index.md"]
