"""Well-known jobs: the rows of "What fits"."""

from typing import Annotated, get_args

from pydantic import model_validator

from gpuvs.catalogue.records.fields import Count, Name, Record, refers_to
from gpuvs.catalogue.records.gpu import Audience
from gpuvs.catalogue.records.job import Job


class Example(Record):
    name: Name
    """As it reads in a table and after "it holds"."""
    detail: Name
    audience: Audience | None = None
    """Who asks about it. By default both audiences do."""
    order: int = 100
    job: Job | None = None
    image_model: Annotated[str, refers_to("image-models")] | None = None
    image_setup: Name | None = None
    max_cards: Count = 8

    @model_validator(mode="after")
    def _one_kind(self) -> "Example":
        if (self.job is None) == (self.image_model is None):
            raise ValueError("give either `job` or `image_model`")
        return self

    @property
    def model(self) -> str:
        return self.job.model if self.job else str(self.image_model)

    @property
    def audiences(self) -> tuple[Audience, ...]:
        return (self.audience,) if self.audience else get_args(Audience)
