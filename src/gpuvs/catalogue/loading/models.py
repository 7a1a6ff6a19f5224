"""Loads language and image models, which share one set of names."""

from typing import TypeVar

from gpuvs.catalogue.loading.reader import Reader
from gpuvs.catalogue.model_names import ModelNames
from gpuvs.catalogue.records.image_model import ImageModel
from gpuvs.catalogue.records.model import Model

AnyModel = TypeVar("AnyModel", Model, ImageModel)


def load_models(reader: Reader) -> tuple[dict[str, Model], dict[str, ImageModel]]:
    """A publisher's model may be older than a bundled one, whose names therefore give way."""
    language, image = reader.records("models", Model), reader.records("image-models", ImageModel)
    every: list[Model | ImageModel] = [*language.values(), *image.values()]
    own = [model for model in every if not reader.is_bundled(_folder(model), model.id)]
    taken, bundled = ModelNames(own), ModelNames(model for model in every if model not in own)
    for model, alias, owner in (*taken.clashes(), *bundled.clashes()):
        message = f"{alias!r} already means {owner}; remove it"
        reader.report(_folder(model), model.id, ("aliases",), message)
    for key in sorted(language.keys() & image.keys()):
        folder = "image-models" if image[key] in own else "models"
        message = "a language model and an image model would share one page; rename this file"
        reader.report(folder, key, (), message)

    def settled(model: AnyModel) -> AnyModel:
        if model in own:
            # An alias comes before every other model's name.
            aliases = (*model.aliases, *filter(bundled.match, (model.name, model.id)))
        else:
            aliases = tuple(alias for alias in model.aliases if not taken.match(alias))
        return model.model_copy(update={"aliases": aliases})

    language = {key: settled(model) for key, model in language.items()}
    image = {key: settled(model) for key, model in image.items()}
    return language, image


def _folder(model: Model | ImageModel) -> str:
    return "models" if isinstance(model, Model) else "image-models"
