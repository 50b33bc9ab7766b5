"""A paragraph as the parser gets it, and the way back to the user's offsets."""

import unicodedata
from bisect import bisect_left, bisect_right
from contextlib import suppress

import regex

_UNTIDY = regex.compile(
    # A word that is hyphenated at the end of a line.
    r"(?P<broken>(?<=(?P<before>\p{L}[\p{L}\p{M}]{0,40}))[-\u00ad\u2010¬][ \t]*(?:\r\n|[\r\n])\s*"
    r"(?=(?P<after>\p{L}[\p{L}\p{M}]{0,40})))"
    r"|(?P<space>\s{2,}|[^\S ]|[\x1c-\x1f])"
    # Invisible marks, and underscores for italics.
    r"|(?P<nothing>[\ufeff\u00ad\u200b]|(?<!\w)_{1,2}(?=[^\s_])|(?<=[^\s_])_{1,2}(?!\w))"
    # A tokenizer leaves `decision;--he` in one piece.
    r"|(?P<gap>(?<=[^\s_-]_?)(?=--)|(?<=--)(?=[^\s-])|(?<=[,;:.!?])(?=—)|(?<=[,;:.!?]—)(?=\S))"
    r"|(?P<apostrophe>’)|\P{M}\p{M}+|[\ud800-\udfff\0]"
)


class Tidied:
    """`text` is without what misleads a parser. It began at offset `start`."""

    def __init__(self, text: str, start: int, language: str | None) -> None:
        self._language = language
        # From each of `_places` in the tidy text on, the user's text is ahead by `_shifts`.
        self._places, self._shifts, self._gone = [0], [start], set[int]()

        def replace(untidy: regex.Match[str]) -> str:
            new = self._replacement(untidy)
            if len(new) != len(untidy[0]):
                shift = self._shifts[-1] + len(untidy[0]) - len(new)
                self._gone |= set() if new else {len(self._places)}
                self._places.append(start + untidy.end() - shift)
                self._shifts.append(shift)
            return new

        self.text = _UNTIDY.sub(replace, text)

    def span(self, start: int, end: int) -> tuple[int, int]:
        """What was taken out just before or after a word is no part of it."""
        first, last = bisect_right(self._places, start) - 1, bisect_left(self._places, end)
        is_past = self._places[last : last + 1] == [end] and last not in self._gone
        return start + self._shifts[first], end + self._shifts[last - 1 + is_past]

    def _replacement(self, untidy: regex.Match[str]) -> str:
        if untidy["broken"]:
            is_soft = untidy[0][0] in "\u00ad¬"
            return "" if is_soft or self._is_one_word(untidy["before"], untidy["after"]) else "-"
        fixed = {"space": " " * bool(untidy.start()), "nothing": "", "gap": " ", "apostrophe": "'"}
        if untidy.lastgroup:
            return fixed[untidy.lastgroup]
        return unicodedata.normalize("NFC", untidy[0]) if len(untidy[0]) > 1 else "\ufffd"

    def _is_one_word(self, before: str, after: str) -> bool:
        """*déci-sion* is, and *rain-soaked* is not."""
        from simplemma import is_known

        if after[0].isupper() and not before.isupper():
            return False
        with suppress(ValueError):  # It has no dictionary of the language.
            joined, *parts = (
                is_known(w, self._language or "") for w in (before + after, before, after)
            )
            return not is_known(f"{before}-{after}", self._language or "") and (
                joined or not all(parts)
            )
        return True
