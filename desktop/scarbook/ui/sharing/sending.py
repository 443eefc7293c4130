"""Sending a parcel to the clipboard or to a printer."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPageSize
from PySide6.QtWidgets import QDialog, QWidget

from scarbook.share.contents import Parcel
from scarbook.share.formats import FORMATS, file_stem
from scarbook.share.print.pages import laid_out
from scarbook.share.print.painted import picture, print_pages
from scarbook.share.print.paper import PAPERS, Paper
from scarbook.ui.session.session import Desk
from scarbook.ui.sharing.choices import OFFERS, last_paper, selected


def copy_selection(desk: Desk[Any], format_id: str) -> None:
    desk.say(copy(selected(desk), format_id, PAPERS[last_paper(desk)]))


def print_selection(desk: Desk[Any]) -> None:
    ask_to_print(desk.window, selected(desk), PAPERS[last_paper(desk)], desk.attempt, desk.say)


def copy(parcel: Parcel, format_id: str, paper: Paper) -> str:
    """Put it on the clipboard, and give the news."""
    clipboard = QGuiApplication.clipboard()
    if format_id == "png":
        clipboard.setImage(picture(parcel, paper))
    else:
        clipboard.setText(FORMATS[format_id].render(parcel, paper).decode())
    return f"{OFFERS[format_id].title} of {parcel.title} copied. Paste it where you want it."


def ask_to_print(
    parent: QWidget,
    parcel: Parcel,
    paper: Paper,
    attempt: Callable[[Callable[[], None]], object],
    tell: Callable[[str], None],
) -> None:
    """Open the system's dialog. The printing, if it is accepted, goes through `attempt`."""
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(file_stem(parcel.title))
    printer.setPageSize(QPageSize(paper.size))
    printer.setFullPage(True)  # The sheet has margins of its own.

    def send() -> None:
        size, wanted = printer.pageLayout().pageSize().id(), printer.pageRanges()
        pages = laid_out(parcel, next((p for p in PAPERS.values() if p.size == size), paper))
        print_pages([p for n, p in enumerate(pages, 1) if wanted.contains(n)] or pages, printer)
        tell(f"{parcel.title} has gone to the printer.")

    dialog = QPrintDialog(printer, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setMinMax(1, len(laid_out(parcel, paper)))
    dialog.finished.connect(lambda accepted: accepted and attempt(send))
    QDialog.open(dialog)  # PySide hides this form behind the print dialog's own.
