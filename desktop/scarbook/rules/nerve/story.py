"""What a Nerve character's story is told from."""

from collections.abc import Iterator

from scarbook.rules.events import Event, Hurt, LevelGained, RankGained, Scarred
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.text import listed


def milestones(before: NerveCharacter, after: NerveCharacter) -> Iterator[Event]:
    known, ranks = {scar.id for scar in before.scars}, {s.id: s.rank for s in before.skills}
    worse = ", ".join(
        f"{name.title()} {before.ratings[name].active} → {rating.active}"
        for name, rating in after.ratings.items()
        if rating.injury > before.ratings[name].injury
    )
    if (critical := after.critical and not before.critical) or worse:
        yield Hurt("critical" if critical else "injured", worse)
    yield from (Scarred(scar.id, after.id) for scar in after.scars if scar.id not in known)
    yield from (RankGained(s.name, s.rank) for s in after.skills if s.rank > ranks.get(s.id, 0))
    if after.level > before.level:
        yield LevelGained(after.level)


def scars(character: NerveCharacter) -> dict[int, tuple[str, ...]]:
    return {scar.id: (scar.description, scar.detail) for scar in character.scars}


def pending(character: NerveCharacter) -> Iterator[str]:
    if character.critical:
        yield "is critically injured"
    ratings = character.ratings.items()
    if open_ones := [name.title() for name, each in ratings if each.injury and not each.dressed]:
        yield f"has an undressed injury to {listed(open_ones)}"
    if any(not scar.description for scar in character.scars):
        yield "has a scar with no story yet"
