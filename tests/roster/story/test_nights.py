"""Where one game night ends and the next begins."""

import os
import random
import shutil
import time as system
from datetime import UTC, datetime

import pytest

from scarbook.roster.chronicle import Chronicle
from scarbook.rules import membership
from scarbook.rules.outcome import Refusal
from scarbook.rules.party import Party
from scarbook.rules.story.marking import merge, split, write_about
from scarbook.rules.story.nights import GAP, milliseconds
from scarbook.share.character_file import shared
from tests.roster.story.table import check, everything, hit, lines, nights, recap, seat
from tests.roster.support import FORMAT_1, commit, company, edit, form, titles


@pytest.fixture
def ash(time, roster):
    return seat(roster, "Ash")


def within(roster, key, night):
    return titles(roster, key, within=(night.start, night.end))[::-1]


def two_nights(time, roster, key):
    check(roster, key)
    time.passes(days=7)
    check(roster, key, 20)
    return Chronicle.of(roster, key)


def test_a_new_character_has_had_no_night(roster, ash):
    edit(roster, ash, coins=3)
    roster.write_entry(ash, "Born in a barn")
    with pytest.raises(Refusal, match="Ash has had no game night yet"):
        Chronicle.of(roster, ash).numbered()


@pytest.mark.parametrize(("minutes", "count"), [(359, 1), (360, 2)])
def test_six_hours_without_play_begin_a_new_night(time, roster, ash, minutes, count):
    check(roster, ash)
    time.passes(minutes=minutes)
    check(roster, ash)
    assert [night.number for night in nights(roster, ash)] == [1, 2][:count]
    with pytest.raises(Refusal, match="There is no game night 3"):
        Chronicle.of(roster, ash).numbered(3)


def test_mere_edits_join_the_night_before_and_bridge_no_gap(time, roster, ash):
    check(roster, ash)
    for number in range(5):
        time.passes(hours=5)
        edit(roster, ash, f"Edit {number}", coins=number)
    time.passes(minutes=20)
    check(roster, ash, 20)
    first, second = nights(roster, ash)
    assert within(roster, ash, first)[1:] == [
        "Fortitude check passed",
        "Edit 0",
        "Edit 1",
        "Edit 2",
    ]
    assert within(roster, ash, second) == ["Edit 3", "Edit 4", "Fortitude check failed"]


def test_anyones_play_keeps_a_partys_night_going(time, roster, ash):
    bran = seat(roster, "Bran")
    crew = form(roster, "Crew", ash, bran)
    for key in (ash, bran, ash):
        check(roster, key)
        time.passes(hours=4)
    assert len(nights(roster, crew)) == 1
    assert nights(roster, ash) == nights(roster, crew)


def test_a_roll_that_is_undone_makes_no_night(time, roster, ash):
    two_nights(time, roster, ash)
    assert len(nights(roster, ash)) == 2
    roster.undo(ash)
    assert len(nights(roster, ash)) == 1
    roster.redo(ash)
    roster.take_back(roster.journal(ash)[1].id)
    assert [n.date for n in nights(roster, ash)] == ["8 October 2026"]


@pytest.mark.skipif(not hasattr(system, "tzset"), reason="The time zone cannot be set here.")
@pytest.mark.parametrize(
    ("start", "date"),
    [
        (datetime(2027, 3, 27, 21, tzinfo=UTC), "27 March 2027"),
        (datetime(2027, 10, 30, 20, tzinfo=UTC), "30 October 2027"),
    ],
)
def test_a_night_runs_across_midnight_and_a_change_of_the_clocks(time, roster, ash, start, date):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(os.environ, "TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        system.tzset()
        time.at = start.astimezone()
        check(roster, ash)
        time.passes(hours=5, minutes=30)
        time.at = time.at.astimezone()
        check(roster, ash)
        found = [night.date for night in nights(roster, ash)]
    system.tzset()
    assert found == [date]


def test_a_clock_put_back_an_hour_is_the_same_night(time, roster, ash):
    check(roster, ash)
    time.passes(hours=-1)
    check(roster, ash, 20)
    (night,) = nights(roster, ash)
    assert len(within(roster, ash, night)) == 3


def test_nights_go_on_after_one_with_a_clock_years_ahead(time, roster, ash):
    time.passes(days=3000)
    check(roster, ash)
    time.passes(days=-2993)
    chronicle = two_nights(time, roster, ash)
    assert len(chronicle.nights) == 3
    assert within(roster, ash, chronicle.numbered()) == ["Fortitude check failed"]


def test_a_merge_overrides_the_gap_and_keeps_both_texts(time, roster, open_roster, ash):
    two_nights(time, roster, ash)
    for number, (title, words) in enumerate((("Weir", "Wet."), ("Bridge", "Dry."))):
        now = Chronicle.of(roster, ash)
        commit(roster, write_about(now.party, now.nights[number], title, words))
    now = Chronicle.of(roster, ash)
    with pytest.raises(Refusal, match="no game night before"):
        merge(now.party, now.play, now.nights[0])
    commit(roster, merge(now.party, now.play, now.nights[1]))
    (night,) = nights(open_roster(), ash)
    assert (night.title, night.words) == ("Weir · Bridge", "Wet.\n\nDry.")
    roster.undo(ash)
    assert [night.title for night in nights(roster, ash)] == ["Weir", "Bridge"]


def test_a_split_overrides_the_lack_of_a_gap_until_it_is_merged(roster, ash):
    check(roster, ash)
    check(roster, ash, 20)
    now, (second, first, _) = Chronicle.of(roster, ash), roster.journal(ash)
    with pytest.raises(Refusal, match="begins there already"):
        split(now.party, now.nights, first.record.when)
    commit(roster, split(now.party, now.nights, second.record.when))
    now = Chronicle.of(roster, ash)
    assert [within(roster, ash, night)[:2] for night in now.nights] == [
        ["Created", "Fortitude check passed"],
        ["Fortitude check failed", "Started a new game night"],
    ]
    commit(roster, merge(now.party, now.play, now.nights[1]))
    assert len(nights(roster, ash)) == 1


def test_an_evening_of_only_writing_can_be_made_a_night(time, roster, ash):
    check(roster, ash)
    time.passes(days=7)
    roster.write_entry(ash, "We only talked.")
    now = Chronicle.of(roster, ash)
    commit(roster, split(now.party, now.nights, roster.journal(ash)[0].record.when))
    assert lines(recap(roster, ash, 2).words) == ["We only talked."]


def test_a_founder_brings_their_nights_and_a_newcomer_does_not(time, roster, ash):
    bran = seat(roster, "Bran")
    check(roster, bran)
    time.passes(days=3)
    now = two_nights(time, roster, ash)
    commit(roster, write_about(now.party, now.nights[0], "The weir", ""))
    own = roster.load_as(Party, roster.party_of_one(ash).id).document
    members = (roster.load(ash).character,)
    leaving = [membership.Company(own, members)]
    new = membership.new_party("nerve", "Crew")
    crew = commit(roster, membership.form(new, members, (), leaving))[0]
    commit(roster, membership.move([roster.load(bran).character], company(roster, crew), ()))
    assert [(n.number, n.title) for n in nights(roster, crew)] == [
        (0, ""),
        (1, "The weir"),
        (2, ""),
    ]


def test_one_who_left_stays_in_the_nights_that_they_played(time, roster, ash):
    bran = seat(roster, "Bran")
    crew = form(roster, "Crew", ash, bran)
    hit(roster, bran, 2)
    time.passes(days=1)
    commit(roster, membership.move([roster.load(bran).character], None, [company(roster, crew)]))
    time.passes(days=6)
    hit(roster, bran, 1)
    assert len(nights(roster, crew)) == 1
    assert lines(recap(roster, crew).people) == ["Bran lost 2 nerve in all"]
    assert [item.head for item in recap(roster, crew).standing] == ["Ash"]


def test_a_partys_nights_travel_only_with_its_journal(time, roster, ash):
    crew = form(roster, "Crew", ash)
    now = two_nights(time, roster, ash)
    commit(roster, write_about(now.party, now.nights[0], "The weir", ""))
    whole = roster.bundle_as(Party, crew, journal=True)
    assert shared(whole, journal=True).document.nights == whole.document.nights != ()
    assert shared(whole).document.nights == ()
    roster.update_from(shared(whole), roster.listings()[crew].revision)
    assert nights(roster, crew)[0].title == "The weir"


def test_a_character_brings_their_nights_in_their_file(time, roster, open_roster, tmp_path, ash):
    before = two_nights(time, roster, ash).nights
    other = open_roster(tmp_path / "other.sqlite")
    assert nights(other, other.bring_in(roster.bundle(ash, journal=True))) == before


def test_release_1s_nights_have_their_entries_harms_and_gains(open_roster, tmp_path):
    roster = open_roster(shutil.copy(FORMAT_1, tmp_path / "old.sqlite"))
    found = 0
    for key, listing in roster.characters().items():
        if listing.binned:
            continue
        chronicle = Chronicle.of(roster, key)
        told = "\n".join(everything(recap(roster, key, n.number)) for n in chronicle.nights)
        for record in (entry.record for entry in roster.journal(key, limit=999)):
            in_a_night = any(night.holds(record.when) for night in chronicle.nights)
            if in_a_night and not record.undone and (record.own or record.tone == "harm"):
                assert record.title in told
                found += 1
        assert "no new harm" not in told
    assert found > 2


def test_the_nights_that_are_kept_equal_those_worked_out_afresh(time, roster, open_roster, ash):
    rng, other = random.Random(1), open_roster()
    for _ in range(120):
        time.passes(hours=rng.choice((0, 0, 1, 5, 7, 30, -3)))
        step = rng.choice((check, check, check, "undo", "take back", "edit"))
        writer = rng.choice((roster, roster, other))
        writer.poll()
        try:
            if step == "undo":
                writer.undo(ash)
            elif step == "take back":
                writer.take_back(rng.choice(writer.journal(ash, limit=999)).id)
            elif step == "edit":
                edit(writer, ash, coins=rng.randrange(99))
            else:
                check(writer, ash)
        except Refusal:
            continue
        roster.poll()
        records = (entry.record for entry in roster.journal(ash, limit=999))
        played = sorted(
            milliseconds(r.when) for r in records if r.title.startswith("Fort") and not r.undone
        )
        firsts = [at for at, last in zip(played, [0, *played], strict=False) if at - last >= GAP]
        assert [night.first for night in nights(roster, ash)] == firsts
