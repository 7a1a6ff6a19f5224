"""What search, the picker and the 404 page need to read a name and find its page."""

from gpuvs.catalogue import model_names, names
from gpuvs.catalogue.records.gpu import BANDWIDTH, SIZE, SPECS, Gpu
from gpuvs.catalogue.records.image_model import ImageModel
from gpuvs.catalogue.records.model import Model
from gpuvs.pages.contents import Contents


def payload(site: Contents) -> dict[str, object]:
    catalogue = site.catalogue
    places = {gpu: place for place, gpu in enumerate(catalogue.gpus)}
    every_pair = len(site.pairs) == len(places) * (len(places) - 1) // 2
    models: list[Model | ImageModel] = [
        *catalogue.models.values(),
        *catalogue.image_models.values(),
    ]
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
        "pairs": None if every_pair else [(places[a.id], places[b.id]) for a, b in site.pairs],
    }


def _summary(gpu: Gpu) -> str:
    """Enough to tell variants apart in a list."""
    sizes = "/".join(f"{size:,g}" for size in gpu.memory_options)
    bandwidth = f"{gpu.numbers[BANDWIDTH]:,g} {SPECS[BANDWIDTH].unit}"
    return f"{gpu.arch.name} · {sizes} {SPECS[SIZE].unit} · {bandwidth}"
