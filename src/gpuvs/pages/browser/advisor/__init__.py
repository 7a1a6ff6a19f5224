"""What js/analysis/ needs to repeat `estimate` and `rank`. Its types.js describes each part."""

from types import ModuleType

from gpuvs.analysis import remedies
from gpuvs.analysis.caveats import Caveat
from gpuvs.analysis.market.cost import PRICED_HOST
from gpuvs.analysis.rankings import search
from gpuvs.analysis.rankings.advice import usual_mode
from gpuvs.analysis.sizing import host, memory, setup, support
from gpuvs.analysis.sizing.engines import (
    base,
    diffusers,
    layer_split,
    llama_cpp,
    mlx,
    trainer,
    vllm,
)
from gpuvs.analysis.speed import demand, figure, fit, images, load, offload
from gpuvs.catalogue import plan
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records import job
from gpuvs.pages.browser.advisor import speeds
from gpuvs.pages.browser.advisor.cards import sizes
from gpuvs.pages.browser.advisor.columns import SupportColumns
from gpuvs.pages.browser.advisor.models import image_model, language_model, weight_format
from gpuvs.pages.contents import Contents

#: The modules whose constants the twin reads.
_MODULES = (
    *(job, plan, host, memory, setup, support, remedies, search),
    *(base, diffusers, layer_split, llama_cpp, mlx, trainer, vllm),
    *(demand, figure, fit, images, load, offload),
)
_PLAIN = int | float | str
#: What the list of RAM offers. A link may give any bandwidth.
_RAM_KINDS = (
    *("dual-channel DDR4", host.USUAL_RAM, "dual-channel DDR5-6400"),
    *("quad-channel DDR4", "quad-channel DDR5", "8-channel DDR4", "8-channel DDR5"),
    "12-channel DDR5",
)


def payload(site: Contents) -> dict[str, object]:
    catalogue, survey = site.catalogue, site.survey
    columns = SupportColumns(survey)
    models = catalogue.models.values()
    found = {
        "constants": {
            module.__name__.rpartition(".")[2]: _constants(module) for module in _MODULES
        },
        "thresholds": survey.thresholds.model_dump(),
        "caveats": {caveat: {"tier": caveat.tier, "moves": caveat.moves} for caveat in Caveat},
        "usual": vars(job.Job(_opening(catalogue))),
        "usualModes": {each: usual_mode(survey, each) for each in ("desk", "datacenter")},
        "ramKinds": {kind: host.Host(1, ram=kind).ram_bandwidth_gb_s for kind in _RAM_KINDS},
        "pricedRamGb": PRICED_HOST.ram_gb,
        "engines": {key: _engine(engine) for key, engine in job.ENGINES.items()},
        "formats": {key: weight_format(fmt) for key, fmt in catalogue.formats.items()},
        "recipes": {
            key: recipe.model_dump(include={"name", "summary", "release"})
            for key, recipe in catalogue.recipes.items()
        },
        "models": [language_model(catalogue, model) for model in models],
        "imageModels": [image_model(survey, model) for model in catalogue.image_models.values()],
        "gpus": list(sizes(survey, columns)),
        "ways": columns.ways(),
        "features": columns.features(),
        "workloads": speeds.image_workloads(survey, columns),
        **speeds.coefficients(survey),
    }
    return found | columns.tables()


def _constants(module: ModuleType) -> dict[str, object]:
    """Its numbers and names, and tables of them."""

    def is_plain(value: object) -> bool:
        if isinstance(value, dict):
            return all(map(is_plain, value.values()))
        return all(map(is_plain, value)) if isinstance(value, tuple) else isinstance(value, _PLAIN)

    public = {name: value for name, value in vars(module).items() if name.isupper()}
    return {name: value for name, value in public.items() if is_plain(value)}


def _engine(engine: job.EngineRelease) -> dict[str, object]:
    return {
        "id": engine.id,
        "name": engine.name,
        "release": engine.release,
        "kvCaches": engine.kv_caches,
        "serves": engine.serves,
        "inference": speeds.inference(engine.id),
    }


def _opening(catalogue: Catalogue) -> str:
    """The model of the first workload that has one here; failing that, the first model."""
    workloads = sorted(catalogue.workloads.values(), key=lambda workload: workload.order)
    named = [workload.job.model for workload in workloads if workload.job]
    shown = [*catalogue.models, *catalogue.image_models]
    return next((model for model in (*named, *shown) if model in shown), "")
