"""Several names typed into a field that takes one."""

import re

from scarbook.rules.names import name_key

_COMMAS = re.compile(r"[,;]\s*(?:(?:and|&)\s)?", re.IGNORECASE)
_AND = re.compile(r"\s(?:and|&)\s", re.IGNORECASE)


def names_in(text: str, *, pairs: bool = False) -> list[str]:
    """Each once, and never none. "Hide and seek" is one name, unless `pairs` are two."""
    *names, last = _COMMAS.split(text)
    ends_a_list = names and not _AND.search(text[: len(text) - len(last)])
    names += _AND.split(last) if pairs or ends_a_list else [last]
    firsts: dict[str, str] = {}
    for name in filter(None, map(str.strip, names)):
        firsts.setdefault(name_key(name) or name, name)
    return list(firsts.values()) or [""]
