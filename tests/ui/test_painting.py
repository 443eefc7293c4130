"""What the window paints for itself, in both themes."""

from fractions import Fraction

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scarbook.rules.games import GAMES, game_of
from scarbook.rules.nerve.load import load_of
from scarbook.rules.outcome import Outcome
from scarbook.ui.theme import colours
from scarbook.ui.widgets.figures import Meter, Pips
from tests.painting import Painting, pips
from tests.people import sample

HURT = {"nerve": {"nerve": 2}, "hit-dice": {"hd": 2}}


@pytest.fixture(autouse=True, params=["light", "dark"])
def theme(request, player):
    player.window.set_theme(request.param, 100)
    yield
    player.window.set_theme("system", 100)


def summary_of(player):
    return player.session.selection.listing.summary


def roster_row(player, text):
    return Painting.of_row(player.find("Roster"), text)


def test_the_winning_faces_are_the_green_ones(player):
    player.add(sample())
    player.keys("Ctrl+K")
    faces = {n: Painting(player.find(f"I rolled {n}")) for n in range(1, 21)}
    winning = player.character.fortitude.active
    assert [face.commonest("good_fill", "well") for face in faces.values()] == (
        ["good_fill"] * winning + ["well"] * (20 - winning)
    )
    assert all(face.words == [str(number)] for number, face in faces.items())


@pytest.mark.parametrize(("game", "name"), [("nerve", "Nerve"), ("hit-dice", "Hit Dice")])
def test_the_pips_that_are_left_are_full_and_come_first(player, game, name):
    player.add(sample(game, **HURT[game]))
    most = player.session.selection.listing.summary.maximum
    image = Painting(player.find(name, Pips)).image
    assert most > 4
    assert pips(image, image.height() // 2, colours().card) == "●●" + "○" * (most - 2)


def test_too_many_pips_are_a_bar(player):
    player.add(sample())
    drawn = player.find("Nerve", Pips)
    drawn.set(50, 200)
    assert Painting(drawn).bar("accent_fill", "well") == pytest.approx(0.25, abs=0.02)


def test_the_load_meter_fills_by_burdens_and_turns_red_past_the_limit(player):
    player.add(sample())
    meter, load = player.find("Load", Meter), load_of(player.character)
    share = float(load.burdens / load.limit.value)
    assert 0.55 < share < 1
    assert Painting(meter).bar("good_fill", "well") == pytest.approx(share, abs=0.02)
    meter.set(Fraction(9, 2), 3, "")
    runs = Painting(meter).runs("good_fill", "accent", "well")
    assert [name for name, _ in runs] == [*["good_fill"] * 3, "accent", "accent", "well"]
    assert runs[4][1] == pytest.approx(runs[3][1] / 2, abs=2)


@pytest.mark.parametrize("game", GAMES)
def test_a_members_card_has_each_label_with_its_value(player, game):
    player.add(sample(game, name="Ash", party="Crew", **HURT[game]))
    facts, summary = game_of(player.character).facts(player.character), summary_of(player)
    player.select("The party Crew")
    card = Painting.of_row(player.find("The party's characters"), "Ash")
    written = [words for fact in facts for words in (fact.label, fact.value)]
    assert written
    assert card.words[1 : 2 + len(written)] == ["Ash", *written]
    assert card.bar("gold", "well") == pytest.approx(2 / summary.maximum, abs=0.03)


@pytest.mark.parametrize("compact", [False, True], ids=["whole", "rail"])
def test_a_roster_row_follows_its_character(player, compact):
    player.window.sidebar.set_compact(compact)
    player.add(sample(name="Ash", nerve=3))
    summary = summary_of(player)
    row = roster_row(player, "Ash")
    assert row.words == (["A"] if compact else ["Ash", f"Nerve 3 of {summary.maximum}", "A"])
    assert row.commonest("side", "side_chosen") == "side_chosen"
    player.session.commands.edit(Outcome(replace(player.character, nerve=2), "Hit"))
    player.add(sample(name="Bran"))
    row = roster_row(player, "Ash")
    assert row.commonest("side", "side_chosen") == "side"
    assert row.bar("gold", "side_chosen") == pytest.approx(2 / summary.maximum, abs=0.03)


def test_the_rail_gives_each_fold_one_word(player):
    player.window.sidebar.set_compact(True)
    player.add(sample(name="Ash", standing="retired"))
    player.add(sample(name="Bran", binned=True))
    assert [roster_row(player, fold).words for fold in ("Retired", "Bin")] == [["Past"], ["Bin"]]


def test_a_partys_heading_answers_the_pointer_and_a_label_does_not(player):
    player.add(sample(name="Ash", party="Crew"))
    player.add(sample(name="Bran", party=""))
    view = player.find("Roster")

    def behind(text):
        return roster_row(player, text).commonest("side", "side_field", "side_chosen")

    def point_at(row):
        QTest.mouseMove(view.viewport(), view.visualRect(view.model().index(row, 0)).center())
        player.wait()
        return view.viewport().cursor().shape()

    def has_chevron(text):
        image = roster_row(player, text).image
        end = range(image.width() - 14, image.width())
        return any(image.pixelColor(x, 19).name() != colours().side for x in end)

    assert roster_row(player, "The party").words == ["CREW"]
    assert (has_chevron("The party"), has_chevron("In no party")) == (True, False)
    assert (point_at(2), behind("In no party")) == (Qt.CursorShape.ArrowCursor, "side")
    assert (point_at(0), behind("The party")) == (Qt.CursorShape.PointingHandCursor, "side_field")
    QApplication.sendEvent(view.viewport(), QEvent(QEvent.Type.Leave))
    assert behind("The party") == "side"
    player.select("The party")
    assert behind("The party") == "side_chosen"
    assert set(roster_row(player, "The party").line(2, "side")) == {"side"}  # Nothing of Qt's own.
