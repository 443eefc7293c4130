"""A Nerve character from creation to advancement, by clicks and keys."""

from pypdf import PdfReader

from scarbook.rules.nerve.character import Rating
from tests.ui.sharing.steps import export_pdf, pick_files


def printed(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


def ranks(player):
    return {name: rank for name, rank, *_ in player.rows("Skills")}


def test_from_creation_to_a_pdf(player, tmp_path):
    player.click("New character")
    player.fill("Name", "Aldith Crowe")
    for name, faces in (("Fortitude", "6 4 3"), ("Reflex", "5 3 2"), ("Willpower", "4 4 1")):
        player.fill(f"{name} dice", faces)
    for number, skill in enumerate(("Spear", "Climbing", "Soldiering"), start=1):
        player.fill(f"Skill {number}", skill)
    player.fill("Search the catalogue", "spear\n")
    player.click("Create")
    assert "Nerve 6 of 6" in player.reads()

    player.click("Add gear")
    for wanted in ("mail", "light armour", "travel pack", "rope"):
        player.type(f"{wanted}\n")
    assert "3⅓ of 6 burdens" in player.reads()

    player.click_row("Skills", "Climbing")
    player.dice(4)
    player.click("Spend nerve")
    player.type("Fibbed to the toll-controller\n")
    player.click("Take a hit")
    player.type("6")
    player.dice(5)
    player.type("A hound's bite\n")
    assert (player.character.fortitude, player.names("Scars")) == (Rating(7, 5), ["A hound's bite"])

    player.click("Take a hit")
    player.type("7")
    player.dice(2)
    assert "3⅓ of 3 burdens: strained" in player.reads()
    player.keys("Ctrl+1")
    assert "Set something down" in player.notice
    player.click_row("Gear", "Travel pack")
    player.keys("Return")
    player.popup("Set down")
    player.keys("Ctrl+1", "Ctrl+2")
    assert "Nerve 3 of 8" in player.reads()
    player.keys("Ctrl+3")
    player.dice(1)
    player.click("Rest")
    player.click("Long recovery")
    assert {"Uninjured", "Nerve 8 of 8"} <= set(player.reads().splitlines())

    recovered = player.character
    player.menu("Play", "End adventure")
    player.dice("3 1")
    advanced = player.character
    assert ranks(player) == {"Climbing": "4", "Soldiering": "3", "Spear": "3"}

    player.reopen()
    assert player.character == advanced
    player.keys("Ctrl+Z")
    assert (player.character, ranks(player)["Climbing"]) == (recovered, "3")
    player.keys("Ctrl+Y")
    assert player.character == advanced

    assert export_pdf(player, tmp_path / "aldith.pdf") == (advanced,)
    for words in ("Aldith Crowe", "Nerve 8 of 8", "Climbing 4", "A hound's bite"):
        assert words in printed(tmp_path / "aldith.pdf")


def test_with_no_mouse(player, tmp_path):
    player.keys("Ctrl+N")
    player.type("Tam")
    for field, text in (
        ("Fortitude dice", "643"),
        ("Reflex dice", "532"),
        ("Willpower dice", "441"),
    ):
        player.tab_to(field)
        player.type(text)
    player.tab_to("Create")
    player.keys("Return")

    player.keys("Ctrl+M")
    player.type("sword\n")
    player.keys("Esc")
    player.tab_to("Gear")
    player.keys("Home", "Down", "Return", "Down", "Down", "Return")
    assert player.character.gear[0].place == "belt"

    player.activate()
    player.keys("Ctrl+H")
    player.type("2\n")
    assert player.character.nerve == 4

    player.keys("Ctrl+S", "Return")
    pick_files(player, tmp_path / "tam.pdf")
    assert "Nerve 4 of 6" in printed(tmp_path / "tam.pdf")
