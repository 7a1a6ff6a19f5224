"""Turns pydantic's errors into messages that name a remedy."""

from collections.abc import Iterator, Sequence
from dataclasses import is_dataclass
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from gpuvs.errors import suggest

_EXPECTED = {
    "float_parsing": "a number, with a decimal point and no unit or thousands separator",
    "float_type": "a number",
    "finite_number": "a finite number",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "string_type": "text",
    "tuple_type": "a list, such as [a, b]",
    "dict_type": "keys and values",
    "model_type": "keys and values",
    "date_from_datetime_parsing": "a date such as 2026-08-22",
}


def explain(
    error: ValidationError, model: type[BaseModel]
) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """The location and message of each fault."""
    for details in error.errors(include_url=False):
        location = tuple(part for part in details["loc"] if part != "[key]")
        yield location, _message(details, model)


def _message(details: ErrorDetails, model: type[BaseModel]) -> str:
    kind, given = details["type"], details["input"]
    if kind == "value_error":
        return str(details["ctx"]["error"])
    if kind in ("missing", "missing_argument"):
        return "missing; add this field"
    if kind in ("extra_forbidden", "unexpected_keyword_argument"):
        fields = [name for name in _fields_at(model, details["loc"][:-1]) if name != "id"]
        otherwise = f"the fields here are {', '.join(fields)}"
        return f"unknown field; {suggest(str(details['loc'][-1]), fields, otherwise)}"
    if given is None:
        return "empty; give a value or remove the key"
    found = f"found {given!r:.60}; " if isinstance(given, str | int | float) else ""
    if kind in _EXPECTED:
        return f"{found}write {_EXPECTED[kind]}"
    return found + details["msg"].replace("Input should", "it should").replace("String", "it")


def _fields_at(model: type[BaseModel], location: Sequence[str | int]) -> list[str]:
    fields = _fields_in(model)
    for part in location:
        fields = _fields_in(fields.get(str(part))) or fields
    return list(fields)


def _fields_in(annotation: Any) -> dict[str, Any]:
    """The fields of the record type that an annotation holds, however it is wrapped."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return {name: field.annotation for name, field in annotation.model_fields.items()}
    if isinstance(annotation, type) and is_dataclass(annotation):
        return dict(annotation.__annotations__)
    return next(filter(None, map(_fields_in, get_args(annotation))), {})
