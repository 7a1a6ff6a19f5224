"""Which pages a site has, and what each one's template is given."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from gpuvs.analysis.accuracy.memory import memory_scores
from gpuvs.analysis.accuracy.score import by_quantity
from gpuvs.analysis.accuracy.serving import serving_scores
from gpuvs.analysis.caveats import Caveat
from gpuvs.analysis.pairs.difference import differing, spans
from gpuvs.analysis.profile import Profile
from gpuvs.analysis.rankings.model_guide import image_guide, model_guide
from gpuvs.analysis.sizing.setup import MAX_UNLINKED_CARDS
from gpuvs.analysis.sizing.support import Support
from gpuvs.analysis.speed.formulas import GENERATION, PROMPT, SERVING
from gpuvs.catalogue.records.architecture import Family
from gpuvs.catalogue.records.benchmark import Result, Series
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.image_model import ImageModel
from gpuvs.catalogue.records.model import Model
from gpuvs.catalogue.records.workload import Workload
from gpuvs.pages.contents import Contents
from gpuvs.pages.exports import downloads, structured_data
from gpuvs.pages.links import pair_id
from gpuvs.pages.views import citations, instances, rents
from gpuvs.pages.views.parity import parity

PAIR_TEMPLATE = "pages/pair.md.jinja"

Context = Mapping[str, object]

_PLAIN_INDEXES = (
    *("advisor", "benchmarks", "compare", "families", "gpus"),
    *("machine", "models", "own-or-rent", "sources", "workloads"),
)


@dataclass(frozen=True)
class Page:
    path: str
    template: str
    context: Callable[[], Context] = dict
    """Called when the page is rendered, so that only one page's objects are alive at a time."""
    edit: str | None = None
    note: str | None = None


def outline(site: Contents) -> Iterator[Page]:
    catalogue = site.catalogue
    yield Page("index.md", "pages/home.md.jinja")
    yield Page("llms.txt", "pages/llms.txt.jinja", _data)
    for name in _PLAIN_INDEXES:
        yield Page(f"{name}/index.md", f"pages/{name}.md.jinja")
    yield from _price_pages(site)
    yield Page("software/index.md", "pages/software.md.jinja", partial(_software, site))
    yield Page("method/index.md", "pages/method.md.jinja", partial(_method, site))
    yield Page("data/index.md", "pages/data.md.jinja", _data)
    for gpu in catalogue.gpus.values():
        yield _record_page("gpus", gpu.id, "gpu", partial(_gpu, site, gpu), catalogue.notes)
    for family in catalogue.families.values():
        yield _record_page("families", family.id, "family", partial(_family, site, family))
    for workload in catalogue.workloads.values():
        yield _record_page("workloads", workload.id, "workload", partial(_workload, site, workload))
    for model in catalogue.models.values():
        yield _record_page("models", model.id, "model", partial(_model, site, model))
    for image in catalogue.image_models.values():
        path, record = f"models/{image.id}.md", f"data/image-models/{image.id}.yaml"
        yield Page(path, "pages/image-model.md.jinja", partial(_image_model, site, image), record)
    for series in site.series:
        path = f"benchmarks/{series.id}.md"
        yield Page(path, "pages/series.md.jinja", partial(_series, site, series))
    for a, b in site.pairs:
        key = pair_id(a.id, b.id)
        note = catalogue.notes.get(key)
        edit = f"data/notes/{key}.md" if note else None
        yield Page(f"compare/{key}.md", PAIR_TEMPLATE, partial(site.pair, a, b), edit, note)


def _price_pages(site: Contents) -> Iterator[Page]:
    catalogue = site.catalogue
    prices = partial(rents.prices_page, catalogue, site.survey.market)
    yield Page("prices/index.md", "pages/prices.md.jinja", prices)
    index = partial(instances.page, catalogue)
    yield Page("instances/index.md", "pages/instances.md.jinja", index)
    for family in instances.families(catalogue.instances):
        context = partial(instances.page, catalogue, family)
        yield Page(f"instances/{family.id}.md", "pages/instance-family.md.jinja", context)


def _record_page(
    folder: str,
    record_id: str,
    template: str,
    context: Callable[[], Context],
    notes: Mapping[str, str] | None = None,
) -> Page:
    path, note = f"{folder}/{record_id}", notes.get(record_id) if notes else None
    return Page(f"{path}.md", f"pages/{template}.md.jinja", context, f"data/{path}.yaml", note)


def _gpu(site: Contents, gpu: Gpu) -> Context:
    profile = site.survey.profile(gpu)
    series = [site.catalogue.series[series] for series in profile.results]
    return {
        "gpu": gpu,
        "profile": profile,
        "strengths": site.strengths.get(gpu.id, []),
        "unsuited": [
            workload
            for workload in site.catalogue.workloads.values()
            if workload.favours and gpu.features[workload.favours] is False
        ],
        # MLPerf® results stand only among their own kind.
        "tests": [(each, _first_run(profile, each)) for each in series if not each.mlperf],
        "sources": citations.cited(site.catalogue, [profile], series),
    }


def _first_run(profile: Profile, series: Series) -> Result:
    """The result on the fewest cards that did not run out of memory, if any did not."""
    return min(profile.results[series.id].values(), key=lambda result: result.value is None)


def _family(site: Contents, family: Family) -> Context:
    gpus = [site.catalogue.gpus[variant] for variant in family.variants]
    return {"family": family, "gpus": gpus, "differing": differing(gpus), "spans": spans(gpus)}


def _workload(site: Contents, workload: Workload) -> Context:
    evidence = site.survey.assessor.speeds.evidence(workload)
    return {
        "workload": workload,
        "every": site.advice[workload.id],
        "evidence": [series for series in evidence if site.catalogue.measured[series.id]],
    }


def _model(site: Contents, model: Model) -> Context:
    return {"model": model, "guide": model_guide(site.survey, model)}


def _image_model(site: Contents, model: ImageModel) -> Context:
    return {"model": model, "guide": image_guide(site.survey, model)}


def _series(site: Contents, series: Series) -> Context:
    """The results at each GPU count, best first."""
    sign = -1 if series.better == "higher" else 1
    runs = sorted(
        (
            run
            for by_count in site.catalogue.measured[series.id].values()
            for run in by_count.values()
        ),
        key=lambda run: (run.gpu_count, run.outcome != "ok", sign * (run.value or 0), run.gpu),
    )
    by_count = [(count, list(same)) for count, same in groupby(runs, lambda run: run.gpu_count)]
    return {"series": series, "by_count": by_count}


def _software(site: Contents) -> Context:
    """For each program, every sourced answer with the GPUs that it holds for."""
    by_software = []
    for program in site.catalogue.software.values():
        answers: dict[Support, list[Gpu]] = defaultdict(list)
        for position in range(1 + len(program.features)):
            for profile in site.survey.profiles:
                whole = profile.software[program.id]
                found = (whole, *profile.features[program.id])[position]
                if found.source and (found is whole or whole.status != "unsupported"):
                    answers[found].append(profile.gpu)
        if answers:
            by_software.append((program, list(answers.items())))
    return {"by_software": by_software}


def _method(site: Contents) -> Context:
    speed = site.accuracy
    return {
        "memory_scores": memory_scores(site.catalogue),
        "parities": {f.id: parity(speed.jobs[f].speeds) for f in (GENERATION, PROMPT, SERVING)},
        "absolute": by_quantity(speed.absolute()),
        "under_load": by_quantity(serving_scores(site.survey.assessor.speeds)),
        "ratios": by_quantity(speed.ratios()),
        "caveats": list(Caveat),
        "MAX_UNLINKED_CARDS": MAX_UNLINKED_CARDS,
    }


def _data() -> Context:
    return {"version": downloads.EXPORT_VERSION, "dataset_schema": structured_data.dataset_schema}
