"""Paper that a pencil can use, and what every format must have."""

import re
from base64 import b64decode

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF

from scarbook.rules.games import GAMES
from scarbook.share.contents import packed
from scarbook.share.formats import FORMATS
from scarbook.share.print import drawing
from scarbook.share.print.painted import picture
from scarbook.share.print.paper import PAPERS
from tests.rules.hit_dice.people import spell
from tests.share.bundles import new, sample, well_kitted
from tests.share.exports import exported, pdf_pages, read_as_text
from tests.share.test_spells import wizard

each_game = pytest.mark.parametrize("game", GAMES)
each_format = pytest.mark.parametrize("format_id", ["pdf", "html", "md", "chat"])


def words_of(format_id, export):
    data = FORMATS[format_id].render(export, PAPERS["a4"])
    return " ".join(read_as_text(format_id, data).split())


def painted_boxes(export, monkeypatch):
    """The rows of boxes, as "■" for each that is left and "·" for each spent. None has ink in."""
    boxes, pencil_box = [], drawing.pencil_box

    def record(x, middle, side, *, spent=False):
        def paint(painter):
            area = painter.transform().mapRect(QRectF(x, middle - side / 2, side, side)).toRect()
            boxes.append((area, spent))
            pencil_box(x, middle, side, spent=spent)(painter)

        return paint

    monkeypatch.setattr(drawing, "pencil_box", record)
    image, rows = picture(export, PAPERS["a4"]), {}
    for area, spent in boxes:
        assert image.pixelColor(area.center()).name() == drawing.PAPER
        assert image.copy(area.adjusted(-2, -2, 2, 2)).allGray() is False  # Its outline is there.
        rows[area.top()] = rows.get(area.top(), "") + ("·" if spent else "■")
    return list(rows.values())


def web_boxes(export):
    page = FORMATS["html"].render(export, PAPERS["a4"]).decode()
    rows = re.findall(r'<span class="pips"[^>]*>(.*?)</span>', page, re.DOTALL)
    return [row.replace("<i></i>", "■").replace('<i class="spent"></i>', "·") for row in rows]


@pytest.mark.parametrize(("game", "track"), [("nerve", "■·······"), ("hit-dice", "■■■■■■■")])
def test_nerve_hd_uses_and_charges_are_empty_boxes(game, track, monkeypatch):
    export = well_kitted(game)
    for rows in (painted_boxes(export, monkeypatch), web_boxes(export)):
        assert rows[0] == track
        assert {"■·", "■", "■" * 13 + "·" * 7} <= set(rows)


def test_a_slot_whose_spell_was_cast_is_spent(monkeypatch):
    caster = wizard(spell("Sleep"))
    cast = replace(caster.character.spells[0], ready=0, spent=1)
    export = packed([replace(caster, document=replace(caster.character, spells=(cast,)))])
    assert "■·" in painted_boxes(export, monkeypatch)
    assert "Level 1: 1 of 2 slots" in words_of("pdf", export)


@each_game
@each_format
def test_values_attacks_traits_hirelings_and_stores_are_in_words(game, format_id):
    text = words_of(format_id, well_kitted(game))
    assert "Second wind: 1 of 2" in text
    assert "Wand of sparks: 13 of 20 charges" in text
    assert "Luck × 1" in text
    assert re.search(r"Attacks S.*Hirelings Wat: \d of \d (nerve|HD).*half a share", text)
    assert re.search("The party's stores Dobbin the mule.*Coins 40.*Wand of sparks", text)


@each_format
def test_defences_are_spelt_out(format_id):
    text = words_of(format_id, packed([sample()]))
    assert re.search("Obstacle for Fortitude:? 6;? Obstacle for Reflex:? 5", text)
    assert "3 edged, 1 piercing, 0 blunt" in text


def test_a_partys_stat_block_has_attacks_and_traits():
    members = (*well_kitted("nerve").bundles, new("nerve"))
    block = exported("chat", *members, party="Crew").decode()
    assert "- Attacks: Spear 10" in block
    assert "- Traits: Second wind: 1 of 2" in block


@each_game
@pytest.mark.parametrize("paper", PAPERS)
def test_all_that_is_still_one_page(game, paper):
    assert len(pdf_pages(FORMATS["pdf"].render(well_kitted(game), PAPERS[paper]))) == 1


@pytest.mark.parametrize(("name", "cuts"), [("Renée ⅔", 4), ("Żółć", 8), ("Żółć Мира", 12)])
def test_a_web_page_carries_the_alphabets_that_it_uses(name, cuts):
    page = exported("html", sample(name=name)).decode()
    fonts = re.findall(r"data:font/woff2;base64,([^)]+)\)", page)
    assert [b64decode(font)[:4] for font in fonts] == [b"wOF2"] * cuts
    assert len(page) < 25_000 * (cuts + 1)
