import pytest

from scarbook.rules.dice import Choice, run
from scarbook.rules.hit_dice.foe_shelf import FOE_SHELF
from scarbook.rules.hit_dice.foes import hd_of, numbers, routine_words
from scarbook.rules.hit_dice.printed_attacks import critical_for, read_attacks
from scarbook.rules.hit_dice.stat_lines import converted_ac, read_stat_lines
from scarbook.rules.outcome import Refusal
from tests.dice import played
from tests.rules.shipped import shipped_copies

OWL_BEARS = [
    "Owl Bear: AC 5 [14], HD 5 (22hp), Att 2 × claw (1d8), 1 × bite (1d8), THAC0 15 [+4], "
    "MV 120’ (40’), SV D10 W11 P12 B13 S14 (3), ML 9, AL Neutral, XP 175, NA 1d4 (1d4), TT C",
    "**Owl Bear** **AC** 5 \\[14\\] **HD** 5 **Att** 2 x claw (1d8), 1 x bite (1d8) **ML** 9",
    "Owl Bear: AC 5 [14], HD 5\n(22hp), Att 2 × claw (1d8), 1 ×\nbite (1d8), THAC0 15\n[+4], ML 9",
    "Owl Bear\nHuge, ill-tempered things with the face of an owl, that live in woods.\n\n"
    "Armour Class\t5 [14]\nHit Dice\t5 (22hp)\nAttacks\t2 × claw (1d8), 1 × bite (1d8)\n"
    "THAC0\t15 [+4]\nMorale\t9\nAlignment\tNeutral\nXP\t175\nTreasure Type\tC\n"
    "▶ Bear hug: If both paws hit, it does 2d8 extra damage.\nInfravision: 60'",
    "Owl Bear\nArmour Class\n5 [14]\nHit Dice\n5\n"
    "Attacks\n2 × claw (1d8), 1 × bite (1d8)\nMorale\n9",
    "Owl Bear\r\nArmor Class: 5   No. Appearing: 1-4 (1-4)\r\nHit Dice: 5   Save As: Fighter: 3\r\n"
    "Move: 120' (40')   Morale: 9\r\nAttacks: 2 claws/1 bite   Treasure Type: C\r\n"
    "Damage: 1–8 each   Alignment: Neutral",
    "Owl Bear (AC 5, HD 5, hp 22, #AT 3, D 1-8/1-8/1-8, MV (40'), Save F3, ML 9, AL N).",
    "Owl Bear\nNo. Enc.: 1d4 (1d4)\nAlignment: Neutral\nArmor Class: 5\nHit Dice: 5\n"
    "Attacks: 3 (2 claws, 1 bite)\nDamage: 1d8/1d8/1d8\nSave: F3\nMorale: 9\nHoard Class: XX",
    "Owl Bear: AC 14, HD 5, #At 2 claws/1 bite, Dam 1d8/1d8/1d8, Mv 40', Sv F5, Ml 9",
    "Owl Bear: HD 5; AC 5[14]; Atk 2 claws (1d8), bite (1d8); Move 12; Morale 9; CL/XP 5/240",
    "| Monster | AC | HD | Attacks | Morale |\n|---|---|---|---|---|\n"
    "| Owl Bear | 5 | 5 | 2 × claw (1d8), 1 × bite (1d8) | 9 |",
    "3. LAIR: 1 Owl Bear (AC as chain, HD 5, #AT 3, D 1d8/1d8/1d8, all plus hug, ML 9) sleeps.",
    "Owl Bear — HD 5 AC 5 Att bite (+4, 1d8), 2 claws (+4, 1d8) ML 9",
    "Owl Bear: ac 5, hd 5, att claw x2 (1d8), bite 1d8, ml 9",
]


def read(text, *answers):
    return played(lambda dice: read_stat_lines(text, dice), *answers)


def criticals(attacks):
    return [each.critical for each in attacks for _ in range(each.count)]


@pytest.mark.parametrize("text", OWL_BEARS)
def test_one_monster_however_it_is_printed(text):
    (line,) = read(text)
    bear = line.monster
    assert (bear.name, line.count, numbers(bear), bear.morale) == ("Owl Bear", 1, "8 HD, AC 5", 9)
    assert criticals(bear.attacks) == [2, 2, 2]


def test_the_steps_of_the_conversion():
    assert [converted_ac(ac) for ac in (9, 8, 7, 5, 4, 2, 1, -3)] == [4, 4, 5, 5, 6, 6, 7, 7]
    assert [critical_for(most) for most in (5, 6, 9, 10, 12, 13)] == [1, 2, 2, 3, 3, 4]


def test_several_foes_with_counts_and_bare_names():
    lines = read(
        "6 goblins: AC 6, HD 1-1, XP 5 (king: 35)\nWolves (2) AC 7, HD 2+2\nAttack dog\n"
        "Dragon: AC −1 [20], HD 10**, XP 2,300"
    )
    assert [(e.count, e.monster.name, numbers(e.monster), e.monster.xp) for e in lines] == [
        (6, "goblins", "1 HD, AC 5", 5),
        (2, "Wolves", "3 HD, AC 5", None),
        (1, "Attack dog", "", None),
        (1, "Dragon", "18 HD, AC 7", 2300),
    ]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("Hound: AC 4, HD 3 to 5*", ("3", "4", "5")),
        ("Hound: AC 4, HD 3-5", ("3", "4", "5")),
        ("Hound: AC 4, HD 6, 8, or 10** (27/36/45hp)", ("6", "8", "10")),
        ("Werewolf: AC 5 (9), HD 4", ("5", "9")),
        ("Werewolf: AC 5 [14] (9 [10] in human form), HD 4", ("5", "9")),
        ("Guard: AC leather or chain, HD 1", ("7", "5")),
    ],
)
def test_what_is_ambiguous_is_asked(text, options):
    asked = run(lambda dice: read_stat_lines(text, dice))
    assert isinstance(asked, Choice)
    assert asked.options == (*options, "Leave it unknown")


def test_the_xp_follows_the_chosen_hit_dice():
    (line,) = read("Hound: AC 4, HD 3 to 5*, XP 50/125/300", 1)
    assert (line.monster.bx_hd, line.monster.xp) == ("4", 125)


@pytest.mark.parametrize(
    ("attacks", "damage", "sizes"),
    [
        ("1 weapon", "1-6 or by weapon", [2]),
        ("1 weapon", "by weapon", [None]),
        ("1", "1d4 or 2d6", [None]),
        ("2 claws/1 bite", "1-3/2-12", [1, 1, 3]),
        ("3", "1d3/1d3/2d8", [1, 1, 4]),
        ("2 claws/1 bite/1 horn", "1-3/1-6", [None] * 4),
        ("1 bite", "1 + poison", [1]),
        ("1 × club (1d8+2)", "", [3]),
        ("", "", [None]),
    ],
)
def test_damage_that_is_not_clear_is_left_unknown(attacks, damage, sizes):
    assert criticals(read_attacks(attacks, damage)) == sizes


def test_a_paste_past_the_limit_is_refused():
    with pytest.raises(Refusal, match="2,000"):
        read("Orc\n" * 2001)


def test_the_shipped_monsters():
    monsters = {each.name: each for each in shipped_copies("hit-dice", FOE_SHELF)}
    assert len(monsters) == 48
    assert all(hd_of(m) and m.ac and m.morale and m.xp for m in monsters.values())
    assert numbers(monsters["Goblin"]) == "1 HD, AC 5"
    assert routine_words(monsters["Red Dragon"], 18) == (
        "2 × claw (3 dice, critical 2), bite (3 dice, critical 4) or breath"
    )
