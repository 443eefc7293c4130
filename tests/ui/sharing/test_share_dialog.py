import sys

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QPlainTextEdit

from scarbook.share.reading import characters_in
from scarbook.ui.sharing import sending
from tests.share.bundles import DIARY, SECRET, changed, new, sample, veteran
from tests.share.exports import pdf_pages
from tests.ui.sharing.steps import export_pdf, pick_files, save_as


def seat(player, *bundles):
    for bundle in reversed(bundles):
        player.session.selection.select(player.roster.bring_in(bundle))
    player.wait()


def crew():
    return [changed(each, party="Crew") for each in (sample(), veteran("nerve"), new("nerve", 7))]


def dialog_reads(player):
    return player.reads(QApplication.activeModalWidget())


def is_on(player, name):
    return player.find(name, QAbstractButton).isChecked()


def print_to(player, path, *pages):
    dialog = QApplication.activeModalWidget()
    assert isinstance(dialog, QPrintDialog)
    dialog.printer().setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    dialog.printer().setOutputFileName(str(path))
    if pages:
        dialog.printer().setFromTo(*pages)
    dialog.done(dialog.DialogCode.Accepted)
    player.wait()


def test_a_pdf_by_keyboard_alone(player, tmp_path):
    seat(player, sample())
    player.keys("Ctrl+S", "Return")
    assert QApplication.activeModalWidget().selectedFiles()[0].endswith("Aldith Crowe.pdf")
    pick_files(player, tmp_path / "St. Aldith")
    assert characters_in(tmp_path / "St. Aldith.pdf")[0].character == player.character
    assert player.notice.startswith("Saved “St. Aldith.pdf”")
    assert QApplication.activeModalWidget() is None


def test_tab_reaches_every_control_in_reading_order(player):
    seat(player, sample())
    player.keys("Ctrl+S")
    player.qtbot.waitUntil(lambda: player.focus.accessibleName() == "Save…")
    paper = "A4" if player.find("A4").isChecked() else "Letter"
    passed = []
    while "Save…" not in passed:
        player.keys("Tab")
        passed.append(player.focus.accessibleName())
    assert passed == [
        *("Aldith Crowe", "PDF", paper, "Include private notes", "Include the journal"),
        *("Preview, 1 page", "Close", "Print…", "Save…"),
    ]


def test_the_preview_follows_the_choices_and_says_what_the_attachment_holds(player):
    seat(player, veteran("nerve"))
    player.menu("File", "Share…")
    assert "Preview, 1 page" in dialog_reads(player)
    assert "Left out: the private notes and the journal." in dialog_reads(player)
    player.click("Include the journal")
    assert "Preview, 1 page" not in dialog_reads(player)
    assert "attached character file hold" in dialog_reads(player)
    assert "and the journal. Left out: the private notes." in dialog_reads(player)
    player.click("Markdown")
    preview = player.find("Preview", QPlainTextEdit)
    assert DIARY in preview.toPlainText()
    assert SECRET not in preview.toPlainText()
    player.click("Include private notes")
    assert SECRET in preview.toPlainText()


def test_choices_are_remembered_but_never_the_two_ticks(player, tmp_path):
    seat(player, veteran("nerve"))
    player.menu("File", "Share…")
    for name in ("Letter", "Picture", "Include private notes", "Include the journal"):
        player.click(name)
    (tmp_path / "sheets").mkdir()
    save_as(player, tmp_path / "sheets" / "one.png")
    player.reopen()
    player.menu("File", "Share…")
    assert is_on(player, "Picture")
    assert is_on(player, "Letter")
    assert not is_on(player, "Include private notes")
    assert not is_on(player, "Include the journal")
    player.click("Save…")
    assert QApplication.activeModalWidget().directory().dirName() == "sheets"


@pytest.mark.parametrize(
    ("title", "name", "start"),
    [
        ("Picture", "a.png", b"\x89PNG"),
        ("Card", "a.png", b"\x89PNG"),
        ("Web page", "a.html", b"<!DOCTYPE html>"),
        ("Markdown", "a.md", b"# Seo Harin"),
        ("Stat block", "a.txt", b"**Seo Harin**"),
        ("Character file", "a.scarbook", b'{\n  "version": 2'),
    ],
)
def test_each_format_saves(player, tmp_path, title, name, start):
    seat(player, sample("hit-dice"))
    player.menu("File", "Share…")
    player.click(title)
    save_as(player, tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)


def test_the_clipboard(player):
    seat(player, sample(private_notes=SECRET))
    clipboard = QGuiApplication.clipboard()
    player.keys("Ctrl+Shift+C")
    assert clipboard.text().startswith("**Aldith Crowe**")
    player.menu("File", "Copy as a picture")
    assert clipboard.image().size().toTuple() == (1200, 630)
    player.menu("File", "Share…")
    player.click("Markdown")
    player.click("Copy")
    assert "pilgrims" in clipboard.text()
    assert SECRET not in clipboard.text()
    assert "copied" in player.notice
    clipboard.clear()


def test_a_party_from_its_page_or_from_a_member(player, tmp_path):
    seat(player, *crew(), changed(new("nerve", 8), party="Crew", standing="retired"))
    player.menu("File", "Share the whole party")
    assert "Preview, 4 pages" in dialog_reads(player)
    player.click("Aldith Crowe")
    assert "Preview, 1 page" in dialog_reads(player)
    player.click("Close")
    player.activate()
    player.select("The party Crew")
    assert len(export_pdf(player, tmp_path / "crew.pdf")) == 3
    player.menu("File", "Share the whole party")
    assert "Preview, 4 pages" in dialog_reads(player)


def test_what_is_saved_is_what_was_previewed_though_the_selection_moves(player, tmp_path):
    seat(player, sample())
    player.menu("File", "Share…")
    seat(player, veteran("hit-dice"))
    save_as(player, tmp_path / "a.pdf")
    assert characters_in(tmp_path / "a.pdf")[0].character.name == "Aldith Crowe"


def test_a_blank_sheet_needs_no_character(player, tmp_path):
    player.menu("File", "Blank sheet")
    player.click("Hit Dice")
    save_as(player, tmp_path / "blank.pdf")
    assert "Hit Dice character sheet" in pdf_pages((tmp_path / "blank.pdf").read_bytes())[0]


def test_both_themes_give_the_same_dark_on_white_pages(player):
    seat(player, veteran("nerve"))
    pictures = []
    for theme in ("Dark", "Light"):
        player.menu("View", "Theme", theme)
        player.menu("File", "Share…")
        player.click("Picture")
        player.click("Copy")
        player.activate()
        pictures.append(QGuiApplication.clipboard().image())
    QGuiApplication.clipboard().clear()
    assert pictures[0] == pictures[1]
    assert pictures[0].pixelColor(5, 5).name() == "#ffffff"


def test_a_failed_save_says_why_and_leaves_the_dialog_open(player, tmp_path):
    seat(player, sample())
    player.menu("File", "Share…")
    player.click("Save…")
    chooser = QApplication.activeModalWidget()
    on_a_pulled_stick = tmp_path / "stick" / "Aldith Crowe.pdf"
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(on_a_pulled_stick))
    chooser.done(chooser.DialogCode.Accepted)
    player.wait()
    assert "“Aldith Crowe.pdf” could not be saved" in dialog_reads(player)


@pytest.mark.skipif(sys.platform != "linux", reason="the others' print dialogs are not Qt's own")
def test_print_goes_through_the_system_dialog(player, tmp_path):
    seat(player, *crew())
    player.keys("Ctrl+P")
    print_to(player, tmp_path / "one.pdf")
    (page,) = pdf_pages((tmp_path / "one.pdf").read_bytes())
    assert "Aldith Crowe" in page
    assert "Drop this PDF" not in page
    player.menu("File", "Share the whole party")
    player.click("Print…")
    print_to(player, tmp_path / "some.pdf", 2, 3)
    pages = pdf_pages((tmp_path / "some.pdf").read_bytes())
    assert ["Page 2 of 4" in pages[0], len(pages)] == [True, 2]
    assert "gone to the printer" in player.notice


@pytest.mark.skipif(sys.platform != "linux", reason="the others' print dialogs are not Qt's own")
def test_reverse_prints_the_last_page_first(player, tmp_path):
    seat(player, *crew())
    player.menu("File", "Share the whole party")
    player.click("Print…")
    QApplication.activeModalWidget().printer().setPageOrder(QPrinter.PageOrder.LastPageFirst)
    print_to(player, tmp_path / "back.pdf", 2, 3)
    third, second = pdf_pages((tmp_path / "back.pdf").read_bytes())
    assert "Page 3 of" in third and "Page 2 of" in second


def test_with_no_printer_a_mac_or_windows_offers_a_pdf(player, tmp_path, monkeypatch):
    monkeypatch.setattr(sending, "NEEDS_A_PRINTER", True)
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.PdfFormat)
    seat(player, sample())
    player.session.settings.setValue("share/format", "md")
    player.keys("Ctrl+P")
    assert "No printer was found" in dialog_reads(player)
    player.click("Save a PDF")
    player.click("Print…")
    player.click("Save a PDF")
    pick_files(player, tmp_path / "Aldith.pdf")
    assert characters_in(tmp_path / "Aldith.pdf")[0].character == player.character
