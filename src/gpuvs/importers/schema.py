"""Checks the part of an outside format that an adapter relies on."""

from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from gpuvs.errors import GpuvsError
from gpuvs.files.validation import explain

Shape = TypeVar("Shape", bound=BaseModel)

_MAX_FAULTS = 5


class Foreign(BaseModel):
    """Unknown keys are ignored, because upstream adds them without notice."""

    model_config = ConfigDict(
        frozen=True,
        allow_inf_nan=False,
        str_strip_whitespace=True,
        coerce_numbers_to_str=True,
        protected_namespaces=(),
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _null_means_absent(cls, content: object) -> object:
        if isinstance(content, dict):
            return {key: value for key, value in content.items() if value is not None}
        return content


def faults(error: ValidationError, shape: type[BaseModel]) -> str:
    """The first few faults, on one line."""
    found = [
        f"{'.'.join(map(str, location))}: {message}" if location else message
        for location, message in explain(error, shape)
    ]
    return ". ".join(found[:_MAX_FAULTS])


def parse(shape: type[Shape], content: object, name: str) -> Shape:
    """`content` in this shape, for where a fault leaves nothing to import."""
    try:
        return shape.model_validate(content)
    except ValidationError as error:
        raise GpuvsError(f"{name}: {faults(error, shape)}") from None
