"""Grew's two kinds of regex. Ours work on characters and must match the whole value."""

import math
import re
import warnings
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from lvcgraph.errors import excerpt
from lvcgraph.grs.syntax import Regex
from lvcgraph.grs.words import nfc

MAX_SECONDS_PER_VALUE = 1.0
# Counted repeats are unrolled when a regex is compiled, and nested ones multiply.
MAX_UNROLLED_REPEATS = 1_000_000
_MOST_PLAIN_REPEATS, _LONGEST_WORD = 3, 50

_STR_TOKEN = re.compile(r"\[\^?\]?+[^\]]*\]|\\.|[*+?]+|.", re.DOTALL)
_STR_OPERATORS = {r"\(": "(", r"\)": ")", r"\|": "|", r"\b": r"\b", ".": ".", "^": "^", "$": "$"}


def matcher(regex: Regex) -> Callable[[str], bool]:
    """Compile, so that a faulty regex is reported when its rule is loaded."""
    try:
        compiled = _compile(regex.source, regex.style)
    except (ValueError, OverflowError, RecursionError) as error:
        raise regex.place.error(
            f"the regex {excerpt(regex.source)} is faulty: {error}. "
            r'In re"..." groups are \( \) and alternatives \|; in /.../ they are ( ) and |.'
        ) from None

    # Watching the clock costs more than a match, and a plain regex cannot run away on a word.
    is_plain = not re.search("[({]", compiled.pattern)
    is_plain &= len(re.findall("[*+?]", compiled.pattern)) <= _MOST_PLAIN_REPEATS

    def matches(value: str) -> bool:
        if is_plain and len(value) <= _LONGEST_WORD:
            return compiled.fullmatch(value) is not None
        try:
            return compiled.fullmatch(value, timeout=MAX_SECONDS_PER_VALUE) is not None
        except TimeoutError:
            raise regex.place.error(
                f"the regex {excerpt(regex.source)} runs away on {excerpt(value)}. "
                "Rewrite it so that no repeated group can match the same text in several ways."
            ) from None

    return matches


@lru_cache(maxsize=1024)
def _compile(source: str, style: str) -> Any:
    import regex  # Unlike `re`, it has a timeout and POSIX classes.

    # Grew's lexer halves doubled backslashes in both styles; the parser did so for `str`.
    pattern = _translate_str(nfc(source)) if style == "str" else nfc(source).replace("\\\\", "\\")
    repeats = (max(int(count[:9]), 1) for count in re.findall(r"(?<!\\)\{(\d+)", pattern))
    if math.prod(repeats) > MAX_UNROLLED_REPEATS:
        raise ValueError(f"its repeat counts multiply to more than {MAX_UNROLLED_REPEATS:,}")
    flags = regex.IGNORECASE | regex.FULLCASE if style == "perl-ignore-case" else 0
    try:
        with warnings.catch_warnings(action="ignore"):
            return regex.compile(pattern, flags | regex.VERSION0)
    except (regex.error, KeyError, AttributeError, IndexError, TypeError) as error:
        raise ValueError(getattr(error, "msg", "it cannot be compiled")) from None


def _translate_str(source: str) -> str:
    parts: list[str] = []
    for token in _STR_TOKEN.findall(source):
        if token in _STR_OPERATORS:
            parts.append(_STR_OPERATORS[token])
        elif token == "[":
            raise ValueError("a [ is not closed")
        elif token[0] == "[":
            # Inside brackets Str knows only ^ and -; a backslash is a backslash.
            parts.append("[" + re.sub(r"[\\\[\]]", r"\\\g<0>", token[1:-1]) + "]")
        elif token[0] in "*+?":
            if not parts or parts[-1] in ("(", "|"):
                parts.append(re.escape(token[0]))
                token = token[1:]
            # Str has no lazy repeats: `+?` repeats a repeat, which is `*`.
            parts.append("*" if len(set(token)) > 1 else token[:1])
        elif token[0] == "\\" and token[-1] in "123456789":
            parts.append(f"(?:{token})")
        else:
            parts.append(re.escape(token[-1]))
    return "".join(parts)
