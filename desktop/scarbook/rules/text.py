"""A player's text: cleaned on entry, and small helpers for sentences."""

import re
from collections.abc import Sequence

from scarbook.rules.limits import NAME_LENGTH, NOTE_LENGTH
from scarbook.rules.outcome import Refusal

# Half a surrogate pair cannot be stored as UTF-8, so it goes the way of a control character.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_LINE_END = re.compile(r"\r\n|[\u2028\u2029]")


def cleaned(text: str) -> str:
    """Control characters other than newline and tab become spaces."""
    if text.isprintable():
        return text
    return _CONTROL.sub(" ", _LINE_END.sub("\n", text))


def as_label(text: str, what: str = "name") -> str:
    """One line of at most a name's length, which may be blank."""
    return _within(re.sub(r"[\n\t]", " ", cleaned(text)).strip(), NAME_LENGTH, what)


def as_name(text: str, what: str = "name") -> str:
    name = as_label(text, what)
    if not name:
        raise Refusal(f"Type a {what} first.")
    return name


def as_note(text: str, what: str = "note") -> str:
    return _within(cleaned(text), NOTE_LENGTH, what)


def _within(text: str, limit: int, what: str) -> str:
    if len(text) > limit:
        raise Refusal(f"A {what} holds at most {limit:,} characters, and this has {len(text):,}.")
    return text


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def quoted(words: str) -> str:
    """In double quotes. Any that it has already become single, as in print."""
    return f"“{words.replace('“', '‘').replace('”', '’')}”"


def capitalised(words: str) -> str:
    """The words as they start a sentence. A name among them keeps its capitals."""
    return words[:1].upper() + words[1:]


def uncapitalised(words: str) -> str:
    return words[:1].lower() + words[1:]


def excerpt(note: str) -> str:
    """The start of a note, on one line, for a cell of a table."""
    return shortened(" ".join(note.split()), NAME_LENGTH)


def counted(count: int, one: str, many: str = "") -> str:
    """`counted(2, "die", "dice")` is "2 dice"."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listed(words: Sequence[str], last: str = "and") -> str:
    """Words as a sentence lists them: "Ash, Bran and Seo"."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def one_line(text: str) -> str:
    return " ".join(filter(None, text.replace("\t", "\n").split("\n"))).strip()


def sentences(parts: Sequence[str]) -> str:
    """Each ends as a sentence does, and a player's own words are otherwise left alone."""
    said = (part.strip() for part in parts)
    return " ".join(part if part[-1] in ".!?…”" else f"{part}." for part in said if part)
