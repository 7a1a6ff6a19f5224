"""`gpuvs import model`: a record in `data/models/` from a Hugging Face configuration."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from gpuvs.catalogue.records.model import Model
from gpuvs.errors import GpuvsError, suggest
from gpuvs.files.plain import one_line
from gpuvs.importers import hub
from gpuvs.importers.document import Address, InputDocument
from gpuvs.importers.models.config import Config, ConfigError
from gpuvs.importers.models.counting import dimensions
from gpuvs.importers.models.quantisation import stored_format
from gpuvs.importers.output import dump_yaml, slug, web_link
from gpuvs.importers.plan import ImportPlan
from gpuvs.importers.project import ProjectData
from gpuvs.importers.schema import parse

#: In a hub's address, and in the folder where its client keeps a download.
_REPOSITORY_NAME = re.compile(r"([^/]+)/(?:resolve|raw)/|models--[^/]*--([^/]+)/snapshots/")
_REPOSITORY = re.compile(r"\w[\w.-]*/\w[\w.-]*(@\S+)?/?", re.ASCII)
_CREDIT = "Dimensions from the model's config.json. Parameter counts are calculated from them."


@dataclass(frozen=True)
class ModelImporter:
    model_id: str | None = None
    name: str | None = None
    force: bool = False
    weights: str | None = None
    """The format of its weights, in place of what the configuration says."""

    def locate(self, source: str | None, project: ProjectData) -> Address:
        source = source or ""
        if os.path.isdir(source):  # noqa: PTH112 (Path.is_dir raises on an over-long address)
            return Address(str(Path(source, "config.json")))
        is_file = source.endswith((".json", ".gz")) or os.path.exists(source)  # noqa: PTH110
        named = _REPOSITORY.fullmatch(source) and not is_file
        address = f"hf://{source.rstrip('/')}" if named else source
        if "://" in address and (file := hub.model_config(address)):
            return Address(file.url, file.download)
        return Address(source)

    def plan(self, document: InputDocument, project: ProjectData) -> ImportPlan:
        try:
            config = Config(document.json)
            measured = dimensions(config)
            stored = self._format(config, project)
        except ConfigError as error:
            raise GpuvsError(f"{document.name}: {error}") from None
        label = self.model_id or _label(document) or self.name
        if not label:
            raise GpuvsError(f"{document.name}: nothing says which model this is; give --id")
        repository = _repository(document)
        fields = {
            "id": slug(label),
            "name": one_line(self.name or label),
            "source_url": web_link(document.url),
            "credit": _CREDIT,
            "repositories": {stored["native_format"]: repository} if repository else {},
            "model_type": config.model_type,
        }
        model = parse(Model, fields | stored | measured, document.name)
        record = model.model_dump(mode="json", exclude_defaults=True)
        totals = {"total_params": model.total_params, "active_params": model.active_params}
        content = dump_yaml({key: value for key, value in record.items() if key != "id"})
        known = None if self.force else project.catalogue.models.get(model.id)
        differs = known and _shape(known) != _shape(model)
        return ImportPlan(
            kind="models",
            records=[record | totals],
            files={} if known else {f"models/{model.id}.yaml": content},
            notes=_notes(model, None if differs else known),
            refusal=f"another model has the id {model.id}; give --id, or --force to replace it"
            if differs
            else None,
        )

    def _format(self, config: Config, project: ProjectData) -> dict[str, object]:
        formats = project.catalogue.formats
        if not self.weights:
            return stored_format(config, formats)
        if (name := self.weights.lower()) not in formats:
            remedy = suggest(name, formats, f"give one of {', '.join(formats)}")
            raise GpuvsError(f"--weights: unknown format {self.weights!r:.40}; {remedy}")
        return {"native_format": name}


def _label(document: InputDocument) -> str:
    """The name of the repository, of the file or, for a `config.json`, of its folder."""
    path = document.path if document.url else Path(os.path.normpath(Path.cwd() / document.path))
    if path.stem.lower() != "config":
        return path.stem
    found = _REPOSITORY_NAME.search(path.as_posix())
    return (found[1] or found[2]) if found else path.parent.name


def _repository(document: InputDocument) -> str | None:
    """Only where its name alone leads to these weights. A branch may hold another build."""
    file = hub.model_config(document.url) if document.url else None
    return (
        file.repository if file and (file.revision, file.path) == ("main", "config.json") else None
    )


def _shape(model: Model) -> dict[str, object]:
    """What two builds of one model have in common. Some come without the vision tower."""
    sizes = ("max_context", "layers", "hidden", "intermediate", "vocab", "attention", "experts")
    params = model.params.model_dump(exclude={"vision"})
    return {key: getattr(model, key) for key in sizes} | {"params": params}


def _notes(model: Model, known: Model | None) -> list[str]:
    notes = [
        f"{model.id}: {model.total_params:,} parameters, {model.active_params:,} active; "
        f"{model.attention.kind} attention in {model.layers} layers; "
        f"{model.native_format} weights."
    ]
    if known and known.native_format != model.native_format:
        notes.append(
            f"The catalogue has this model in {known.native_format}. "
            f"To add the {model.native_format} build beside it, give another --id."
        )
    return notes
