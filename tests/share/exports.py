"""Making exports, and reading them back as a friend's programs would."""

from html.parser import HTMLParser
from io import BytesIO

from markdown_it import MarkdownIt
from pypdf import PdfReader

from scarbook.rules.bundle import Bundle
from scarbook.rules.games import GAMES
from scarbook.share.contents import packed
from scarbook.share.formats import FORMATS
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
