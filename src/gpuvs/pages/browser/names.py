"""What search, the picker and the 404 page need to read a name and find its page."""

from collections.abc import Iterator, Mapping
from typing import Any

from markdown.extensions.toc import slugify

from gpuvs.catalogue import model_names, names
from gpuvs.catalogue.records.gpu import BANDWIDTH, SIZE, SPECS, Gpu
from gpuvs.catalogue.records.image_model import ImageModel
from gpuvs.catalogue.records.model import Model
from gpuvs.pages import assets
from gpuvs.pages.contents import Contents
from gpuvs.pages.outline import outline
from gpuvs.pages.views import instances

Json = dict[str, object]


def payload(site: Contents, words: Mapping[str, Any]) -> Json:
    """`words` are those of words.yml.jinja. The types are in js/names/index.js."""
    catalogue = site.catalogue
    models: list[Model | ImageModel] = [
        *catalogue.models.values(),
        *catalogue.image_models.values(),
    ]
    paths = {page.path for page in outline(site)} | {guide.path for guide in assets.guides()}
    return {
        "gpuFiller": sorted(names.FILLER),
        "gpuSpellings": names.SPELLINGS,
        "modelFiller": sorted(model_names.FILLER),
        "gpus": [
            {
                "id": gpu.id,
                "name": gpu.name,
                "aliases": gpu.aliases,
                "maker": f"{gpu.vendor} {gpu.brand or ''}".strip(),
                "sizesGb": gpu.memory_options,
                "form": gpu.board.form_factor.value if gpu.board.form_factor else None,
                "givesWay": names.gives_way(gpu),
                "summary": _summary(gpu),
            }
            for gpu in catalogue.gpus.values()
        ],
        "families": [
            family.model_dump(include={"id", "name", "aliases", "variants", "default"})
            for family in catalogue.families.values()
        ],
        "models": [
            {"id": model.id, "name": model.name, "aliases": model.aliases} for model in models
        ],
        "instances": list(_instances(site)),
        "topics": [
            *_workloads(site),
            *_programs(site),
            *(page for page in words["pages"] if page["page"].partition("#")[0] in paths),
        ],
        "products": words.get("products", []),
        "pairs": _pairs(site),
    }


def _pairs(site: Contents) -> list[str]:
    """A row for each GPU, with a 1 at the place of each GPU that it shares a page with."""
    built = {frozenset((a.id, b.id)) for a, b in site.pairs}
    ids = list(site.catalogue.gpus)
    return [
        "".join(str(int({one, other} in built)) for other in ids[:place])
        for place, one in enumerate(ids)
    ]


def _workloads(site: Contents) -> Iterator[Json]:
    for workload in site.catalogue.workloads.values():
        yield {
            "title": workload.name,
            "detail": f"The best GPUs for {workload.phrase}",
            "page": f"workloads/{workload.id}.md",
            "words": [workload.id, workload.name, workload.phrase, *workload.aliases],
            "pair": "decision-matrix",
            "gpu": "what-it-is-good-and-bad-for",
            "task": workload.job and workload.job.task,
        }


def _programs(site: Contents) -> Iterator[Json]:
    for program in site.catalogue.software.values():
        yield {
            "title": program.name,
            "detail": "The GPUs that it runs on",
            "page": f"software/index.md#{slugify(program.name, '-')}",
            "words": [program.id, program.name, *program.aliases],
            "pair": "software-support",
            "gpu": "software-support",
            "isProgram": True,
        }


def _instances(site: Contents) -> Iterator[Json]:
    for family in instances.families(site.catalogue.instances):
        yield {
            "id": family.id,
            "name": family.name,
            "providers": [site.catalogue.provider_name(family.provider), family.provider],
            "sizes": {
                each.name: f"{each.gpu} {each.memory_gb:g}GB"
                if each.memory_gb and each.gpu not in site.catalogue.gpus
                else each.gpu
                for each in family.instances
            },
        }


def _summary(gpu: Gpu) -> str:
    """Enough to tell variants apart in a list."""
    sizes = "/".join(f"{size:,g}" for size in gpu.memory_options)
    bandwidth = f"{gpu.numbers[BANDWIDTH]:,g} {SPECS[BANDWIDTH].unit}"
    return f"{gpu.arch.name} · {sizes} {SPECS[SIZE].unit} · {bandwidth}"
