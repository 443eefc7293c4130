"""The ammunition that a shot spends."""

from scarbook.rules.ammunition import quivers, shoots, spend
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import set_quantity
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.load import load_news
from scarbook.rules.outcome import Outcome


def ammunition(character: NerveCharacter, item: Item) -> list[Item]:
    if not (item.weapon and item.weapon.missile):
        return []
    gear = sorted(character.gear, key=lambda each: each.place == "down")
    return quivers((each for each in gear if not each.weapon), shoots(item, item.weapon.skill))


def shoot(character: NerveCharacter, item: Item) -> Outcome[NerveCharacter]:
    return spend(character, ammunition(character, item), 1, set_quantity, load_news)
