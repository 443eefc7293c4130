import pytest
from PySide6.QtTest import QTest

from scarbook.rules.nerve.character import Rating
from scarbook.rules.nerve.creation import rating_from
from scarbook.rules.nerve.load import load_of


@pytest.fixture(autouse=True)
def named_on_the_screen(player):
    player.keys("Ctrl+N")
    player.type("Tam")


def test_the_app_rolls_the_nine_dice(player):
    player.click("Roll the nine dice")
    shown = [player.find(f"{name} dice").text() for name in ("Fortitude", "Reflex", "Willpower")]
    player.click("Create")
    rolled = [rating_from([int(face) for face in faces.split()]) for faces in shown]
    assert list(player.character.ratings.values()) == rolled


def test_a_face_that_the_die_lacks_is_refused_and_dice_left_out_are_asked_for(player):
    player.fill("Fortitude dice", "643")
    player.fill("Reflex dice", "5 3 7")
    assert "active 6, passive 3" in player.reads()
    player.click("Create")
    assert player.notice == "Reflex: A d6 has no 7. Its faces are 1 to 6."
    player.fill("Reflex dice", "5,3,2")
    player.click("Create")
    player.dice("4 4 1")
    assert (player.character.willpower, player.character.nerve) == (Rating(4, 1), 6)


def test_a_paper_character_with_too_much_gear(player):
    player.click("From a paper sheet")
    player.fill("Active Fortitude", "3")
    player.fill("Passive Fortitude", "6")
    player.fill("Skill 1", "Lore")
    for wanted in ("plate", "maul", "knife"):
        player.fill("Search the catalogue", f"{wanted}\n")
    assert "4⅓ of 3 burdens: strained" in player.reads()
    player.click_row("Starting gear", "Maul", 2)
    assert player.rows("Starting gear") == [("Plate", "worn", "×"), ("Knife", "in hand", "×")]
    player.click("Create")
    tam = player.character
    assert (tam.fortitude, tam.nerve, tam.skills[0].name, len(tam.gear)) == (
        Rating(3, 6),
        10,
        "Lore",
        2,
    )


def test_a_paper_character_comes_whole_from_the_one_form(player):
    player.click("From a paper sheet")
    for field, text in {
        "Active Fortitude": "7",
        "Passive Fortitude": "5",
        "Injury Fortitude": "2",
        "Current nerve": "10",
        "Level": "3",
        "Coins": "140",
        **{f"Skill {n}": name for n, name in enumerate(("Spear", "Lore", "Riding", "spear"), 1)},
        "Rank of skill 2": "6",
        "Rank of skill 4": "0",
        "Scar 1": "A hound's bite",
        "Scar 2": "A split lip",
    }.items():
        player.fill(field, text)
    player.click("Create")
    assert player.notice == "Current nerve must be from 0 to 9, not 10."
    player.fill("Current nerve", "4")
    player.click("Create")
    assert player.notice == "Spear is listed twice. Keep one."
    player.fill("Skill 4", "Swimming")
    player.find("Search the catalogue").insert("Spear\n6 torches\n10 coins")
    assert [row[0] for row in player.rows("Starting gear")] == ["Spear", "Torches × 6", "10 coins"]
    player.click("Create")
    tam = player.character
    assert (tam.fortitude, tam.nerve, tam.level, tam.coins) == (Rating(7, 5, 2), 4, 3, 150)
    assert [(skill.name, skill.rank) for skill in tam.skills] == [
        *(("Spear", 3), ("Lore", 6), ("Riding", 3), ("Swimming", 0))
    ]
    assert [scar.name for scar in tam.scars] == ["A hound's bite", "A split lip"]
    assert len(player.journal()) == 1
    assert "A short break restores 1 nerve" in player.reads()


def test_a_brand_new_character_is_asked_nothing_of_a_past(player):
    player.click("From a paper sheet")
    player.fill("Coins", "140")
    player.click("Brand new")
    assert not {"Coins", "Level", "Scars"} & set(player.reads().split("\n"))
    player.click("Roll the nine dice")
    player.click("Create")
    assert player.character.coins == 0


def test_a_random_character_in_one_click(player):
    player.click("Random character")
    assert (player.character.name, len(player.rows("Skills"))) == ("Tam", 3)
    assert not load_of(player.character).strained


@pytest.mark.parametrize(
    ("typed", "kit"),
    [
        ("sword, mail, 6 torches, 10 coins", ["Sword", "Mail", "Torches × 6", "10 coins"]),
        ("rope, 50 ft", ["Rope, 50 ft"]),
        ("Idol, chipped", ["Idol, chipped"]),
    ],
)
def test_a_list_typed_on_one_line_is_several_things(player, typed, kit):
    player.fill("Search the catalogue", f"{typed}\n")
    assert [row[0] for row in player.rows("Starting gear")] == kit


def test_an_unlisted_thing_is_said_to_be_no_weapon(player):
    player.fill("Search the catalogue", "knife, torches\n")
    assert "Not listed" not in player.reads()
    player.fill("Search the catalogue", "staff\n")
    assert "Not listed, so no weapon: Staff." in player.reads()


@pytest.mark.parametrize(("typed", "offered"), [("Archer", True), ("Archery", False)])
def test_suggestions_go_once_there_is_nothing_more_to_offer(player, typed, offered):
    field = player.find("Skill 1")
    field.setFocus()
    QTest.keyClicks(field, typed)
    player.wait()
    assert field.completer().popup().isVisible() == offered
    field.completer().popup().hide()
