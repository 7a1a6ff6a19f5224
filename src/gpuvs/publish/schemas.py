"""JSON Schemas for editors, derived from the records that the loader checks."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from gpuvs.catalogue.loading.loader import GROUPED, SINGLE
from gpuvs.pages.settings import Settings

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


class _Generator(GenerateJsonSchema):
    # A job's default context is a marker that follows its lengths, so a schema rightly omits it.
    ignored_warning_kinds = GenerateJsonSchema.ignored_warning_kinds | {"non-serializable-default"}


def schemas() -> dict[str, tuple[str, dict[str, Any]]]:
    """By name: the files that each schema is for, as a glob, and the schema."""
    found = {"mkdocs": ("/mkdocs.yml", _config_schema())}
    for folder, record in (SINGLE | GROUPED).items():
        schema = record.model_json_schema(schema_generator=_Generator)
        if folder in GROUPED:
            definitions = schema.pop("$defs", {})
            schema = {"type": "object", "additionalProperties": schema, "$defs": definitions}
        found[folder] = (f"data/{folder}/*.yaml", schema)
    return {
        name: (files, {"$schema": _DIALECT, **_numbers_as_text(schema)})
        for name, (files, schema) in sorted(found.items())
    }


def _config_schema() -> dict[str, Any]:
    """It describes the `gpuvs` block, and lets the rest of mkdocs.yml be."""
    settings = Settings.model_json_schema()
    definitions = settings.pop("$defs", {})
    block = {"properties": {"gpuvs": {"anyOf": [settings, {"type": "null"}]}}}
    return {"properties": {"plugins": {**block, "items": block}}, "$defs": definitions}


def _numbers_as_text(schema: Any) -> Any:
    """The loader reads `version: 2.10` as text, but an editor sees a number."""
    if isinstance(schema, list):
        return [_numbers_as_text(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    loose = {key: _numbers_as_text(value) for key, value in schema.items()}
    return {**loose, "type": ["string", "number"]} if loose.get("type") == "string" else loose
