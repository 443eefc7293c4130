"""Qt guesses at HTML and at "&". These keep a player's text as text."""

from scarbook.rules.text import shortened


def as_tip(text: str) -> str:
    """Plain text for a tooltip, where Qt would take a player's "<b>" as markup."""
    # Left to wrap, Qt makes even a short sum into a narrow column.
    spacing = "pre" if max(map(len, text.split("\n"))) <= 80 else "pre-wrap"
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text and f"<p style='white-space:{spacing}'>{escaped}</p>"


def as_caption(text: str, most: int = 40) -> str:
    """Plain text for a button, a menu or a tab, where "&" would mark a shortcut."""
    return shortened(text, most).replace("&", "&&")
