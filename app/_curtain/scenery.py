"""All the curtain's windows, kept in step with its state."""

from PySide6.QtCore import QObject, QRect, Qt, Signal
from PySide6.QtGui import QColor, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from triptych.app._curtain.desktops.base import Desktop
from triptych.app._curtain.menu import RailMenu
from triptych.app._curtain.model import Model
from triptych.app._curtain.pane import ManagedPane, Pane
from triptych.app._curtain.rail import Rail
from triptych.app._curtain.toast import Toast
from triptych.app._curtain.wording import key_sequence
from triptych.core._curtain.state import RAIL_OPACITY


class Scenery(QObject):
    closed = Signal()

    def __init__(self, model: Model, desktop: Desktop) -> None:
        super().__init__()
        self._model = model
        self._desktop = desktop
        # Never shown. Owned windows stay out of Windows' taskbar, but hide with a minimised owner.
        self._owner = QWidget()
        self._owner.winId()
        self._build_shades(desktop)
        black = QColor(Qt.GlobalColor.black)
        self._blackout = Pane(desktop, self.tr("Curtain blackout"), black, self._owner)
        titles = self.tr("Curtain rail (left)"), self.tr("Curtain rail (right)")
        self._rails = [Rail(model, desktop, title, self._owner) for title in titles]
        self._toast = Toast(self._owner)
        desktop.adopt_overlay(self._toast)
        self._build_menu()
        self._entry.closed.connect(self.closed)
        self._entry.minimised.connect(self._minimised)
        desktop.overtaken.connect(self._restack)
        model.changed.connect(self._arrange)

    def show(self) -> None:
        self._arrange()
        waiting = [] if self._desktop.reshows_windows else [self._blackout]
        for window in (self._entry, *self._shades, *waiting, *self._rails):
            window.show()
        self._restack()

    def present(self) -> None:
        self._desktop.bring_forward(self._entry)

    def say(self, sentence: str) -> None:
        self._toast.say(sentence, QRect(*self._model.state.stage.desktop))

    def _build_shades(self, desktop: Desktop) -> None:
        """A managed window cannot stay above a full-screen one, and no other is in the taskbar.

        So a curtain that stays on top is made of overlays, and its entry is an empty window.
        """
        setup, count = self._model.state.setup, len(self._model.state.shades)
        colour = QColor(setup.colour) if setup.colour else desktop.menu_colour()
        self._entry = ManagedPane(desktop, self.tr("Curtain"), colour)
        self._entry.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, setup.on_top)
        titles = [self.tr("Curtain shade"), self.tr("Curtain shade (lower)")][:count]
        self._shades: list[Pane]
        if setup.on_top:
            self._shades = [Pane(desktop, title, colour, self._owner) for title in titles]
        else:
            others = [ManagedPane(desktop, title, colour, self._entry) for title in titles[1:]]
            self._shades = [self._entry, *others]

    def _build_menu(self) -> None:
        self._menu = RailMenu(self._model, self._owner)
        self._menu.addSeparator()
        self._menu.addAction(self.tr("Close curtain"), self.closed.emit)
        for overlay in self._overlays():
            overlay.menu_wanted.connect(self._menu.open_at)
        # These are heard only if the system has no menu on the key, or no global keys.
        system_menu = QShortcut(QKeySequence("Alt+Space"), self._entry)
        system_menu.activated.connect(lambda: self._menu.open_at(self._entry.pos()))
        for action, chord in self._model.state.setup.keys.items():
            shortcut = QShortcut(key_sequence(chord), self._entry, autoRepeat=action.repeats)
            shortcut.activated.connect(lambda action=action: self._model.perform(action))

    def _arrange(self) -> None:
        state = self._model.state
        stage = state.stage
        # Hiding a window would cost its place in the taskbar and in the stack.
        parked = QRect(stage.desktop.x, stage.desktop.y, 1, 1)
        if self._entry not in self._shades:
            self._entry.place(parked)
        for shade, rect in zip(self._shades, state.shades, strict=True):
            shade.place(QRect(*rect) if rect.area else parked)
            shade.tint(state.opacity, state.passes_clicks)
        for rail, rect in zip(self._rails, stage.rails, strict=True):
            rail.place(QRect(*rect))
            rail.tint(RAIL_OPACITY, passes_clicks=False)
        self._blackout.place(QRect(*stage.screen) if state.blackout else parked)
        if self._desktop.reshows_windows and state.blackout != self._blackout.isVisible():
            self._show_blackout(state.blackout)
        if self._entry.isMinimized() and not state.lifted:
            self._entry.showNormal()

    def _show_blackout(self, shown: bool) -> None:
        self._blackout.setVisible(shown)
        if shown:
            self._model.set(self._model.state.released())
            # Mutter stacks overlays in the order in which they were shown, whatever is raised.
            for rail in self._rails:
                rail.hide()
                rail.show()
            self._restack()

    def _minimised(self, minimised: bool) -> None:
        self._model.set(self._model.state.with_lifted(minimised))

    def _restack(self) -> None:
        for window in (*self._overlays(), self._toast, self._menu):
            if window.isVisible():
                window.raise_()

    def _overlays(self) -> list[Pane]:
        """Bottom first."""
        shades = self._shades if self._model.state.setup.on_top else []
        return [*shades, self._blackout, *self._rails]
