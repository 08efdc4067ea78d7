"""Where an American keyboard has its signs. Keyboards for other alphabets show them too."""

X11_OFFSET = 8  # X11 and Wayland count this much higher than Windows and Linux do

_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'`", 43: "\\ZXCVBNM,./"}
BY_SCAN_CODE = {code: sign for first, row in _ROWS.items() for code, sign in enumerate(row, first)}
_MAC_ORDER = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `"
BY_MAC_CODE = {code: sign for code, sign in enumerate(_MAC_ORDER) if sign != " "}


def scan_code(sign: str) -> int | None:
    return next((code for code, printed in BY_SCAN_CODE.items() if printed == sign), None)
