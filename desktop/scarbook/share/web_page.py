"""An export as one HTML file, with no script and no outside request."""

from base64 import b64encode

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from scarbook.assets import asset
from scarbook.share.contents import Export
from scarbook.share.print import drawing
from scarbook.share.print.page_lists import boxes_of
from scarbook.share.print.page_top import MOST_BOXES
from scarbook.share.progress import stage, steps
from scarbook.share.web_fonts import font_rules


def web_page(export: Export) -> str:
    return filled("sheet.html", export=export, boxes_of=boxes_of)


def filled(template: str, **values: object) -> str:
    stage("Writing the page")
    environment = Environment(
        loader=FileSystemLoader(asset("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(picture=_picture, steps=steps)
    environment.globals.update(drawing=drawing, most_boxes=MOST_BOXES)
    page = environment.get_template(template).render(values)
    # The fonts go last in the style sheet, once it is known which letters the page has.
    return page.replace("</style>", "\n".join((*font_rules(page), "</style>")), 1)


def _picture(portrait: bytes) -> str:
    kind = "image/png" if portrait.startswith(b"\x89PNG") else "image/jpeg"
    return f"data:{kind};base64,{b64encode(portrait).decode()}"
