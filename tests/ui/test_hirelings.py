"""Hirelings and deaths in the window, with their undo and their files."""

import pytest
from msgspec.structs import replace

from scarbook.importing import Arrival, parcel_of
from scarbook.rules.character import Follower, Grave
from scarbook.rules.death import has_kit
from scarbook.rules.events import FightEnded, Hired
from scarbook.rules.fighters import Fight
from scarbook.rules.money import worth
from scarbook.rules.outcome import Edit
from scarbook.rules.story.deeds import is_marked
from scarbook.share.contents import packed
from scarbook.share.markdown import markdown, stat_block
from scarbook.share.web_page import web_page
from scarbook.ui.sheet.next_steps import rename_the_hireling
from tests.people import sample
from tests.roster.story.table import check, everything, recap


def everyone(player):
    return {each.name: player.roster.load(each.id).character for each in listed(player)}


def listed(player):
    return list(player.roster.characters().values())


def followers_tab(player):
    player.window.page_stack.tabs.turn_to("Followers")


@pytest.mark.parametrize("game", ["nerve", "hit-dice"])
def test_a_lone_player_hires_checks_loyalty_and_undoes(player, game):
    player.add(sample(game, name="Ash", party=""))
    followers_tab(player)
    player.click("Hire someone")
    name = listed(player)[1].name
    assert player.result == f"Hired {name}"
    assert "They form Ash's party" in player.reads()
    assert any(row.startswith(f"{name}, Hireling · ") for row in player.rows("Roster"))
    player.click("Check loyalty")
    player.type("6 6\n" if game == "hit-dice" else "20\n")
    assert player.result == f"Loyalty check: {name} breaks"
    checks = [player.session.roster.journal(each.id, limit=1)[0] for each in listed(player)]
    assert [is_marked(each.record) for each in checks] == [False, False]

    player.keys("Esc", "Ctrl+Z", "Ctrl+Z")
    assert len(player.rows("Roster")) == 1
    player.reopen()
    assert (len(player.rows("Roster")), player.character.party) == (1, "")
    player.keys("Ctrl+Shift+Z")
    assert everyone(player)[name].party == player.character.party == "Ash's party"

    player.select(name)
    player.keys("Ctrl+Z")
    assert player.character.name == "Ash"


def test_followers_become_a_store_and_a_hireling_who_follows_and_is_promoted(player):
    followers = (Follower(1, "Dobbin", "Mule"), Follower(2, "Bess", "Porter"))
    player.add(sample(name="Ash", party="", followers=followers))
    followers_tab(player)
    player.click("Turn into")
    player.popup("Turn into a store")
    player.go()
    player.click("Turn into")
    player.popup("Turn into a hireling")
    (mule,) = player.session.selection.home.party.stores
    assert (mule.name, mule.capacity, player.character.followers) == ("Dobbin", 200, ())
    player.keys("Ctrl+Z")
    assert player.session.selection.home.party.stores == (mule,)
    assert player.character.followers == followers[1:]
    player.keys("Ctrl+Shift+Z")

    player.menu("Edit", "Move to a party")
    player.choose("Party", "No party")
    player.go()
    assert everyone(player)["Bess"].party == ""
    player.click("Bring them together")
    assert everyone(player)["Bess"].party == player.character.party != ""
    player.menu("Edit", "Rename…")
    player.fill("Name", "Ashe")
    player.go()
    assert everyone(player)["Bess"].employer_name == "Ashe"
    player.select("Bess")
    player.click("Make a player's character")
    assert (player.character.is_hireling, player.character.share) == (False, 1)


def test_a_copied_hireling_works_for_the_copied_employer(player):
    player.add(sample(name="Ash", party="Crew"))
    player.menu("Play", "Hire someone")
    roster = player.roster
    parcel = parcel_of(roster, listed(player), player.session.selection.party, journal=False)
    arrival = Arrival(roster, parcel)
    for member in reversed(parcel.characters):
        arrival.decide(member, arrival.clash(member), "both")
    hireling, employer = (each.listing.id for each in arrival.save())
    assert roster.load(hireling).character.employer == employer


def test_a_missing_employer_is_kept_as_a_name(player):
    player.add(sample(employer="gone", employer_name="Ash"))
    followers_tab(player)
    assert "Hired by Ash, who is not in this roster" in player.reads()


def test_a_random_hireling_is_renamed_from_the_result_or_the_list(player):
    player.add(sample(name="Ash", party=""))
    followers_tab(player)
    player.click("Hire someone at random")
    rename_the_hireling(player.session, [Hired(listed(player)[1].name)]).take("Wat")
    assert set(everyone(player)) == {"Ash", "Wat"}
    player.click_row("Hirelings", "Wat").open_menu()
    player.popup("Rename")
    player.type("Hob\n")
    assert set(everyone(player)) == {"Ash", "Hob"}
    check(player.roster, everyone(player)["Ash"].id)
    assert "Ash hired Hob" in everything(recap(player.roster, everyone(player)["Ash"].id))


def test_a_mule_is_added_as_a_store_from_the_followers_tab(player):
    player.add(sample(name="Ash", party=""))
    followers_tab(player)
    player.click("Add a mule")
    player.type("Biscuit\n")
    (mule,) = player.session.selection.home.party.stores
    assert (mule.name, mule.kind, mule.capacity) == ("Biscuit", "mule", 200)


def test_a_death_by_the_rules_leads_to_loot_and_a_new_heir(player):
    player.add(sample("hit-dice", name="Ash", party="", hd=0))
    player.keys("Ctrl+D")
    player.dice(" ".join("1" * player.window.host.tray.request.count))
    player.click("Lay to rest", player.window.card)
    player.fill("Cause", "A <b>pit</b>")
    player.fill("Epitaph", "Look down")
    player.click("Move the kit to the loot")
    player.choose("Heir", "Make a new character")
    player.go()
    player.fill("Name", "Bran")
    player.click("Random character")
    ash = everyone(player)["Ash"]
    assert (ash.grave, ash.gear) == (Grave("A <b>pit</b>", "Look down", "Bran"), ())
    assert player.character.name == "Bran"
    assert player.session.selection.home.party.stores[0].gear

    export = packed([player.roster.bundle(ash.id)])
    assert all("Look down" in write(export) for write in (markdown, stat_block, web_page))
    player.keys("Ctrl+Z")
    assert [each.name for each in listed(player)] == ["Ash"]
    assert "Cause: A <b>pit</b>\nEpitaph: Look down" in player.reads()


@pytest.mark.parametrize("game", ["nerve", "hit-dice"])
@pytest.mark.parametrize("party", ["", "Crew"])
@pytest.mark.parametrize("later", [False, True])
def test_a_new_heir_gets_the_kit_at_once_or_later(player, game, party, later):
    ash = player.add(sample(game, name="Ash", party=party, coins=12))
    kit = {item.name for item in player.character.gear if item.quantity}
    player.menu("Edit", "Mark as dead")
    player.click("Lay to rest", player.window.card)
    player.choose("Heir", "Make a new character")
    if not later:
        player.click("Move the kit to the loot")
        player.click("Give the kit to the heir")
    player.go()
    player.fill("Name", "Bran")
    player.click("Random character")
    if later:
        assert everyone(player)["Ash"].coins == 12
        player.session.selection.select(ash)
        player.click("Lay to rest")
        player.click("Give the kit to the heir")
        player.go()
    fallen, heir = everyone(player).values()
    assert (has_kit(fallen), worth(heir) >= 1_200) == (False, True)
    assert kit <= {item.name for item in heir.gear}
    player.keys("Ctrl+Z")
    assert everyone(player)["Ash"].coins == 12


@pytest.mark.parametrize("over", [False, True])
def test_a_death_in_a_fight_starts_with_its_foes_as_the_cause(player, over):
    player.add(sample("hit-dice", name="Ash", party="Crew"))
    player.keys("Ctrl+Shift+A")
    player.type("2 goblins\n")
    player.keys("Esc")
    party = replace(player.session.selection.home.party, fight=Fight(3))
    player.session.commands.commit(Edit(party, "A fight"))
    player.select("Ash")
    player.menu("Edit", "Mark as dead")
    if over:
        party = replace(player.session.selection.home.party, fight=None, foes=())
        ended = FightEnded(3, 2, 2, "Goblin × 2")
        player.session.commands.commit(Edit(party, "The end", events=(ended,)))
    player.menu("Edit", "Lay to rest")
    assert player.find("Cause").text() == "Fell fighting Goblin × 2"


def test_an_heir_starts_with_no_share_of_loot_from_before_their_time(time, player):
    player.add(sample(name="Cat", party="Crew"))
    player.add(sample(name="Ash", party="Crew"))
    player.keys("Ctrl+Shift+J")
    player.type("90 coins\n")
    time.passes(minutes=5)
    player.select("Ash")
    player.menu("Edit", "Mark as dead")
    player.click("Lay to rest", player.window.card)
    player.choose("Heir", "Make a new character")
    player.go()
    player.fill("Name", "Bran")
    player.click("Random character")
    player.keys("Ctrl+Shift+S")
    assert "the loot was won before they came: Bran." in player.reads()
    assert [row[2] for row in player.rows("Shares")] == ["", "90"]


def test_marking_as_dead_offers_to_promote_a_hireling(player):
    player.add(sample(name="Ash", party="Crew"))
    player.menu("Play", "Hire someone")
    player.menu("Edit", "Mark as dead")
    player.select("The party Crew")
    player.click("Lay to rest", player.window.card)
    player.choose("Heir", "Promote")
    player.click("Give the kit to the heir")
    player.go()
    ash, heir = everyone(player).values()
    assert not has_kit(ash)
    assert (ash.grave.heir, heir.is_hireling) == (heir.name, False)
    player.keys("Ctrl+Z")
    assert everyone(player)[heir.name].employer == ash.id


def test_hiring_in_the_middle_of_a_lone_fight_keeps_the_fight(player):
    player.add(sample(name="Ash", party=""))
    party = replace(player.session.selection.home.party, fight=Fight(3))
    player.session.commands.commit(Edit(party, "A fight"))
    player.window.page_stack.tabs.turn_to("Fight")
    player.menu("Play", "Hire someone")
    player.select("The party Ash's party")
    player.window.page_stack.tabs.turn_to("Fight")
    assert "Round 3" in player.reads()
    assert [each.is_hireling for each in player.session.selection.members()].count(True) == 1
    player.keys("Ctrl+Z")
    assert (player.character.party, player.session.selection.fight.round) == ("", 3)


def test_a_hireling_in_another_party_is_brought_back(player):
    ash = player.add(sample(name="Ash", party="Crew"))
    player.add(sample(name="Min", party="Band", employer=ash))
    player.select("Ash")
    followers_tab(player)
    player.click("Bring them together")
    assert (everyone(player)["Min"].party, player.result) == ("Crew", "Min joined")
