"""A Hit Dice character at a glance."""

from scarbook.rules.glance import Glance, Headline
from scarbook.rules.hit_dice.attack_list import attack_lines
from scarbook.rules.hit_dice.chances import dice_word
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.defence import armour_class
from scarbook.rules.hit_dice.perks import PERKS, talents
from scarbook.rules.hit_dice.ratings import attack_dice, save_dice
from scarbook.rules.hit_dice.skills import background
from scarbook.rules.sheet import sheet_subtitle


def glance(character: HitDiceCharacter) -> Glance:
    attack, saves = attack_dice(character).value, save_dice(character).value
    talent_names = (
        *(spell.name for spell in character.spells if spell.ready),
        *(trait.name for trait in character.traits if not trait.running),
        *(PERKS[name].title for name in talents(character)),
        background(character),
    )
    return Glance(
        sheet_subtitle(character, f"{character.people} {character.level}", character.tagline),
        (
            Headline("Attack", str(attack), dice_word(attack)),
            Headline("Armour class", str(armour_class(character).value)),
            Headline("Saves", str(saves), dice_word(saves)),
        ),
        tuple((f"{line.weapon} {line.total}", line.damage) for line in attack_lines(character)),
        tuple(filter(None, talent_names)),
    )
