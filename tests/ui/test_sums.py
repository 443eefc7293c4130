"""Every field that takes a total takes a sum."""

from tests.people import sample


def test_coins_xp_and_counters(player):
    player.add(sample("hit-dice", coins=7, counters=()))
    player.fill("Coins", "40-15\n")
    player.fill("XP", "3400+100\n")
    assert (player.character.coins, player.character.xp) == (25, 3500)
    player.click("Add a counter")
    player.type("Arrows")
    player.fill("Count", "20+4\n")
    assert [counter.count for counter in player.character.counters] == [24]


def test_a_gift_a_haul_and_an_award(player):
    for name in ("Ash", "Bran"):
        player.add(sample("hit-dice", name=name, party="Crew", coins=50))
    player.keys("Ctrl+G")
    player.fill("How many", "12+8\n")
    assert player.character.coins == 30
    player.select("The party Crew")
    player.click("Share out")
    player.type("150+50\n")
    assert [member.coins for member in player.session.selection.members()] == [170, 130]
    before = sum(member.xp for member in player.session.selection.members())
    player.click("Share out")
    player.fill("XP earned", "300+100\n")
    assert sum(member.xp for member in player.session.selection.members()) == before + 400
