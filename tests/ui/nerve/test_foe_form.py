from scarbook.rules.nerve.foe_lines import numbers
from scarbook.rules.nerve.foe_shelf import FOE_SHELF
from scarbook.ui.nerve import lazy
from scarbook.ui.nerve.foe_form import NerveFoeForm
from tests.rules.nerve.people import person
from tests.rules.shipped import shipped_copies


def test_the_form_gives_back_each_shipped_foe_unchanged(qtbot):
    for foe in shipped_copies("nerve", FOE_SHELF):
        qtbot.addWidget(form := NerveFoeForm(foe))
        assert form.foe(foe.name) == foe


def test_a_foe_is_written_with_only_what_is_known(player):
    saved = []
    player.add(person())
    player.session.open(lazy.foe_editor, None, saved.append)
    player.type("Troll")
    player.choose("Armour", "Mail")
    player.click("Ratings")
    player.fill("Fortitude", "lots")
    assert "as active/passive, such as 6/3" in player.reads()
    player.fill("Fortitude", "9/3")
    assert "Total 9. One on one 13, with its armour. Obstacle 4." in player.reads()
    player.go()
    assert [(foe.name, numbers(foe)) for foe in saved] == [("Troll", "FOR 9/3, mail")]
