"""The base record and the field types that every kind of record shares."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo
from pydantic.json_schema import SkipJsonSchema

from gpuvs.errors import suggest
from gpuvs.files.plain import without_secrets

#: By folder, each id that a file may write, and the id of the record that it means there.
#: Validation takes it as its context.
KnownIds = Mapping[str, Mapping[str, str]]

_ID = re.compile(r"[a-z0-9]+(?:[._-][a-z0-9]+)*")
_MAX_ID_LENGTH = 80
_MAX_IDS_LISTED = 40


class Strict(BaseModel):
    """Frozen, with unknown keys refused."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        str_strip_whitespace=True,
        defer_build=True,
    )


def _check_id(text: str) -> str:
    # Ids become file names and URLs, where "-vs-" parts the two GPUs of a pair.
    if not _ID.fullmatch(text) or "-vs-" in text or text == "index" or len(text) > _MAX_ID_LENGTH:
        raise ValueError(
            f"{text!r} cannot be an id; use up to {_MAX_ID_LENGTH} lower-case letters, digits, "
            "dots and hyphens, without '-vs-', and not 'index'"
        )
    return text


def _check_url(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.netloc or re.search(r"\s", text):
        raise ValueError("not a web address; give one that starts with https:// and has no spaces")
    return text


def refers_to(*kinds: str) -> AfterValidator:
    """Require the id of a record in one of these folders of `data/`."""

    def check(value: str, info: ValidationInfo) -> str:
        known: KnownIds | None = info.context
        if known is None:
            return value
        for kind in kinds:
            if value in known[kind]:
                return known[kind][value]
        ids = [known_id for kind in kinds for known_id in known[kind]]
        # A publisher does not have the bundled folders in front of them.
        choices = sorted(each for each in ids if each.startswith(value.lower())) or sorted(ids)
        other = "correct the id"
        if 0 < len(choices) <= _MAX_IDS_LISTED:
            other = f"write one of {', '.join(choices)}"
        remedy = suggest(value, ids, f"add it to data/{kinds[0]}/ or {other}")
        raise ValueError(f"unknown id {value!r}; {remedy}")

    return AfterValidator(check)


Id = Annotated[str, AfterValidator(_check_id)]
Text = Annotated[str, Field(min_length=1, max_length=2000), AfterValidator(without_secrets)]
Name = Annotated[str, Field(min_length=1, max_length=120)]
#: An address that is fetched and never published, so it may hold a key.
PrivateUrl = Annotated[str, Field(max_length=2000), AfterValidator(_check_url)]
Url = Annotated[PrivateUrl, AfterValidator(without_secrets)]
#: Bounded so that no ratio or product of two figures can overflow or round to nothing.
Positive = Annotated[float, Field(ge=1e-6, le=1e15)]
Count = Annotated[int, Field(ge=1, le=10**15)]
#: A count that may be zero.
Tally = Annotated[int, Field(ge=0, le=10**15)]
#: One of a model's dimensions.
Size = Annotated[int, Field(ge=1, le=10**8)]
Bits = Annotated[float, Field(ge=1, le=32)]
Better = Literal["higher", "lower"]

SourceId = Annotated[str, refers_to("sources")]
GpuId = Annotated[str, refers_to("gpus")]
SeriesId = Annotated[str, refers_to("benchmarks")]


class Record(Strict):
    """A record whose id is its file's name, or its key in a file that holds several."""

    id: SkipJsonSchema[Id]

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Without the cached properties, which pydantic would copy along with the fields."""
        copy = super().model_copy(update=update, deep=deep)
        for name in copy.__dict__.keys() - type(self).model_fields.keys():
            del copy.__dict__[name]
        return copy

    def __hash__(self) -> int:
        return hash(self.id)

    def __eq__(self, other: object) -> bool:
        """Compares the fields only where the ids are the same, which is rare."""
        if self is other:
            return True
        return isinstance(other, Record) and self.id == other.id and super().__eq__(other)

    def __repr__(self) -> str:
        """Short, since results hold many records. `model_dump()` gives the whole."""
        return f"<{type(self).__name__} {self.id}>"

    __str__ = __repr__
