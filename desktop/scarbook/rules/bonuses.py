"""The magic bonus in an item's name: `Sword +1`, `+1 sword`, `Sword +1, +3 vs dragons`."""

import re

from msgspec import Struct

from scarbook.rules.amounts import in_range, signed
from scarbook.rules.limits import MOST_MAGIC, NAME_LENGTH
from scarbook.rules.powers import Effect

_PLUS = r"(?P<plus>(?:[+＋] ?|(?<!\w)[-−–])\d{1,2})"
_SPELLINGS = (
    re.compile(rf"{_PLUS} (?P<name>.+)"),
    re.compile(rf"(?P<name>.+?),? ?\(?{_PLUS}\)?"),
)
_AGAINST = re.compile(r"[,/]? ?\(?\+(\d) (?:vs\.?|versus|against) ([^()]+)\)?$", re.I)


class Bonus(Struct, frozen=True):
    plus: int
    against: str = ""  # Foes against whom it is greater.
    greater: int = 0

    def naming(self, name: str) -> str:
        special = f", {signed(self.greater)} vs {self.against}" if self.against else ""
        return f"{name} {signed(self.plus)}{special}"

    def checked(self) -> int:
        return in_range(self.plus, "A magic bonus", -MOST_MAGIC, MOST_MAGIC)

    def effects(self, *targets: str) -> tuple[Effect, ...]:
        """What a weapon adds against its special foes, as a tick on the attack."""
        more, condition = self.greater - self.plus, f"against {self.against}"
        return tuple(Effect(target, more, condition) for target in targets if self.against)


def bonus_and_name(text: str) -> tuple[Bonus | None, str]:
    if len(text) > NAME_LENGTH:
        return None, text
    special = _AGAINST.search(text)
    rest = text[: special.start() if special else None].strip()
    for match in filter(None, (spelling.fullmatch(rest) for spelling in _SPELLINGS)):
        plus = int(re.sub(r"\D", "", match["plus"])) * (1 if match["plus"][0] in "+＋" else -1)
        name = re.sub(r"^(?:magic(?:al)?|cursed) ", "", match["name"], flags=re.I)
        return Bonus(plus, special[2], int(special[1])) if special else Bonus(plus), name
    return None, text
