"""The one item model: it follows any change of rows, and disturbs nothing else."""

from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QModelIndex, QObject, Qt
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QLineEdit

from scarbook.ui.models.rows import Cell, Column, Row, RowsModel
from scarbook.ui.widgets.table import Table

CELLS = st.builds(
    Cell,
    st.sampled_from("abc"),
    st.sampled_from(["plain", "muted"]),
    ticked=st.sampled_from([None, True, False]),
)


@st.composite
def trees(draw):
    keys = draw(st.lists(st.integers(0, 9), unique=True))
    rows = []
    while keys:
        key, count = keys.pop(), draw(st.integers(0, min(2, len(keys))))
        children = tuple(Row(keys.pop(), (draw(CELLS),)) for _ in range(count))
        rows.append(Row(key, (draw(CELLS),), children))
    return rows


def shown(model, parent):
    indexes = [model.index(row, 0, parent) for row in range(model.rowCount(parent))]
    ticks = {None: None, 0: False, 2: True}
    return [
        (index.data(), ticks[index.data(Qt.ItemDataRole.CheckStateRole)], shown(model, index))
        for index in indexes
    ]


def wanted(rows):
    return [(row.cells[0].text, row.cells[0].ticked, wanted(row.children)) for row in rows]


@given(st.lists(trees(), max_size=4))
def test_it_shows_each_new_tree_without_a_reset(qapp, sequence):
    owner = QObject()
    model = RowsModel([Column("Name")], owner)
    QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning, owner)
    resets = []
    model.modelReset.connect(lambda: resets.append(1))
    for rows in sequence:
        model.show(rows)
        assert shown(model, QModelIndex()) == wanted(rows)
    assert not resets


def test_half_typed_text_outlives_a_change_and_only_asks(qtbot):
    table = Table("Gear", [Column("Name", 1)], "")
    qtbot.addWidget(table)
    asked = []
    table.rows.on_edit = lambda *edit: asked.append(edit)
    table.show_rows([Row(1, (Cell("Knife", edit="Knife"),))])
    table.show()
    table.choose(1)
    table.edit(table.currentIndex())
    qtbot.keyClicks(table.findChild(QLineEdit), "Old kn")
    table.show_rows([Row(2, (Cell("Rope"),)), Row(1, (Cell("Knife × 2", edit="Knife"),))])
    table.commit_editor()
    assert asked == [(1, 0, "Old kn")]
    assert table.rows.index(1, 0).data() == "Knife × 2"


def test_a_row_that_goes_to_the_end_disturbs_no_other(qapp):
    owner = QObject()
    model, inserted = RowsModel([Column("Name")], owner), []
    rows = [Row(number, (Cell(str(number)),)) for number in range(50)]
    model.show(rows)
    model.rowsInserted.connect(lambda _, first, last: inserted.append(first))
    model.show([*rows[1:], rows[0]])
    assert inserted == [49]
