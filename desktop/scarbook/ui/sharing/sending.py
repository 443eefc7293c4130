"""Sending an export to the clipboard or to a printer."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPageSize
from PySide6.QtWidgets import QDialog, QWidget

from scarbook.share.contents import Export
from scarbook.share.formats import FORMATS, file_stem
from scarbook.share.print.pages import laid_out
from scarbook.share.print.painted import picture, print_pages
from scarbook.share.print.paper import PAPERS, Paper
from scarbook.ui.session.session import Session
from scarbook.ui.sharing.choices import OFFERS, last_paper, selected


def copy_selection(session: Session, format_id: str) -> None:
    session.notices.say(copy(selected(session), format_id, PAPERS[last_paper(session)]))


def print_selection(session: Session) -> None:
    ask_to_print(
        session.window,
        selected(session),
        PAPERS[last_paper(session)],
        session.notices.attempt,
        session.notices.say,
    )


def copy(export: Export, format_id: str, paper: Paper) -> str:
    """Put it on the clipboard, and give the news."""
    clipboard = QGuiApplication.clipboard()
    if format_id == "png":
        clipboard.setImage(picture(export, paper))
    else:
        clipboard.setText(FORMATS[format_id].render(export, paper).decode())
    return f"{OFFERS[format_id].title} of {export.title} copied. Paste it where you want it."


def ask_to_print(
    parent: QWidget,
    export: Export,
    paper: Paper,
    attempt: Callable[[Callable[[], None]], object],
    tell: Callable[[str], None],
) -> None:
    """Open the system's dialog. The printing, if it is accepted, goes through `attempt`."""
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(file_stem(export.title))
    printer.setPageSize(QPageSize(paper.size))
    printer.setFullPage(True)  # The sheet has margins of its own.

    def send() -> None:
        size, wanted = printer.pageLayout().pageSize().id(), printer.pageRanges()
        pages = laid_out(export, next((p for p in PAPERS.values() if p.size == size), paper))
        print_pages([p for n, p in enumerate(pages, 1) if wanted.contains(n)] or pages, printer)
        tell(f"{export.title} has gone to the printer.")

    dialog = QPrintDialog(printer, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setMinMax(1, len(laid_out(export, paper)))
    dialog.finished.connect(lambda accepted: accepted and attempt(send))
    QDialog.open(dialog)  # PySide hides this form behind the print dialog's own.
