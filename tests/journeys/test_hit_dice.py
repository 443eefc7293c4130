"""Hit Dice played through the window, by clicks and keys."""

from scarbook.rules.hit_dice import spells
from scarbook.rules.hit_dice.ratings import save_dice, slots
from tests.rules.hit_dice.people import item, learn, made

PARTY = "The flooded shrine"


def everyone(player):
    return {member.name: member for member in player.session.selection.members()}


def test_from_the_perk_draft_to_a_level_and_a_save_at_0_hd(player):
    for name, people in (("Seo", "Trow"), ("Tansy", "Hobbit"), ("Orrin", "Wizard"), ("Ilo", "Elf")):
        player.keys("Ctrl+N")
        player.click("Hit Dice")
        player.fill("Name", name)
        player.fill("Party", PARTY)
        player.click(people)
        player.click("Lawful")
        player.click("Create")
    player.select("The party")
    before = everyone(player)
    player.click("Perk draft")
    player.dice("2 5 1 3 1")
    for choice in ("Tansy", "Seo", "Ilo", "Orrin", "+1 caster level"):
        player.click(choice)
    drafted = everyone(player)
    assert {name: [perk.name for perk in c.perks] for name, c in drafted.items()} == {
        "Tansy": ["tough"],
        "Seo": ["sword"],
        "Ilo": ["bow"],
        "Orrin": ["blessed"],
    }
    assert (drafted["Seo"].hd, slots(drafted["Orrin"])) == (3, (2,))
    player.keys("Ctrl+Z")
    assert everyone(player) == before
    player.menu("Edit", "Redo")
    assert everyone(player) == drafted

    player.click("Share out")
    player.fill("XP earned", "8,400\n")
    player.select("Tansy")
    player.click("Level up")
    assert "HD 2 of 2 → 4 of 4" in player.reads()
    player.go()

    player.click("Take a hit")
    player.fill("Its attack dice", "2")
    player.dice("6 6")
    player.dice("4 2")
    assert save_dice(player.character).value == 2
    assert (player.character.hd, player.character.unconscious) == (0, True)
    player.reopen()
    player.click("Tend")
    assert "Wounded" in player.reads()
    player.choose("Rest", "Longer rest")
    player.go()
    assert (player.character.level, player.character.hd, player.character.wounded) == (2, 4, False)


def test_a_night_with_four_characters_takes_two_clicks_an_action(player):
    wizard = learn(made("Wizard", 3, name="Orrin", party=PARTY), "Sleep", 1).character
    player.add(spells.prepare(wizard, 1).character)
    fighters = {"Seo": ("Trow", "Axe"), "Tansy": ("Hobbit", "Sword"), "Ilo": ("Elf", "Bow")}
    for name, (people, weapon) in fighters.items():
        player.add(made(people, 3, name=name, party=PARTY, has=[weapon, "Torches"]))

    def in_two_clicks(action):
        entries = len(player.journal())
        player.click(action)
        player.go()
        assert len(player.journal()) == entries + 1
        player.keys("Esc")
        return player.journal()[0]

    player.click("Attack")
    player.fill("Foe's AC", "5")
    player.keys("Esc")
    for _ in range(2):
        assert "the party acts first" in in_two_clicks("Initiative")
        for name in fighters:
            player.select(name)
            assert "against AC 5" in in_two_clicks("Attack")
    assert "needed 5 or more" in in_two_clicks("Skill roll")
    assert "Easy save" in in_two_clicks("Save")

    player.select("Seo")
    player.click("Take a hit")
    player.dice("6")
    player.select("Tansy")  # The panel stays, for the same foe.
    player.dice("4")
    player.click_row("Gear", "Torches")
    player.keys("Return")
    player.popup("Give")
    player.choose("To", "Orrin")
    player.fill("How many", "2\n")
    player.select("Orrin")
    assert "Casting Sleep" in in_two_clicks("Spells ready 1")
    assert (item(player.character, "Torches").quantity, player.character.spells[0].spent) == (2, 1)

    player.select("The party")
    weary = everyone(player)
    player.click("Rest the party")
    for result in ("Seo: HD 4 → 5.", "Tansy: HD 3 → 4.", "Orrin: 1 spell refreshed."):
        assert result in player.reads()
    player.go()
    assert [c.hd for c in everyone(player).values()] == [6, 3, 5, 4]
    player.keys("Ctrl+Z")
    assert everyone(player) == weary
    player.click("Share out")
    player.fill("XP earned", "16 000")
    assert "Ilo will have enough for level 4." in player.reads()
    player.go()
    player.click("Share out")
    player.click("Give the XP now")
    player.fill("Coins found", "400\n")
    assert {(c.xp, c.coins) for c in everyone(player).values()} == {(8000, 100)}
