"""`gpuvs import model`: a record in `data/models/` from a Hugging Face configuration."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from gpuvs.catalogue.records.model import Model
from gpuvs.errors import GpuvsError
from gpuvs.importers.document import Address, Document
from gpuvs.importers.models.config import Config, ConfigError
from gpuvs.importers.models.counting import dimensions
from gpuvs.importers.output import inert, slug, web_link, yaml_file
from gpuvs.importers.plan import Plan
from gpuvs.importers.project import Project
from gpuvs.importers.schema import parse

_HUB = "https://huggingface.co"
_REPOSITORY = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
#: In a hub's address, and in the folder where its client keeps a download.
_REPOSITORY_NAME = re.compile(r"([^/]+)/(?:resolve|raw)/|models--[^/]*--([^/]+)/snapshots/")
_CREDIT = "Dimensions from the model's config.json. Parameter counts are calculated from them."


@dataclass(frozen=True)
class ModelImporter:
    model_id: str | None = None
    name: str | None = None
    force: bool = False

    def locate(self, source: str | None, project: Project) -> Address:
        source = source or ""
        hub = (os.environ.get("HF_ENDPOINT") or _HUB).rstrip("/")
        if os.path.isdir(source):  # noqa: PTH112 (Path.is_dir raises on an over-long address)
            return Address(str(Path(source, "config.json")))
        repository = source.removeprefix(f"{hub}/").removesuffix("/blob/main/config.json")
        repository = repository.rstrip("/")
        is_file = source.endswith((".json", ".gz")) and repository == source
        if _REPOSITORY.fullmatch(repository) and not (is_file or Path(repository).exists()):
            # The token, which gated models need, goes to the hub and nowhere else.
            token = os.environ.get("HF_TOKEN")
            return Address(f"{hub}/{repository}/resolve/main/config.json", token)
        return Address(source)

    def plan(self, document: Document, project: Project) -> Plan:
        try:
            config = Config(document.json)
            measured = dimensions(config)
        except ConfigError as error:
            raise GpuvsError(f"{document.name}: {error}") from None
        label = self.model_id or _label(document) or self.name
        if not label:
            raise GpuvsError(f"{document.name}: nothing says which model this is; give --id")
        fields = {
            "id": slug(label),
            "name": inert(self.name or label),
            "source_url": web_link(document.url),
            "credit": _CREDIT,
            "native_format": _native_format(config),
        }
        model = parse(Model, fields | measured, document.name)
        record = model.model_dump(mode="json", exclude_defaults=True)
        totals = {"total_params": model.total_params, "active_params": model.active_params}
        summary = (
            f"{model.id}: {model.total_params:,} parameters, {model.active_params:,} active; "
            f"{model.attention.kind} attention in {model.layers} layers."
        )
        content = yaml_file({key: value for key, value in record.items() if key != "id"})
        known = None if self.force else project.catalogue.models.get(model.id)
        differs = known and any(getattr(known, key) != getattr(model, key) for key in measured)
        return Plan(
            kind="models",
            records=[record | totals],
            files={} if known else {f"models/{model.id}.yaml": content},
            notes=[summary],
            refusal=f"another model has the id {model.id}; give --id, or --force to replace it"
            if differs
            else None,
        )


def _label(document: Document) -> str:
    """The name of the repository, of the file or, for a `config.json`, of its folder."""
    path = document.path if document.url else Path(os.path.normpath(Path.cwd() / document.path))
    if path.stem.lower() != "config":
        return path.stem
    found = _REPOSITORY_NAME.search(path.as_posix())
    return (found[1] or found[2]) if found else path.parent.name


def _native_format(config: Config) -> str:
    """Only the quantisations that makers release in. Others are a third party's conversion."""
    quantised = config.values.get("quantization_config")
    method = quantised.get("quant_method") if isinstance(quantised, dict) else None
    if method in ("fp8", "mxfp4"):
        return str(method)
    half = "float16" in (config.values.get("dtype"), config.values.get("torch_dtype"))
    return "fp16" if half else "bf16"
