"""Grew's names, strings and numbers: reading them, and writing any text so that it stays text."""

import re
import unicodedata

KEYWORDS = frozenset(
    [
        *("include", "import", "from", "package", "rule", "strat"),
        *("pattern", "with", "without", "global", "commands"),
        *("add_edge", "del_edge", "add_node", "del_node", "del_feat", "unorder", "insert"),
        *("shift", "shift_in", "shift_out", "append_feats", "prepend_feats"),
        *("Pick", "Alt", "Seq", "Iter", "If", "Try", "Empty", "Onf"),
    ]
)

_PLAIN_VALUE = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_PLAIN_LABEL = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_:]*")


def nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def unescape(text: str) -> str:
    """Only a quote and a backslash are escaped; any other backslash stands for itself."""
    return re.sub(r'\\(["\\])', r"\1", text)


def quote(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def write_value(text: str) -> str:
    return text if _PLAIN_VALUE.fullmatch(text) and text not in KEYWORDS else quote(text)


def write_label(text: str) -> str:
    return text if _PLAIN_LABEL.fullmatch(text) else quote(text)


def write_comment(text: str) -> str:
    """One line of comment, whatever line breaks or control codes the text has."""
    visible = "".join(" " if unicodedata.category(c) in ("Cc", "Zl", "Zp") else c for c in text)
    return f"% {visible}".rstrip()


def number_text(number: float) -> str:
    """As Grew spells a number that stands for a value: `3`, `1.5`."""
    return f"{number:.12g}"
