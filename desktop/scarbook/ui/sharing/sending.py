"""Sending an export to the clipboard or to a printer."""

import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial

from PySide6.QtCore import QFile, Qt
from PySide6.QtGui import QGuiApplication, QPageSize
from PySide6.QtWidgets import QDialog, QWidget

from scarbook.share.cards.canvas import image_of
from scarbook.share.contents import Export
from scarbook.share.formats import FORMATS, card_of, file_stem
from scarbook.share.print.flow import Page
from scarbook.share.print.pages import laid_out
from scarbook.share.print.painted import picture, print_pages
from scarbook.share.print.paper import PAPERS, Paper
from scarbook.ui.session.session import Session
from scarbook.ui.sharing.choices import FORMAT_OPTIONS, last_paper, selected
from scarbook.ui.sharing.working import Task, with_progress
from scarbook.ui.widgets.question import Answer, Question

# Qt's own dialog can print to a file. Those of Windows and macOS do not open without a printer.
NEEDS_A_PRINTER = sys.platform != "linux"


def copy_selection(session: Session, format_id: str) -> None:
    def copy_it() -> None:
        session.notices.say(copy(selected(session), format_id, PAPERS[last_paper(session)]))

    with_progress(session, "Copy", copy_it)


def print_selection(session: Session, save_pdf: Task) -> None:
    attempt = partial(with_progress, session, "Print")

    def ask() -> None:
        export, paper = selected(session), PAPERS[last_paper(session)]
        pages = partial(laid_out, export)
        tell = session.notices.say
        ask_to_print(session.window, export.title, pages, paper, attempt, tell, save_pdf)

    attempt(ask)


def copy(export: Export, format_id: str, paper: Paper) -> str:
    """Put it on the clipboard, and give the news."""
    clipboard = QGuiApplication.clipboard()
    if format_id == "png":
        clipboard.setImage(picture(export, paper))
    elif format_id == "card":
        clipboard.setImage(image_of(card_of(export)))
    else:
        clipboard.setText(FORMATS[format_id].render(export, paper).decode())
    return (
        f"{FORMAT_OPTIONS[format_id].title} of {export.title} copied. Paste it where you want it."
    )


def ask_to_print(
    parent: QWidget,
    title: str,
    pages_on: Callable[[Paper], Sequence[Page]],
    paper: Paper,
    attempt: Callable[[Task], object],
    tell: Callable[[str], None],
    save_pdf: Task,
) -> None:
    """Open the system's dialog. The printing, if it is accepted, goes through `attempt`."""
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if NEEDS_A_PRINTER and printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
        advice = "Save a PDF to print somewhere else, or add a printer in the system's settings."
        Question(parent, "No printer was found", [advice], [Answer("Save a PDF…", save_pdf)]).open()
        return
    printer.setDocName(file_stem(title))
    printer.setPageSize(QPageSize(paper.size))
    printer.setFullPage(True)  # The sheet has margins of its own.

    def send() -> None:
        size, wanted = printer.pageLayout().pageSize().id(), printer.pageRanges()
        pages = pages_on(next((p for p in PAPERS.values() if p.size == size), paper))
        chosen = [page for number, page in enumerate(pages, 1) if wanted.contains(number)]
        backwards = printer.pageOrder() == QPrinter.PageOrder.LastPageFirst
        with ExitStack() as unfinished:

            def abort() -> None:
                """Qt cannot abort a job that it prints to a file, so that goes once it closes."""
                printer.abort()
                if name := printer.outputFileName():
                    unfinished.callback(QFile(name).remove)

            print_pages((chosen or pages)[:: -1 if backwards else 1], printer, abort)
        tell(f"{title} has gone to the printer.")

    count = len(pages_on(paper))
    dialog = QPrintDialog(printer, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setMinMax(1, count)
    dialog.finished.connect(lambda accepted: accepted and attempt(send))
    QDialog.open(dialog)  # PySide hides this form behind the print dialog's own.
