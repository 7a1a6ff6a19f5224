"""A site's settings: the `gpuvs` block of mkdocs.yml."""

from typing import Annotated, Literal

from pydantic import Field

from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.records.fields import Name, Strict, Text

_Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]


class Branding(Strict):
    """The home page's words, and the colours of the two sides of a comparison."""

    headline: Name | None = None
    tagline: Text | None = None
    colour_a: _Colour | None = None
    colour_b: _Colour | None = None


class Settings(Strict):
    gpus: Annotated[tuple[Name, ...], Field(min_length=1)] | None = None
    """GPUs to show, by id or name. A family's name stands for all its variants."""
    providers: tuple[Name, ...] | None = None
    """Providers whose prices are shown. An empty list gives a site without prices."""
    workloads: tuple[Name, ...] | None = None
    models: tuple[Name, ...] | None = None
    featured: tuple[Name, ...] | None = None
    """Pairs for the home page, each as `a vs b`. By default, pairs of the most tested GPUs."""
    pairs: Literal["all", "featured"] = "all"
    max_pairs: Annotated[int, Field(ge=0)] = 5000
    """Past this many, the GPUs' `pairs` fields and their nearest rivals decide which get a page."""
    path: Annotated[str, Field(pattern=r"^([\w-]+(/[\w-]+)*/?)?$")] = ""
    """The folder of `docs_dir` that pages go into, for a site that has pages of its own."""
    currency: Name | None = None
    """What prices are told in. By default, what the shown rents are all in, or else US dollars."""
    booking: bool | None = None
    """Readers book your own cards. By default, if the only prices are one provider's own sheet."""
    hide_pages: tuple[Name, ...] = ()
    """Pages or folders to leave out, as their addresses name them."""
    hide_sections: tuple[Name, ...] = ()
    """Sections to leave out of every page, by heading or anchor."""
    renderer: Literal["fast", "stock"] = "fast"
    branding: Branding = Field(default_factory=Branding)
    thresholds: Thresholds = Field(default_factory=Thresholds)

    def for_any_question(self) -> "Settings":
        """The site's prices and rules, for a question about any GPU or model."""
        return self.model_copy(update={"gpus": None, "models": None})

    def without_pairs(self) -> "Settings":
        return self.model_copy(update={"featured": (), "pairs": "featured"})
