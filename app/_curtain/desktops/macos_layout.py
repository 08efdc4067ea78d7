"""Asks macOS what each key types in the user's layout. Never run there."""

import ctypes
from ctypes import byref, c_uint16, c_uint32, c_ulong, c_void_p

_CARBON = "/System/Library/Frameworks/Carbon.framework/Carbon"
_TYPING_KEYS = 51
_FOR_DISPLAY, _NO_DEAD_KEYS = 3, 1


def typed_by_keys() -> dict[str, int]:
    """Key codes by their characters, in the Latin layout that macOS itself uses for shortcuts."""
    carbon = ctypes.CDLL(_CARBON)
    carbon.TISCopyCurrentASCIICapableKeyboardLayoutInputSource.restype = c_void_p
    carbon.TISGetInputSourceProperty.restype = c_void_p
    carbon.CFDataGetBytePtr.restype = c_void_p
    carbon.LMGetKbdType.restype = ctypes.c_uint8
    source = c_void_p(carbon.TISCopyCurrentASCIICapableKeyboardLayoutInputSource())
    wanted = c_void_p.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")
    codes: dict[str, int] = {}
    if data := carbon.TISGetInputSourceProperty(source, wanted):
        layout = c_void_p(carbon.CFDataGetBytePtr(c_void_p(data)))
        for code in range(_TYPING_KEYS):
            dead, length, typed = c_uint32(), c_ulong(), c_uint16()
            how = (_FOR_DISPLAY, 0, carbon.LMGetKbdType(), _NO_DEAD_KEYS, byref(dead))
            carbon.UCKeyTranslate(layout, code, *how, c_ulong(1), byref(length), byref(typed))
            if length.value:
                codes.setdefault(chr(typed.value), code)
    carbon.CFRelease(source)
    return codes
