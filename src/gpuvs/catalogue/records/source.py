"""Where figures come from."""

from gpuvs.catalogue.records.fields import Name, Record, Text, Url


class Source(Record):
    """A document or data set that figures are cited from."""

    title: Text
    publisher: Name
    url: Url | None = None
    licence: Text | None = None
    licence_url: Url | None = None
    credit: Text | None = None
    """The attribution that the licence asks for, shown word for word."""
    changes: Text | None = None
    """What was changed in taking the figures over."""
