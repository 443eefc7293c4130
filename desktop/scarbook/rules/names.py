"""Names as people type them: the one matcher and the one ordering for every list and search."""

import re
from functools import lru_cache
from unicodedata import category, name, normalize

_APOSTROPHES = "'’‘ʼ`´"
_IRREGULAR_PLURALS = {
    "dice": "die",
    "feet": "foot",
    "geese": "goose",
    "knives": "knife",
    "men": "man",
    "mice": "mouse",
    "oxen": "ox",
    "staves": "staff",
    "teeth": "tooth",
}
# A plural and its singular need only end alike, so "axes" and "axe" both become "ax".
_ENDINGS = (
    (r"(?<=\w\w)ves?$", "f"),
    (r"(?<=\w\w)ies?$", "y"),
    (r"(?:(?<=[xzo])|(?<=ch|sh|ss))es?$", ""),
    (r"(?<=\w[^su\d])s$", ""),
)
_AMERICAN = (
    (r"(arm|col|hon|vig|fav|lab|val|rum|vap)or", r"\1our"),
    (r"(defen|offen|licen)se$", r"\1ce"),
    (r"(sab|cent|scept|spect|theat)er$", r"\1re"),
    (r"(travel|jewel)(er|ing|ed)", r"\1l\2"),
    (r"(?<=\w{3})iz(?=ed|ing|ation|$)", "is"),
    (r"(?<=\w{3})ise$", "is"),
    ("gray", "grey"),
    ("jewelry", "jewellery"),
    ("mold", "mould"),
    ("plow", "plough"),
    ("sulfur", "sulphur"),
)
_ANY_AMERICAN = "|".join(american for american, _ in _AMERICAN)
_NUMBER = re.compile(r"(\d+)")


def folded(text: str) -> str:
    """The words without capitals, accents or punctuation. Other scripts keep their letters."""
    letters = normalize("NFKD", text.replace("´", "")).casefold().translate(_LETTERS)
    return " ".join(normalize("NFC", letters).split())


def words(text: str) -> list[str]:
    """The folded words, reduced so that plurals and American spellings compare equal."""
    return [_stem(word) for word in folded(text).split()]


@lru_cache(maxsize=20_000)
def name_key(text: str) -> str:
    """Equal for two spellings of one thing: "Chain mail", "chainmail" and "Chain-Mails"."""
    return "".join(words(text)) or text.strip()


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


@lru_cache(maxsize=20_000)
def name_order(text: str) -> tuple[str, str]:
    """A sort key: Émile goes among the Es, and Guard 2 before Guard 10."""
    parts = _NUMBER.split(folded(text))
    parts[1::2] = [number.zfill(20) for number in parts[1::2]]
    return "".join(parts), text


def searchable(text: str) -> str:
    """Text as a `Search` reads it. A long list keeps this, so that a keystroke folds nothing."""
    plain = folded(text)
    signs = re.sub(r"[\w\s]+", " ", text)  # For a search for punctuation alone.
    return "\n".join((plain, " ".join(map(_stem, plain.split())), signs))


class Search:
    """Finds text that holds every typed word, whole or in part, however it is spaced."""

    def __init__(self, typed: str) -> None:
        self._words = [(w, _stem(w), _pattern(w)) for w in (folded(typed) or typed).split()]

    def __bool__(self) -> bool:
        return bool(self._words)

    def finds(self, text: str) -> bool:
        return self.finds_in(searchable(text))

    def finds_in(self, prepared: str) -> bool:
        """As `finds`, for text that `searchable` gave."""
        for word, stem, pattern in self._words:
            if word not in prepared:
                joined = prepared.replace(" ", "")  # This rules out most, and the pattern is slow.
                if not ((word in joined or stem in joined) and pattern.search(prepared)):
                    return False
        return True


def _pattern(word: str) -> re.Pattern[str]:
    """By its stem, or run across words from the start of one: "longbow" finds "long bow"."""
    stem = _stem(word)
    spread = [" ?".join(map(re.escape, form)) for form in (word, stem)]
    return re.compile(rf"\b{spread[0]}|\b{spread[1]}\b|{re.escape(stem)}\b")


class _Letters(dict[int, str]):
    def __missing__(self, code: int) -> str:
        return self.setdefault(code, _letter(chr(code)))


_LETTERS = _Letters()


def _letter(character: str) -> str:
    if character in _APOSTROPHES or "\u0300" <= character <= "\u036f":
        return ""
    if character.isascii():
        return character if character.isalnum() else " "
    if name(character, "").startswith("LATIN"):  # Ł, Ø and Æ have no accent to take off.
        from anyascii import anyascii

        return anyascii(character).lower()
    return " " if category(character)[0] in "PZC" else character


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    word = _IRREGULAR_PLURALS.get(word, word)
    for ending, singular in _ENDINGS:
        word, found = re.subn(ending, singular, word)
        if found:
            break
    for american, british in _AMERICAN if re.search(_ANY_AMERICAN, word) else ():
        word = re.sub(american, british, word)
    return word
