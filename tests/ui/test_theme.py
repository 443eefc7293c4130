import pytest
from PySide6.QtGui import QColor, QFont

from scarbook.rules.avatars import AVATARS
from scarbook.ui.theme import DARK, LIGHT, Look, colours, font, look
from tests.people import sample

PAPERS = ("ground", "card", "chosen", "well", "accent_soft", "good_soft")
SIDES = ("side", "side_field", "side_chosen")
TEXT_ON = {
    "foreground": PAPERS,
    "muted": PAPERS,
    "accent": PAPERS,
    "good": PAPERS,
    "on_fill": ("accent_fill", "good_fill"),
    "side_foreground": SIDES,
    "side_muted": SIDES,
}


def luminance(colour):
    """As WCAG 2 defines it."""
    parts = QColor(colour).getRgbF()[:3]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_measure_itself():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("palette", [LIGHT, DARK], ids=["light", "dark"])
def test_all_text_stands_out_from_whatever_is_behind_it(palette):
    pairs = [
        (getattr(palette, foreground), getattr(palette, paper))
        for foreground, papers in TEXT_ON.items()
        for paper in papers
    ]
    pairs += [(palette.on_fill, avatar) for avatar in AVATARS]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("palette", [LIGHT, DARK], ids=["light", "dark"])
def test_the_focus_ring_stands_out(palette):
    assert min(contrast(palette.focus, getattr(palette, paper)) for paper in PAPERS) >= 3
    assert min(contrast(palette.gold, getattr(palette, side)) for side in SIDES) >= 3


def test_theme_zoom_size_and_character_are_remembered(player):
    player.add(sample(name="Ash"))
    last = player.add(sample(name="Bran"))
    player.menu("View", "Theme", "Dark")
    player.keys("Ctrl+=", "Ctrl+=")
    player.window.resize(760, 560)
    player.close()
    look().apply("system", 100)
    player.open(size=None)
    assert (colours(), look().zoom, player.session.selection.current) == (DARK, 125, last)
    assert player.window.size().toTuple() == (760, 560)
    assert player.window.grab().toImage().pixelColor(3, 300).name() == DARK.side


def test_zoom_runs_from_75_to_200(player):
    player.keys(*["Ctrl+-"] * 3)
    assert look().zoom == 75
    player.keys(*["Ctrl+="] * 8)
    assert look().zoom == 200
    player.keys("Ctrl+0")
    assert look().zoom == 100


def test_the_fonts_that_a_desktop_gives_with_the_first_style_sheet_do_not_stay(qapp, monkeypatch):
    sheets, usual = [], qapp.setStyleSheet

    def as_on_gnome(sheet):
        usual(sheet)
        if not sheets:
            qapp.setFont(QFont("Cantarell", 11), "QPushButton")
        sheets.append(sheet)

    monkeypatch.setattr(qapp, "setStyleSheet", as_on_gnome)
    first = Look()
    first.apply("system", look().zoom)
    first.deleteLater()
    assert qapp.font("QPushButton") == font()
