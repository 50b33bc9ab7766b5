"""Kinds of file that people hand us by mistake, and that deserve a message of their own."""

import re
from pathlib import Path

from lvcgraph.errors import InputError

ARCHIVE_SUFFIXES = (".zip", ".tar", ".tgz", ".tbz2", ".txz", ".7z", ".rar")
ARCHIVE_CURE = "Unpack it, and name the folder."
_AS_TEXT = "Save it as plain text, and give that with --text."
_MARK = rb"(?:\xef\xbb\xbf)?"
_OFFICE = rb"PK\x03\x04.{26}(?:\[Content_Types\]|mimetype|_rels/|docProps/|word/|xl/)"
_KINDS = {
    _OFFICE + rb"|\xd0\xcf\x11\xe0|%PDF-|\{\\rtf": f"this is from an office program. {_AS_TEXT}",
    rb"PK\x03\x04|.{257}ustar(?:\0|  \0)|7z\xbc\xaf|Rar!\x1a": (
        f"this is an archive. {ARCHIVE_CURE}"
    ),
    rb"\x1f\x8b\x08|\xfd7zXZ|BZh\d1AY&SY|\x28\xb5\x2f\xfd": (
        f"this is an archive, or compressed and not named .gz, .xz or .bz2. {ARCHIVE_CURE}"
    ),
    _MARK + rb"(?:<[^\n]*\n\s*+)*?<s(?: [^\n]*)?>\r?\n[^\n<\t]*\t": (
        "this is a vertical file for a concordancer, whose columns differ from corpus to corpus. "
        "Give the CoNLL-U that it was made from, or its plain text with --text."
    ),
    _MARK + rb"\s*<(?:\?xml|(?i:!doctype html|html))": f"this is XML or HTML. {_AS_TEXT}",
}
_SIGNATURES = [(re.compile(pattern, re.DOTALL), message) for pattern, message in _KINDS.items()]


def refuse_other_kinds(start: bytes, name: str | Path) -> None:
    """`start` is the first block of a corpus or a text."""
    for signature, message in _SIGNATURES:
        if signature.match(start, 0, 8192):
            raise InputError(message, name)
