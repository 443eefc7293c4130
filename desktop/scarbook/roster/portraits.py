"""Pictures, kept once each under their hash."""

from sqlalchemy import Connection, bindparam, delete, exists, insert, select

from scarbook.roster.tables import portrait, revision
from scarbook.rules.outcome import Refusal

_PICTURE = select(portrait.c.picture).where(portrait.c.digest == bindparam("digest"))
_KNOWN = select(portrait.c.digest).where(portrait.c.digest == bindparam("digest"))


def picture(sql: Connection, digest: str) -> bytes | None:
    """None if there is none, or it is no longer the picture that was stored."""
    found = sql.execute(_PICTURE, {"digest": digest}).scalar()
    return found if isinstance(found, bytes) and _digest(found) == digest else None


def is_kept(sql: Connection, digest: str) -> bool:
    return sql.execute(_KNOWN, {"digest": digest}).first() is not None


def keep(sql: Connection, digest: str, offered: bytes | None) -> None:
    """Make sure that the roster has the picture which a character names."""
    if offered is None:
        if not is_kept(sql, digest):
            raise Refusal("The portrait's picture is missing. Choose it again.")
    elif _digest(offered) != digest:
        raise Refusal("The picture is not the portrait that the character names.")
    elif picture(sql, digest) is None:
        row = {"digest": digest, "picture": offered}
        sql.execute(insert(portrait).prefix_with("OR REPLACE"), row)


def drop_unused(sql: Connection) -> None:
    sql.execute(delete(portrait).where(~exists().where(revision.c.portrait == portrait.c.digest)))


def _digest(data: bytes) -> str:
    from hashlib import sha256

    return sha256(data).hexdigest()
