"""Using a magic item."""

from scarbook.rules.lists import found
from scarbook.rules.magic_items import after_use
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import regeared
from scarbook.rules.nerve.load import contents
from scarbook.rules.outcome import Refusal
from scarbook.rules.using import Use


def item_use(character: NerveCharacter, item_id: int) -> Use[NerveCharacter]:
    item = found(character.gear, item_id)
    if item.used_up and contents(character.gear, item):
        raise Refusal(f"Using {item.name} uses it up, so empty it first.")
    gear, lines = after_use(character.gear, item, character.retired_id)
    after = regeared(character, gear, "", *lines)
    return Use(after.character, item.name, item.power, after.lines)
