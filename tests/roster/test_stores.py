"""Stores through the roster: undo, take back, joining a party, files and backups."""

import random
from collections import Counter
from contextlib import suppress

import pytest
from msgspec.structs import replace

from scarbook.importing import Arrival, parcel_of
from scarbook.roster.commits import edits_of
from scarbook.rules import membership, stores
from scarbook.rules.games import GAMES, goods_of
from scarbook.rules.membership import Company, new_party
from scarbook.rules.money import worth
from scarbook.rules.nerve.share_load import share_the_load
from scarbook.rules.ordering import by_name, reorder
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.share.character_file import read_parcel, write_characters
from scarbook.share.contents import packed
from scarbook.share.markdown import markdown, stat_block
from scarbook.share.web_page import web_page
from tests.people import sample
from tests.stores import MULE, ROOM, stocked


def commit(roster, result):
    keys = (edit.document.id for edit in edits_of(result) if edit.document.id)
    return roster.commit(result, {key: roster.load_document(key).revision for key in keys})


def load(roster, key):
    return roster.load_document(key).document


def crew(roster, game, size=3):
    """The ids of a party with stores, and of its members."""
    people = [
        roster.add(Outcome(sample(game, name=f"Member {number}", party="Crew"), "Created"))
        for number in range(size)
    ]
    party = roster.party_named(game, "Crew").id
    commit(roster, stocked(load(roster, party), load(roster, people[0])))
    return party, people


def loner(roster, game="nerve"):
    key = roster.add(Outcome(sample(game, party=""), "Created"))
    character = load(roster, key)
    (own,) = commit(roster, stocked(new_party(game, character.name, key), character))
    return own, key


def inventory(party, people):
    """Every piece by its name, and all the money."""
    gear = [*(store.gear for store in party.stores), *map(goods_of(party).gear, people)]
    pieces = Counter(item.name for each in gear for item in each for _ in range(item.quantity))
    return pieces, sum(map(worth, (*party.stores, *people)))


def any_move(party, people, rng):
    holders = {each.id: each for each in (*party.stores, *people)}
    source, target = rng.sample(list(holders), 2)
    if not holders[source].gear or rng.random() < 0.25:
        amount = rng.randint(1, 15) * GAMES[party.game].currency.smallest * rng.choice((1, 7, 100))
        return stores.move_money(party, people, source, target, amount)
    # Mostly the same few things, so that actions get in each other's way.
    item = rng.choice(sorted(holders[source].gear, key=lambda item: -item.quantity)[:4])
    count = rng.choice((None, 1, 2))
    return stores.move_item(party, people, source, target, item.id, count)


def any_other_change(party, people, rng):
    if party.game == "nerve" and rng.random() < 0.5:
        return share_the_load(party, people, loot=True, hand_over=True).result
    return reorder(rng.choice(people), "gear", by_name, "Sorting")


# Each takes the party, its members and a `Random`. None may make or lose anything.
CHANGES = [any_move] * 5 + [any_other_change]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_no_sequence_of_moves_undos_and_take_backs_makes_or_loses_anything(roster, game, seed):
    rng, (party, people) = random.Random(seed), crew(roster, game)
    commit(roster, stores.add_store(load(roster, party), stores.USUAL["loot"]))
    floor = roster.journal(party)[0].id

    def now():
        return load(roster, party), [load(roster, key) for key in people]

    def later(scope):
        return [entry for entry in roster.journal(scope, limit=12) if entry.id > floor]

    start, done = inventory(*now()), Counter()
    for _ in range(90):
        scope = rng.choice((party, *people))
        step = rng.choice(("change",) * 4 + ("undo", "redo", "take back", "take back"))
        with suppress(Refusal):
            if step == "change":
                commit(roster, rng.choice(CHANGES)(*now(), rng))
            elif step == "redo":
                roster.redo(scope)
            elif not [entry for entry in later(scope) if not entry.record.undone]:
                continue
            elif step == "undo":
                roster.undo(scope)
            else:
                roster.take_back(rng.choice(later(scope)).id)
            done[step] += 1
        assert inventory(*now()) == start, step
    assert min(done[step] for step in ("change", "undo", "take back")) > 1


def test_a_lone_characters_stores_join_the_party_with_them_and_undo_gives_them_back(roster):
    (party, people), (own, key) = crew(roster, "nerve", 1), loner(roster)
    before = load(roster, own).stores
    home = Company(load(roster, own), (load(roster, key),))
    to = Company(load(roster, party), (load(roster, people[0]),))
    commit(roster, membership.move(home.members, to, [home]))
    brought = load(roster, party).stores[2:]
    assert [each.name for each in brought] == [f"{s.name} ({home.party.name})" for s in before]
    assert [(s.gear, s.coins) for s in brought] == [(s.gear, s.coins) for s in before]
    assert not load(roster, own).stores
    roster.undo(key)
    assert (load(roster, own).stores, len(load(roster, party).stores)) == (before, 2)


def export_of(roster, keys, party=None):
    listings = roster.listings()
    parcel = parcel_of(roster, [listings[key] for key in keys], listings.get(party), journal=True)
    return packed(parcel.characters, parcel.party, journal=True)


def arrival_of(roster, export):
    arrival = Arrival(roster, read_parcel(write_characters(export.bundles, export.party)))
    return arrival, arrival.parcel.characters[0]


def put_on_the_mule(roster, party, key):
    holders = load(roster, party), [load(roster, key)], key, MULE
    commit(roster, stores.move_money(*holders, 300))


@pytest.mark.parametrize("game", GAMES)
def test_a_lone_characters_stores_travel_in_their_file_and_go_to_a_copy(roster, game):
    own, key = loner(roster, game)
    export = export_of(roster, [key])
    assert not export.is_party
    assert "## Dapple" in markdown(export)
    arrival, member = arrival_of(roster, export)
    assert not arrival.clash(member).differences
    arrival.add(member)
    (saved,) = arrival.save()
    copy = roster.party_of_one(saved.listing.id).id
    assert copy != own
    assert load(roster, copy).stores == load(roster, own).stores
    assert not roster.parties()


def test_updating_a_lone_character_puts_their_stores_back_too(roster):
    own, key = loner(roster)
    export, before = export_of(roster, [key]), inventory(load(roster, own), [load(roster, key)])
    put_on_the_mule(roster, own, key)
    arrival, member = arrival_of(roster, export)
    clash = arrival.clash(member)
    assert "Dapple: Coins" in [each.what for each in clash.differences]
    assert not any("goes back past" in warning for warning in clash.warnings)
    arrival.decide(member, clash, "update")
    arrival.save()
    assert inventory(load(roster, own), [load(roster, key)]) == before
    assert load(roster, own).stores[0].coins == 0


def test_stores_that_went_to_a_party_do_not_come_back_from_an_older_file(roster):
    own, key = loner(roster)
    export, home = export_of(roster, [key]), Company(load(roster, own), (load(roster, key),))
    commit(roster, membership.form(new_party("nerve", "Crew"), home.members, [], [home]))
    arrival, member = arrival_of(roster, export)
    arrival.decide(member, arrival.clash(member), "update")
    arrival.save()
    assert not load(roster, own).stores
    assert len(load(roster, roster.party_named("nerve", "Crew").id).stores) == 2


def test_updating_one_member_names_the_move_that_it_crosses_and_leaves_the_stores(roster):
    party, (key,) = crew(roster, "nerve", 1)
    export = export_of(roster, [key])
    assert export.party is None
    put_on_the_mule(roster, party, key)
    arrival, member = arrival_of(roster, export)
    clash = arrival.clash(member)
    assert "“Moved 3 coins from Member 0 to Dapple”" in clash.warnings[-1]
    arrival.decide(member, clash, "update")
    arrival.save()
    assert load(roster, party).stores[0].coins == 3


def test_a_partys_stores_are_in_its_file_and_its_exports(roster, open_roster, tmp_path):
    party, people = crew(roster, "hit-dice")
    export, kept = export_of(roster, people, party), load(roster, party).stores
    for text in (markdown(export), stat_block(export), web_page(export)):
        assert all(words in text for words in ("Dapple", "left behind", "300 gp"))
    friend = open_roster(tmp_path / "friend.sqlite")
    arrival, member = arrival_of(friend, export)
    arrival.add(member)
    arrival.save()
    assert load(friend, party).stores == kept
    assert kept[ROOM - 1].coins == 300


def test_a_file_whose_stores_are_someone_elses_is_refused(roster):
    export = export_of(roster, [loner(roster)[1]])
    stray = replace(export.party, document=replace(export.party.document, owner="other"))
    with pytest.raises(Refusal, match="not the file's one character"):
        read_parcel(write_characters(export.bundles, stray))
