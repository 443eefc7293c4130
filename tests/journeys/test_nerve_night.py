"""Four characters play one night of Nerve, by clicks and keys."""

from msgspec.structs import replace

from scarbook.rules.nerve.items import Item, Weapon
from tests.rules.nerve.people import aldith, named, person

BOW = Item(name="Bow", reach=5, weapon=Weapon("piercing", missile=True, skill="Archery"))
PARTY = "The party Barrow crew"


def seat_the_party(player):
    members = (
        replace(aldith(), id="", name="Aldith", nerve=8, lost_today=0),
        person("Mace", "Light armour", name="Bran", trained=("Mace", "Brawling")),
        person(BOW, name="Cat", trained=("Archery",)),
        person(name="Dunstan", trained=("Bargaining",)),
    )
    return [player.add(replace(member, party="Barrow crew")) for member in members]


def roll(player, *dice):
    """Enter each roll in turn, and give the title of the entry that comes of them."""
    for faces in dice:
        player.dice(faces)
    return player.journal()[0].partition("\n")[0]


def fail_to_talk_past_the_guards(player):
    player.select("Dunstan")
    player.choose("More", "Negotiate")
    player.type("the barrow guards")
    player.dice("2 3")
    assert "The barrow guards: plainly distrustful." in player.reads()
    player.click("Lie")
    assert roll(player, 2) == "Proposal refused"
    player.click("Offers a real want")
    assert roll(player, 4) == "Proposal refused, and the talk ends"


def start_the_round(player):
    player.select("Aldith")
    player.click("Initiative")
    player.click("Bide")
    for die, result in ((8, "won"), (6, "missed"), (1, "won")):
        player.keys("Alt+Down")
        assert roll(player, die) == f"Initiative {result}"


def fight(player):
    player.select("Aldith")
    player.click("Attack")
    player.fill("Their total", "9")
    assert roll(player, 9, 16, "2 5") == "Duel won: 5 piercing damage"  # 16 only by biding.

    player.select("Bran")
    roll(player, 9, 3, 6, 5)
    assert player.result == "Duel lost: hit for 6, edged, and scarred"
    player.fill("Describe the scar", "A notched ear\n")
    player.click("Crowd")
    assert roll(player, 7, "1 4") == "Attack hit: 4 blunt damage"

    player.select("Cat")
    assert roll(player, 3) == "Shot missed"
    player.click("Defend")
    assert roll(player, 9, 3) == "Hit for 3, edged"

    player.select("Dunstan")
    player.click("Opening")
    player.click("Pay 1 nerve")
    assert player.find("Leg action used").isChecked()
    player.keys("Ctrl+K")
    player.choose("Skills", "Bargaining")
    assert roll(player, 2) == "Bargaining check passed"


def test_a_night_for_four(player):
    ids = seat_the_party(player)

    def party():
        return [player.roster.load(each).character for each in ids]

    def nerve():
        return [member.nerve for member in party()]

    fail_to_talk_past_the_guards(player)
    start_the_round(player)
    fight(player)
    assert nerve() == [8, 0, 3, 4]

    player.select(PARTY)
    player.click("Rest the party")
    assert player.rows("Who rests")[1] == ("Bran", "0→1", "0→2", "0→8")
    player.click("Short break")
    assert nerve() == [8, 1, 4, 5]
    assert not any(member.round for member in party())
    player.keys("Ctrl+2")
    assert nerve() == [8, 3, 6, 6]

    player.reopen()
    player.select(PARTY)
    player.keys("Ctrl+Z")
    assert nerve() == [8, 1, 4, 5]
    player.keys("Ctrl+3")
    assert nerve() == [8, 8, 6, 6]

    player.click("End adventure")
    # Three skills for Aldith, two for Bran, and one each for Cat and Dunstan.
    for faces in ("6 6",) * 5 + ("1 2", "2 2"):
        player.dice(faces)
    _, bran, cat, dunstan = party()
    assert [skill.rank for skill in bran.skills] == [4, 4]
    assert named(cat.skills, "Archery").rank == 3
    assert named(dunstan.skills, "Bargaining").rank == 4
    assert bran.scars[0].description == "A notched ear"
    assert not any(skill.used for member in party() for skill in member.skills)


def test_each_usual_action_is_two_clicks(player):
    seat_the_party(player)
    player.select("Aldith")
    for button in ("Initiative", "Attack", "Defend", "Check"):
        entries = len(player.journal())
        player.click(button)
        assert "%" in player.reads(player.window.host)
        player.go()
        assert len(player.journal()) == entries + 1
