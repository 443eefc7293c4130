"""Hit Dice's foes in the library."""

from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.foes import hd_of, numbers, routine_words
from scarbook.rules.hit_dice.monster import Monster
from scarbook.rules.library import Shelf
from scarbook.rules.text import counted


def about(monster: Monster, slower: bool = False) -> tuple[str, ...]:
    """All that is known of it, in paragraphs."""
    saves = counted(monster.save_dice, "save die", "save dice")
    figures = (
        numbers(monster, slower),
        monster.shield and "a shield",
        monster.save_dice and saves,
        monster.morale and f"morale {monster.morale}",
        monster.xp is not None and f"{monster.xp:,} XP",
        monster.bx_hd and f"{monster.bx_hd} HD in B/X",
    )
    attacks = f"Attacks: {routine_words(monster, hd_of(monster, slower))}."
    return " · ".join(str(each) for each in figures if each), attacks, monster.note


FOE_SHELF = Shelf[HitDiceCharacter, Monster](
    id="foe",
    kind=Monster,
    describe=lambda each: " · ".join(
        filter(None, (numbers(each), routine_words(each, hd_of(each))))
    ),
    details=about,
    verify=hd_of,
)
