import pytest
from msgspec.structs import replace

from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice.character import Spell
from scarbook.rules.hit_dice.creation import Concept, create
from scarbook.rules.hit_dice.spell_list import learn_several
from tests.rules.hit_dice.people import BOOK, spell
from tests.share.bundles import new
from tests.share.exports import exported, pdf_pages, read_as_text


def wizard(*book):
    concept = Concept("Orrin", "Wizard", 7, alignment="neutral", background="Scribe", kit=True)
    bare = create(concept, Dice(lambda _: (6,))).character
    caster = replace(learn_several(bare, book, prepare=True).character, id="orrin")
    return replace(new("hit-dice"), document=caster)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_book_of_16_fits_the_page(paper):
    (page,) = pdf_pages(exported("pdf", wizard(*map(spell, BOOK)), paper=paper))
    assert all(name in " ".join(page.split()) for name in BOOK)


@pytest.mark.parametrize("format_id", ["pdf", "html", "md", "chat"])
def test_figures_and_a_players_own_words_are_in_every_export(format_id):
    own = Spell(1, "Witchfire", text="Green <b>flame</b>")
    text = read_as_text(format_id, exported(format_id, wizard(spell("Sleep"), own)))
    assert "240 ft · 4d4 turns · 2d8" in text
    assert own.text in text
    assert ("drop asleep" in text) == (format_id in ("html", "md"))
