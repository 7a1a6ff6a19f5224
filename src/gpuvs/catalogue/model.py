"""Language and image models."""

from gpuvs.catalogue.fields import Name, Record


class Model(Record):
    name: Name


class ImageModel(Record):
    name: Name
