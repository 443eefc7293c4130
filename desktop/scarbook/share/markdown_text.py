"""A player's text in Markdown: it shows as typed, its links work, and it pings nobody."""

import re

from scarbook.rules.text import one_line

_MARKUP = re.compile(r"[\\`*_\[\]<>|~#$]|&(?=#?\w+;)")
_LINE_START = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+](?:\s|$)|[-=\s]+$))")
# An address keeps brackets that it opens itself, and leaves the sentence its last punctuation.
_IN_ADDRESS = r"[^\s<>|\\`\"“”«»()\[\]]"
_BRACKETED = rf"\({_IN_ADDRESS}*\)|\[{_IN_ADDRESS}*\]"
_ADDRESS = re.compile(
    rf"((?:https?://|(?<![\w@./])www\.)(?:{_IN_ADDRESS}|{_BRACKETED})+(?<![.,;:!?'’*…]))",
    re.IGNORECASE,
)
_EVERYBODY = re.compile("@(?=everyone|here)")  # These ping even from inside a word or a link.
_MENTION = re.compile(rf"{_EVERYBODY.pattern}|(?<!\w)@(?=[\w&!])")


def inline(text: str) -> str:
    return _escaped(one_line(text))


def paragraphs(text: str, indent: str = "") -> str:
    """Lines stay lines, and an indent does not turn into a block of code."""

    def kept(line: str) -> str:
        depth = len(line) - len(line.lstrip(" \t"))
        return "\N{NO-BREAK SPACE}" * depth + _escaped(line.strip(" \t"))

    parts = re.split(r"\n\s*\n", text.rstrip())
    lines = (f"  \n{indent}".join(map(kept, each.split("\n"))) for each in parts)
    return f"\n\n{indent}".join(lines)


def _escaped(line: str) -> str:
    pieces = enumerate(_ADDRESS.split(line))  # Every second one is an address.
    text = "".join(_link(piece) if index % 2 else _words(piece) for index, piece in pieces)
    text = re.sub(r"(?i)!(?=\[www\.)", r"\\!", text)  # Or the link would be a picture.
    return _LINE_START.sub(r"\1\\", text)


def _words(text: str) -> str:
    return _MENTION.sub("@\N{ZERO WIDTH SPACE}", _MARKUP.sub(r"\\\g<0>", text))


def _link(address: str) -> str:
    target = _EVERYBODY.sub("%40", address)
    if address.lower().startswith("www."):
        return f"[{_words(address)}](<https://{target}>)"
    return f"<{target}>"
