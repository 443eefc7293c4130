"""What a typed or pasted name gives an item."""

import pytest
from msgspec.structs import replace

from scarbook.rules.document import storable
from scarbook.rules.hit_dice import gear
from scarbook.rules.hit_dice.catalogue import listings
from scarbook.rules.hit_dice.defence import armour_class
from scarbook.rules.hit_dice.item_shelf import properties
from scarbook.rules.hit_dice.pasted import pasted_item
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.hit_dice.ratings import save_dice
from scarbook.rules.hit_dice.spell_list import shipped_spells
from scarbook.rules.hit_dice.unlisted import unlisted_item
from scarbook.rules.magic_items import check_magic
from scarbook.rules.treasure.hoard import read_hoard
from scarbook.rules.using import use_power
from tests.dice import played
from tests.rules.hit_dice.people import made

WARES = listings()


@pytest.mark.parametrize(
    ("typed", "does"),
    [
        ("potion of healing", "heals 1d6+1 hit points, one use"),
        ("2 healing potions", "heals 1d6+1 hit points, one use"),
        ("Potion of extra-healing", "heals 2d6+2 hit points, one use"),
        ("scroll of fireball", "deals 5d6 hit points, half on a save, one use"),
        ("Scroll (shield)", "+2 AC for 2 turns, one use"),
        ("potion of levitation", "for 9 turns, one use"),
        ("wand of fire balls", "deals 6d6 hit points, half on a save"),
        ("wand of magic missiles (7 charges)", "7 of 7 charges, deals 1d6+1 hit points"),
        ("wand of fear with 4 charges", "4 of 4 charges"),
        ("wand of fear, 4 charges", "4 of 4 charges"),
        ("wand of fear - 4 charges", "4 of 4 charges"),
        ("ring of protection +2", "+2 AC; +2 save dice"),
        ("potion of dragon control", "one use"),
        ("scroll case", ""),
        ("healing herbs", ""),
    ],
)
def test_a_name_in_a_hoard_gives_its_magic(typed, does):
    (entry,) = read_hoard(typed, WARES.lists)
    assert properties(pasted_item(entry, WARES)) == does


def test_a_potion_of_healing_heals_and_is_gone():
    hurt = replace(made("Trow", 3, has=[unlisted_item("potion of healing")]), hd=1)
    use = gear.item_use(hurt, hurt.gear[0].id)
    after = played(lambda dice: use_power(use, POWERS, dice), (5,)).character
    assert (after.hd, after.gear) == (3, ())


def test_a_ring_of_protection_counts_while_it_is_worn():
    owner = made(has=[unlisted_item("Ring of protection")])
    wearer = gear.use_item(owner, owner.gear[0].id, True).character
    numbers = [(armour_class(each).value, save_dice(each).value) for each in (owner, wearer)]
    assert numbers == [(4, 1), (5, 2)]


def test_a_scroll_of_any_listed_spell_says_what_it_does_and_can_be_kept():
    scrolls = [unlisted_item(f"Scroll of {spell.name}") for spell in shipped_spells()]
    for spell, scroll in zip(shipped_spells(), scrolls, strict=True):
        assert scroll.power.amount or scroll.note.startswith(f"As {spell.name}. ")
        check_magic(scroll, POWERS)
    assert storable(gear.add_items(made(), scrolls).character).gear
