"""A document as the JSON of a revision. Long text is stored once, under its hash."""

import re
from hashlib import sha256

import msgspec
from sqlalchemy import Connection, LargeBinary, bindparam, cast, delete, insert, select

from scarbook.roster.faults import Unreadable
from scarbook.roster.tables import long_text, revision
from scarbook.roster.values import Listing
from scarbook.rules.document import VERSION, Document, TooNew, check_version, document_from
from scarbook.rules.outcome import Refusal

LONG = 1_000  # Characters.

_POINTER = "$text"
_POINTERS = re.compile(rb'\{"\$text":"([0-9a-f]{64})"\}')
_THIS_TEXT = (
    long_text.c.document_id == bindparam("id"),
    long_text.c.digest == bindparam("digest"),
)
_TEXT = select(long_text.c.content).where(*_THIS_TEXT)

# Checking a document costs more than fetching it, and play reads the same few over and over.
_REMEMBERED = 32
_checked: dict[tuple[int, bytes], Document] = {}


def encoded(sql: Connection, document: Document) -> str:
    """For a document that has passed `storable`. It stores any long text that is new."""

    def shortened(value: object) -> object:
        if isinstance(value, dict):
            return {field: shortened(each) for field, each in value.items()}
        if isinstance(value, list | tuple):
            return list(map(shortened, value))
        if isinstance(value, str) and len(value) > LONG:
            return {_POINTER: _keep(sql, document.id, value.encode())}
        return value

    data = msgspec.json.encode(document, enc_hook=str)
    if _may_hold_long_text(data):  # Most do not, and walking a large one is slow.
        data = msgspec.json.encode(shortened(msgspec.to_builtins(document, enc_hook=str)))
    _remember((VERSION, data), document)
    return data.decode()


def _may_hold_long_text(data: bytes) -> bool:
    """A long string covers at least one whole stretch of half its length."""
    bare, half = data.replace(b'\\"', b"''"), LONG // 2
    return any(bare.find(b'"', at, at + half) < 0 for at in range(0, len(bare) - half, half))


def decoded(sql: Connection, whose: Listing, data: bytes | None, version: object) -> Document:
    damaged = f"The saved sheet of {whose.name} is damaged and cannot be read."
    if data is None or not isinstance(version, int):
        raise Unreadable(damaged)
    document = _checked.get((version, data))
    if document is None:
        whole = _POINTERS.sub(lambda found: _text(sql, whose.id, found[1].decode()), data)
        try:
            check_version(version)
            document = document_from(whose.kind, msgspec.json.decode(whole), version)
        except TooNew as error:
            raise Unreadable(f"{whose.name} cannot be opened. {error}", newer=True) from error
        except (Refusal, ValueError, RecursionError) as error:
            raise Unreadable(damaged) from error
        _remember((version, data), document)
    if document.id != whose.id:  # A change to it would be saved to someone else.
        raise Unreadable(f"The saved sheet of {whose.name} is marked as someone else's.")
    return document


def drop_unused_texts(sql: Connection, document_id: str) -> None:
    asked = select(long_text.c.digest).where(long_text.c.document_id == document_id)
    if unused := set(sql.execute(asked).scalars().all()):
        kept = select(cast(revision.c.data, LargeBinary))
        for data in sql.execute(kept.where(revision.c.document_id == document_id)).scalars().all():
            unused -= {digest.decode() for digest in _POINTERS.findall(data)}
        for digest in unused:
            sql.execute(delete(long_text).where(*_THIS_TEXT), {"id": document_id, "digest": digest})


def _keep(sql: Connection, document_id: str, content: bytes) -> str:
    """Storing the same text again mends a damaged copy."""
    digest = sha256(content).hexdigest()
    if sql.execute(_TEXT, {"id": document_id, "digest": digest}).scalar() != content:
        row = {"document_id": document_id, "digest": digest, "content": content}
        sql.execute(insert(long_text).prefix_with("OR REPLACE"), row)
    return digest


def _text(sql: Connection, document_id: str, digest: str) -> bytes:
    """As a JSON string. A missing or damaged text gives nothing, which spoils the JSON."""
    content = sql.execute(_TEXT, {"id": document_id, "digest": digest}).scalar()
    if isinstance(content, bytes) and sha256(content).hexdigest() == digest:
        return msgspec.json.encode(content.decode())
    return b""


def _remember(key: tuple[int, bytes], document: Document) -> None:
    if len(_checked) >= _REMEMBERED:
        del _checked[next(iter(_checked))]
    _checked[key] = document
