import pytest

from scarbook.rules.nerve.character import Rating, Skill
from tests.rules.nerve.people import aldith, named, person


def test_a_check_shows_its_faces_and_chance_first(player):
    player.add(aldith())
    player.click("Check")
    player.click("REF 5")
    player.choose("Skills", "Climbing")
    player.fill("Obstacle", "2")
    assert "You need 3 to 8\n30%" in player.reads()
    player.dice(21)
    assert "A d20 has no 21" in player.reads()
    player.dice(8)
    assert player.journal()[0] == "Climbing check passed\nRolled [8], needed 3 to 8."
    player.keys("Esc")
    player.click_row("Skills", "Climbing")
    assert "Total 8 = Reflex 5 + Climbing 3" in player.reads()


def test_an_opposed_check_with_a_new_skill(player):
    player.add(person())
    player.click("Check")
    player.click("Opposed, modifier")
    player.click("Opposed: the other")
    player.fill("New skill", "Grappling")
    assert "You win\n22%\nThey win\n35%\nNo one wins\n44%" in player.reads()
    player.dice(3)
    player.dice(5)
    assert player.journal()[0].startswith("Grappling check won")
    assert player.character.skills == (Skill(1, "Grappling", 0, True),)
    assert player.find("Skills").text() == "Grappling 0"


def test_a_hit_is_foreseen_and_is_one_undo_step(player):
    player.add(aldith())
    before = player.character
    player.click("Take a hit")
    player.type("7")
    assert "Injury of 3: Fortitude 7 → 4.\nCarrying limit 7 → 4." in player.reads()
    assert "Critically injured\n75%" in player.reads()
    player.dice(6)
    assert (player.character.critical, player.character.nerve) == (True, 0)
    player.keys("Ctrl+Z")
    assert player.character == before


def test_rolled_damage_leads_on_to_the_scar(player):
    player.add(person())
    player.click("Take a hit")
    player.choose("Blow", "Deadly")
    player.click("REF")
    assert "Scarred\n31%" in player.reads()
    player.dice("2 6")
    player.dice(6)
    player.type("A split lip\n")
    assert player.names("Scars") == ["A split lip"]
    assert player.character.reflex == Rating(7, 6)


def test_a_fall_goes_past_armour_to_the_chosen_rating(player):
    player.add(person("Plate", nerve=0))
    player.click("Take a hit")
    player.click("A fall")
    player.click("No attack")
    player.choose("Injury goes on", "Reflex")
    player.dice(1)
    assert player.character.injured == ("reflex",)


def test_nerve_is_spent_in_full_or_not_at_all(player):
    player.add(aldith())
    player.click("Spend nerve")
    player.go()
    assert (player.character.nerve, len(player.character.scars)) == (0, 1)
    player.click("Spend nerve")
    assert "That costs 1 nerve, and Aldith Crowe has 0." in player.reads()


def test_each_rest_says_what_it_will_return_and_why(player):
    player.add(aldith())
    player.click("Rest")
    for words in (
        "Short break: nerve +0",
        "No nerve was lost since the last break.",
        "Restores 2 of the 5 nerve lost today.",
        "Night in a safe place: nerve +7",
    ):
        assert words in player.reads()
    player.click("Night in the wild")
    assert (player.character.nerve, player.character.day) == (3, 3)


@pytest.mark.parametrize(("keys", "nerve"), [("Ctrl+1", 2), ("Ctrl+2", 3), ("Ctrl+3", 6)])
def test_the_rest_keys_act_at_once(player, keys, nerve):
    player.add(person().with_nerve(1))
    player.keys(keys)
    assert (player.character.nerve, player.window.panel) == (nerve, None)


def test_an_undressed_wound_asks_for_its_save_and_heals_by_points(player):
    player.add(person(fortitude=(6, 3, 3, False, 1)))
    player.click("Rest")
    assert "Your chance to save (FOR)\n20%" in player.reads()
    player.click("Night in a safe place")
    player.dice(5)
    assert player.character.critical
    player.click("Rest")
    player.click("A long recovery heals only some")
    player.fill("Fortitude healed", "2")
    player.click("Long recovery")
    assert player.character.fortitude.active == 5


def test_training(player):
    player.add(aldith())
    player.click("Train a skill")
    player.type("soldiering\n")
    assert "already rank 4" in player.reads()
    player.fill("Skill", "swimming\n")
    assert named(player.character.skills, "Swimming").rank == 3


def test_no_more_than_three_skills_improve(player):
    player.add(person(skills=tuple(Skill(n, f"Skill {n}", n, True) for n in (2, 4, 6, 8))))
    player.menu("Play", "End adventure")
    assert [row[2] for row in player.rows("Skills to improve")] == ["97%", "83%", "58%", "28%"]
    player.click_row("Skills to improve", "Skill 8", 1)
    player.keys("Space")
    assert "Pick up to three" in player.reads()
    player.keys("Up", "Space")
    for faces in ("1 2", "2 2", "6 6"):
        player.dice(faces)
    assert [skill.rank for skill in player.character.skills] == [3, 4, 6, 9]


@pytest.fixture
def crew(player):
    used = (Skill(1, "Lore", 3, True),)
    ids = [
        player.add(person(*gear, name=name, party="Crew", skills=used).with_nerve(2))
        for name, gear in (("Ash", ()), ("Bran", ("Plate", "Maul", "Tent", "Mail")), ("Cade", ()))
    ]
    player.select("The party Crew")
    return lambda: [player.roster.load(each).character for each in ids]


def test_the_party_rests_as_shown_in_one_undo_step(player, crew):
    player.click("Rest the party")
    assert player.rows("Who rests")[:2] == [
        ("Ash", "2→3", "2→4", "2→6"),
        ("Bran", "2", "2→4", "2→6"),
    ]
    assert "Too strained for a break: Bran." in player.reads()
    player.click_row("Who rests", "Cade", 1)
    player.keys("Space")
    player.click("Night in the wild")
    assert [member.nerve for member in crew()] == [4, 4, 2]
    player.keys("Ctrl+Z", "Ctrl+1")
    assert [member.nerve for member in crew()] == [3, 2, 3]


def test_the_adventure_ends_for_everyone_in_one_undo_step(player, crew):
    before = crew()
    player.menu("Play", "End adventure")
    for faces in ("1 1", "2 2", "3 3"):
        player.dice(faces)
    assert [member.skills for member in crew()] == [(Skill(1, "Lore", n),) for n in (3, 4, 4)]
    player.keys("Ctrl+Z")
    assert crew() == before
