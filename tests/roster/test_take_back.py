import pytest
from msgspec.structs import replace

from scarbook.roster.faults import Stale
from scarbook.rules import edits, events
from scarbook.rules.dice import run
from scarbook.rules.hit_dice.harm import Threat, take_damage
from scarbook.rules.hit_dice.rest import heal
from scarbook.rules.nerve import gear
from scarbook.rules.nerve.catalogue import CATALOGUE
from scarbook.rules.nerve.character import Rating
from scarbook.rules.nerve.harm import Hit, take_hit
from scarbook.rules.nerve.placing import Spot
from scarbook.rules.nerve.rest import take_rest
from scarbook.rules.outcome import Edit, Refusal
from tests.people import sample
from tests.roster.support import coins, commit, edit, form, give, newcomer, sql, titles


@pytest.fixture
def ash(roster):
    ratings = dict.fromkeys(("fortitude", "reflex", "willpower"), Rating(9, 3))
    return roster.add(newcomer("Ash", gear=(), nerve=9, **ratings))


@pytest.fixture
def play(roster, ash):
    """Play a rule on Ash, or another, and give the id of its entry."""

    def played(rule, *answers, key=ash):
        character = roster.load(key).character
        commit(roster, run(lambda dice: rule(character, dice), answers))
        return roster.journal(key)[0].id

    return played


def hit(damage):
    return lambda character, dice: take_hit(character, Hit(damage), dice)


def rest(kind):
    return lambda character, dice: take_rest(character, kind, dice)


def add(name, spot=None, **fields):
    return lambda character, _: gear.add_item(character, replace(CATALOGUE[name], **fields), spot)


def item(roster, key):
    return roster.load(key).character.gear[0]


def recount(roster, key, quantity):
    edit(roster, key, "Recounted", gear=(replace(item(roster, key), quantity=quantity),))


def test_a_wrong_hit_goes_and_what_came_after_stays(roster, ash, bran, play):
    play(add("Rations"))
    wrong = play(hit(4))
    recount(roster, ash, 2)
    give(roster, ash, bran)
    edit(roster, ash, "A check")
    preview = roster.preview_take_back(wrong)
    assert [(now.nerve, then.nerve) for now, then in preview.changes] == [(5, 9)]
    roster.take_back(wrong, preview.base)
    after = roster.load(ash).character
    assert (after.nerve, after.lost_today, after.gear[0].quantity, after.coins) == (9, 0, 2, 90)
    told = roster.journal(ash)
    assert [each.record.taken_back for each in told[:6]] == [0, 0, 0, 0, 1, 0]
    assert told[0].record.title == "Took back “Hit for 4, edged”"
    assert "Nerve: 5 of 9 → 9 of 9" in told[0].record.lines
    roster.undo(ash)
    assert (roster.load(ash).character.nerve, roster.journal(ash)[4].record.undone) == (5, False)


def test_counts_go_back_by_their_difference(roster, ash, play):
    first = play(hit(2))
    play(hit(3))
    roster.take_back(first)
    assert roster.load(ash).character.nerve == 6


@pytest.mark.parametrize(
    ("later", "answers", "title"),
    [
        (rest("break"), (), "Short break"),
        (rest("safe"), (), "Night in a safe place"),
        (hit(9), ((1,),), "Hit for 9, edged, and injured"),
    ],
    ids=["reset", "capped", "emptied"],
)
def test_the_later_action_in_the_way_is_named(roster, ash, play, later, answers, title):
    wrong = play(hit(2))
    blocker = play(later, *answers)
    edit(roster, ash, "Innocent", coins=1)
    with pytest.raises(Refusal, match=f"the later “{title}” is in the way"):
        roster.take_back(wrong)
    roster.take_back(blocker)
    roster.take_back(wrong)
    assert (roster.load(ash).character.nerve, coins(roster, ash)) == (9, 1)


def test_a_save_at_zero_hangs_on_an_earlier_hit_though_it_changed_nothing(roster, play):
    seo = roster.add(replace(newcomer("Seo"), character=sample("hit-dice", hd=7)))

    def harm(damage):
        return lambda character, dice: take_damage(character, damage, "other", Threat(), dice)

    wrong = play(harm(6), key=seo)
    play(harm(1), (6,), key=seo)
    with pytest.raises(Refusal, match="still standing” is in the way"):
        roster.take_back(wrong)
    roster.undo(seo)
    healed = play(lambda character, _: heal(character, 1), key=seo)
    play(lambda character, _: heal(character, 99), key=seo)
    with pytest.raises(Refusal, match="Healed 5 HD” is in the way"):
        roster.take_back(healed)


def test_coins_that_were_spent_cannot_go_back_even_if_more_came_in(roster, ash, bran):
    give(roster, ash, bran)
    gift = roster.journal(ash)[0].id
    edit(roster, bran, "Spent", coins=4)
    edit(roster, bran, "Found", coins=500)
    with pytest.raises(Refusal, match="Bran's later “Spent”"):
        roster.take_back(gift)
    assert (coins(roster, ash), coins(roster, bran)) == (90, 500)


def test_a_new_stack_leaves_what_was_added_to_it_and_names_what_used_it(roster, ash, play):
    bought = play(add("Torches", quantity=3))
    play(add("Torches", quantity=2))
    roster.take_back(bought)
    assert item(roster, ash).quantity == 2
    roster.undo(ash)
    recount(roster, ash, 1)
    edit(roster, ash, "Innocent", coins=1)
    with pytest.raises(Refusal, match="“Recounted”"):
        roster.take_back(bought)


def test_a_pack_that_holds_something_stays(roster, ash, play):
    bought = play(add("Travel pack"))
    play(add("Rope, 50 ft", Spot("pack", item(roster, ash).id)))
    edit(roster, ash, "Innocent", coins=1)
    with pytest.raises(Refusal, match="“New gear: Rope"):
        roster.take_back(bought)


def test_an_id_is_never_used_twice_so_a_removed_item_comes_back_in_its_place(roster, ash, play):
    for name in ("Knife", "Lantern"):
        play(add(name))
    lantern = roster.load(ash).character.gear[1]
    removed = play(lambda character, _: gear.remove_item(character, lantern.id))
    play(add("Chalk"))
    roster.take_back(removed)
    kit = roster.load(ash).character.gear
    assert [(each.id, each.name) for each in kit] == [(1, "Knife"), (2, "Lantern"), (3, "Chalk")]


def test_other_values_go_back_only_if_unchanged_and_notes_are_never_quoted(roster, ash, play):
    first = play(lambda character, _: edits.write(character, "private_notes", "Secret"))
    second = play(lambda character, _: edits.write(character, "private_notes", "Secret too"))
    with pytest.raises(Refusal, match="in the way"):
        roster.take_back(first)
    roster.take_back(second)
    assert roster.journal(ash)[0].record.lines == ("Private notes: as before.",)


def test_an_update_from_a_file_is_in_the_way_of_what_it_replaced(roster, ash):
    file = roster.bundle(ash)
    edit(roster, ash, coins=110)
    found = roster.journal(ash)[0].id
    roster.update_from(file, roster.load(ash).revision)
    with pytest.raises(Refusal, match="Updated from a file"):
        roster.take_back(found)


def test_what_cannot_be_taken_back_says_why(roster, ash):
    edit(roster, ash, "Rolled")
    rolled, created = roster.journal(ash)
    preview = roster.preview_take_back(rolled.id)
    edit(roster, ash, coins=1)
    with pytest.raises(Stale):
        roster.take_back(rolled.id, preview.base)
    roster.take_back(rolled.id)
    copy = roster.bring_in(roster.bundle(ash, journal=True))
    causes = {
        rolled.id: "already",
        created.id: "the bin",
        roster.journal(copy)[1].id: "not in this",
    }
    for key, cause in causes.items():
        with pytest.raises(Refusal, match=cause):
            roster.take_back(key)


def test_an_action_tells_its_events(roster, ash, play):
    play(hit(9), (5,), "")
    told = list(events.known(roster.journal(ash)[0].record.events))
    die = events.Rolled("Scar die", (5,), 6, (4, 5, 6))
    scarred = events.Scarred(1, ash)
    assert told == [events.Clamped("nerve"), die, events.TrackMoved(9, 0, 11), scarred]
    assert (die.won, str(die.chance)) == (True, "1/2")


def test_an_unknown_event_or_field_is_kept_and_the_words_still_show(roster, ash, path):
    edit(roster, ash, "Paid", coins=1)
    later = """json_set(record, '$.mood', 1, '$.events[0]', json('{"kind": "ascended"}'))"""
    sql(path, f"UPDATE entry SET record = {later} WHERE id = 2")
    record = roster.bundle(ash, journal=True).journal[-1]
    assert (titles(roster, ash)[0], record.events) == ("Paid", ({"kind": "ascended"},))
    assert list(events.known(record.events)) == []


@pytest.mark.parametrize("on_paper", [0, 500])
def test_friends_on_paper_are_told_when_their_shares_are_taken_back(roster, ash, on_paper):
    crew = form(roster, "Band", ash)
    party = replace(roster.load_document(crew).document, notes="Paid")
    commit(roster, Edit(party, "Share-out", events=(events.SharedOut(1_000, 0, on_paper),)))
    roster.take_back(roster.journal(crew)[0].id)
    told = roster.journal(crew)[0].record.lines
    assert told[0].startswith("Friends on paper rub out") == bool(on_paper)
