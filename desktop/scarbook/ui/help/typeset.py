"""A help page's Markdown as a document in the theme's type and colours."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextTable,
)

from scarbook.ui.theme import colours, font, px

_HEADING_SIZES = {1: 26, 3: 17}
_LEADING = 125  # Per cent of a line.


def typeset(markdown: str, parent: QObject) -> QTextDocument:
    # A document that is on show would be laid out again at every change of format.
    document = QTextDocument(parent)
    document.setUndoRedoEnabled(False)
    document.setDefaultFont(font(14))
    document.setMarkdown(markdown)
    document.setDocumentMargin(px(26))
    document.setIndentWidth(px(22))
    block = document.begin()
    while block.isValid():
        if not QTextCursor(block).currentTable():
            _set_block(block)
        _lighten_bold(block)
        block = block.next()
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _set_table(frame)
    return document


def _set_block(block: QTextBlock) -> None:
    shape = block.blockFormat()
    level = shape.headingLevel()
    shape.setTopMargin(px(18 if level > 1 else 0 if level or block.textList() else 9))
    shape.setBottomMargin(px(5 if block.textList() or level > 1 else 9))
    if level:
        serif = QTextCharFormat()
        serif.setFont(font(_HEADING_SIZES[level], serif=True))
        if level > 1:
            serif.setAnchor(True)
            serif.setAnchorNames([block.text()])
        _span(block, len(block.text())).setCharFormat(serif)
    else:
        shape.setLineHeight(_LEADING, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
    QTextCursor(block).setBlockFormat(shape)
    for mark, colour in (("Ruling:", colours().accent), ("Option:", colours().good)):
        if block.text().startswith(mark):
            foreground = QTextCharFormat()
            foreground.setForeground(QColor(colour))
            _span(block, len(mark)).mergeCharFormat(foreground)


def _lighten_bold(block: QTextBlock) -> None:
    """The bundled font stops at semibold, which Qt would smear to make it bolder."""
    semibold = QTextCharFormat()
    semibold.setFontWeight(QFont.Weight.DemiBold)
    for run in block.textFormats():
        if run.format.fontWeight() > QFont.Weight.DemiBold:
            _span(block, run.length, run.start).mergeCharFormat(semibold)


def _span(block: QTextBlock, length: int, start: int = 0) -> QTextCursor:
    cursor = QTextCursor(block)
    cursor.setPosition(block.position() + start)
    cursor.setPosition(cursor.position() + length, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _set_table(table: QTextTable) -> None:
    shape = table.format()
    shape.setBorder(0)
    shape.setBorderCollapse(True)
    shape.setCellSpacing(0)
    shape.setTopMargin(px(4))
    shape.setBottomMargin(px(14))
    shape.setAlignment(Qt.AlignmentFlag.AlignLeft)
    table.setFormat(shape)
    for row in range(table.rows()):
        for column in range(table.columns()):
            cell = table.cellAt(row, column)
            box = cell.format().toTableCellFormat()
            box.setPadding(px(5))
            box.setLeftPadding(px(8))
            box.setRightPadding(px(12))
            box.setBottomBorder(1)
            box.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            box.setBottomBorderBrush(QColor(colours().line))
            if row == 0:
                box.setBackground(QColor(colours().well))
            cell.setFormat(box)
