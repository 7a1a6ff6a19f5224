"""Which software runs on which card."""

from gpuvs.catalogue.fields import Name, Record


class Software(Record):
    name: Name
