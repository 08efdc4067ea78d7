"""Texts that the curtain and its tab share."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QKeySequence

from triptych.core._curtain.keys import Action, Chord


def action_name(action: Action) -> str:
    return {
        Action.MORE_TRANSPARENT: QCoreApplication.translate("Curtain", "More transparent"),
        Action.LESS_TRANSPARENT: QCoreApplication.translate("Curtain", "Less transparent"),
        Action.STEP_UP: QCoreApplication.translate("Curtain", "Step up"),
        Action.STEP_DOWN: QCoreApplication.translate("Curtain", "Step down"),
        Action.TOGGLE: QCoreApplication.translate("Curtain", "Lift or put back"),
        Action.BLACKOUT: QCoreApplication.translate("Curtain", "Black out the screen"),
    }[action]


def key_sequence(chord: Chord | None) -> QKeySequence:
    return QKeySequence(str(chord or ""), QKeySequence.SequenceFormat.PortableText)


def chord_text(chord: Chord) -> str:
    """As this system writes it."""
    return key_sequence(chord).toString(QKeySequence.SequenceFormat.NativeText) or str(chord)


def no_compositor() -> str:
    return QCoreApplication.translate(
        "Curtain",
        "No compositor is running, so the curtain is opaque and clicks do not pass through.",
    )
