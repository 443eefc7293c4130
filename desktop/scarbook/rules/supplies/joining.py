"""A lone character's lights and count of turns, when they join a party."""

from msgspec.structs import replace

from scarbook.rules.lists import added, next_id
from scarbook.rules.party import Party


def has_supplies(party: Party) -> bool:
    return bool(party.eats or party.shows_light or party.lights)


def merged_supplies(party: Party, lone: Party) -> tuple[Party, Party]:
    """Both afterwards. A party that is counting turns keeps its own count."""
    lights = party.lights
    for light in lone.lights:
        lights = added(lights, replace(light, id=next_id(lights, party.retired_id)))
    party = replace(
        party,
        lights=lights,
        eats=party.eats or lone.eats,
        uses_light=party.uses_light or lone.uses_light,
    )
    if lone.dungeon_turn:
        party = replace(party, turn=party.dungeon_turn or lone.dungeon_turn)
        lone = replace(lone, turn=0)
    return party, replace(lone, lights=(), uses_light=False)
