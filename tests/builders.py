"""Small catalogues and sites for tests. Their prices are fixed, so a refresh breaks no test."""

import html
import re
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path

from gpuvs.analysis.queries import compare_named
from gpuvs.analysis.survey import Survey
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.records.price import Feed, Offer, Purchase
from gpuvs.pages.settings import Settings
from gpuvs.pages.site import Site

DAY = date(2026, 8, 22)

MINIMAL_GPU = """\
name: {name}
architecture: {architecture}
memory:
  source: gpu-specs
  size_gb: {size_gb}
  bandwidth_gb_s: {bandwidth_gb_s}
"""


def minimal_gpu(name="Lab One", architecture="ampere-ga10x-pro", size_gb=48, bandwidth_gb_s=700):
    return MINIMAL_GPU.format(**locals())


def offer(gpu, provider, usd, **fields):
    usual = {"sheet": "feed", "first_seen": DAY, "last_seen": DAY}
    return Offer(gpu=gpu, provider=provider, usd_per_gpu_hour=usd, **usual | fields)


def offers(gpu, *prices, providers="pqrstuvw"):
    return [offer(gpu, provider, usd) for provider, usd in zip(providers, prices, strict=False)]


def purchase(gpu, usd, when="2026-07", **fields):
    return Purchase(provider="shop", gpu=gpu, usd=usd, date=when, **fields)


def priced(catalogue, rents=(), purchases=(), instances=()):
    """The catalogue with these prices in place of its own."""
    feeds = {"feed": Feed(id="feed", source="gpu-specs")}
    prices = {"offers": tuple(rents), "purchases": tuple(purchases)}
    return replace(catalogue, **prices, instances=tuple(instances), api_prices=(), feeds=feeds)


def survey(catalogue, **thresholds):
    return Survey(catalogue, Thresholds(**thresholds))


def decision(catalogue, a, b, workload, **thresholds):
    pair = compare_named(survey(catalogue, **thresholds), a, b)
    return next(row for row in pair.matrix if row.workload.id == workload)


def pages(catalogue, root=None, **settings):
    """Each generated file's text, by path."""
    site = Site(catalogue, Settings(**settings), root or Path(__file__).parent)
    return {document.path: document.text for document in site.documents()}


def pair_page(catalogue, a, b, root=None):
    chosen = Settings(gpus=[a, b], models=["llama-3.3-70b"])
    site = Site(catalogue, chosen, root or Path(__file__).parent)
    return site.text_of(f"compare/{'-vs-'.join(sorted((a, b)))}.md")


def visible(markdown):
    """Roughly what a reader sees."""
    text = re.sub(r"<(script|svg).*?</\1>", "", markdown, flags=re.DOTALL)
    text = re.sub(r"\]\([^)]*\)|\[|\*\*", "", text)
    text = re.sub(r"</?(small|details|summary)[^>]*>", " ", text)
    return re.sub(" +", " ", html.unescape(re.sub(r"<[^>]*>", "", text)))


def section(markdown, heading):
    return visible(markdown.split(f"\n## {heading}\n")[1].split("\n## ")[0])


_RESIDUE = re.compile(
    r"\bNone\b|\bnan\b|\binf\b|Undefined|\{\{|\{%|\x00|&amp;#"
    r"|[A-Za-z0-9)]\.[A-Z][a-z]+ "  # a sentence run into the next
    r"|\b(the|a|is|and|for|of) \1\b"
    r"| [,.;](?: |$)|(?<!\w)\(\)|\.\.(?!\.)",
    re.MULTILINE,
)
_EMPTY = re.compile(r"^\|(?:-+:?\|)+\n(?!\|)|^## .*\n+(?=## )|^(?:- |### )\s*$", re.MULTILINE)


@cache
def _line_faults(line):
    text = visible(line)
    return [text[max(0, m.start() - 40) : m.end() + 20] for m in _RESIDUE.finditer(text)]


def faults(markdown):
    """Signs of a template gone wrong, each with the text around it."""
    markdown = re.sub(
        r"<pre.*?</pre>|^```.*?^```", "code", markdown, flags=re.DOTALL | re.MULTILINE
    )
    lines = (line for line in markdown.splitlines() if not line.startswith(("<script", "search:")))
    found = [fault for line in lines for fault in _line_faults(line)]
    found += [match[0] for match in _EMPTY.finditer(markdown)]
    for table in re.findall(r"(?:^\|.*\n)+", markdown, flags=re.MULTILINE):
        if len({row.count("|") for row in table.splitlines()}) > 1:
            found.append(f"ragged table: {table[:200]}")
    return found
