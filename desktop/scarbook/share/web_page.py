"""An export as one HTML file, with no script and no outside request."""

from base64 import b64encode

from jinja2 import Environment, StrictUndefined

from scarbook.assets import asset
from scarbook.share.contents import Export
from scarbook.share.fonts import SERIF_FILE
from scarbook.share.print import drawing
from scarbook.share.print.page_top import MOST_PIPS


def web_page(export: Export) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["picture"] = _picture
    template = asset("templates", "sheet.html").read_text(encoding="utf-8")
    return environment.from_string(template).render(
        export=export,
        drawing=drawing,
        most_pips=MOST_PIPS,
        serif=_embedded("font/ttf", SERIF_FILE.read_bytes()),
    )


def _picture(portrait: bytes) -> str:
    return _embedded("image/png" if portrait.startswith(b"\x89PNG") else "image/jpeg", portrait)


def _embedded(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"
