"""The twin in js/analysis/ against Python, so that the two cannot drift. No site is built.

Each question goes in as the advisor's URL, so its parameters are held to Python's arguments too.
"""

import html
import json
import random
from collections import Counter
from dataclasses import replace
from inspect import signature
from math import isclose
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

import gpuvs
from gpuvs.analysis.queries import Machine, rank_work, row_named
from gpuvs.analysis.rankings.advice import advice_by_audience
from gpuvs.analysis.rankings.model_guide import model_guide
from gpuvs.analysis.work import image_work, job_work
from gpuvs.catalogue.plan import image_plan
from gpuvs.catalogue.records.gpu import SIZE
from gpuvs.catalogue.records.job import ENGINES
from gpuvs.errors import GpuvsError
from gpuvs.pages.browser.advisor import payload
from gpuvs.pages.contents import Contents
from gpuvs.pages.links import advisor_link
from gpuvs.pages.settings import Settings

SCRIPTS = Path(__file__).parents[2] / "templates/theme/js"
RANKINGS, CHECKS = 40, 300
#: Hundreds of links are followed, so their site has only a card of each kind.
FEW = (
    *("h100-sxm5-80gb", "mi300x", "l4", "t4"),
    *("rtx-3090", "rtx-4070", "rx-7900-xtx", "apple-m4-max-40c"),
)
#: The rows of a ranking that are compared figure by figure. All are compared by name.
IN_FULL = 6

OWN_FILES = {
    "sources/ours.yaml": "ours: {title: Our tests, publisher: Us}\n",
    "benchmarks/ours.yaml": """\
ours: {title: Chat, source: ours, topic: llm-serving, comparability: matched, unit: tokens/s,
  date: 2026-01, method: One script., decides: [llm-serving, lora]}
""",
    "benchmarks/ours.csv": "series,gpu,gpu_count,value\nours,l4,1,900\nours,rtx-3090,1,500\n",
    "prices/ours.csv": """\
provider,gpu,partition,max_gpus,price,date
ours,l4,short,2,0.5,2026-01-01
ours,l4,long,8,0.9,2026-01-01
ours,rtx-3090,desk,1,0.3,2026-01-01
""",
}

# Questions and answers travel as JSON text, which Playwright passes far faster than objects.
ASK = """async (text) => {
  const [data, queries, inFull] = JSON.parse(text);
  const { advisorState } = await import("/advisor/state.js");
  const { rankingOf } = await import("/advisor/question.js");
  const { remedies, rowNamed } = await import("/analysis/queries.js");
  const range = (speed) => (speed ? [speed.low, speed.mid, speed.high] : null);
  const name = ({ estimate: { setup: { gpu, count, replicas } } }) =>
    `${replicas} x ${count} x ${gpu.id} ${gpu.memoryGb}`;
  const brief = (row) => [name(row), row.estimate.obstacle, ...row.caveats].join(" ");
  const full = ({ estimate: found, ...row }) => ({
    row: brief({ ...row, estimate: found }),
    fit: found.fit,
    support: [found.support.status, found.support.software, found.support.feature],
    memory: [found.memory.totalGib, found.memory.budgetGib, found.memory.hostGib],
    speed: range(found.speed),
    speeds: ["generation", "throughput", "prompt", "ttft"].map((key) => range(found.speeds[key])),
    usd: [row.usdPerHour, row.outlayUsd, row.usdPerWork],
    command: found.obstacle ? null : (found.engine.command?.(row.gpu, found.layout) ?? null),
  });
  const listed = (ranking) => ({
    names: ["rows", "overBudget", "offTarget", "ruledOut"].map((key) => ranking[key].map(brief)),
    picks: [ranking.pick, ranking.passedOver].map((row) => (row ? name(row) : null)),
    first: ranking.rows.slice(0, inFull).map(full),
  });
  const checked = (row) => row && {
    ...full(row),
    job: row.estimate.plan.job,
    limits: ["longestContext", "mostUsers"].map(
      (limit) => row.estimate.engine[limit]?.(row.estimate.setup) ?? null),
    remedies: remedies(data, row.estimate).map(({ change, job, estimate }) =>
      [change, job, name({ estimate }), estimate.setup.host?.ramGb ?? null]),
  };
  return JSON.stringify(queries.map((query) => {
    history.replaceState(null, "", `?${query}`);
    const { question: q, problems } = advisorState(data);
    if (problems.length) return null;
    if (!q.checked) return listed(rankingOf(q));
    const machine = { ...q.checked, host: q.host, cardsOnly: q.cardsOnly };
    return checked(rowNamed(data, q.plan, q.checked.gpu, machine, q.mode));
  }));
}"""


@pytest.fixture(scope="module")
def ask(browser):
    def serve(route):
        path = urlsplit(route.request.url).path.lstrip("/")
        route.fulfill(**({"path": SCRIPTS / path} if path else {"content_type": "text/html"}))

    def ask(data, queries):
        # A page may change its address only so often.
        for start in range(0, len(queries), 150):
            page.goto("http://127.0.0.1/")
            given = json.dumps([data, queries[start : start + 150], IN_FULL])
            yield from json.loads(page.evaluate(ASK, given))

    page = browser.new_page()
    page.route("**/*", serve)
    yield ask
    page.close()


@pytest.fixture(scope="module")
def whole(bundled):
    site = Contents(bundled, Settings(pairs="featured"))
    return site, payload(site)


def span(speed):
    return speed and [speed.low, speed.mid, speed.high]


def name(row):
    return f"{row.estimate.replicas} x {row.count} x {row.gpu.id} {row.gpu.numbers[SIZE]:g}"


def brief(row):
    return " ".join((name(row), row.estimate.obstacle or "", *row.caveats))


def full(row):
    found, detail = row.estimate, row.estimate.support_detail
    return {
        "row": brief(row),
        "fit": found.fit,
        "support": [detail.status, detail.software.name, detail.feature],
        "memory": [found.memory.total_gib, found.memory.budget_gib, found.memory.host_gib],
        "speed": span(found.speed),
        "speeds": [span(speed) for speed in (*found.speeds[:3], found.ttft_s)],
        "usd": [row.usd_per_hour, row.outlay_usd, row.usd_per_million_tokens or row.usd_per_work],
        "command": found.command,
    }


def listed(ranking):
    groups = ranking.rows, ranking.over_budget, ranking.off_target, ranking.ruled_out
    return {
        "names": [list(map(brief, rows)) for rows in groups],
        "picks": [row and name(row) for row in (ranking.pick, ranking.passed_over)],
        "first": list(map(full, ranking.rows[:IN_FULL])),
    }


def checked(row):
    found = row.estimate
    return {
        **full(row),
        "job": vars(found.work.plan.job),
        "limits": [found.longest_context, found.most_users],
        "remedies": [
            [each.change, vars(each.job), name(each), each.host and each.host.ram_gb]
            for each in found.remedies
        ],
    }


def differences(ours, theirs, where=""):
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        for key in ours:
            yield from differences(ours[key], theirs[key], f"{where}.{key}")
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for at, pair in enumerate(zip(ours, theirs, strict=True)):
            yield from differences(*pair, f"{where}[{at}]")
    elif isinstance(ours, float) and isinstance(theirs, int | float):
        if not isclose(ours, theirs, rel_tol=1e-9):
            yield f"{where}: {ours} in Python, {theirs} in the twin"
    elif ours != theirs:
        yield f"{where}: {ours!s:.600} in Python, {theirs!s:.600} in the twin"


def assert_same(ask, data, expected):
    """`expected` holds Python's answer to each query, or `None` where it refuses."""
    answers = zip(expected.items(), ask(data, list(expected)), strict=True)
    faults = [next(differences(ours, theirs, query), None) for (query, ours), theirs in answers]
    assert not any(faults), "\n".join(list(filter(None, faults))[:8])


def some_job(draw, catalogue):
    """Its fields, of which a few are impossible together."""

    def sometimes(share, **fields):
        return {
            key: draw.choice(list(each)) for key, each in fields.items() if draw.random() < share
        }

    if draw.random() < 0.15:
        model = draw.choice(list(catalogue.image_models.values()))
        trains = model.lora and draw.random() < 0.3
        recipe = sometimes(0.6, recipe=model.lora if trains else model.setups)
        return {"model": model.id, **recipe, **({"task": "lora"} if trains else {})}
    model = draw.choice(list(catalogue.models.values()))
    context = min(model.max_context, draw.choice([300, 2048, 8192, 32768, 131072]))
    job = {"model": model.id, "context": context}
    if draw.random() < 0.2:
        recipe = draw.choice(list(catalogue.recipes.values()))
        task = draw.choice(recipe.tasks)
        return job | {"task": task} | sometimes(0.7, recipe=[recipe.id], batch=[2, 8])
    engine = draw.choice([*ENGINES, "vllm", "llama.cpp", "llama.cpp"])
    loaded = [key for key, fmt in catalogue.formats.items() if engine in fmt.engines]
    job |= sometimes(0.85, engine=[engine], weights=loaded)
    job |= sometimes(0.4, batch=[2, 16, 50, 300], kv_cache=ENGINES[engine].kv_caches)
    if draw.random() < 0.35:
        job |= sometimes(0.6, min_tokens_per_s=[5, 30, 400], max_ttft_s=[0.5, 4], batch=[8, 200])
        if context > 2048:
            job |= draw.choice(
                [{"input_tokens": 2000}, {"input_tokens": 1000, "output_tokens": 300}]
            )
        for key in draw.choice([(), ("engine", "weights", "kv_cache")]):
            job.pop(key, None)
        if "output_tokens" in job and draw.random() < 0.7:
            del job["context"]
    job |= sometimes(0.1, utilization=[0.5, 0.95, 1])
    return job | sometimes(0.15 * (engine == "llama.cpp"), gpu_layers=[0, 20], cpu_moe_layers=[9])


def as_advised(catalogue, job, audience):
    """The advisor's one choice of its own: llama.cpp for a lone user at a desk."""
    is_open = job["model"] in catalogue.models and not job.keys() & {"task", "engine", "weights"}
    at_a_desk = is_open and audience == "desk" and "batch" not in job
    return job_work(catalogue, gpuvs.Job(**job, **({"engine": "llama.cpp"} if at_a_desk else {})))


def some_host(draw):
    if draw.random() < 0.5:
        return {}, None
    fields = {"ram_gb": draw.choice([16, 64, 256])}
    fields |= draw.choice([{}, {"ram": "8-channel DDR4"}, {"ram_bandwidth_gb_s": 60}])
    return fields, gpuvs.Host(**fields)


def rankings(site, count):
    draw, expected = random.Random(1), {}
    while len(expected) < count:
        job, (ram, host) = some_job(draw, site.catalogue), some_host(draw)
        mode, by = draw.choice(["rent", "buy"]), draw.choice(["value", "price", "speed"])
        budget = draw.choice([None, 2.5 if mode == "rent" else 3000])
        audience, cards_only = draw.choice([None, "desk", "datacenter"]), draw.random() < 0.3
        asked = {"mode": mode, "order": by, "budget": budget or "", "audience": audience or ""}
        query = urlencode({**job, **ram, **asked, "cards_only": int(cards_only)})
        try:
            work, machine = as_advised(site.catalogue, job, audience), Machine(host=host)
            machine = replace(machine, cards_only=cards_only)
            ranking = rank_work(site.survey, work, mode, by, budget, audience, machine)
            expected[query] = listed(ranking)
        except GpuvsError:
            expected[query] = None
    return expected


def test_seeded_rankings_have_the_same_rows(ask, whole):
    site, data = whole
    expected = rankings(site, RANKINGS)
    assert sum(bool(each and each["first"]) for each in expected.values()) > RANKINGS / 2
    assert_same(ask, data, expected)


def test_seeded_machines_get_the_same_answers_and_remedies(ask, whole):
    (site, data), draw, expected = whole, random.Random(2), {}
    gpus = list(site.catalogue.gpus.values())
    cards = [gpu.id for gpu in gpus if not gpu.is_computer]
    while len(expected) < CHECKS:
        job, (ram, host) = some_job(draw, site.catalogue), some_host(draw)
        gpu, mode = draw.choice(gpus), draw.choice(["rent", "buy"])
        count = 1 if gpu.is_computer else draw.choice([1, 1, 1, 2, 3, 8])
        beside = [] if gpu.is_computer else draw.choices(cards, k=draw.choice([0, 0, 1, 2]))
        size = draw.choice(gpu.memory_options)
        own = {"gpu": gpu.id, "count": count, "memory_gb": f"{size:g}", "beside": ",".join(beside)}
        replicas = draw.choice([1, 1, 1, 3]) if "batch" in job else 1
        query = urlencode({**job, **ram, **own, "replicas": replicas, "mode": mode})
        try:
            work, machine = (
                as_advised(site.catalogue, job, gpu.audiences[0]),
                Machine(count, host, size, beside, replicas=replicas),
            )
            expected[query] = checked(row_named(site.survey, work, gpu, machine, mode))
        except GpuvsError:
            expected[query] = None
    answers = list(filter(None, expected.values()))
    assert min(Counter(each["fit"] for each in answers).values()) >= 5
    assert len({remedy[0] for each in answers for remedy in each["remedies"]}) >= 10
    assert_same(ask, data, expected)


def test_every_link_into_the_advisor_opens_its_own_ranking(ask, bundled):
    site = Contents(bundled, Settings(gpus=FEW))
    survey, catalogue = site.survey, site.catalogue
    every = [each for advice in site.advice.values() for each in advice if each.work.plan]
    for model in catalogue.models.values():
        every += model_guide(survey, model).advice.values()
    for model in catalogue.image_models.values():
        work = image_work(catalogue, image_plan(model, None))
        every += advice_by_audience(survey, work, ("desk", "datacenter"))
    assert_same(ask, payload(site), linked(every))


def test_each_field_of_a_job_and_each_argument_has_a_parameter(ask, whole):
    functions = gpuvs.Job, gpuvs.Host, gpuvs.rank, gpuvs.estimate
    names = {name for each in functions for name in signature(each).parameters}
    wanted = sorted(names - {"catalogue", "job", "host", "by"} | {"order"})
    # Only a parameter that the advisor reads can be found wanting.
    answers = ask(whole[1], [f"{name}=nonsense&gpu=l4" for name in wanted])
    assert [name for name, answer in zip(wanted, answers, strict=True) if answer] == []


def test_a_publishers_own_results_and_limits_hold_in_the_twin(ask, write, tmp_path):
    for path, text in OWN_FILES.items():
        write(f"data/{path}", text)
    site = Contents(gpuvs.load(tmp_path), Settings(gpus=FEW, providers=("ours",)))
    every = [each for advice in site.advice.values() for each in advice if each.work.plan]
    rows = [row for advice in every for row in advice.listed]
    assert any(row.speed.series == "ours" for row in rows if row.speed)
    assert any(row.prices.beyond and row.count > 2 for row in rows)
    assert_same(ask, payload(site), linked(every))


def linked(every):
    expected = {}
    for advice in every:
        by = "speed" if advice.work.workload else "value"
        query = html.unescape(str(advisor_link(advice, by))).partition("?")[2]
        expected[query] = listed(advice.rankings[by])
    return expected
