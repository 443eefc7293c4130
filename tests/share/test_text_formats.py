import re

import pytest

from scarbook.rules.games import GAMES
from scarbook.share.markdown import CHAT_LENGTH
from scarbook.share.print.drawing import utf16_length
from tests.share.bundles import changed, new, overflowing, sample, veteran, with_items
from tests.share.exports import WebPage, exported, rendered

MARKUP = [
    "# not a heading",
    "- not a list",
    "+ nor this",
    "1. nor this",
    "2) nor this",
    "> not a quote",
    "===",
    "---",
    "```",
    "~~not struck~~ | a | b",
    "<script>alert(1)</script> &lt; \\*",
    "![not a picture](x)",
]


@pytest.mark.parametrize("game", GAMES)
def test_a_web_page_has_no_script_and_asks_for_nothing(game):
    hostile = '"><script src="x.js"></script><img src="x.png">'
    bundle = changed(veteran(game), name=hostile, notes=hostile)
    markup = exported("html", bundle, party=hostile, journal=True).decode()
    page = WebPage(markup)
    assert "script" not in {tag for tag, _ in page.tags}
    links = [
        value for _, attrs in page.tags for key, value in attrs.items() if key in ("src", "href")
    ]
    assert sum(link.startswith("data:image/jpeg") for link in links) == 2
    assert all(link.startswith(("data:", "#")) for link in links)
    assert markup.count("url(") == markup.count("url(data:")
    assert hostile in page.text


def test_notes_in_markdown_stay_plain_and_keep_their_lines():
    notes = "\n".join(["First", *MARKUP]) + "\n\n    not code"
    plain, marked = (rendered(exported("md", sample(notes=n)).decode()) for n in ("x", notes))
    assert {tag for tag, _ in marked.tags} - {tag for tag, _ in plain.tags} == {"br"}
    assert "\n".join(MARKUP) in marked.text


def test_a_name_in_a_markdown_list_stays_plain():
    page = rendered(exported("md", with_items(sample("hit-dice"), MARKUP)).decode())
    assert set(MARKUP) <= set(page.text.splitlines())


def test_a_party_in_markdown_starts_with_a_table():
    text = exported("md", sample(name="A | B"), new("nerve"), party="Crew").decode()
    page = rendered(text)
    assert text.startswith("# Crew\n")
    assert [tag for tag, _ in page.tags].count("tr") == 3
    assert page.text.splitlines().count("A | B") == 2


def test_a_usual_stat_block_is_whole():
    block = exported("chat", sample()).decode()
    assert "**Fortitude** 7 active, 5 passive" in block
    assert "*In hand*: Spear (two hands: deadly, piercing)" in block
    assert "more" not in block


@pytest.mark.parametrize("game", GAMES)
def test_a_stat_block_always_fits_a_chat_message(game):
    huge = "🐉" * 200
    worst = with_items(sample(game, name=huge, tagline=huge, party=huge), [huge] * 5)
    long, worst, crowd = (
        exported("chat", overflowing(game)).decode(),
        exported("chat", worst).decode(),
        exported("chat", *[sample(game)] * 100, party="Horde").decode(),
    )
    assert all(200 < utf16_length(block) <= CHAT_LENGTH for block in (long, worst, crowd))
    assert " more" in long
    assert crowd.endswith(" more")


@pytest.mark.parametrize("format_id", ["md", "chat"])
@pytest.mark.parametrize(
    ("typed", "target"),
    [
        ("https://example.com/Old_Mill#history", "https://example.com/Old_Mill#history"),
        ("See https://example.com/~a_b?x=1&y=$2.", "https://example.com/~a_b?x=1&y=$2"),
        ("(at http://example.com/Mill_(old)), *twice*", "http://example.com/Mill_(old)"),
        ("[map](https://example.com/a_b)", "https://example.com/a_b"),
        ("<https://example.com/a_b>|x", "https://example.com/a_b"),
        ("Look!www.example.com/Old_Mill_", "https://www.example.com/Old_Mill_"),
        ("https://example.com/@ash_b", "https://example.com/@ash_b"),
    ],
)
def test_a_link_works_and_reads_as_typed(format_id, typed, target):
    page = rendered(exported(format_id, with_items(sample(notes=""), [typed])).decode())
    assert [attrs["href"] for tag, attrs in page.tags if tag == "a"] == [target]
    assert typed in page.text


def test_a_link_in_the_notes_holds_no_backslash():
    link = "https://example.com/Old_Mill#history"
    assert f"At <{link}>." in exported("md", sample(notes=f"At {link}.")).decode()


@pytest.mark.parametrize("format_id", ["md", "chat"])
def test_nobody_is_pinged(format_id):
    typed = ["@everyone", "hi@here", "<@1234>", "<@&99>", "@ash"]
    others = ["https://example.com/@everyone", "ash@example.com"]
    text = exported(format_id, with_items(sample(name="@everyone"), typed + others)).decode()
    assert re.findall(r"@[\w&]+", text) == ["@example"]
    assert all(words in rendered(text).text.replace("\u200b", "") for words in typed)
