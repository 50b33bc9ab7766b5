"""The kernels that turn bytes into tables of lines, sentences and nodes, and copy them back.

They share one index of the bytes. `marks` holds the offset of every tab and line end, after a
first item of -1. Line `n` owns `marks[first_mark[n]:first_mark[n + 1] + 1]`: the end of the
line before it, its tabs, and its own end. The data must end in a line feed.
"""

import re

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from lvcgraph.util import instructions
from lvcgraph.util.arrays import Bytes, Hashes, Ints, Mask
from lvcgraph.util.kernels import inlined, kernel

TAB, LF, CR, SPACE, HASH, STAR, DASH, DOT, ZERO, UNDERSCORE = b"\t\n\r #*-.0_"

# Kinds of line; those from WORD on are token rows.
BLANK, COMMENT, WORD, EMPTY_NODE, RANGE, UNREADABLE = range(6)

# What breaks a sentence.
SOUND, BAD_WIDTH, BAD_ID, ID_ORDER, BAD_HEAD, FAR_HEAD, CYCLE, NO_HEADS = range(8)

_BLOCK = 128
_ALL_BITS, _HIGH_BITS = np.uint64(0xFFFFFFFFFFFFFFFF), np.uint64(0x8080808080808080)
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)


@kernel
def index_lines(data: Bytes) -> tuple[Ints, Ints]:
    """Return `marks` and `first_mark`."""
    n_marks, n_lines = count_between(data, TAB, LF), count_between(data, LF, LF)
    marks, first_mark = np.empty(n_marks + 17, np.int32), np.zeros(n_lines + 2, np.int32)
    marks[0] = -1
    filled = lines = np.uint64(1)
    for start in range(0, len(data), 64):
        # A bit for each byte: a test of each would be mispredicted at every cell.
        block = data[start : start + 64]
        if len(block) < 64:
            block = np.concatenate((block, np.zeros(64, np.uint8)))
        ends = instructions.places_in_block(block, LF)
        bits = ends | instructions.places_in_block(block, TAB)
        while ends:
            before = bits & (ends ^ (ends - np.uint64(1)))
            first_mark[lines] = filled + instructions.count_ones(before) - np.uint64(1)
            lines += np.uint64(1)
            ends &= ends - np.uint64(1)
        # Sixteen at a time, whether there are so many or not: one test fewer to mispredict.
        at, filled = filled, filled + instructions.count_ones(bits)
        while bits:
            for _ in range(16):
                marks[at] = np.uint64(start) + trailing_zeros(bits)
                at += np.uint64(1)
                bits &= bits - np.uint64(1)
    return marks[: n_marks + 1], first_mark[: n_lines + 1]


@kernel
def places_of(data: Bytes, four: Bytes) -> Ints:
    """Where four bytes occur. Counting them has no branch, so it compiles to vector instructions
    and is ten times as fast as `bytes.find`, which would also hold up the other threads.
    """
    a, b, c, d = four[0], four[1], four[2], four[3]
    places = [np.int32(0)][:0]
    for start in range(0, len(data) - 3, 4096):
        part, count = data[start : start + 4096 + 3], False
        for at in range(len(part) - 3):
            count |= (
                (part[at] == a) & (part[at + 1] == b) & (part[at + 2] == c) & (part[at + 3] == d)
            )
        for at in range(len(part) - 3 if count else 0):
            if part[at] == a and part[at + 1] == b and part[at + 2] == c and part[at + 3] == d:
                places.append(np.int32(start + at))
    return np.array(places, np.int32)


def find_all(data: bytes, text: bytes) -> list[int]:
    if len(text) < 4:
        return [found.start() for found in re.finditer(re.escape(text), data)]
    places = places_of(np.frombuffer(data, np.uint8), np.frombuffer(text, np.uint8)).tolist()
    return [place for place in places if data.startswith(text, place)]


@kernel
def count_between(data: Bytes, low: int, high: int) -> int:
    """Sums that fit a byte let one vector instruction count 32 or 64 bytes."""
    total, first, span = 0, np.uint8(low), np.uint8(high - low)
    for start in range(0, len(data), 128):
        part, count = data[start : start + 128], np.uint8(0)
        for at in range(len(part)):
            count = np.uint8(count + (np.uint8(part[at] - first) <= span))
        total += int(count)
    return total


@kernel
def beyond_ascii(data: Bytes) -> Bytes:
    """The bytes above 127, and the one after each run of them: these are UTF-8 if the whole is,
    and decoding the whole would take a tenth of a run. Neither sieve has a branch.
    """
    words, n_words, before = np.empty(len(data) // 8 + 1, np.uint64), np.uint64(0), np.uint64(0)
    for start in range(0, len(data), 8):
        words[n_words] = word = _eight(data, start, len(data))
        n_words += np.uint64((word | before >> np.uint64(56)) & _HIGH_BITS != 0)
        before = word
    kept, filled, last = words[:n_words].view(np.uint8), np.uint64(0), np.uint8(0)
    for at in range(len(kept)):
        kept[filled] = byte = kept[at]
        filled += np.uint64((byte | last) > 127)
        last = byte
    return kept[:filled]


@inlined
def _eight(data: Bytes, start: int, end: int) -> np.uint64:
    """Up to eight bytes from `start`, as one number."""
    word = np.uint64(0)
    if start + 8 <= len(data):
        for at in range(8):  # The compiler makes one load of this.
            word |= np.uint64(data[np.uint64(start) + np.uint64(at)]) << np.uint64(8 * at)
    else:
        for at in range(len(data) - start):
            word |= np.uint64(data[start + at]) << np.uint64(8 * at)
    return word & (_ALL_BITS >> np.uint64(64 - 8 * min(end - start, 8)))


@inlined
def _after_bom(data: Bytes, start: int) -> int:
    """Joining files leaves byte order marks at the start of any line."""
    if data[start] == 0xEF and data[start + 1] == 0xBB and data[start + 2] == 0xBF:
        return start + 3
    return start


@inlined
def _cell(data: Bytes, marks: Ints, first_mark: Ints, line: int, column: int) -> tuple[int, int]:
    """The bytes of a cell without padding; none if the line has no such cell."""
    mark = first_mark[line] + column
    if column < 0 or mark >= first_mark[line + 1]:
        return 0, 0
    start, end = marks[mark] + 1, marks[mark + 1] + 0
    if column == 0:
        start = _after_bom(data, start)
    while end > start and (data[end - 1] == SPACE or data[end - 1] == CR):
        end -= 1
    while start < end and data[start] == SPACE:
        start += 1
    return start, end


@inlined
def _text_end(data: Bytes, start: int, end: int) -> int:
    """Where the bytes end once trailing spaces, tabs and carriage returns are gone."""
    while end > start and (data[end - 1] == SPACE or data[end - 1] == TAB or data[end - 1] == CR):
        end -= 1
    return end


@inlined
def _number(data: Bytes, start: int, end: int) -> tuple[int, int]:
    """Read up to nine digits: their value (-1 if there are none) and where they stop."""
    value, at = 0, start
    while at < end and at < start + 9 and ZERO <= data[at] <= ZERO + 9:
        value = value * 10 + data[at] - ZERO
        at += 1
    return (value if at > start else -1), at


@kernel
def classify_lines(
    data: Bytes, marks: Ints, first_mark: Ints, width: int, id_column: int
) -> tuple[Bytes, Ints, Mask]:
    """For each line: its kind, its word id, and whether it has `width` cells."""
    n_lines = len(first_mark) - 1
    kinds = np.empty(n_lines, np.uint8)
    ids = np.zeros(n_lines, np.int32)
    fits = np.ones(n_lines, np.bool_)
    for line in range(n_lines):
        start = _after_bom(data, marks[first_mark[line]] + 1)
        end = _text_end(data, start, marks[first_mark[line + 1]] + 0)
        if start == end:
            kinds[line] = BLANK
            continue
        n_cells = first_mark[line + 1] - first_mark[line]
        fits[line] = n_cells >= width and marks[first_mark[line] + width] >= end
        # Where ID is not the first column, a row may begin with the word "#".
        if data[start] == HASH and (id_column == 0 or not fits[line]):
            kinds[line] = COMMENT
            continue
        start, end = _cell(data, marks, first_mark, line, id_column)
        ids[line], at = _number(data, start, end)
        kinds[line] = UNREADABLE
        if ids[line] >= 0 and at == end:
            kinds[line] = WORD
        elif ids[line] >= 0 and (data[at] == DASH or data[at] == DOT):
            second, stop = _number(data, at + 1, end)
            if second >= 0 and stop == end:
                kinds[line] = RANGE if data[at] == DASH else EMPTY_NODE
    return kinds, ids, fits


@kernel
def find_sentences(kinds: Bytes) -> tuple[Ints, Ints]:
    """The first line and the end of each block that has token rows."""
    starts = np.empty(len(kinds) // 2 + 1, np.int32)
    ends = np.empty_like(starts)
    found = start = 0
    has_rows = False
    for line in range(len(kinds) + 1):
        if line < len(kinds) and kinds[line] != BLANK:
            has_rows |= kinds[line] != COMMENT
            continue
        if has_rows:
            starts[found], ends[found] = start, line
            found += 1
        start, has_rows = line + 1, False
    return starts[:found].copy(), ends[:found].copy()


_UNATTACHED, _NOT_A_NUMBER = -1, -2


@kernel
def read_heads(data: Bytes, marks: Ints, first_mark: Ints, kinds: Bytes, head_column: int) -> Ints:
    """The HEAD of each word line, as written."""
    heads = np.full(len(kinds), _UNATTACHED, np.int32)
    for line in range(len(kinds)):
        if kinds[line] != WORD:
            continue
        start, end = _cell(data, marks, first_mark, line, head_column)
        head, at = _number(data, start, end)
        if at == end:
            heads[line] = head
        elif end - start == 2 and data[start] == DASH and data[start + 1] == ZERO + 1:
            continue  # Some parsers write -1 for a word that they could not attach.
        elif end - start > 1 or (data[start] != UNDERSCORE and data[start] != DASH):
            heads[line] = _NOT_A_NUMBER
    return heads


@inlined
def _first_on_cycle(head_of: Ints, walk_of: Ints, n_words: int) -> int:
    """The lowest word id that lies on a cycle, or 0. Each word is walked over once."""
    walk_of[: n_words + 1] = 0
    first = 0
    for origin in range(1, n_words + 1):
        word = origin
        while word > 0 and walk_of[word] == 0:
            walk_of[word] = origin
            word = head_of[word] + 0
        if word > 0 and walk_of[word] == origin:
            while walk_of[word] == origin:
                walk_of[word] = -1
                first = word if first == 0 else min(first, word)
                word = head_of[word] + 0
    return first


@kernel
def build_nodes(
    kinds: Bytes, ids: Ints, fits: Mask, heads: Ints, starts: Ints, ends: Ints
) -> tuple[Bytes, Ints, Ints, Ints, Ints]:
    """Check each sentence and list the nodes of the sound ones: an anchor, then its rows.

    Returns each sentence's fault, faulty line and first node, then each node's line and head
    (-1 for none).
    """
    faults = np.zeros(len(starts), np.uint8)
    fault_lines = np.zeros(len(starts), np.int32)
    first_node = np.zeros(len(starts) + 1, np.int32)
    node_line = np.empty(len(kinds) + len(starts), np.int32)
    node_head = np.full(len(node_line), -1, np.int32)
    node_of = np.empty(len(kinds) + 1, np.int32)
    head_of = np.empty_like(node_of)
    walk_of = np.empty_like(node_of)
    for sentence in range(len(starts)):
        anchor = first_node[sentence]
        node_line[anchor], node_of[0] = -1, anchor
        node, n_words, fault, at = anchor + 1, 0, SOUND, -1
        has_root = has_heads = False
        for line in range(starts[sentence], ends[sentence]):
            kind = kinds[line]
            if kind == COMMENT:
                continue
            if at < 0:
                at = line
            if not fits[line]:
                fault = BAD_WIDTH
            elif kind == UNREADABLE:
                fault = BAD_ID
            elif kind == WORD and ids[line] != n_words + 1:
                fault = ID_ORDER
            elif heads[line] == _NOT_A_NUMBER:
                fault = BAD_HEAD
            if fault != SOUND:
                at = line
                break
            if kind == WORD:
                n_words += 1
                node_of[n_words], head_of[n_words] = node, heads[line]
                has_root |= heads[line] == 0
                has_heads |= heads[line] >= 0
            if kind != RANGE:
                node_line[node] = line
                node += 1
        if fault == SOUND and not has_heads:
            fault = NO_HEADS
        for word in range(1, n_words + 1):
            if fault == SOUND and head_of[word] > n_words:
                fault, at = FAR_HEAD, node_line[node_of[word]]
            # Some parsers let the root head itself. Beside a real root, that is a cycle.
            if head_of[word] == word and not has_root:
                head_of[word] = 0
        looping = _first_on_cycle(head_of, walk_of, n_words) if fault == SOUND else 0
        if looping:
            fault, at = CYCLE, node_line[node_of[looping]]
        faults[sentence], fault_lines[sentence] = fault, at
        first_node[sentence + 1] = node if fault == SOUND else anchor
        if fault == SOUND:
            for word in range(1, n_words + 1):
                if head_of[word] >= 0:
                    node_head[node_of[word]] = node_of[head_of[word]]
    n_nodes = first_node[-1]
    return faults, fault_lines, first_node, node_line[:n_nodes], node_head[:n_nodes]


@inlined
def hash_bytes(data: Bytes, start: int, end: int) -> np.uint64:
    """Packs store these, so a change here is a change to every feature."""
    state = np.uint64(end - start) * _GOLDEN
    for at in range(start, end, 8):
        state = (state ^ _eight(data, at, end)) * _GOLDEN
        state ^= state >> np.uint64(32)
    return state * _GOLDEN


@kernel
def hash_cells(data: Bytes, marks: Ints, first_mark: Ints, lines: Ints, column: int) -> Hashes:
    hashes = np.zeros(len(lines), np.uint64)
    for item in range(len(lines)):
        if lines[item] >= 0:
            start, end = _cell(data, marks, first_mark, lines[item], column)
            hashes[item] = hash_bytes(data, start, end)
    return hashes


@kernel
def hash_lines(data: Bytes) -> Hashes:
    """One hash for each run of bytes that ends in a line feed."""
    hashes = np.empty(len(data), np.uint64)
    found = start = 0
    for end in range(len(data)):
        if data[end] == LF:
            hashes[found] = hash_bytes(data, start, end)
            found, start = found + 1, end + 1
    return hashes[:found].copy()


@kernel
def intern_cells(
    data: Bytes, marks: Ints, first_mark: Ints, lines: Ints, column: int, keep_underscore: bool
) -> tuple[Ints, Bytes]:
    """Number the distinct cells of a column, from 1 in order of appearance.

    Returns a code for each of `lines`, and the distinct cells, each after a line feed. Code 0
    stands for `_`, for an empty cell and for a line of -1.
    """
    codes = np.zeros(len(lines), np.int32)
    bits = 4
    while 1 << bits < 2 * len(lines):
        bits += 1
    table = np.zeros(1 << bits, np.int32)
    starts = np.empty(len(lines) + 1, np.int32)
    lengths, fronts = np.empty_like(starts), np.empty(len(starts), np.uint64)
    n_codes = n_bytes = 0
    for item in range(len(lines)):
        if lines[item] < 0:
            continue
        start, end = _cell(data, marks, first_mark, lines[item], column)
        length = end - start
        if length == 0 or (length == 1 and data[start] == UNDERSCORE and not keep_underscore):
            continue
        slot = np.int64(hash_bytes(data, start, end) >> np.uint64(64 - bits))
        front = _eight(data, start, end)
        while table[slot]:
            known = np.uint32(table[slot])
            if fronts[known] == front and lengths[known] == length:
                other, at = starts[known], 8
                while at < length and _eight(data, start + at, end) == _eight(
                    data, other + at, other + length
                ):
                    at += 8
                if at >= length:
                    break
            slot = (slot + 1) & (len(table) - 1)
        if table[slot] == 0:
            n_codes += 1
            n_bytes += length + 1
            table[slot], starts[n_codes], lengths[n_codes] = n_codes, start, length
            fronts[n_codes] = front
        codes[item] = table[slot]
    text = np.empty(n_bytes, np.uint8)
    filled = 0
    for code in range(1, n_codes + 1):
        text[filled] = LF
        filled = _copy(data, starts[code], starts[code] + lengths[code], text, filled + 1)
    return codes, text


@inlined
def _copy(source: Bytes, start: int, end: int, target: Bytes, filled: int) -> int:
    # Unsigned indexes spare numba the test for negative ones, which blocks vector copies.
    origin, place = np.uint64(start), np.uint64(filled)
    for at in range(np.uint64(end - start)):
        target[place + at] = source[origin + at]
    return filled + end - start


@inlined
def _copy_in_blocks(source: Bytes, start: int, end: int, target: Bytes, filled: int) -> int:
    """It may spoil the next block of `target`. A loop over the odd bytes would take the longest."""
    if end + _BLOCK > len(source):
        return _copy(source, start, end, target, filled)
    for at in range(0, end - start, _BLOCK):
        _copy(source, start + at, start + at + _BLOCK, target, filled + at)
    return filled + end - start


@inlined
def _is_tidy(marks: Ints, first: int, n_cells: int) -> bool:
    """Whether none of the first cells of a line is empty."""
    tidy = True
    for mark in range(first, first + n_cells):
        tidy &= marks[mark + 1] - marks[mark] > 1
    return tidy


@inlined
def _copy_line(data: Bytes, start: int, out: Bytes, filled: int) -> tuple[int, int]:
    """Returns how full `out` is, and where the next line starts."""
    end = start
    while data[end] != LF:
        end += 1
    return _copy(data, start, end, out, filled), end + 1


@kernel
def splice(
    data: Bytes,
    marks: Ints,
    first_mark: Ints,
    kinds: Bytes,
    fits: Mask,
    width: int,
    sources: Ints,
    edited_column: int,
    filler: int,
    edited_lines: Ints,
    edits: Bytes,
) -> Bytes:
    """Copy every line, with Unix line ends and without a spreadsheet's padding.

    Cell `k` of an output row is cell `sources[k]` of the input row, or `_`. In
    `edited_column`, the ascending `edited_lines` get the successive lines of `edits`, and
    other rows get the byte `filler` if they have nothing there. A row of the wrong width is
    copied whole, but for an edit, which replaces its last cell. The filler follows it if the
    input has no such column.
    """
    out = np.empty(len(data) + len(edits) + (2 * len(sources) + 2) * len(kinds) + _BLOCK, np.uint8)
    in_place = 0
    while in_place < edited_column and sources[in_place] == in_place:
        in_place += 1
    filled = edit = edit_start = 0
    for line in range(len(kinds)):
        first = first_mark[line]
        start, end = _after_bom(data, marks[first] + 1), marks[first_mark[line + 1]] + 0
        while end > start and data[end - 1] == CR:
            end -= 1
        if kinds[line] == COMMENT:
            # Clean corpora have comments that end in a space, so only tabs count as padding.
            if marks[first_mark[line + 1] - 1] >= _text_end(data, start, end):
                end = _text_end(data, start, end)
            filled = _copy(data, start, end, out, filled)
        elif kinds[line] != BLANK and not fits[line]:
            edited = edit < len(edited_lines) and edited_lines[edit] == line
            if edited:
                end = _text_end(data, start, end)
                while end > start and data[end - 1] != TAB:
                    end -= 1
            filled = _copy(data, start, end, out, filled)
            if edited:
                filled, edit_start = _copy_line(edits, edit_start, out, filled)
                edit += 1
            if sources[edited_column] < 0:
                out[filled], out[filled + 1] = TAB, filler
                filled += 2
        elif kinds[line] != BLANK:
            # Most rows keep their leading cells: those go in one copy.
            done = min(in_place, width - 1)
            if not _is_tidy(marks, first, done):
                done = 0
            if done:
                filled = _copy_in_blocks(data, start, marks[first + done] + 1, out, filled)
            for column in range(done, len(sources)):
                start, end = _cell(data, marks, first_mark, line, sources[column])
                edited = column == edited_column
                if edited and edit < len(edited_lines) and edited_lines[edit] == line:
                    filled, edit_start = _copy_line(edits, edit_start, out, filled)
                    edit += 1
                elif start == end or (end - start == 1 and data[start] == UNDERSCORE):
                    out[filled] = filler if edited else UNDERSCORE
                    filled += 1
                else:
                    filled = _copy(data, start, end, out, filled)
                out[filled] = TAB
                filled += 1
            filled -= 1
        out[filled] = LF
        filled += 1
    if len(kinds) and kinds[-1] != BLANK:
        out[filled] = LF
        filled += 1
    return out[:filled]
