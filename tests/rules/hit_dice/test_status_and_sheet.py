import pytest
from msgspec.structs import replace

from scarbook.rules.hit_dice.attack import aim
from scarbook.rules.hit_dice.corrections import set_health
from scarbook.rules.hit_dice.sheet import blank_sheet, sheet
from scarbook.rules.hit_dice.status import conditions, summary, written_xp
from scarbook.rules.loyalty import loyalty
from tests.rules.hit_dice.people import made


@pytest.mark.parametrize(("people", "takes"), [("Trow", "1d6 damage"), ("Elf", "1d6+1 damage")])
def test_the_aiming_badge_tells_this_archers_damage(people, takes):
    (aiming,) = conditions(aim(made(people, has=["Bow"], perk=["bow"])).character)
    assert takes in aiming.why


def test_the_roster_names_a_wound_before_its_line_runs_out():
    wounded = summary(set_health(made(), "wounded").character)
    assert wounded.text == "Trow 1 · wounded, 2 HD"
    assert wounded.urgent == "Wounded · 2 of 2 HD · Trow 1"


def test_the_printed_sheet_tells_of_a_death():
    trow = made(party="Lanterns")
    assert sheet(trow).subtitle == "Lawful Trow · level 1 · Lanterns"
    dead = set_health(trow, "dead").character
    assert sheet(dead).subtitle == "Lawful Trow · level 1 · dead · Lanterns"


def test_the_blank_sheet_has_room_for_who_the_character_is():
    lines = {row.name for table in blank_sheet().left for row in table.rows}
    assert {"Class", "Alignment", "Caster level", "Background"} <= lines


@pytest.mark.parametrize(("xp", "words"), [(1999, "1,999 of 2,000"), (3263, "3,263")])
def test_xp_is_out_of_the_next_levels_only_until_it_is_reached(xp, words):
    assert written_xp(replace(made(), xp=xp)) == words


@pytest.mark.parametrize(("more", "why"), [(0, "Loyalty 7"), (1, "Loyalty 8 = 7 + modifier 1")])
def test_the_usual_loyalty_is_not_said_twice(more, why):
    assert loyalty(made(), None, more).why == why
