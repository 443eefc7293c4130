"""Making exports, and reading them back as a friend's programs would."""

from html.parser import HTMLParser
from io import BytesIO

from markdown_it import MarkdownIt
from pypdf import PdfReader

from scarbook.rules.bundle import Bundle
from scarbook.rules.games import GAMES
from scarbook.share.contents import packed
from scarbook.share.formats import FORMATS
from scarbook.share.print.painted import pdf_of
from scarbook.share.print.paper import PAPERS


def party_of(member, name, **fields):
    return Bundle(GAMES[member.character.game].party_type(name=name, **fields), member.changed)


def exported(format_id, *bundles, party=None, paper="a4", **ticks):
    """`party` is a bundle, or only a name."""
    if isinstance(party, str):
        party = party_of(bundles[0], party) if party else None
    return FORMATS[format_id].render(packed(bundles, party, **ticks), PAPERS[paper])


def pdf_pages(data):
    """Each page's text. pypdf reads Qt's spaces as tabs."""
    return [page.extract_text().replace("\t", " ") for page in PdfReader(BytesIO(data)).pages]


class WebPage(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.text, self.tags = "", []
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        if not (self.tags and self.tags[-1][0] == "style"):
            self.text += data


def rendered(markdown):
    return WebPage(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown))


def read_as_text(format_id, data):
    if format_id == "pdf":
        return "\n".join(pdf_pages(data))
    if format_id in ("md", "chat"):
        return rendered(data.decode()).text
    return WebPage(data.decode()).text if format_id == "html" else data.decode()


def card_words(card):
    """Each line of a card as painted. None is too small to read at a third of the size."""
    lines, sizes = [], set()

    def visit(text, page_matrix, text_matrix, font, size):
        if text.strip():
            lines.append(" ".join(text.split()))
            sizes.add(abs(size * page_matrix[0]))

    (page,) = PdfReader(BytesIO(pdf_of([card], "Card", PAPERS["letter"]))).pages
    page.extract_text(visitor_text=visit)
    assert min(sizes) * 400 / float(page.mediabox.width) > 9
    return lines
