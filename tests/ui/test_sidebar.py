"""The roster list, and what is done to whole characters."""

from datetime import UTC, datetime

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scarbook.roster import listings
from scarbook.rules.bundle import Bundle
from scarbook.rules.games import GAMES
from scarbook.rules.membership import form, new_party
from scarbook.ui.models.roster import FIRST_MATCHES
from tests.painting import Painting
from tests.people import sample
from tests.player import LEFT


def names(player):
    return [row.partition(",")[0] for row in player.rows("Roster")]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_first_launch_offers_a_sample(player, game):
    player.click(f"Try the {game.title} sample")
    assert player.character.name == sample(game.id).name
    assert player.window.windowTitle() == f"{player.character.name} – Scarbook"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_random_character_takes_what_was_typed(player, game):
    player.add(sample(game.id, party="The Crew"))
    player.keys("Ctrl+N")
    assert all(each.blurb in player.reads() for each in GAMES.values())
    assert player.find("Party").text() == "The Crew"
    player.fill("Party", "the crew")
    player.click("Random character")
    assert (player.character.game, player.character.party) == (game.id, "The Crew")


def test_cancelling_a_new_character_goes_back(player):
    player.add(sample(name="Ash"))
    bran = player.add(sample(name="Bran"))
    player.keys("Ctrl+N")
    player.click("Create")
    assert player.notice == "Type a name first."
    player.click("Cancel")
    assert (player.session.selection.current, len(player.roster.characters())) == (bran, 2)


def test_it_groups_by_party_and_searches_names_and_parties(player):
    for name, party in (("Żółć", "Crew"), ("Bran", ""), ("ash", "Crew"), ("Seo", "Band")):
        player.add(sample(name=name, party=party))
    everyone = ["The party Band", "Seo", "The party Crew", "ash", "Żółć", "In no party", "Bran"]
    assert names(player) == everyone
    player.keys("Ctrl+F")
    player.type("zO")
    assert names(player) == ["The party Crew", "Żółć"]
    player.keys("Return")
    assert player.character.name == "Żółć"
    player.fill("Search the roster", "band")
    assert names(player) == ["The party Band", "Seo"]
    player.keys("Esc")
    assert names(player) == everyone


def crowd(player, count, party=lambda number: ""):
    one, now = sample(), datetime.now(UTC)
    people = (replace(one, name=f"No. {n:03}", party=party(n)) for n in range(count))
    return player.roster.bring_in_all([Bundle(each, now) for each in people])


def drag_to_the_end(player):
    """Drag the scroll bar's handle from the top to the foot. Gives the lowest row in view."""
    view = player.find("Roster")
    view.scrollToTop()
    bar = view.verticalScrollBar()
    foot = QPoint(5, bar.height() - 1)
    QTest.mousePress(bar, LEFT, pos=QPoint(5, 10))
    QTest.mouseMove(bar, foot)
    QTest.mouseRelease(bar, LEFT, pos=foot)
    player.wait()
    return view.indexAt(QPoint(20, view.viewport().height() - 5)).data()


@pytest.mark.parametrize("count", [120, 5_000])
def test_dragging_the_scroll_bar_to_its_end_reaches_the_last(player, monkeypatch, count):
    crowd(player, 120, lambda number: f"Company {number // 40}")
    # The list reads only listings, so the rest need not be stored.
    stored = dict(player.roster.listings())
    one = next(iter(player.roster.characters().values()))
    more = {f"n{n}": replace(one, id=f"n{n}", name=f"No. {n}", party="") for n in range(120, count)}
    monkeypatch.setattr(listings, "all_listings", lambda sql, library: stored | more)
    player.reopen()
    assert drag_to_the_end(player).startswith(f"No. {count - 1},")
    player.fill("Search the roster", "no")
    player.qtbot.waitUntil(lambda: not player.window.sidebar.model.canFetchMore())
    assert drag_to_the_end(player).startswith(f"No. {count - 1},")


def test_a_long_search_shows_its_first_matches_and_then_the_rest(player):
    crowd(player, 70)
    assert len(names(player)) == 70
    player.find("Roster").scrollToBottom()
    model = player.window.sidebar.model
    player.window.sidebar.search.setText("no")
    assert (model.rowCount(), model.canFetchMore()) == (FIRST_MATCHES, True)
    player.qtbot.waitUntil(lambda: model.rowCount() == 70)
    assert names(player) == [f"No. {n:03}" for n in range(70)]


def test_the_selection_is_kept_in_view(player):
    ids = crowd(player, 130)
    player.session.selection.select(ids[90])
    player.keys("Ctrl+PgDown")
    assert player.character.name == "No. 091"
    view = player.find("Roster")

    def in_view():
        room = view.visualRect(view.currentIndex())
        return view.viewport().rect().contains(room.center()) and player.character.name

    assert in_view() == "No. 091"
    player.fill("Search the roster", "07\n")
    player.keys("Esc")
    assert in_view() == "No. 007"
    player.keys("End")
    assert in_view() == "No. 129"
    player.keys("Home")
    player.menu("Edit", "Move to the bin")
    assert in_view() == "No. 000"


def test_rename_duplicate_retire_bin_and_restore(player):
    player.add(sample(party=""))
    player.keys("F2")
    player.type("Salt & <Ash>\n")
    player.menu("Edit", "Duplicate")
    player.menu("Edit", "Retire")
    assert names(player) == ["Salt & <Ash>", "Retired and fallen (1)", "Salt & <Ash> (copy)"]
    player.select("Salt & <Ash>,")
    player.menu("Edit", "Move to the bin")
    player.reopen()
    assert "Salt & <Ash> is in the bin" in player.reads()
    player.click("Restore")
    assert names(player) == ["Salt & <Ash>", "Retired and fallen (1)"]
    assert player.journal()[-2].startswith("Renamed")


def test_a_fold_opens_by_click_and_by_key(player):
    player.add(sample(name="Old", standing="dead", party=""))
    player.add(sample(name="Ash", party=""))
    player.select("Retired and fallen")
    assert names(player) == ["Ash", "Retired and fallen (1)"]
    player.keys("Space", "Down")
    assert player.character.name == "Old"


def test_a_half_made_character_waits_while_another_is_played(player):
    player.add(sample(name="Ash"))
    player.keys("Ctrl+N")
    player.type("Bran")
    player.select("Ash")
    player.keys("Ctrl+N")
    player.click("Random character")
    assert player.character.name == "Bran"
    player.keys("Ctrl+N")
    assert player.focus.text() == ""


def test_names_are_sorted_and_found_as_a_person_would(player):
    ordered = ["Émile", "Guard 2", "Guard 10", "Łucja", "Ødger", "O’Dowd", "Zora"]
    for name in reversed(ordered):
        player.add(sample(name=name, party=""))
    assert names(player) == ordered
    for typed, name in (("lucja", "Łucja"), ("odger", "Ødger"), ("o'dowd", "O’Dowd")):
        player.fill("Search the roster", typed)
        assert names(player) == [name]


def test_the_rail_leads_to_characters_parties_and_the_whole_roster(player, qtbot):
    player.add(sample(name="Ash", party="Crew"))
    player.add(sample(name="Bran", party="Crew"))
    sidebar = player.window.sidebar
    player.fill("Search the roster", "bran")
    sidebar.set_compact(True)
    assert player.reads(sidebar).split("\n") == ["Show the roster", "Roster"]
    player.select("Ash")
    assert player.character.name == "Ash"
    player.select("The party Crew")
    assert player.session.selection.shown.name == "Crew"
    with qtbot.waitSignal(sidebar.expand_wanted):
        player.click("Show the roster")
    sidebar.set_compact(False)
    assert player.reads(sidebar).split("\n") == [
        "Search the roster",
        "Roster",
        "New character",
        "Library",
    ]


def form_empty(player, name):
    player.roster.commit(form(new_party("nerve", name), (), ()), {})


def right_click(player, row):
    view = player.find("Roster")
    place = view.visualRect(view.model().index(row, 0)).center()
    reason = QContextMenuEvent.Reason.Mouse
    QApplication.sendEvent(
        view.viewport(), QContextMenuEvent(reason, place, view.viewport().mapToGlobal(place))
    )


def test_an_empty_party_is_listed_and_a_party_is_found_by_its_name(player):
    player.add(sample(name="Ash", party="Alder crew"))
    player.add(sample(name="Aldith", party="Wardens"))
    form_empty(player, "Émigrés")
    assert names(player)[1:4] == ["Ash", "The party Émigrés", "The party Wardens"]
    player.fill("Search the roster", "emigre")
    assert names(player) == ["The party Émigrés"]
    for typed, found in (("emigre", "Émigrés"), ("crew", "Alder crew"), ("ald", "Aldith")):
        player.fill("Search the roster", f"{typed}\n")
        assert player.session.selection.shown.name == found


def test_a_party_is_disbanded_from_its_heading_and_waits_in_the_bin(player):
    player.add(sample(name="Old", party="", binned=True))
    player.add(sample(name="Ash", party="Crew"))
    assert names(player) == ["The party Crew", "Ash", "Bin (1)", "Old"]
    right_click(player, 0)
    player.popup("Disband the party")
    assert names(player) == ["Ash", "Bin (2)", "Crew", "Old"]
    assert player.rows("Roster")[2] == "Crew, Party"
    player.fill("Search the roster", "crew")
    assert names(player) == ["Bin (1)", "Crew"]
    player.keys("Esc", "Ctrl+Z")
    assert names(player) == ["The party Crew", "Ash", "Bin (1)", "Old"]


def test_rows_keep_their_heights_through_changes_and_zooms(player):
    view = player.find("Roster")

    def heights():
        return [view.rowHeight(row) for row in range(len(names(player)))]

    form_empty(player, "Crew")
    player.select("The party Crew")
    assert heights() == [34]
    player.menu("Edit", "Party", "Disband")
    assert heights() == [34, 54]
    player.keys("Ctrl+Z")
    player.add(sample(name="Ash", party=""))
    player.window.set_theme("system", 150)
    zoomed = heights()
    player.window.set_theme("system", 100)
    assert (zoomed, heights()) == ([51, 51, 81], [34, 34, 54])


def test_the_arrows_stop_at_parties_and_next_character_passes_them(player):
    for name, party in (("Cole", ""), ("Bran", "Crew"), ("Ash", "Band")):
        player.add(sample(name=name, party=party))

    def after(*chords):
        return [player.keys(chord) or player.session.selection.shown.name for chord in chords]

    player.select("Ash")
    assert after("Down", "Down", "Down") == ["Crew", "Bran", "Cole"]
    assert after("Ctrl+PgUp", "Up", "Ctrl+PgUp", "Ctrl+PgUp") == ["Bran", "Crew", "Ash", "Ash"]


def test_a_tooltip_keeps_a_name_as_text(player):
    player.add(sample(name="<b>Ash", party=""))
    tip = player.window.sidebar.model.index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
    assert "&lt;b&gt;Ash, Nerve" in tip


def test_the_worst_news_is_painted_first_and_whole(player):
    player.add(sample(critical=True))
    assert "Critically injured" in Painting.of_row(player.window.sidebar.list, "Aldith").words


def test_a_partys_avatars_differ_though_their_initials_do_not(player):
    ids = [player.add(sample(name=name)) for name in ("Ann", "Alys", "Ann")]
    listings = player.roster.characters()
    assert len({player.roster.avatar_colour(listings[each]) for each in ids}) == 3


def test_a_row_has_the_worst_news_first_even_after_a_restart(player):
    player.add(sample(critical=True, party=""))
    player.reopen()
    assert "Critically injured · nerve 1 of 8" in player.rows("Roster")[-1]
