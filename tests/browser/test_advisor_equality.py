"""The advisor's arithmetic against `gpuvs.estimate`, so that the two cannot drift."""

import json
import random
from collections import Counter

import pytest
from gpuvs.analysis.model_guide import model_guide

import gpuvs
from gpuvs.analysis.sizing import image_fit
from gpuvs.analysis.sizing.capacity import devices_per_card, is_unified
from gpuvs.analysis.speed import speed_models
from gpuvs.analysis.survey import survey_of
from gpuvs.catalogue.plan import resolve
from gpuvs.catalogue.records.job import ENGINES, KV_BYTES_PER_VALUE, TASKS
from gpuvs.errors import GpuvsError, SettingError

POSSIBLE, IMPOSSIBLE = 500, 100
SPEEDS = {
    "generation": "decode_tokens_per_s",
    "throughput": "total_tokens_per_s",
    "prompt": "prompt_tokens_per_s",
    "training": "training_tokens_per_s",
}

# Both travel as JSON text, which Playwright passes far faster than objects.
PRELUDE = """
  const [data, cases] = JSON.parse(text);
  const from = (name) => import(new URL(`../assets/gpuvs/js/advisor/${name}.js`, location.href));
"""
ESTIMATE = f"""async (text) => {{ {PRELUDE}
  const [{{ settle }}, {{ fitOn }}, {{ estimate, planFor }}] =
    await Promise.all(["settle", "fit", "estimate"].map(from));
  return JSON.stringify(cases.map(([asked, gpu, count]) => {{
    const {{ work: {{ job }}, notes }} = settle(data, asked);
    if (notes.length) return {{ refused: "job", job }};
    const [plan, card] = [planFor(data, job), data.cards.find(({{ id }}) => id === gpu)];
    const fit = fitOn(plan, card, count);
    if (!fit) return {{ refused: "count", job }};
    const {{ card: _, ...found }} = estimate(plan, card, fit);
    return {{ job, release: data.engines[job.engine].release, ...found }};
  }}));
}}"""
ADVISE = f"""async (text) => {{ {PRELUDE}
  const [{{ settle }}, {{ advise }}] = await Promise.all(["settle", "advice"].map(from));
  const names = (setups) => setups.map(({{ card, fit }}) => [card.id, fit.count]);
  return JSON.stringify(cases.map(([asked, mode, order, budget]) => {{
    const advice = advise(data, {{ work: settle(data, asked).work, mode, order, budget }});
    const all = [...advice.ranked, ...advice.unranked, ...advice.ruledOut];
    const brief = ({{ card, obstacle, fit }}) => [card.id, [obstacle, fit.count, fit.verdict]];
    return {{
      top: advice.timed ? names([...advice.ranked.slice(0, 1), ...advice.level]) : [],
      cards: Object.fromEntries(all.map(brief)),
    }};
  }}));
}}"""


@pytest.fixture(scope="module")
def data(site):
    return json.loads((site.folder / "assets/gpuvs/data/advisor.json").read_text("utf-8"))


@pytest.fixture
def run(page):
    page.goto("advisor/")
    return lambda script, data, cases: json.loads(page.evaluate(script, json.dumps([data, cases])))


def random_case(catalogue, rng):
    # By kind first, since some kinds of attention have only one model.
    models = list(catalogue.models.values())
    kind = rng.choice(sorted({model.attention.kind for model in models}))
    model = rng.choice([model for model in models if model.attention.kind == kind])
    task = rng.choice(["inference"] * 4 + list(TASKS))
    trains = task != "inference"

    def sometimes(share, choices):
        return rng.choice(list(choices)) if rng.random() < share else None

    job = gpuvs.Job(
        model.id,
        task,
        engine=sometimes(0.1 if trains else 0.85, ENGINES),
        weights=sometimes(0.15 if trains else 0.85, catalogue.formats),
        kv_cache=sometimes(0.05 if trains else 0.4, KV_BYTES_PER_VALUE) or "fp16",
        context=rng.choice([1, 333, 2048, 4097, 8192, round(2 ** rng.uniform(6, 18))]),
        batch=rng.choice([1, 1, 2, 4] if trains else [1, 1, 1, 3, 16, 64, 300, 1500]),
        utilization=rng.choice([0.9, 0.9, 0.72, 1.0]),
        recipe=sometimes(0.7 if trains else 0.02, catalogue.recipes),
    )
    odd = [g.id for g in catalogue.gpus.values() if is_unified(g) or devices_per_card(g) > 1]
    gpu = sometimes(0.12, odd) or rng.choice(list(catalogue.gpus))
    return job, gpu, rng.choice([1, 1, 1, 2, 2, 3, 4, 4, 6, 8, 8, 16])


def outcome(catalogue, case):
    try:
        return gpuvs.estimate(catalogue, *case)
    except GpuvsError as error:
        count = isinstance(error, SettingError) and str(error).startswith("count")
        return "count" if count else "job"


@pytest.fixture(scope="module")
def cases(bundled):
    """Each with what Python makes of it: an estimate, or what it refuses."""
    rng = random.Random(4)
    by_run = {}
    for run, gpu, count in speed_models(bundled).coefficients.measured:
        fields = {key: value for key, value in run._asdict().items() if value and key != "measure"}
        by_run.setdefault(run, []).append((gpuvs.Job(**fields), gpu, count))
    measured = [rng.choice(runs) for runs in by_run.values() for _ in range(3)]
    possible, impossible = [], []
    while len(possible) < POSSIBLE or len(impossible) < IMPOSSIBLE:
        case = measured.pop() if measured else random_case(bundled, rng)
        found = outcome(bundled, case)
        if isinstance(found, str):
            impossible.append((case, found))
        # Most random jobs are too big, and those have no speeds to compare.
        elif found.fit != "too-big" or rng.random() < 0.25:
            possible.append((case, found))
    return possible[:POSSIBLE] + impossible[:IMPOSSIBLE]


def as_in_browser(found):
    memory, support = found.memory, found.support_detail
    parts = {
        "weights": memory.weights_gib,
        "cache": memory.kv_cache_gib,
        "optimizer": memory.optimizer_gib,
        "working": memory.working_gib,
        "low": memory.low_gib,
        "high": memory.high_gib,
        "total": memory.total_gib,
        "usable": memory.usable_gib,
        "budget": memory.budget_gib,
    }
    return {
        "job": vars(found.job),
        "release": found.engine_version,
        "support": {
            "status": found.support,
            "software": support.software.name,
            "feature": support.feature,
            "lastVersion": found.last_version,
            "note": None if found.support == "supported" else support.note,
        },
        "fit": {
            "verdict": found.fit,
            "count": found.count,
            "layout": {"split": found.layout.tensor_parallel, "stages": found.layout.stages},
            "memory": parts,
        },
        "limits": {"longestContext": found.longest_context, "mostUsers": found.most_users},
        "speeds": {
            name: {
                "low": speed.low,
                "mid": speed.mid,
                "high": speed.high,
                "series": speed.series if speed.basis == "measured" else None,
                "extrapolated": speed.extrapolated,
                "fittedVendor": speed.fitted_vendor,
            }
            for name, field in SPEEDS.items()
            if (speed := getattr(found, field))
        },
    }


def flat(tree, path=""):
    if not isinstance(tree, dict):
        return {} if tree is None else {path: tree}
    return {k: v for key, value in tree.items() for k, v in flat(value, f"{path}/{key}").items()}


def differences(run, data, cases):
    asked = [(vars(job), gpu, count) for (job, gpu, count), _ in cases]
    for (case, expected), found in zip(cases, run(ESTIMATE, data, asked), strict=True):
        if isinstance(expected, str):
            if found.get("refused") != expected:
                yield case, expected, found
            continue
        ours, theirs = flat(as_in_browser(expected)), flat(found)
        for key in ours.keys() | theirs.keys():
            one, other = ours.get(key), theirs.get(key)
            numbers = isinstance(one, float) and isinstance(other, float | int)
            if one != other and not (numbers and abs(one - other) <= 1e-11 * one):
                yield case, key, one, other


def test_the_browser_equals_estimate(run, data, cases):
    assert list(differences(run, data, cases)) == []


def test_the_cases_cover_every_kind_of_job(bundled, cases):
    found = [one for _, one in cases if not isinstance(one, str)]
    assert len(found) == POSSIBLE
    assert {one for _, one in cases if isinstance(one, str)} == {"job", "count"}
    jobs = [one.job for one in found]
    assert {job.task for job in jobs} == set(TASKS)
    assert {job.weights for job in jobs} == set(bundled.formats)
    assert {job.recipe for job in jobs} == {None, *bundled.recipes}
    assert {(job.engine, job.kv_cache) for job in jobs} == {
        (engine.id, cache) for engine in ENGINES.values() for cache in engine.kv_caches
    }
    kinds = {model.attention.kind for model in bundled.models.values()}
    served = {(j.engine, bundled.models[j.model].attention.kind) for j in jobs if not j.recipe}
    assert served == {(engine, kind) for engine in ENGINES for kind in kinds}
    assert {one.count for one in found} == {1, 2, 3, 4, 6, 8, 16}
    assert {one.fit for one in found} == {"fits", "tight", "too-big"}
    assert len({one.support for one in found}) == 5
    assert any(one.layout.tensor_parallel > 1 and one.layout.stages > 1 for one in found)
    assert sum(is_unified(one.gpu) for one in found) >= 5
    assert sum(devices_per_card(one.gpu) > 1 for one in found) >= 5
    speeds = [(name, getattr(one, name)) for one in found for name in SPEEDS.values()]
    bases = Counter((name, speed.basis) for name, speed in speeds if speed)
    assert len(bases) == 2 * len(SPEEDS)
    assert min(bases.values()) >= 5
    assert any(speed and not speed.fitted_vendor for _, speed in speeds)


def test_a_change_to_any_constant_of_the_arithmetic_is_caught(run, data, cases):
    of_the_ranking = {"HOST_CARDS", "MAX_UNLINKED_CARDS", "TOLERANCE"}
    for name in data["constants"].keys() - of_the_ranking:
        # The limit on users only shows once it is low enough to be reached.
        value = 100 if name == "MAX_COUNT" else data["constants"][name] * 1.25
        changed = {**data, "constants": {**data["constants"], name: value}}
        assert next(differences(run, changed, cases), None), name


def test_an_impossible_job_is_moved_to_a_possible_one(bundled, run, data, cases):
    asked = [(vars(job), gpu, 1) for (job, gpu, _), found in cases if found == "job"]
    for found in run(ESTIMATE, data, asked):
        job = gpuvs.Job(**found["job"])
        assert resolve(bundled, job) == job


def test_image_models_fit_as_on_their_pages(bundled, run, data):
    setups = [(model, setup) for model in bundled.image_models.values() for setup in model.setups]
    asked = [({"model": model.id, "setup": setup}, None, "speed", None) for model, setup in setups]
    for (model, setup), found in zip(setups, run(ADVISE, data, asked), strict=True):
        assert {gpu: card[1:] for gpu, card in found["cards"].items()} == {
            gpu.id: [1, image_fit(model, setup, gpu).verdict] for gpu in bundled.gpus.values()
        }


MODELS = ["llama-3.1-8b", "qwen3-32b", "llama-3.3-70b", "gpt-oss-120b", "gemma-3-27b"]


@pytest.mark.parametrize("model", MODELS)
def test_the_picks_are_those_of_the_model_page(bundled, run, data, model):
    guide = model_guide(survey_of(bundled), bundled.models[model])
    for name, ranking in guide.rankings.items():
        job = vars(ranking.workload.job)
        ways = [("rent", "speed", None), ("rent", "value", None), ("buy", "value", None)]
        found = run(ADVISE, data, [(job, *way) for way in ways])
        assert {gpu: card[0] or card[1] for gpu, card in found[0]["cards"].items()} == {
            gpu: "bf16" if one.obstacle == "feature" else one.obstacle or one.cards
            for gpu, one in guide.standings[name].items()
        }
        if not ranking.timed:
            continue
        crowns = (ranking.fastest, ranking.best_to_rent, ranking.best_to_buy)
        for advice, crown in zip(found, crowns, strict=True):
            if crown:
                tied = [[one.gpu.id, one.cards] for one in (crown.winner, *crown.level)]
                # A page nudges its estimates into order, so new prices could turn a near tie.
                assert advice["top"][0] in (tied[:1] if crown is ranking.fastest else tied)
