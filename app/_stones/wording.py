"""Rule sets and stones in the user's language."""

from PySide6.QtCore import QCoreApplication


def rule_titles() -> dict[str, str]:
    return {
        "lines": QCoreApplication.translate("Rules", "Lines"),
        "groups": QCoreApplication.translate("Rules", "Groups"),
        "endless": QCoreApplication.translate("Rules", "Endless"),
        "samegame": QCoreApplication.translate("Rules", "SameGame"),
        "tatham1": QCoreApplication.translate("Rules", "Tatham 1"),
        "tatham2": QCoreApplication.translate("Rules", "Tatham 2"),
    }


def rule_summaries() -> dict[str, str]:
    return {
        "lines": QCoreApplication.translate(
            "Rules", "Take matching stones in an unbroken row and column. k stones score k²."
        ),
        "groups": QCoreApplication.translate(
            "Rules", "Take a connected group for k² points. Columns close to the right."
        ),
        "endless": QCoreApplication.translate(
            "Rules", "Take a connected group for k² points. New columns enter from the left."
        ),
        "samegame": QCoreApplication.translate(
            "Rules", "A group scores (k−2)², and a clear board 1000. Leftovers cost points."
        ),
        "tatham1": QCoreApplication.translate(
            "Rules", "Take a connected group for (k−1)² points. Columns close to the left."
        ),
        "tatham2": QCoreApplication.translate(
            "Rules", "Take a connected group for (k−2)² points. Columns close to the left."
        ),
    }


def stone_text(colour: int) -> str:
    return (
        QCoreApplication.translate("Board", "Empty"),
        QCoreApplication.translate("Board", "Red stone"),
        QCoreApplication.translate("Board", "Blue stone"),
        QCoreApplication.translate("Board", "Green stone"),
        QCoreApplication.translate("Board", "Yellow stone"),
        QCoreApplication.translate("Board", "Violet stone"),
        QCoreApplication.translate("Board", "White stone"),
        QCoreApplication.translate("Board", "Turquoise stone"),
        QCoreApplication.translate("Board", "Pink stone"),
        QCoreApplication.translate("Board", "Orange stone"),
    )[colour]
