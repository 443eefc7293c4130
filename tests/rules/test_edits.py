import pytest

from scarbook.rules import edits, membership
from scarbook.rules.document import storable
from scarbook.rules.games import GAMES
from scarbook.rules.membership import new_party
from scarbook.rules.outcome import Refusal
from tests.people import sample


def test_control_characters_become_spaces_and_other_text_stays():
    renamed = edits.rename(sample(), " Żółć\fМира <b> 🎲 ", "*not\tbold*").character
    assert (renamed.name, renamed.tagline) == ("Żółć Мира <b> 🎲", "*not bold*")
    assert edits.write(sample(), "notes", "a\r\n\tb\x00c").character.notes == "a\n\tb c"


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda c: edits.rename(c, " \n", ""), "Type a name"),
        (lambda c: edits.rename(c, "x" * 201, ""), "at most 200"),
        (lambda c: edits.write(c, "notes", "x" * 200_001), "at most 200,000"),
        (lambda c: edits.add_counter(c, "Arrows", 10_000), "0 to 9,999"),
        (lambda c: edits.remove_follower(c, 99), "no longer on the sheet"),
    ],
)
def test_what_is_past_a_limit_is_refused(edit, cause):
    with pytest.raises(Refusal, match=cause):
        edit(sample())


def test_the_journal_never_holds_a_note():
    outcome = edits.write(sample(), "private_notes", "the key is under the mat")
    assert (outcome.title, outcome.lines) == ("Edited the private notes", ())


def test_counters_of_one_name_are_told_apart():
    character = sample(counters=())
    for count in (3, 9):
        character = edits.add_counter(character, "Torches", count).character
    character = edits.set_count(character, 2, "-1").character
    assert [c.count for c in edits.remove_counter(character, 1).character.counters] == [8]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("amount", [-99, 99])
def test_any_adjustment_can_be_stored_and_taken_back(game, amount):
    for target, name in game.adjustable.items():
        outcome = edits.adjust(sample(game.id), target, amount, "Curse")
        assert outcome.lines[0].startswith(name)
        adjusted = storable(outcome.character)
        assert storable(edits.remove_adjustment(adjusted, 1).character).adjustments == ()


def test_two_parties_cannot_share_a_name():
    with pytest.raises(Refusal, match="already a party"):
        membership.form(new_party("nerve", "the CREW "), [sample()], ["The crew"])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("standing", ["retired", "dead"])
def test_a_shared_sheet_says_who_is_out_of_play(game, standing):
    character = edits.set_standing(sample(game.id, party="Crew"), standing).character
    assert game.sheet(character).subtitle.endswith(f" · {standing} · Crew")
