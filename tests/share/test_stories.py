"""A recap and a life in each format."""

import re

import pytest
from PySide6.QtGui import QImage

from scarbook.app.cli import RECAP_FORMAT_IDS
from scarbook.rules.story.recap import SECTIONS, RecapLine
from scarbook.share.markdown import CHAT_LENGTH
from scarbook.share.print.drawing import utf16_length
from scarbook.share.print.pages import MARGIN
from scarbook.share.print.painted import picture_of
from scarbook.share.print.paper import PAPERS
from scarbook.share.story.contents import NOTHING_TOLD
from scarbook.share.story.formats import LIFE_FORMATS, RECAP_FORMATS
from scarbook.share.story.life_pages import LAYERS, life_pages
from scarbook.share.story.recap_card import recap_card
from scarbook.share.story.recap_pages import recap_pages
from scarbook.share.story.text import recap_messages
from tests.share.exports import WebPage, card_words, pdf_pages, read_as_text, rendered
from tests.share.stories import a_life, long_recap, saying, usual_recap

A4 = PAPERS["a4"]
PARTS = ("words", "people", "happened", "haul", "dice", "standing")
in_words = pytest.mark.parametrize("format_id", ["pdf", "html", "md", "chat"])


def read(format_id, export, formats=RECAP_FORMATS):
    return " ".join(read_as_text(format_id, formats[format_id].render(export, A4)).split())


def test_the_command_line_offers_every_format():
    assert tuple(RECAP_FORMATS) == RECAP_FORMAT_IDS


@in_words
def test_every_line_is_there_and_the_players_words_come_first(format_id):
    recap, text = usual_recap().recap, read(format_id, usual_recap())
    people = recap.people if format_id in ("md", "chat") else recap.fates()
    for item in (*recap.words, *people, *recap.happened, *recap.haul, *recap.dice):
        assert item.head in text
        assert item.text in text
    places = [text.index(each) for each in ("We passed", *SECTIONS[1:], "Nerve 5 of 8")]
    assert places == sorted(places)


@in_words
@pytest.mark.parametrize("part", PARTS)
def test_a_section_with_no_lines_has_no_heading(format_id, part):
    text = read(format_id, usual_recap(**{each: () for each in PARTS if each != part}))
    own = SECTIONS[PARTS.index(part)]
    assert [title in text for title in SECTIONS[1:]] == [title == own for title in SECTIONS[1:]]


def test_an_empty_night_says_so():
    empty = usual_recap(**dict.fromkeys(PARTS, ()))
    assert all(NOTHING_TOLD in read(each, empty) for each in ("pdf", "html", "md", "chat"))
    assert NOTHING_TOLD in card_words(recap_card(empty))


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
def test_a_usual_night_is_one_page_and_a_long_one_flows_on(paper):
    assert len(recap_pages(long_recap(10), paper)) == 1
    pages = pdf_pages(RECAP_FORMATS["pdf"].render(long_recap(), paper))
    assert "As it happened, continued" in pages[1]
    assert re.findall(r"Entry(\d+)", "".join(pages)) == [f"{n:03}" for n in range(150)]


@in_words
def test_text_is_shown_as_typed(format_id):
    typed = "*a* & [b](c) </style>"
    assert read(format_id, saying(typed)).count(typed) >= 11


def test_the_longest_words_stay_on_the_page_and_on_the_card():
    wide = saying("W" * 200)
    for page in (*recap_pages(wide, A4), *life_pages(a_life(300, "W" * 200), A4)[:1]):
        margin = picture_of([page]).copy(round(A4.width - MARGIN) * 2 + 3, 0, 2 * MARGIN - 8, 2200)
        white = margin.copy()
        white.fill("white")
        assert margin == white
    card = QImage.fromData(RECAP_FORMATS["card"].render(wide, A4))
    assert card.size().toTuple() == (1200, 630)
    assert len({card.pixelColor(1154, y).name() for y in range(630)}) == 2


@pytest.mark.parametrize("format_id", ["md", "chat"])
def test_nobody_is_pinged(format_id):
    text = RECAP_FORMATS[format_id].render(saying("@everyone <@12> @ash"), A4).decode()
    assert not re.search(r"@[\w&]", text)


def test_a_usual_night_is_one_message_and_a_long_one_splits_between_lines():
    (message,) = recap_messages(usual_recap())
    assert message.startswith("**The toll bridge**\n")
    messages = recap_messages(long_recap())
    for number, message in enumerate(messages, 1):
        assert message.startswith(f"({number} of {len(messages)})\n")
        assert utf16_length(message) <= CHAT_LENGTH
        assert not message.endswith("**")
    whole = re.findall(r"Entry(\d+) of .* burnt down\.", "\n".join(messages))
    assert whole == [f"{n:03}" for n in range(150)]


@pytest.mark.parametrize("unit", ["A sentence of words. ", "🐉", "*", "www.a.b "])
def test_one_huge_line_is_split_and_none_of_it_is_lost(unit):
    words = (RecapLine("words", unit * 2500),)
    messages = recap_messages(usual_recap(words=words, people=words))
    assert max(map(utf16_length, messages)) <= CHAT_LENGTH
    assert sum(rendered(each).text.count(unit.strip()) for each in messages) == 5000


def test_the_card_has_the_gravest_news_and_counts_the_rest():
    words = card_words(recap_card(usual_recap()))
    assert words[0] == "The toll bridge"
    assert words[2].startswith("We passed for pilgrims")
    assert {"Maud Fenn died", "Osric Vane came through unhurt"} <= set(words)
    assert words[-1].startswith("Coins found: +203 · Jade idol")
    crowd = tuple(RecapLine(str(n), f"Member {n} died") for n in range(12))
    assert "and 7 more" in card_words(recap_card(usual_recap(people=crowd)))


@pytest.mark.parametrize("format_id", LIFE_FORMATS)
def test_a_life_has_its_timeline_and_a_chart_once_there_is_a_night(format_id):
    text = read(format_id, a_life(), LIFE_FORMATS)
    assert re.search("Nerve across the game nights.*The beginning.*night 4.*hound's bite", text)
    assert "across the game nights" not in read(format_id, a_life(0), LIFE_FORMATS)
    typed = "<b>*bite*</b>"
    assert typed in read(format_id, a_life(1, typed), LIFE_FORMATS)


def test_the_chart_shows_each_nights_numbers():
    life = a_life(2)  # The second night: lowest 3, and ended on 5 of 6.
    assert "| 2 | 3 | 5 of 6 | ███▒▒░ |" in LIFE_FORMATS["md"].render(life, A4).decode()
    tags = WebPage(LIFE_FORMATS["html"].render(life, A4).decode()).tags
    heights = [each["style"].split(";")[0] for _, each in tags if "height" in each.get("style", "")]
    assert heights[3:] == ["height: 100.0%", "height: 83.3%", "height: 50.0%"]
    image = picture_of(life_pages(life, A4))
    down = [image.pixelColor(2 * (MARGIN + 100), y).name() for y in range(420, 720)]
    sixths = [round(down.count(colour) * 6 / 260) for _, colour in LAYERS]
    assert sixths == [1, 2, 3]


def test_the_card_never_ends_its_words_on_a_list_number():
    for length in range(1, 12):
        steps = " ".join(f"{n}. {'Go on ' * 3}{'a' * length}." for n in range(1, 30))
        words = card_words(recap_card(usual_recap(words=(RecapLine("words", steps),))))
        assert re.search(r"[a-z]…$", next(line for line in words if line.endswith("…")))
