"""The floor: a bare PySide6 window that opens SQLite through SQLAlchemy Core."""

import sys

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow
from sqlalchemy import create_engine, text

app = QApplication(sys.argv)
with create_engine(f"sqlite:///{sys.argv[1]}").connect() as connection:
    tables = connection.scalar(text("SELECT count(*) FROM sqlite_master"))
window = QMainWindow()
window.setPalette(QPalette(QColor(sys.argv[2])))  # The colour that the benchmark waits for.
window.setCentralWidget(QLabel(f"{tables} tables"))
window.resize(1366, 768)
window.show()
sys.exit(app.exec())
