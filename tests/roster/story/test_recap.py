"""What a recap and a life tell of each kind of event, and what they leave out."""

import re
from functools import partial

import pytest
from msgspec.structs import replace

from scarbook.roster import stories
from scarbook.roster.chronicle import Chronicle
from scarbook.rules import events as e
from scarbook.rules.character import Grave
from scarbook.rules.hit_dice import saves
from scarbook.rules.nerve.checks import Check, make_check
from scarbook.rules.nerve.corrections import describe_scar
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.rest import take_rest
from scarbook.rules.outcome import Edit, Outcome, PartyOutcome
from scarbook.rules.party import Companion
from scarbook.rules.purpose import with_purpose
from scarbook.rules.stores import move_money
from scarbook.rules.story.marking import write_about
from scarbook.rules.story.pending import pending
from scarbook.rules.supplies.meals import after_rest
from scarbook.rules.treasure.hoard import add_loot
from scarbook.rules.treasure.priced import Priced
from scarbook.rules.treasure.shares import Pot, share_out
from scarbook.rules.treasure.trade import buy
from tests.roster.story.table import check, everything, hit, lines, play, recap, result_of, seat
from tests.roster.support import commit, company, edit, form, newcomer


@pytest.fixture
def ash(time, roster):
    return seat(roster, "Ash")


@pytest.fixture
def crew(roster, ash):
    key = form(roster, "Crew", ash, seat(roster, "Bran"))
    check(roster, ash, 20, "willpower")
    return key


def tell(roster, key, *events, title="Something"):
    commit(roster, Edit(roster.load_document(key).document, title, events=events))


def life(roster, key):
    return stories.life(Chronicle.of(roster, key), roster.load(key).character)


TOLD = (
    (e.Died(), "Ash died"),
    (e.Hurt("injured", "Fortitude 6 → 4"), "Ash was injured: Fortitude 6 → 4"),
    (e.Hurt("critical"), "Ash was critically injured"),
    (e.Hurt("unconscious"), "Ash fell to 0 HD, and was knocked out"),
    (e.RankGained("Climbing", 4), "Ash raised Climbing to 4"),
    (e.LevelGained(2), "Ash rose to level 2"),
    (e.Hired("Wat"), "Ash hired Wat"),
    (e.Promoted(), "Ash became a player's character"),
    (e.HeirNamed("Wat"), "Ash left Wat as heir"),
    (e.TrackMoved(6, 2, 6), "Ash lost 4 nerve in all"),
    (e.FoeFelled("Ogre", "Ash"), "Ash defeated Ogre"),
    (e.FoeFelled("Ogre", "A friend on paper"), "A friend on paper defeated Ogre"),
    (e.FightBegun(), "A fight was left unfinished."),
    (e.InRound(2), "A fight was left unfinished."),
    (
        e.FightEnded(4, 3, 2, "Ogre and Imp × 2"),
        "Fought Ogre and Imp × 2: 4 rounds, 2 of 3 defeated.",
    ),
    (e.Purpose("the weir"), "Ash: Something"),
    (e.Hauled(20_300), "Coins found: +203"),
    (e.Hauled(0, 5_000, ("Jade idol",), "the barrow"), "Jade idol\nValuables, worth: 50"),
    (e.Hauled(100, where="the barrow"), "Loot from the barrow."),
    (e.SharedOut(900, 40, 0), "Coins shared out: 9\nXP shared out: 40"),
    (e.XpEarned(75), "XP for foes: 75"),
    (e.Traded("Rope", -300), "Bought Rope: −3"),
    (e.Traded("Idol", 300), "Sold Idol: +3"),
    (e.CoinsMoved(-12), "Other coins spent: −12"),
    (e.Ate(8), "Rations eaten: 8"),
    (e.LightOut("torch", "Ash"), "Lights burnt out: 1"),
    (e.WanderedBy(6), "Something wandered by, on turn 6."),
    (e.Rolled("", (1,), 20, (1, 2), "x", "dive"), "Longest odds beaten: Ash's dive, at 10%"),
)
# The first four have tests of their own below. The rest serve only the window or Take back.
OTHERWISE = {
    e.Scarred,
    e.Mourned,
    e.DayPassed,
    e.ChangedParty,
    e.Clamped,
    e.SkillFailed,
    e.MayCleave,
    e.LeftFight,
}


@pytest.mark.parametrize(("event", "words"), TOLD, ids=lambda each: type(each).__name__)
def test_each_event_is_told_until_it_is_undone(roster, ash, crew, event, words):
    tell(roster, ash, event)
    told = everything(recap(roster, crew))
    assert words in told
    assert not re.search(r"(?i)\b(s?he|his|hers?|him|they|them|their)\b", told)
    roster.undo(crew)
    assert words not in everything(recap(roster, crew))


def test_no_kind_of_event_is_forgotten():
    assert {type(event) for event, _ in TOLD} | OTHERWISE == set(e.Event.__subclasses__())


def test_the_players_words_come_first_and_then_the_gravest_news(roster, ash, crew):
    bran = next(key for key, each in roster.characters().items() if each.name == "Bran")
    tell(roster, ash, e.RankGained("Sword", 3), e.RankGained("Sword", 4), e.LevelGained(2))
    edit(roster, bran, standing="dead", grave=Grave("The ogre's maul", "Late, for once"))
    roster.write_entry(crew, "Climbed the weir.")
    assert lines(recap(roster, crew).words) == ["Climbed the weir."]
    now = Chronicle.of(roster, crew)
    commit(roster, write_about(now.party, now.nights[0], "The toll bridge", "One.\n\nTwo."))
    told = recap(roster, crew)
    assert (told.title, told.byline) == ("The toll bridge", "Crew · Game night 1 · 1 October 2026")
    assert (lines(told.words), lines(told.happened)) == (["One.", "Two."], ["Climbed the weir."])
    assert lines(told.fates()) == [
        "Bran died: The ogre's maul. “Late, for once”",
        "Ash rose to level 2: Also raised Sword to 4.",
    ]
    assert lines(told.standing) == ["Ash: Nerve 6 of 6"]
    less = told.without([told.people[1].key])
    assert lines(less.fates())[1] == "Ash raised Sword to 4"


def test_the_fallen_stay_in_the_recap_from_the_bin(roster, ash, crew):
    edit(roster, ash, standing="dead")
    edit(roster, ash, binned=True)
    assert lines(recap(roster, crew).people) == ["Ash died"]


def test_a_scar_has_the_description_that_it_was_given_later(time, roster, ash, crew):
    hit(roster, ash, 6, 5)
    time.passes(days=2)
    character = roster.load(ash).character
    commit(roster, describe_scar(character, character.scars[0].id, "A hound's bite"))
    assert lines(recap(roster, crew).people) == [
        "Ash was scarred: A hound's bite. Day 1 · Fortitude: active 6 → 7, passive 3 → 5."
    ]


def test_the_dice_are_the_characters_own_against_the_odds(roster, ash, crew):
    assert recap(roster, crew).dice == ()  # It failed at 20%, as expected.
    tell(roster, crew, e.Rolled("A foe's", (1,), 20, (1,)))
    check(roster, ash, 2, "willpower")
    check(roster, ash, 2, "fortitude")
    edit(roster, ash, fortitude=replace(roster.load(ash).character.fortitude, full=15))
    check(roster, ash, 19)
    assert [(item.words, item.dice) for item in recap(roster, crew).dice] == [
        ("Longest odds beaten: Ash's Willpower check, at 20%", (2,)),
        ("Surest thing missed: Ash's Fortitude check, at 75%", (19,)),
    ]


def test_a_hit_dice_save_at_0_is_a_brush_with_death_and_a_lucky_roll(time, roster):
    seo = roster.add(newcomer("Seo", "hit-dice"))
    count = saves.save_dice(roster.load(seo).character).value
    play(roster, seo, lambda who, dice: saves.losing(who, 99, "Hit", [], dice), (5,) * count)
    told = recap(roster, seo)
    assert lines(told.people) == ["Seo fell to 0 HD, and was wounded"]
    assert count > 1 or told.dice[0].text == "Seo's save at 0 HD, at 33%"
    assert life(roster, seo).summary == "1 game night · 1 brush with death"


def test_a_roll_says_what_it_was_for_on_its_day(roster, ash, crew):
    rule = partial(make_check, roster.load(ash).character, Check("reflex"))
    commit(roster, with_purpose(result_of(rule, 2), " leaping the weir "))
    play(roster, ash, lambda who, dice: take_rest(who, "safe", dice, None))
    tell(roster, crew, e.FightEnded(1, 1, 1, "Imp"))
    assert [(item.aside, item.head) for item in recap(roster, crew).happened] == [
        ("Day 1", "Ash: Reflex check passed: leaping the weir"),
        ("Day 2", "Fought Imp: 1 round, 1 of 1 defeated."),
    ]


def test_rations_are_counted_as_they_are_eaten(time, roster):
    tam = seat(roster, "Tam", "Rations", "Rations")
    crew = form(roster, "Crew", tam)
    check(roster, tam)
    whole = company(roster, crew)
    rest = PartyOutcome((Outcome(whole.members[0], "Rest"),))
    commit(roster, after_rest(whole.party, whole.members, rest, 1, [tam]))
    assert lines(recap(roster, crew).haul) == ["Rations eaten: 1"]


def test_what_is_struck_out_private_or_secret_is_left_out(roster, ash, crew):
    before = recap(roster, crew)
    hit(roster, ash, 6, 5)
    roster.take_back(roster.journal(ash)[0].id)
    edit(roster, ash, private_notes="I am the traitor")
    edit(roster, crew, private_notes="Ash is the traitor")
    roster.write_entry(ash, "Pocketed the ruby")
    roster.keep_private(roster.journal(ash)[0].id, True)

    def secret(who, dice):
        dice.by(who.id, "patience").roll("Patience", 1, 20, wins=(1,), secret=True)
        return Outcome(who, "Talk")

    play(roster, ash, secret, 1)
    assert everything(recap(roster, crew)) == everything(before)
    assert "ruby" not in str(life(roster, ash).chapters)
    roster.undo(ash)
    roster.undo(ash)
    assert "Pocketed the ruby" in everything(recap(roster, crew))


def test_an_event_of_a_later_release_is_skipped(roster, ash, crew):
    before = recap(roster, crew)
    bundle = roster.bundle(ash, journal=True)
    new = replace(bundle.journal[-1], title="Ascended", lines=(), events=({"kind": "ascended"},))
    roster.update_from(replace(bundle, journal=(new,)), roster.listings()[ash].revision)
    assert everything(recap(roster, crew)) == everything(before)


def test_an_earlier_night_says_where_everyone_stood_then(time, roster, ash, crew):
    hit(roster, ash, 1)
    hit(roster, ash, 2)
    roster.take_back(roster.journal(ash)[1].id)
    time.passes(days=7)
    hit(roster, ash, 3)
    assert [item.track for item in recap(roster, crew, 1).standing] == [(4, 6), (6, 6)]
    assert [item.track for item in recap(roster, crew, 2).standing] == [(1, 6), (6, 6)]


def test_a_life_has_its_turning_points_and_each_nights_low(time, roster, ash, crew):
    hit(roster, ash, 4)
    play(roster, ash, lambda who, dice: take_rest(who, "safe", dice, None))
    time.passes(days=7)
    check(roster, ash)
    time.passes(days=7)
    hit(roster, ash, 6, 5)
    edit(roster, ash, standing="dead", grave=Grave("Hounds"))
    told = life(roster, ash)
    assert told.summary == "3 game nights · 1 scar"
    assert [(c.title, [m.head for m in c.milestones]) for c in told.chapters] == [
        ("The beginning", ["Joined the roster"]),
        ("Game night 3", ["Was scarred", "Died"]),
    ]
    assert [(p.lowest, p.end, p.maximum) for p in told.points] == [(2, 6, 6), (6, 6, 6), (0, 0, 8)]


def test_what_is_pending(roster, ash, crew):
    assert list(pending(company(roster, crew))) == []
    hit(roster, ash, 8, 1)
    commit(roster, add_loot(company(roster, crew).party, [Priced(None, 4_000)]))
    assert [each.words for each in pending(company(roster, crew))] == [
        "Ash has an undressed injury to Fortitude.",
        "Not yet shared: 40 coins.",
    ]


def test_the_kit_of_one_who_died_that_night_is_pending(roster, ash, crew):
    edit(roster, ash, standing="dead", coins=3)
    (kit,) = pending(company(roster, crew), [ash])
    assert (kit.words, kit.who) == ("Ash's kit is still on the body.", ash)
    assert list(pending(company(roster, crew))) == []


def test_the_haul_says_how_many_of_a_thing(roster, crew):
    spears = Priced(Item(name="Spear", quantity=2), 0)
    commit(roster, add_loot(company(roster, crew).party, [spears]))
    assert lines(recap(roster, crew).haul) == ["Spear × 2"]


def test_coins_that_go_between_a_store_and_a_purse_are_no_gain_or_loss(roster, ash, crew):
    commit(roster, add_loot(company(roster, crew).party, [Priced(None, 4_000)]))
    now = company(roster, crew)
    commit(roster, move_money(now.party, now.members, now.party.stores[0].id, ash, 1_500))
    assert lines(recap(roster, crew).haul) == ["Coins found: +40"]
    edit(roster, ash, coins=roster.load(ash).character.coins - 5)
    assert lines(recap(roster, crew).haul) == ["Coins found: +40", "Other coins spent: −5"]


def test_no_injury_is_told_after_a_death(roster, ash, crew):
    hit(roster, ash, 12)
    edit(roster, ash, standing="dead", grave=Grave("Hounds"))
    told = recap(roster, crew)
    assert (lines(told.fates()), told.in_brief()[1]) == (["Ash died: Hounds."], "Ash died.")
    assert "Was critically injured" in str(life(roster, ash).chapters)


def test_a_rest_or_a_spell_that_moves_no_number_is_not_told_as_a_gain(roster, ash, crew):
    commit(roster, Outcome(roster.load(ash).character, "Casting Bless", tone="good"))
    assert "Bless" not in everything(recap(roster, crew))


def test_coins_shared_with_friends_on_paper_are_not_told_as_lost(time, roster, ash, crew):
    edit(roster, crew, companions=(Companion(1, "Pat"),))
    commit(roster, add_loot(company(roster, crew).party, [Priced(None, 40_000)]))
    time.passes(days=7)
    now = company(roster, crew)
    commit(
        roster, share_out(now.party, now.members, [(ash, 1), (1, 3)], Pot(now.party.stores[0].id))
    )
    now = company(roster, crew)
    commit(roster, buy(now.party, now.members, ash, ash, [Priced(Item(name="Rope"), 1_400)]))
    assert lines(recap(roster, crew).haul) == [
        "Coins shared out: 400, with 300 to friends on paper",
        "Bought Rope: −14",
    ]
    assert recap(roster, crew).night.number == 2  # A share-out is play, though it rolls nothing.


def test_only_the_latest_night_says_who_is_injured(time, roster, ash, crew):
    hit(roster, ash, 8, 1)
    assert lines(recap(roster, crew, 1).standing)[0] == "Ash: Nerve 0 of 6 · injured"
    time.passes(days=7)
    check(roster, ash)
    assert lines(recap(roster, crew, 1).standing)[0] == "Ash: Nerve 0 of 6"


def test_last_time_says_when_there_is_more(roster, ash, crew):
    tell(roster, ash, *(e.RankGained(skill, 3) for skill in ("Axe", "Bow", "Lore", "Sword")))
    assert recap(roster, crew).in_brief()[1].endswith("Lore to 3. The recap has more.")


def test_last_time_tells_the_hoard_beside_other_news(roster, ash, crew):
    tell(roster, ash, e.RankGained("Sword", 3))
    tell(roster, crew, e.Hauled(900_000, 0, ("Idol", "Rubies × 3", "Rug")))
    news = "Ash raised Sword to 3. Found 9,000 coins, Idol, Rubies × 3 and more."
    assert recap(roster, crew).in_brief()[1] == news
