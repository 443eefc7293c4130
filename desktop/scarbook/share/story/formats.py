"""The formats of a recap, and of a life."""

from scarbook.rules.story.recap import SECTIONS
from scarbook.share.cards.canvas import image_of
from scarbook.share.formats import Format, png
from scarbook.share.print.painted import pdf_of
from scarbook.share.print.paper import Paper
from scarbook.share.story.contents import NOTHING_TOLD, LifeExport, RecapExport, faces_of, timed
from scarbook.share.story.life_pages import LAYERS, TONES, life_pages, point_layers
from scarbook.share.story.recap_card import recap_card
from scarbook.share.story.recap_pages import recap_pages
from scarbook.share.story.text import life_markdown, recap_markdown, recap_messages


def _recap_html(export: RecapExport, _: Paper) -> bytes:
    from scarbook.share.web_page import filled  # jinja2 is slow to import.

    helpers = {"faces_of": faces_of, "timed": timed, "titles": SECTIONS, "nothing": NOTHING_TOLD}
    return filled("recap.html", export=export, **helpers).encode()


def _life_html(export: LifeExport, _: Paper) -> bytes:
    from scarbook.share.web_page import filled

    page = filled("life.html", export=export, layers=LAYERS, tones=TONES, amounts=point_layers)
    return page.encode()


def _chat(export: RecapExport, _: Paper) -> bytes:
    return ("\n\n\n".join(recap_messages(export)) + "\n").encode()


RECAP_FORMATS: dict[str, Format[RecapExport]] = {
    "pdf": Format(".pdf", lambda it, paper: pdf_of(recap_pages(it, paper), it.title, paper)),
    "html": Format(".html", _recap_html),
    "md": Format(".md", lambda it, _: recap_markdown(it).encode()),
    "chat": Format(".txt", _chat),
    "card": Format(".png", lambda it, _: png(image_of(recap_card(it)))),
}
LIFE_FORMATS: dict[str, Format[LifeExport]] = {
    "pdf": Format(".pdf", lambda it, paper: pdf_of(life_pages(it, paper), it.title, paper)),
    "html": Format(".html", _life_html),
    "md": Format(".md", lambda it, _: life_markdown(it).encode()),
}
