"""Game nights in the window: the journal's folds, Last time and the Story tab."""

import pytest

from tests.people import sample
from tests.roster.story.table import check, hit, recap, seat
from tests.roster.support import form


@pytest.fixture
def ash(time, player):
    """Two nights, a week apart. The second has just been played, and left an injury."""
    key = seat(player.roster, "Ash")
    check(player.roster, key)
    player.roster.write_entry(key, "Met <b>Мира</b>")
    time.passes(days=7)
    check(player.roster, key, 20)
    hit(player.roster, key, 8, 1)
    player.session.selection.select(key)
    return key


def rows(player):
    return [row.partition("\n")[0] for row in player.rows("Journal")]


def menu(player, row, item):
    player.click_row("Journal", row)
    player.keys("Return")
    player.popup(item)


def test_earlier_nights_are_folded_and_open_by_a_click_or_a_key(player, ash):
    assert rows(player)[0] == "Game night 2 · Today"
    assert rows(player)[3:] == ["Game night 1 · 1 October, folded"]
    player.click_row("Journal", "Game night 1")
    assert rows(player)[4:] == ["Met <b>Мира</b>", "Fortitude check passed", "Created"]
    player.keys("Left")
    assert len(rows(player)) == 4
    player.click_row("Journal", "Game night 2")
    assert rows(player) == ["Game night 2 · Today, folded", "Game night 1 · 1 October, folded"]


def test_highlights_and_searches_reach_into_folded_nights(player, ash):
    hurt = rows(player)[1]
    player.click("Highlights")
    assert rows(player) == [
        "Game night 2 · Today",
        hurt,
        "Game night 1 · 1 October",
        "Met <b>Мира</b>",
    ]
    player.fill("Search the journal", "мира")
    assert rows(player) == ["Game night 1 · 1 October", "Met <b>Мира</b>"]


def test_a_night_is_titled_merged_and_split_and_each_is_undone(player, ash):
    menu(player, "Game night 1", "Title and write")
    player.type("The <i>weir</i>")
    player.fill("In your words", "We got wet.")
    player.keys("Esc")
    menu(player, "Game night 1", "Title and write")  # What was typed is still there.
    player.keys("Return")
    menu(player, "Game night 2", "Merge")
    player.reopen()
    headings = lambda: [row for row in rows(player) if row.startswith("Game night")]  # noqa: E731
    assert headings() == ["Game night 1 · 1 October, The <i>weir</i>"]
    menu(player, "Met", "Start a new game night here")
    assert [row[:12] for row in headings()] == ["Game night 2", "Game night 1"]
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert headings()[0] == "Game night 2 · Today"


def test_a_members_journal_has_the_partys_nights_that_they_were_in(time, player, ash):
    bran = seat(player.roster, "Bran")
    form(player.roster, "Crew", ash, bran)
    player.select("Bran")
    assert [row for row in rows(player) if "night" in row] == ["Game night 2 · Today"]


def test_a_private_entry_says_so_and_can_be_undone(player, ash):
    player.keys("Ctrl+J")
    player.type("Took the ruby\n")
    menu(player, "Took", "Keep it private")
    assert rows(player)[1] == "Private: Took the ruby"
    player.keys("Ctrl+Z")
    assert rows(player)[1] == "Took the ruby"


@pytest.mark.parametrize("size", [(1366, 768), (683, 768)])
def test_last_time_greets_a_return_and_is_in_no_ones_way(time, player, ash, size):
    assert "Last time" not in player.reads()
    player.close()
    time.passes(days=7)
    player.open(size)
    said = player.reads(player.find("Last time"))
    assert "Game night 2 · 8 October 2026\nAsh was injured." in said
    assert "Ash has an undressed injury to Fortitude." in said
    player.keys("Ctrl+R")
    player.go()
    player.keys("Esc", "Esc")
    assert "Last time" not in player.reads()
    player.keys("Ctrl+Z")
    assert "Last time" not in player.reads()


def test_last_time_leads_to_what_is_pending_and_can_be_closed(time, player, ash):
    crew = form(player.roster, "Crew", ash)
    time.passes(days=7)
    player.session.selection.select(crew)
    player.click("Show: Ash has an undressed injury")
    assert player.session.selection.current == ash
    player.click("Close Last time")
    player.session.selection.select(crew)
    assert "Last time" not in player.reads()


def test_the_story_tab_has_the_timeline_and_the_chart(player, ash):
    player.session.tab_wanted.emit("Story")
    assert player.rows("Timeline") == [
        "Game night 2 · 8 October 2026",
        "Was injured: Fortitude 6 → 4",
        "The beginning · 1 October 2026",
        "Joined the roster",
    ]
    assert "Game night 2: lowest 0, ended on 0 of 6" in player.reads()
    player.find("Across the game nights").setFocus()
    player.keys("Left")
    assert "Game night 1: lowest 6, ended on 6 of 6" in player.reads()


@pytest.mark.parametrize(
    ("game", "action"), [("nerve", "Check"), ("hit-dice", "Skill roll"), ("hit-dice", "Save…")]
)
def test_a_roll_can_say_what_it_was_for_just_once(player, game, action):
    key = player.add(sample(game, party=""))
    player.menu("Play", action)
    player.fill("What for", "the <b>weir</b>\n")
    player.go()
    second, first = (entry.partition("\n")[0] for entry in player.journal()[:2])
    assert first.endswith(": the <b>weir</b>")
    assert "weir" not in second
    assert [item.head for item in recap(player.roster, key).happened] == [first]


def test_the_recap_opens_from_a_nights_heading_and_from_last_time(time, player, ash):
    menu(player, "Game night 1", "Recap")
    assert "Met <b>Мира</b>" in str(player.rows("Lines"))
    player.keys("Esc")
    player.activate()
    time.passes(days=7)
    player.reopen()
    player.click("Recap…")
    assert "Ash was injured" in str(player.rows("Lines"))
    player.keys("Esc")


@pytest.mark.parametrize("game", ["nerve", "hit-dice"])
def test_a_members_rounds_end_with_a_fight_that_was_ended_elsewhere(player, game):
    player.add(sample(game, name="Bran", party="Crew"))
    player.add(sample(game, name="Ash", party="Crew"))
    player.keys("Ctrl+Shift+A")
    player.fill("Foes to add", "bandit\n")
    player.click("Next round")
    player.go()
    player.select("Bran")
    player.keys("Ctrl+R")
    player.go()
    player.select("Ash")
    player.keys("Ctrl+Shift+E", "Return")
    assert not player.session.selection.fight
    player.select("Bran")
    player.keys("Ctrl+J")
    player.type("Afterwards\n")
    rows = player.rows("Journal")
    assert rows.index("Afterwards") < rows.index("Round 1")


def test_a_note_after_a_fight_is_in_no_round_among_the_highlights(player):
    player.click("Try the Nerve sample")
    player.click("Highlights")
    rows = player.rows("Journal")
    assert rows[rows.index("Round 1") - 1].startswith("Something knocked")
