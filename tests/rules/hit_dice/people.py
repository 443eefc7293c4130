"""Characters for tests, made through the rules."""

from scarbook.rules.dice import Dice, Roll
from scarbook.rules.hit_dice import gear, perks
from scarbook.rules.hit_dice.catalogue import CATALOGUE
from scarbook.rules.hit_dice.character import Item, Options, Scores, Spell
from scarbook.rules.hit_dice.creation import Concept, create
from scarbook.rules.hit_dice.spell_list import learn_several, shipped_spells


def made(people="Trow", level=1, *, has=(), perk=(), magic=False, scores=None, **fields):
    """Every skill chance fails. `has` names catalogue wares; other keywords are options."""
    concept = Concept(
        fields.pop("name", "Seo"),
        people,
        level,
        alignment=fields.pop("alignment", "lawful"),
        background=fields.pop("background", "Sailing"),
        party=fields.pop("party", ""),
        options=Options(ability_scores=scores is not None, **fields),
        scores=Scores(**scores or {}),
    )
    dice = Dice(lambda request: (6,) if isinstance(request, Roll) else int(magic))
    character = create(concept, dice).character
    for name in perk:
        character = perks.add_perk(character, name, "magic" if magic else "hd").character
    for item in has:
        character = gear.add_item(character, CATALOGUE.get(item, item)).character
    return character


def item(character, name):
    return next(each for each in character.gear if each.name == name)


def spell(name):
    """A shipped spell. Of two of one name, the magic list's."""
    return next(each for each in shipped_spells() if each.name == name)


def learn(character, name, level, cleric=False, note=""):
    """With a spell that is only a name and a note."""
    return learn_several(character, [Spell(1, name, level, cleric, note)])


def ware(name, arms=None, quantity=1, note=""):
    return Item(1, name, quantity, note, arms)


# A usual book at level 7.
BOOK = (
    *("Charm Person", "Detect Magic", "Light", "Magic Missile", "Shield", "Sleep"),
    *("ESP", "Knock", "Levitate", "Web"),
    *("Dispel Magic", "Fire Ball", "Fly", "Haste"),
    *("Confusion", "Polymorph Self"),
)
