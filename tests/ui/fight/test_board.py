import pytest
from msgspec.structs import replace

from scarbook.rules.fight import foes_targets
from scarbook.rules.games import GAMES
from scarbook.rules.outcome import Edit
from scarbook.rules.party import Party
from scarbook.rules.powers import Amount, Power, Trait
from scarbook.share.character_file import read_parcel, shared, write_characters
from scarbook.ui.session.fight import scene_of
from tests.people import sample
from tests.rules.nerve.people import person

FRIENDS = "The party's side"


def tabs(player):
    bar = player.window.page_stack.tabs.bar
    return [bar.tabText(number) for number in range(bar.count())]


def add_foes(player, typed):
    player.keys("Ctrl+Shift+A")
    player.type(typed)
    player.keys("Return")


def foes(player):
    return [row.split(",")[0] for row in player.rows("Foes")]


@pytest.mark.parametrize("game_id", GAMES)
def test_a_lone_character_fights_by_keyboard_across_a_restart_and_into_a_party(player, game_id):
    player.add(sample(game_id, name="Bran", party="Crew"))
    player.add(sample(game_id, name="Ash", party=""))
    assert "Fight" not in tabs(player)
    add_foes(player, "3 snarks")
    assert foes(player) == ["Snark 1", "Snark 2", "Snark 3"]
    player.tab_to(FRIENDS)
    player.keys("Space", "Right", "Down", "Return")
    assert player.window.panel.title == "Ash attacks Snark 2"
    player.keys("Esc", "1", "2", "Return")
    assert "12 " in player.rows("Foes")[1]
    player.keys("F2")
    player.type("Boojum")
    player.keys("Return", "Up", "Del")
    assert foes(player) == ["Boojum", "Snark 3"]
    player.keys("Ctrl+Z")
    player.click_row(FRIENDS, "Ash")
    player.keys("Shift+Return")
    player.popup("Has acted")

    player.reopen()
    player.window.page_stack.tabs.turn_to("Fight")
    assert foes(player) == ["Snark 1", "Boojum", "Snark 3"]
    assert "Has acted" in player.rows(FRIENDS)[0]
    journal = player.rows("Journal")
    assert journal[:4] == ["Game night 1 · Today", "Round 1", "Ash has acted", "Before that"]

    player.menu("Edit", "Move to a party")
    player.choose("Party", "Crew")
    player.go()
    assert "goes on, on the party's Fight tab" in player.journal()[0]
    assert "Fight" not in tabs(player)
    player.select("The party Crew")
    player.window.page_stack.tabs.turn_to("Fight")
    assert foes(player) == ["Snark 1", "Boojum", "Snark 3"]


def test_a_companion_attacks_on_paper_and_one_click_goes_back_to_a_target(player):
    player.add(sample("hit-dice", name="Ash", party="Crew"))
    player.select("The party Crew")
    player.click("Add a companion")
    player.type("Pip\n")
    assert player.rows("Companions") == [("Pip", "1 share")]
    add_foes(player, "2 goblins")
    player.click_row(FRIENDS, "Pip")
    player.click_row("Foes", "Goblin 1")
    player.type("1\n")
    assert player.rows("Foes")[-1].endswith("Felled by Pip, round 1, Down")
    player.click_row("Foes", "Goblin 2")
    player.click_row(FRIENDS, "Ash")
    assert player.window.panel.title.startswith("Goblin 2 attacks")
    player.keys("Esc")
    player.click_row(FRIENDS, "Ash")
    player.keys("Shift+Return")
    player.popup("Put on", "Goblin 2")
    player.click_row(FRIENDS, "Ash")
    assert player.window.panel.title == "Ash attacks Goblin 2"


def test_foes_travel_only_with_the_private_notes(player):
    ash = player.add(sample(name="Ash", party="Crew"))
    add_foes(player, "the hooded one")
    assert foes(player) == ["The hooded one"]  # From a member's sheet, it turns to the board.
    party = player.roster.bundle_as(Party, player.session.selection.current)
    for private in (True, False):
        data = write_characters([player.roster.bundle(ash)], shared(party, private=private))
        assert (b"hooded" in data) == private
        update = player.roster.preview_update(read_parcel(data).party)
        assert update.merged.foes == party.document.foes


@pytest.mark.parametrize("game_id", GAMES)
def test_a_click_on_the_attacks_card_starts_that_attack(player, game_id):
    player.add(sample(game_id))
    rows = player.rows("Attacks")
    table = GAMES[game_id].sheet(player.character).left[0]
    assert rows == sorted((row.name, row.detail, row.value) for row in table.rows)
    assert len(rows) > 1
    player.click_row("Attacks", rows[-1][0])
    assert player.window.panel.weapon.currentText().startswith(rows[-1][0])


def test_a_party_action_made_from_a_sheet_shows_and_is_undone_there(player):
    player.add(sample(name="Bran Tolliver"))
    player.add(sample())
    player.keys("Ctrl+3")
    before = player.journal()
    party = player.session.selection.home.party
    player.session.commands.commit(Edit(replace(party, notes="Ogres"), "Heard of ogres"))
    player.wait()
    assert "Heard of ogres" in player.result
    player.keys("Ctrl+Z")
    assert player.session.selection.home.party.notes == party.notes
    assert player.session.history.step_words(redo=True) == "Redo “Heard of ogres”"
    assert player.journal()[-len(before) :] == before


@pytest.mark.parametrize("game_id", GAMES)
def test_one_who_dies_in_a_fight_stays_on_its_board(player, game_id):
    player.add(sample(game_id, name="Old Tom", party="Crew", standing="dead"))
    player.add(sample(game_id, name="Bran", party="Crew"))
    player.add(sample(game_id, name="Ash", party="Crew"))
    add_foes(player, "a snark")
    player.click_row(FRIENDS, "Ash")
    player.keys("Shift+Return")
    player.popup("Has acted")
    player.select("Ash")
    player.menu("Edit", "Mark as dead")
    player.select("The party Crew")
    assert player.rows(FRIENDS)[1:] == ["Ash, Dead"]
    player.click("End the fight")
    if player.window.panel:
        player.go()
    assert len(player.rows(FRIENDS)) == 1


def test_the_board_names_the_scarred_shows_an_injury_and_marks_a_death(player):
    player.add(person(name="Bran", party="Crew"))
    ash = player.add(person(name="Ash", party="Crew"))
    add_foes(player, "bandit")

    def struck(*dice):
        player.click_row("Foes", "Bandit")
        player.click_row(FRIENDS, "Ash")
        for faces in dice:
            player.dice(faces)

    struck(5, 20, 6, 1)
    assert player.window.card.headline.text() == "Ash is scarred"
    assert player.find("Describe Ash's scar")
    player.keys("Esc")
    struck(5, 20, 2, 1)
    assert "Injured: FOR 4 of 6, Has acted" in player.rows(FRIENDS)[0]
    player.keys("Esc")
    struck(5, 20, 6)
    player.click_row(FRIENDS, "Ash")
    player.popup("Mark as dead")
    assert player.rows(FRIENDS)[1] == "Ash, Dead"
    player.session.selection.select(ash)
    assert player.character.standing == "dead" and "Arm action used" not in player.reads()


def test_a_spell_is_cast_without_leaving_the_board(player):
    player.add(person(name="Bran", party="Crew"))
    ash = player.add(person(name="Ash", party="Crew"))
    player.click("Add a trait")
    player.type("Ember dart")
    player.click("Uses")
    player.click("Dice")
    player.fill("Dice", "1d4")
    player.go()
    add_foes(player, "bandit")
    player.click_row(FRIENDS, "Ash")
    player.keys("Shift+Return")
    player.popup("Use Ember dart")
    assert player.window.panel.title == "Ash uses Ember dart"
    player.dice(3)
    assert player.rows("Foes")[0].startswith("Bandit, 2 of 5")
    assert player.roster.load(ash).character.traits[0].power.uses.left == 0


@pytest.mark.parametrize("game_id", GAMES)
def test_several_kinds_of_foe_are_typed_on_one_line(player, game_id):
    player.add(sample(game_id))
    player.keys("Ctrl+Shift+A")
    player.fill("Foes to add", "2 snarks and 2 bandits")
    assert not player.window.host.panel.picker.table.isVisible()
    player.fill("Foes to add", "2 snarks, 2 bandits and a boojum")
    player.keys("Return")
    assert foes(player) == ["Snark 1", "Snark 2", "Bandit 1", "Bandit 2", "Boojum"]
    listed = [foe.source is not None for foe in player.session.selection.home.party.foes]
    assert listed == [False, False, True, True, False]


def witch_fights(player, game_id="nerve", **amount):
    fire = Trait(name="Witchfire", power=Power(amount=Amount("1d6", "harm", **amount)))
    player.add(replace(sample(game_id, name="Morwen", party=""), traits=(fire,)))
    add_foes(player, "3 snarks")
    player.click_row(FRIENDS, "Morwen")
    player.click_row("Foes", "Snark 2")


def from_the_menu(player, name, choice):
    side = player.find(FRIENDS)
    side.setCurrentIndex(
        side.model().index([name in r for r in player.rows(FRIENDS)].index(True), 0)
    )
    side.open_menu()
    player.popup(choice)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_power_goes_at_the_picked_foe_and_a_click_picks_another(player, game_id):
    witch_fights(player, game_id)
    from_the_menu(player, "Morwen", "Use Witchfire")
    assert player.find("Target").currentText() == "Snark 2"
    player.click_row("Foes", "Snark 3")
    assert "Snark 3 attacks" not in player.reads()
    player.dice("1")
    assert "Witchfire on Snark 3" in player.journal()[0]
    player.click_row("Foes", "Snark 1")
    assert "Snark 1 attacks" in player.reads()


def test_the_attack_panel_leads_to_a_trait_with_its_target(player):
    witch_fights(player, half_on_save=True)
    player.click("Use Witchfire")
    assert player.window.panel.caught.value == ["foe:2"]
    player.click_row("Foes", "Snark 1")
    assert player.window.panel.caught.value == ["foe:2", "foe:1"]


def test_the_result_of_marking_a_foe_down_says_it_once(player):
    player.add(person())
    add_foes(player, "2 snarks")
    player.click_row("Foes", "Snark 1").open_menu()
    player.popup("Mark as down")
    assert player.reads().count("Snark 1 is down") == 1


def test_a_list_of_companions_is_several_with_a_share_each_and_one_undo(player):
    player.add(person(party="Crew"))
    player.select("The party Crew")
    player.click("Add a companion")
    player.type("Bram, Isolde, Tuck")
    assert "3 companions, each with this share: Bram, Isolde and Tuck." in player.reads()
    player.go()
    assert player.rows("Companions") == [(n, "1 share") for n in ("Bram", "Isolde", "Tuck")]
    player.keys("Ctrl+Z")
    assert not player.session.selection.home.party.companions


@pytest.mark.parametrize("game_id", GAMES)
def test_one_who_is_kept_out_is_no_target_until_they_are_back(player, game_id):
    for name in ("Ash", "Pip"):
        player.add(sample(game_id, name=name, party="Crew"))
    player.select("The party Crew")
    add_foes(player, "2 snarks")

    def targets():
        scene = scene_of(player.session, Party)
        side = scene.our_side(lambda _: True)
        return {scene.name_of(who) for _, who in foes_targets(scene.party, scene.party.foes, side)}

    from_the_menu(player, "Pip", "Keep out of this fight")
    player.reopen()
    player.window.page_stack.tabs.turn_to("Fight")
    assert player.rows(FRIENDS)[-1].endswith("Stays out")
    assert targets() == {"Ash"}
    from_the_menu(player, "Pip", "Back in the fight")
    assert targets() == {"Ash", "Pip"}


def test_one_who_is_kept_out_rolls_no_initiative_and_is_back_once_they_attack(player):
    for name in ("Ash", "Pip"):
        player.add(person(name=name, party="Crew"))
    player.select("The party Crew")
    add_foes(player, "snark")
    from_the_menu(player, "Pip", "Keep out of this fight")
    player.keys("Ctrl+I")
    assert "Pip" not in player.reads(player.window.host)
    player.keys("Esc")
    player.select("Pip")
    player.keys("Ctrl+T")
    player.dice("20")
    player.click("Drawn")
    assert len(scene_of(player.session, Party).our_side(lambda _: True)) == 2
