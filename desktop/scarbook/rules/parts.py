"""The base of every stored value, and a copy's memory of the library."""

from typing import Annotated

from msgspec import Meta, Struct

from scarbook.rules.limits import DocumentId


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """A stored value. An unknown field is refused, since dropping it would lose it in silence."""


class Source(Part, frozen=True):
    """The library entry that something was copied from, so that an update can be offered."""

    entry: DocumentId
    digest: Annotated[str, Meta(max_length=64)]  # Of the entry's content at the time.
