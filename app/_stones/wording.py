"""Rule sets and stones in the user's language."""

from PySide6.QtCore import QCoreApplication

from triptych.core._stones.rules import Rules


def rule_titles() -> dict[str, str]:
    return {
        "lines": QCoreApplication.translate("Rules", "Lines"),
        "groups": QCoreApplication.translate("Rules", "Groups"),
        "endless": QCoreApplication.translate("Rules", "Endless"),
        "samegame": QCoreApplication.translate("Rules", "SameGame"),
        "tatham1": QCoreApplication.translate("Rules", "Tatham 1"),
        "tatham2": QCoreApplication.translate("Rules", "Tatham 2"),
    }


def rule_summary(rules: Rules) -> str:
    """How to move and what it earns, told from the rule set's fields."""
    if rules.shape == "cross":
        move = QCoreApplication.translate(
            "Rules", "Take stones of one colour that touch in a straight row and column."
        )
    else:
        move = QCoreApplication.translate("Rules", "Take a whole group of one colour.")
    points = QCoreApplication.translate("Rules", "3 stones score {three}, but 6 score {six}.")
    sentences = [move, points.format(three=rules.points(3), six=rules.points(6))]
    if rules.refills:
        sentences.append(QCoreApplication.translate("Rules", "New columns keep coming."))
    elif rules.clear_bonus and rules.charges_leftovers:
        bonus = QCoreApplication.translate(
            "Rules", "An empty board earns {bonus}, and stones left over cost points."
        )
        sentences.append(bonus.format(bonus=rules.clear_bonus))
    elif rules.closes == "left":
        sentences.append(QCoreApplication.translate("Rules", "Columns close up to the left."))
    elif rules.closes == "right":
        sentences.append(QCoreApplication.translate("Rules", "Columns close up to the right."))
    return "\n".join(sentences)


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
