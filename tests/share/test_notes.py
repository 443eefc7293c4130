"""A player's own words beside the rows of a sheet, in every format."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QColor, QImage, QPainter

from scarbook.rules.character import Adjustment
from scarbook.rules.games import GAMES
from scarbook.rules.hit_dice.character import Spell
from scarbook.share.markdown import CHAT_LENGTH
from scarbook.share.print import drawing
from scarbook.share.print.drawing import utf16_length
from tests.share.bundles import changed, sample
from tests.share.exports import exported, pdf_pages, read_as_text, rendered

TEXTS = ("pdf", "html", "md", "chat")


def noted(game, *notes):
    """The sample, with these notes on its first items. It is not held to a note's limit."""
    bundle = sample(game)
    gear = bundle.character.gear
    gear = (*(replace(i, note=n) for i, n in zip(gear, notes, strict=False)), *gear[len(notes) :])
    return replace(bundle, document=replace(bundle.character, gear=gear))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("format_id", TEXTS)
def test_every_items_note_is_exported_wherever_the_item_is(format_id, game):
    notes = [f"Mark{n:02}" for n in range(len(sample(game).character.gear))]
    text = read_as_text(format_id, exported(format_id, noted(game, *notes)))
    assert [note for note in notes if note not in text] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_picture_shows_a_note(game):
    assert exported("png", noted(game, "Cursed")) != exported("png", noted(game, "Blessed"))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("format_id", ["pdf", "html", "md"])
def test_a_note_keeps_its_lines(format_id, game):
    bundle = noted(game, "\nFrom the barrow\n- hums at dusk\n\n# Do not sell\n")
    lines = [
        line.strip() for line in read_as_text(format_id, exported(format_id, bundle)).split("\n")
    ]
    assert {"- hums at dusk", "# Do not sell"} <= set(lines)
    assert any(line.endswith("From the barrow") for line in lines)


@pytest.mark.parametrize("game", GAMES)
def test_a_note_in_markdown_stays_inside_its_item(game):
    plain, marked = (
        [tag for tag, _ in rendered(exported("md", noted(game, note)).decode()).tags]
        for note in ("", "One\n1. two\n\n    three\n---")
    )
    assert [t for t in marked if t not in ("p", "br")] == [t for t in plain if t not in ("p", "br")]


@pytest.mark.parametrize("game", GAMES)
def test_a_long_note_runs_on_over_pages_and_is_cut_in_a_stat_block(game):
    words = [f"word{n:04}" for n in range(2000)]
    bundle = noted(game, " ".join(words), "Short\nand whole")
    assert set(words) <= set(" ".join(pdf_pages(exported("pdf", bundle))).split())
    block = exported("chat", bundle).decode()
    assert utf16_length(block) <= CHAT_LENGTH
    assert all(part in block for part in ("word0001", " …", "Short / and whole"))
    assert " more" not in block


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("format_id", TEXTS)
def test_the_reason_for_an_adjustment_is_exported(format_id, game):
    target = next(iter(GAMES[game].adjustable))
    bundle = changed(sample(game), adjustments=(Adjustment(1, target, 1, "Hag's gift"),))
    text = read_as_text(format_id, exported(format_id, bundle))
    assert all(words in text for words in ("Hag's gift", GAMES[game].adjustable[target], "+1"))


@pytest.mark.parametrize("format_id", TEXTS)
def test_a_spells_note_is_exported(format_id):
    bundle = sample("hit-dice")
    spells = (Spell(1, "Sleep", note="Not the undead"),)
    bundle = replace(bundle, document=replace(bundle.character, spells=spells))
    assert "Not the undead" in read_as_text(format_id, exported(format_id, bundle))


def inked(text, *, line=0):
    """The columns of a 400-wide block that a line of the text puts ink in."""
    image = QImage(400, 30, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        drawing.Text(text, drawing.BODY, 400, block=True).line(line, 0, 20)(painter)
    return [x for x in range(400) if any(image.pixel(x, y) != 0xFFFFFFFF for y in range(30))]


@pytest.mark.parametrize("word", ["שלום", "مرحبا"])
def test_a_right_to_left_paragraph_starts_at_the_right(word):
    # The tab parts the first word from a much longer Latin name, which must be on its left.
    columns = inked(f"{word}\t\tAldithCroweOfTheBarrow")
    gap = max(range(1, len(columns)), key=lambda index: columns[index] - columns[index - 1])
    assert columns[gap - 1] - columns[0] > 2 * (columns[-1] - columns[gap])
    assert columns[-1] > 390


def test_a_long_paragraph_keeps_its_direction_to_the_end():
    text = "שלום " + "Aldith " * 500 + "\nPlain"
    last = len(drawing.Text(text, drawing.BODY, 400)) - 1
    assert inked(text, line=last - 1)[-1] > 390
    assert inked(text, line=last)[0] < 10
