"""JSON Schemas for editors, derived from the records that the loader checks."""

import ast
import inspect
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core.core_schema import DataclassSchema, ModelSchema

from gpuvs.catalogue.loading.loader import GROUPED, SINGLE
from gpuvs.pages.settings import Settings

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


class _Generator(GenerateJsonSchema):
    # A job's default context is a marker that follows its lengths, so a schema rightly omits it.
    ignored_warning_kinds = GenerateJsonSchema.ignored_warning_kinds | {"non-serializable-default"}

    def model_schema(self, schema: ModelSchema) -> dict[str, Any]:
        return _described(super().model_schema(schema), schema["cls"])

    def dataclass_schema(self, schema: DataclassSchema) -> dict[str, Any]:
        return _described(super().dataclass_schema(schema), schema["cls"])


def _described(schema: dict[str, Any], record: type) -> dict[str, Any]:
    """Pydantic's `use_attribute_docstrings` would read the sources at every start of gpuvs."""
    fields = schema.get("properties", {})
    ours = (cls for cls in reversed(record.__mro__) if cls.__module__.startswith("gpuvs."))
    for name, text in chain.from_iterable(map(_field_docstrings, ours)):
        if name in fields:
            fields[name]["description"] = text
    return schema


def _field_docstrings(cls: type) -> Iterator[tuple[str, str]]:
    (definition,) = ast.parse(inspect.getsource(cls)).body
    assert isinstance(definition, ast.ClassDef)
    for statements in pairwise(definition.body):
        match statements:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                yield name, inspect.cleandoc(text)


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
    settings = Settings.model_json_schema(schema_generator=_Generator)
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
