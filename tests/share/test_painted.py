from collections import deque
from io import BytesIO

import pytest
from pypdf import PdfReader, PdfWriter
from PySide6.QtCore import QLocale
from PySide6.QtGui import QImage

from scarbook.rules.character import Follower
from scarbook.rules.games import GAMES
from scarbook.rules.outcome import Refusal
from scarbook.rules.sheet import SheetTable
from scarbook.share.contents import Passage, blank, packed
from scarbook.share.print import drawing, page_lists
from scarbook.share.print.drawing import Text
from scarbook.share.print.flow import column, height_of
from scarbook.share.print.page_lists import Spacing
from scarbook.share.print.pages import MARGIN
from scarbook.share.print.painted import pdf, picture
from scarbook.share.print.paper import PAPERS, local_paper
from scarbook.share.reading import characters_in
from tests.share.bundles import LONG_WORD, changed, new, overflowing, sample, veteran, with_items
from tests.share.exports import exported, party_of, pdf_pages

each_game = pytest.mark.parametrize("game", GAMES)
each_paper = pytest.mark.parametrize("paper", PAPERS)


def runs(data):
    """For each page, its stretches of text with their printed size."""
    pages = []

    def visit(text, page_matrix, text_matrix, font, size):
        if text.strip():
            pages[-1].append((" ".join(text.split()), round(abs(size * page_matrix[0]), 1)))

    for page in PdfReader(BytesIO(data)).pages:
        pages.append([])
        page.extract_text(visitor_text=visit)
    return pages


@each_game
@each_paper
def test_a_usual_character_takes_one_page(game, paper):
    for bundle in (sample(game), new(game), *(veteran(game, seed) for seed in range(3))):
        (page,) = pdf_pages(exported("pdf", bundle, paper=paper))
        assert bundle.character.name in page
        assert "Drop this PDF on Scarbook" in page
        assert GAMES[game].blank_sheet().reminders[0][1] in page


def test_the_paper_the_fonts_and_the_portrait():
    for paper, points in (("a4", [595, 842]), ("letter", [612, 792])):
        (page,) = PdfReader(BytesIO(exported("pdf", veteran("nerve"), paper=paper))).pages
        assert list(page.mediabox[2:]) == points
    fonts = [font["/DescendantFonts"][0].get_object() for font in _values(page, "/Font")]
    assert len(fonts) == 3
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    assert [image["/Subtype"] for image in _values(page, "/XObject")] == ["/Image"]


def _values(page, kind):
    return [each.get_object() for each in page["/Resources"][kind].values()]


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US", "letter"), ("fr_CA", "letter"), ("en_GB", "a4"), ("C", "a4")]
)
def test_the_paper_follows_the_country(locale, paper):
    usual = QLocale()
    QLocale.setDefault(QLocale(locale))
    try:
        assert local_paper() == paper
    finally:
        QLocale.setDefault(usual)


@each_game
@each_paper
def test_long_content_flows_on_at_the_same_size(game, paper):
    pages = runs(exported("pdf", overflowing(game), paper=paper))
    (usual,) = runs(exported("pdf", sample(game), paper=paper))
    text = " ".join(words for page in pages for words, _ in page)
    assert len(pages) > 3
    ends = {page[-2][0] for page in pages[1:]}  # The page number comes last.
    assert not any(end.startswith(("Gear", "Description", "Notes")) for end in ends)
    assert all(f"Trinket {n:03}" in text for n in range(119))
    assert all(f"word{n:04}" in text for n in range(3000))
    assert text.replace(" ", "").count(LONG_WORD) == 2
    body = {size for page in pages for words, size in page if words.startswith(("Trinket", "word"))}
    assert body == {size for words, size in usual if words.startswith("Rope")}


@each_game
def test_no_heading_stands_alone_at_the_foot_wherever_that_falls(game):
    (contents,) = packed([sample(game)]).sheets
    tables = (*contents.sheet.left, *contents.sheet.right, SheetTable("Empty", (), spare=3))
    strips = [
        *page_lists.tables(tables, 330, Spacing()),
        *page_lists.passage(Passage("Notes", ""), 330, Spacing()),
        *page_lists.journal(packed([sample()], journal=True).sheets[0].days, 330, Spacing()),
    ]
    assert sum(strip.holds_next for strip in strips) > len(tables)
    for room in range(200, 500, 5):
        waiting, placed = deque(strips), []
        while taken := column(waiting, room):
            assert height_of(taken) <= room
            assert not taken[-1].holds_next
            placed += taken
        assert all(any(strip is each for each in placed) for strip in strips if not strip.spare)


def test_a_long_paragraph_wraps_as_if_it_were_set_whole(monkeypatch):
    paragraph = " ".join(f"🐉{'word' * (n % 5)}" for n in range(900))
    in_pieces = Text(paragraph, drawing.BODY, 300)
    monkeypatch.setattr(drawing, "_PIECE", len(paragraph))
    widths = [
        [round(text.line_width(n)) for n in range(len(text))]
        for text in (in_pieces, Text(paragraph, drawing.BODY, 300))
    ]
    assert widths[0] == widths[1]


def test_two_long_columns_both_come_out_whole():
    followers = tuple(Follower(n + 1, f"Hireling {n:02}", "x " * 90) for n in range(40))
    bundle = with_items(sample("hit-dice", followers=followers), [f"Gem {n:02}" for n in range(60)])
    text = "".join(pdf_pages(exported("pdf", bundle)))
    assert all(f"Hireling {n:02}" in text for n in range(40))
    assert all(f"Gem {n:02}" in text for n in range(60))


@each_game
def test_the_longest_words_stay_within_the_margins(game):
    wide = "W" * 200
    bundle = with_items(sample(game, name=wide, tagline=wide, party=wide, notes=wide), [wide])
    image = picture(
        packed([changed(bundle, coins=999_999_999)], party_of(bundle, wide)), PAPERS["a4"]
    )
    for page in range(2):
        edge = (page * (PAPERS["a4"].width + 6) + PAPERS["a4"].width - MARGIN) * 2
        margin = image.copy(round(edge) + 3, 0, 2 * MARGIN - 8, 2200)
        white = margin.copy()
        white.fill("white")
        assert margin == white


@each_game
def test_a_party_starts_with_an_overview(game):
    members = [changed(new(game, seed), name=f"Member {seed}") for seed in range(3)]
    overview, *sheets = pdf_pages(exported("pdf", *members, party="The Crew"))
    assert "The Crew" in overview
    assert all(fact.label in overview for fact in GAMES[game].facts(members[0].character))
    assert len(sheets) == 3
    for member, sheet in zip(members, sheets, strict=True):
        assert member.character.name in overview
        assert member.character.name in sheet


@each_game
@each_paper
def test_a_blank_sheet_is_one_page_that_carries_no_one(tmp_path, game, paper):
    (tmp_path / "blank.pdf").write_bytes(data := pdf(blank(GAMES[game]), PAPERS[paper]))
    (page,) = pdf_pages(data)
    assert f"{GAMES[game].title} character sheet" in page
    assert "Drop this PDF" not in page
    with pytest.raises(Refusal, match="carries no character"):
        characters_in(tmp_path / "blank.pdf")


def test_a_locked_or_cut_pdf_is_refused_with_the_cause(tmp_path):
    data, path = exported("pdf", sample()), tmp_path / "sheet.pdf"
    path.write_bytes(data[: len(data) // 2])
    with pytest.raises(Refusal, match="cut short"):
        characters_in(path)
    locked = PdfWriter(clone_from=BytesIO(data))
    locked.encrypt("open sesame", algorithm="RC4-128")
    locked.write(path)
    with pytest.raises(Refusal, match="password"):
        characters_in(path)


def test_a_picture_is_the_page_at_twice_its_size_and_holds_every_page():
    assert QImage.fromData(exported("png", sample())).size().toTuple() == (1587, 2245)
    two = picture(packed([sample()], party_of(sample(), "Crew")), PAPERS["letter"])
    assert two.size().toTuple() == (2 * (816 + 6 + 816), 2 * 1056)


def test_too_many_pages_for_one_picture_are_refused():
    with pytest.raises(Refusal, match="Share a PDF instead"):
        exported("png", sample(notes="x\n" * 4000))
