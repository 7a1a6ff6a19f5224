"""A figure: one value with its citation.

A figure that is not known is absent (`None`), one that the hardware lacks is `unsupported`, and
zero is a number.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal

from pydantic import (
    GetJsonSchemaHandler,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from gpuvs.catalogue.records.fields import Better, Name, Positive, SourceId, Strict, Text
from gpuvs.files.period import Period

UNSUPPORTED: Final = "unsupported"

Basis = Literal["published", "calculated", "measured", "estimated"]


@dataclass(frozen=True)
class Spec:
    """How a field is shown, sorted and exported. It annotates the field that it describes."""

    group: str
    label: str
    unit: str = ""
    better: Better | None = None
    """Unset where neither way wins, as with core counts and clocks."""
    explanation: str = ""


class Figure(Strict):
    """Written as a bare value, or as `{value, source, basis, note}` to override its section."""

    value: Any
    source: SourceId | None = None
    basis: Basis = "published"
    note: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_bare_value(cls, given: object) -> object:
        return dict(given) if isinstance(given, dict | Figure) else {"value": given}

    @classmethod
    def __get_pydantic_json_schema__(
        cls, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        spelt_out = dict(handler.resolve_ref_schema(handler(schema)))
        return {"anyOf": [spelt_out["properties"]["value"], spelt_out]}


def _one_message(expected: str) -> WrapValidator:
    """Report a union's failure once, not once for each member."""

    def check(given: object, handler: ValidatorFunctionWrapHandler) -> object:
        try:
            return handler(given)
        except ValidationError:
            raise ValueError(
                f"found {given!r:.60}; write {expected}, or leave the field out if it is unknown"
            ) from None

    return WrapValidator(check)


class Number(Figure):
    value: Positive


class Amount(Figure):
    """A number that some hardware does not have at all."""

    value: Annotated[
        Positive | Literal["unsupported"], _one_message("a number above 0 or 'unsupported'")
    ]


class Units(Figure):
    """A count of hardware units, which may be zero."""

    value: Annotated[int | Literal["unsupported"], _one_message("a whole number or 'unsupported'")]

    @model_validator(mode="after")
    def _not_negative(self) -> "Units":
        if isinstance(self.value, int) and not 0 <= self.value <= 10**9:
            raise ValueError(f"found {self.value}; write a count from 0 to a billion")
        return self


class Flag(Figure):
    value: bool


class Label(Figure):
    value: Name


class When(Figure):
    value: Period


class Section(Strict):
    """Figures that cite the section's source, unless they name their own."""

    source: SourceId | None = None

    @model_validator(mode="after")
    def _cite(self) -> "Section":
        uncited = {
            name: figure
            for name, figure in self.__dict__.items()
            if isinstance(figure, Figure) and figure.source is None
        }
        if uncited and self.source is None:
            names = ", ".join(uncited)
            raise ValueError(f"no source for {names}; add `source: <id>` from data/sources/")
        # Validation has just made these figures, so nothing else holds them.
        for figure in uncited.values():
            figure.__dict__["source"] = self.source
        return self


def number(figure: Figure | None) -> float | None:
    """The figure's value if it is a number; `None` if it is unknown, unsupported or text."""
    if figure is None or isinstance(figure.value, bool | str):
        return None
    return float(figure.value)


def present(figure: Figure | None) -> bool | None:
    """Whether the hardware has the feature; `None` if that is unknown."""
    return None if figure is None else figure.value not in (UNSUPPORTED, False)
