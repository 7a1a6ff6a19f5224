"""Tells which of the catalogue's jobs a run was, so that its series can feed the estimates."""

import re
from dataclasses import asdict

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import resolve
from gpuvs.catalogue.records.benchmark import Measure
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.model import Model
from gpuvs.errors import GpuvsError, SettingError
from gpuvs.files.sheets.header import letters
from gpuvs.importers.benchmarks.run import Given

#: llama-bench's table gives billions of parameters to two places.
_SAME_PARAMS = 0.005e9
#: A GGUF file may repeat a tied embedding or keep a layer for multi-token prediction.
_NEAR_PARAMS = 0.25
#: Builds with a recipe of their own carry a standard format's label, but not its size.
_NEAR_BITS = 0.1
#: GGUF files of these models name the architecture that runs them.
_ARCHITECTURES = {"mistral": "llama", "mixtral": "llama", "gemma3text": "gemma3"}
_GGUF_LABEL = re.compile(r" (\w+)(?: - (S)mall| - (M)edium| - (L)arge| - [\d.]+ bpw| MoE)?$")


def gguf_model(
    model_type: str, params: int, file_name: str, given: Given, catalogue: Catalogue
) -> Model | None:
    """The model with this architecture and size. Models that share both run at one speed."""
    if named := given_model(given, catalogue):
        if abs(params / named.text_params - 1) > _NEAR_PARAMS:
            raise ValueError(f"has {params / 1e9:.2f}B parameters, so it is not {named.name}")
        return named
    alike = [
        model
        for model in catalogue.models.values()
        if abs(model.text_params - params) <= _SAME_PARAMS
        and _architecture(model) == letters(model_type.split()[0])
    ]
    if len({(model.layers, model.hidden) for model in alike}) != 1:
        return None
    return min(alike, key=lambda m: (letters(m.name) not in letters(file_name), len(m.id), m.id))


def gguf_format(model_type: str, bits_per_weight: float, catalogue: Catalogue) -> str | None:
    """The format in a label such as `llama 8B Q4_K - Medium`, if the file is of its size."""
    if not (label := _GGUF_LABEL.search(model_type)):
        return None
    base, size = label[1].lower(), "".join(filter(None, label.groups()[1:])).lower()
    name = {"f16": "fp16", "q2_k_m": "q2_k"}.get(name := f"{base}_{size}".rstrip("_"), name)
    if not (found := catalogue.formats.get(name)):
        return None
    near = abs(bits_per_weight / found.bits_per_weight - 1) <= _NEAR_BITS
    return name if near or found.covers == "experts" else None


def served_model(name: str, catalogue: Catalogue) -> tuple[Model, str] | None:
    """The model and format of a repository that the catalogue lists, by its name alone."""
    for model in catalogue.models.values():
        for weights, repository in model.repositories.items():
            if repository.rpartition("/")[2].casefold() == name.casefold():
                return model, weights
    return None


def given_model(given: Given, catalogue: Catalogue) -> Model | None:
    if given.model is None:
        return None
    if not isinstance(model := catalogue.find_model(given.model), Model):
        raise GpuvsError(f"--model: {model.name} is an image model; name a language model")
    return model


def stated(
    job: Job, measures: Measure, prompt_tokens: int | None, given: Given, catalogue: Catalogue
) -> dict[str, object]:
    """The fields of a series that ran this job, or none if the catalogue cannot describe it."""
    try:
        job = resolve(catalogue, job)
    except SettingError as error:
        if given.model or given.weights:
            raise ValueError(str(error)) from None
        return {}
    return {"job": asdict(job), "measures": measures, "prompt_tokens": prompt_tokens}


def _architecture(model: Model) -> str:
    name = letters(model.model_type or "")
    return _ARCHITECTURES.get(name, name)
