import pytest

from scarbook.rules.hit_dice import corrections, levels, perks
from scarbook.rules.hit_dice.abilities import bonus, presence, score
from scarbook.rules.hit_dice.character import Options, Scores
from scarbook.rules.hit_dice.creation import Concept, create
from scarbook.rules.hit_dice.defence import armour_class
from scarbook.rules.hit_dice.gear import set_encumbered
from scarbook.rules.hit_dice.ratings import (
    attack_dice,
    caster_level,
    hd_sources,
    maximum_hd,
    save_dice,
    slots,
    written_slots,
)
from scarbook.rules.hit_dice.skills import declare, skill_dice, tokens
from scarbook.rules.outcome import Refusal
from tests.dice import played
from tests.rules.hit_dice.people import made

HD = {
    "Trow": "2 4 6 7 9 11 12 14 16 17 19 21 22 24",
    "Hobbit": "1 3 4 5 6 8 9 11 13 14",
    "Wizard": "1 2 3 4 5 6 7 8 9 10 11 12 13 14",
    "Elf": "2 4 6 7 9 11 12 14 16 17",
}
ATTACK = {
    "Trow": "11122223333444",
    "Hobbit": "1111122223",
    "Wizard": "11111122222223",
    "Elf": "1112222333",
}
STEALTH = {"Trow": "1" * 14, "Hobbit": "2233444444", "Wizard": "1" * 14, "Elf": "2" * 10}
SLOTS = (
    "1 2 2/1 2/2 2/2/1 2/2/2 2/2/2/1 2/2/2/2 2/2/2/2/1 2/2/2/2/2 2/2/2/2/2/1 "
    "3/3/2/2/2/1 3/3/3/2/2/1 3/3/3/2/2/2"
)
XP = (0, 2, 4, 8, 16, 32, 64, 120, 240, 360, 480, 600, 720, 840)


def up(character, *answers):
    return played(lambda dice: levels.level_up(character, dice, without_xp=True), *answers)


@pytest.mark.parametrize(
    ("people", "level"),
    [(people, level + 1) for people, row in HD.items() for level in range(len(row.split()))],
)
def test_every_level_of_every_class(people, level):
    c, at = made(people, level), level - 1
    assert c.hd == maximum_hd(c).value == int(HD[people].split()[at])
    assert attack_dice(c).value == int(ATTACK[people][at])
    assert save_dice(c).value == int("11122233344455"[at]) + (people == "Hobbit")
    assert skill_dice(c, "Stealth").value == int(STEALTH[people][at])
    assert skill_dice(c, "Tracking").value == 1 + (people == "Elf")
    assert written_slots(c) == (SLOTS.split()[at] if people == "Wizard" else "none")
    assert armour_class(c).value == 4 + (people == "Elf" and level >= 7)
    assert c.xp == XP[at] * 1000


@pytest.mark.parametrize("people", HD)
def test_a_class_ends_with_its_table(people):
    top = len(HD[people].split())
    assert levels.next_xp(made(people, top)) is None
    with pytest.raises(Refusal, match=f"ends at level {top}"):
        up(made(people, top))
    with pytest.raises(Refusal, match=f"from 1 to {top}"):
        made(people, top + 1)


def test_an_elf_who_always_picks_magic():
    assert [caster_level(made("Elf", n, magic=True)).value for n in range(1, 11)] == [
        *(0, 1, 2, 2, 3, 4, 4, 5, 6, 6)
    ]
    elf = made("Elf", 9, magic=True)
    assert (elf.hd, slots(elf)) == (10, (2, 2, 2))


def test_an_elfs_grace_needs_a_light_load():
    assert armour_class(set_encumbered(made("Elf", 7), True).character).value == 4


def test_sword_expertise_gives_7_hd_at_levels_3_and_4_and_says_why():
    trows = [made("Trow", level, perk=["sword"]) for level in (1, 2, 3, 4)]
    assert [(t.hd, attack_dice(t).value) for t in trows] == [(3, 1), (5, 1), (7, 2), (7, 2)]
    assert hd_sources(trows[2]) == (
        "Maximum HD 7 = level 3 + Trow 3 + sword expertise (until level 4) 1"
    )
    assert hd_sources(trows[3]) == (
        "Maximum HD 7 = level 4 + Trow 3\nSword expertise gave 1 HD, which ended at level 4."
    )


def test_only_a_net_rise_raises_current_hd():
    hurt = corrections.set_hd(made("Trow", 2, perk=["sword"]), 2).character
    third = up(hurt).character
    assert (third.hd, up(third, 6).character.hd) == (4, 4)


def test_a_level_needs_its_xp_and_is_taken_alone():
    with pytest.raises(Refusal, match="Level 2 needs 2,000 XP: 1 more"):
        played(lambda dice: levels.level_up(levels.set_xp(made(), 1999).character, dice))
    rich = levels.set_xp(made(), 16_000).character
    after = played(lambda dice: levels.level_up(rich, dice)).character
    assert (after.level, after.xp, levels.can_level(after)) == (2, 16_000, True)


@pytest.mark.parametrize(("people", "chance"), [("Trow", 2), ("Hobbit", 3), ("Elf", 2)])
@pytest.mark.parametrize("level", [4, 7, 10])
def test_the_chance_of_a_skill(people, chance, level):
    before = made(people, level - 1)
    assert len(tokens(up(before, chance).character)) == 1
    failed = up(before, chance + 1).character
    assert (tokens(failed), failed.advances[-1].chance) == ((), chance + 1)


def named(outcome, skill):
    (token,) = tokens(outcome.character)
    return declare(outcome.character, token.id, skill).character


def test_a_new_skill_may_add_to_a_known_one_or_be_an_expertise():
    third = made("Trow", 3, perk=["sword"])
    assert skill_dice(named(up(third, 1), "sailing"), "Sailing").value == 3
    archer = named(up(third, 1), "Bow expertise")
    assert archer.expert("bow")
    assert maximum_hd(archer).value == 7


def test_a_level_taken_back_keeps_its_die_but_not_its_skill():
    fourth = named(up(made("Trow", 3), 2), "Mining")
    third = levels.take_back_level(fourth).character
    assert (third.hd, skill_dice(third, "Mining").value) == (6, 1)
    assert named(up(third), "Mining") == fourth


def test_an_elfs_choice_can_be_corrected():
    elf = levels.rechoose(made("Elf", 3), 2, "magic").character
    assert (elf.hd, slots(elf)) == (5, (1,))
    with pytest.raises(Refusal, match="no choice at level 4"):
        levels.rechoose(elf, 4, "hd")


def test_the_row_says_what_a_level_gives():
    assert levels.row(made("Trow", 3, perk=["sword"]), 4) == (
        "+1 HD",
        "+1 save die",
        "2 in 6 for a new skill",
        "the 1 HD from sword expertise ends",
    )
    assert levels.row(made("Hobbit"), 2) == ("+2 HD",)
    assert levels.row(made("Elf"), 2) == ("+1 HD", "your choice of +1 HD or +1 caster level")


def test_slower_hit_dice_changes_only_the_trow():
    slower = [made("Trow", level, slower_hit_dice=True).hd for level in range(1, 15)]
    assert slower == [2, 3, 5, 6, 8, 9, 11, 12, 14, 15, 17, 18, 20, 21]
    assert made("Hobbit", 9, slower_hit_dice=True).hd == 13
    assert corrections.set_option(made("Trow", 3), "slower_hit_dice", True).character.hd == 5


def test_base_ac_may_be_3_below_3_hd():
    assert [armour_class(made("Wizard", n, low_base_ac=True)).value for n in (2, 3)] == [3, 4]


@pytest.mark.parametrize("value", range(3, 19))
def test_every_ability_score(value):
    points = int("0000000000111223"[value - 3])
    c = made("Wizard", scores=dict.fromkeys(Scores.__struct_fields__, value))
    assert bonus(c, "strength") == points
    assert (c.hd, slots(c)) == (1 + points, (1 + points,))
    dice = [skill_dice(c, skill).value for skill in ("Force Doors", "Stealth", "Sailing")]
    assert dice == [1 + points, 1 + points, 2 + points]
    band = int("0112223333444556"[value - 3])
    charm = presence(c)
    assert charm.reactions == (-2, -1, -1, 0, 1, 1, 2)[band]
    assert (charm.retainers, charm.loyalty) == (1 + band, 4 + band)


def test_wisdom_gives_no_slot_to_one_who_has_none():
    assert slots(made("Trow", scores={"wisdom": 18})) == ()


def test_scores_sleep_while_the_variant_is_off():
    strong = made(scores={"strength": 16})
    off = corrections.set_option(strong, "ability_scores", False).character
    assert (strong.hd, off.hd) == (4, 2)
    assert corrections.set_option(off, "ability_scores", True).character == strong


def test_the_skill_chance_raises_a_score_instead_up_to_18():
    fourth = up(made("Trow", 3, scores={"strength": 12}), 1, 0).character
    assert (score(fourth, "strength").value, fourth.hd, tokens(fourth)) == (13, 8, ())
    peak = up(made("Trow", 3, scores={"strength": 18}), 1, 0).character
    assert (score(peak, "strength").value, score(peak, "dexterity").value) == (18, 11)
    assert score(corrections.set_score(fourth, "strength", 9).character, "strength").value == 9


@pytest.mark.parametrize(
    ("faces", "alignment"),
    [((6, 6, 1), "lawful"), ((6, 5, 1), "neutral"), ((3, 3, 3), "neutral"), ((3, 3, 2), "chaotic")],
)
def test_creation_rolls_scores_and_alignment(faces, alignment):
    concept = Concept("Ilo", "Elf", alignment=None, options=Options(ability_scores=True))
    elf = played(lambda dice: create(concept, dice), (6, 6, 6), *[(1, 2, 3)] * 4, faces).character
    assert (elf.scores, elf.alignment, elf.hd) == (Scores(18, 6, 6, 6, 6), alignment, 5)


def test_four_characters_draft_perks_1_2_3_and_5():
    party = [made("Trow"), made("Hobbit"), made("Wizard"), made("Elf")]
    drafted = played(lambda dice: perks.draft(party, dice), (2, 5, 1, 3, 1), 0, 0, 3, 2, 1)
    trow, hobbit, wizard, elf = (outcome.character for outcome in drafted.outcomes)
    assert (trow.hd, skill_dice(trow, "Force Doors").value, trow.expert("sword")) == (4, 2, True)
    assert (hobbit, caster_level(wizard).value, elf.expert("bow")) == (party[1], 2, True)


def test_a_d6_settles_a_disputed_perk_and_holders_are_passed_over():
    party = [made(perk=["weak"]), made(), made()]
    drafted = played(lambda dice: perks.draft(party, dice), (6, 6, 6, 6), 2, (4, 4), (1, 3))
    assert [len(outcome.character.perks) for outcome in drafted.outcomes] == [1, 0, 1]


def test_only_a_trow_forces_doors_better_for_being_tough():
    hobbit = made("Hobbit", perk=["tough"])
    assert (hobbit.hd, skill_dice(hobbit, "Force Doors").value) == (2, 1)


def test_the_blessed_perk_is_suspended_and_comes_back_to_the_maximum_alone():
    fallen = corrections.set_alignment(made(perk=["blessed"]), "chaotic").character
    back = corrections.set_alignment(fallen, "lawful").character
    assert [(c.hd, maximum_hd(c).value) for c in (fallen, back)] == [(2, 2), (2, 3)]
    assert "suspended" in hd_sources(fallen)


def test_weak_gives_a_caster_level_only_beside_another_source():
    assert caster_level(made("Trow", perk=["weak"])).value == 0
    blessed = made("Trow", perk=["weak", "blessed"], magic=True)
    assert caster_level(blessed).value == 2
    assert caster_level(corrections.set_alignment(blessed, "neutral").character).value == 0
    assert caster_level(made("Wizard", 14, perk=["weak"])).value == 14


def test_a_perk_is_held_once_and_takes_its_token_with_it():
    skilled = made(perk=["skilled"])
    assert len(tokens(skilled)) == 1
    assert perks.remove_perk(skilled, "skilled").character == made()
    with pytest.raises(Refusal, match="already"):
        perks.add_perk(skilled, "skilled")
