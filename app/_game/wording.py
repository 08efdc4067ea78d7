"""Times, places, days and results in the user's language."""

from PySide6.QtCore import QCoreApplication, QDate, QLocale, Qt

from triptych.core._game.kind import AnyKind


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def place_text(cell: int, width: int) -> str:
    row, column = divmod(cell, width)
    text = QCoreApplication.translate("Board", "row {row}, column {column}")
    return text.format(row=row + 1, column=column + 1)


def day_text(iso_date: str) -> str:
    return QLocale().toString(QDate.fromString(iso_date, Qt.DateFormat.ISODate), "d MMMM yyyy")


def amount_text(kind: AnyKind, amount: int) -> str:
    """So many moves or points, whichever this game counts."""
    # Qt takes a negative count for no count at all.
    sign, count = "−" if amount < 0 else "", abs(amount)
    if kind.counts_moves:
        return sign + QCoreApplication.translate("Amount", "%n move(s)", "", count)
    return sign + QCoreApplication.translate("Amount", "%n point(s)", "", count)
