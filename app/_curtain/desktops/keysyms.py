"""Qt's names of keys as XKB's symbols, which both X11 and the portal speak."""

import ctypes
from functools import cache

_CASE_INSENSITIVE = 1
_RENAMED = {
    "PgUp": "Page_Up",
    "PgDown": "Page_Down",
    "Ins": "Insert",
    "Del": "Delete",
    "Esc": "Escape",
    "Enter": "KP_Enter",
    "Backtab": "Tab",
    "Media Play": "XF86AudioPlay",
    "Media Stop": "XF86AudioStop",
    "Media Previous": "XF86AudioPrev",
    "Media Next": "XF86AudioNext",
}


@cache
def _xkb() -> ctypes.CDLL:
    return ctypes.CDLL("libxkbcommon.so.0")  # Qt has loaded it already


def keysym(key: str) -> int:
    """0 if there is none."""
    if len(key) == 1:
        return int(_xkb().xkb_utf32_to_keysym(ord(key.lower()[0])))
    return int(_xkb().xkb_keysym_from_name(_RENAMED.get(key, key).encode(), _CASE_INSENSITIVE))


def keysym_name(key: str) -> str:
    name = ctypes.create_string_buffer(64)
    _xkb().xkb_keysym_get_name(keysym(key), name, len(name))
    return name.value.decode()
