"""Finds the model that a name means. Whole names only: Llama 3.1 8B is not Llama 3.1 80B."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from gpuvs.catalogue.records.image_model import ImageModel
from gpuvs.catalogue.records.model import Model

_MAX_NAME_LENGTH = 200
_WORDS = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)?")
#: Tuning leaves a model's dimensions as they are.
FILLER = frozenset({"base", "chat", "hf", "instruct", "it", "meta"})


class ModelNames:
    """An index of the ids, names and aliases of language and image models."""

    def __init__(self, models: Iterable[Model | ImageModel]) -> None:
        self._models = {model.id: model for model in models}
        self._named: dict[str, Model | ImageModel] = {}
        # Aliases go in first: a publisher's may be older than the bundled model of that name.
        for model in self._models.values():
            for alias in model.aliases:
                self._named.setdefault(_key(alias), model)
        for model in self._models.values():
            for name in (model.id, model.name):
                self._named.setdefault(_key(name), model)

    def match(self, name: str) -> Model | ImageModel | None:
        """Read a name in any case and spacing, with or without its hub's `owner/` in front."""
        return self._models.get(name) or self._named.get(_key(name))

    def suggestions(self, name: str) -> list[str]:
        """The ids nearest to a name that matched nothing."""
        typed = _key(name)
        begun = [key for key in self._named if key.startswith(f"{typed} ")]
        near = begun or get_close_matches(typed, self._named, n=5)
        return list(dict.fromkeys(self._named[key].id for key in near))[:5]

    def clashes(self) -> Iterator[tuple[Model | ImageModel, str, str]]:
        """Each model with an alias that means another model, and that model's id."""
        models = self._models.values()
        owners = {_key(name): model for model in models for name in (model.id, model.name)}
        for model in models:
            for alias in model.aliases:
                if (owner := owners.setdefault(_key(alias), model)) is not model:
                    yield model, alias, owner.id


def _key(name: str) -> str:
    words = _WORDS.findall(name[:_MAX_NAME_LENGTH].rpartition("/")[2].lower())
    return " ".join(word for word in words if word not in FILLER)
