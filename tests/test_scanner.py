"""The scanner against the `conllu` library, and the writer against the bytes it was given."""

import io

import conllu
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lvcgraph.corpus.chunk import Chunk
from lvcgraph.corpus.pieces import cut_stream
from lvcgraph.corpus.trees import node_ids
from tests.places import DATA, needs_shared
from tests.sentences import HEADER

FIELDS = ["id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc"]
TEXTS = [name for name in FIELDS if name not in ("id", "head")]
CORPORA = sorted([*DATA.glob("parseme-1.1/*/*.cupt"), *DATA.glob("ud/*.conllu")])
CORPORA += sorted(DATA.glob("conllu-test-cases/valid/*.conllu"))


def scanned(data, piece_bytes):
    """For each sentence its nodes, or None if it is broken."""
    for chunk in map(Chunk, cut_stream(io.BytesIO(data), "test", piece_bytes)):
        ids = node_ids(chunk).tolist()
        columns = [chunk.column(name.upper()).tolist() for name in TEXTS]
        heads = [ids[head] if head >= 0 else "_" for head in chunk.head.tolist()]
        for number in range(chunk.n_sentences):
            nodes = chunk.nodes(number)[1:]
            yield [(ids[n], heads[n], *(c[n] or "_" for c in columns)) for n in nodes] or None


def parsed(text):
    as_written = dict.fromkeys(FIELDS, lambda cells, at: cells[at])
    stream = io.StringIO(text, newline="\n")
    for words in filter(None, conllu.parse_incr(stream, FIELDS, as_written)):
        yield [
            (w["id"], w["head"].replace("-", "_"), *(w[name].strip(" ") or "_" for name in TEXTS))
            for w in words
            if "-" not in w["id"]
        ]


def is_a_forest(words):
    head_of = {word[0]: word[1] for word in words if "." not in word[0]}
    if [word[0] for word in words if "." not in word[0]] != list(
        map(str, range(1, len(head_of) + 1))
    ):
        return False
    for node in head_of:
        for _ in head_of:
            node = head_of.get(node, node)
        if node not in ("0", "_"):
            return False
    return set(head_of.values()) != {"_"}


@needs_shared
@pytest.mark.parametrize("path", CORPORA, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_the_scanner_agrees_with_conllu_on_a_corpus(path):
    data = path.read_bytes()
    expected = [words if is_a_forest(words) else None for words in parsed(data.decode())]
    assert list(scanned(data, 1 << 19)) == expected


cells = st.text(st.characters(codec="utf-8", exclude_categories=["C", "Z"]), min_size=1, max_size=6)


@st.composite
def sentences(draw):
    order = draw(st.permutations(range(1, draw(st.integers(1, 7)) + 1)))
    heads = {word: draw(st.sampled_from([0, *order[:at]])) for at, word in enumerate(order)}
    lines = [f"# note = {note}" for note in draw(st.lists(cells, max_size=2))]
    for word in sorted(heads):
        if word < len(heads) and draw(st.integers(0, 4)) == 0:
            lines.append(f"{word}-{word + 1}\t{draw(cells)}" + "\t_" * 8)
        row = [draw(cells) for _ in FIELDS]
        row[0], row[6] = str(word), str(heads[word])
        lines.append("\t".join(row))
        if draw(st.integers(0, 4)) == 0:
            lines.append(f"{word}.1\t{draw(cells)}" + "\t_" * 8)
    return "\n".join(lines) + "\n\n"


corpora = st.lists(sentences(), max_size=4).map("".join)


@given(corpora, st.integers(1, 400))
def test_the_scanner_agrees_with_conllu_wherever_the_pieces_are_cut(text, piece_bytes):
    assert list(scanned(text.encode(), piece_bytes)) == list(parsed(text))


@given(corpora)
def test_copying_adds_only_the_header_and_the_mwe_column(cli, objects, text):
    expected = "\n".join(line + "\t*" * line[:1].isdigit() for line in text.split("\n"))
    assert cli("run", *objects, stdin=text).out == HEADER + expected


@needs_shared
@pytest.mark.parametrize("name", ["parseme-1.1/FR/dev.cupt", "ud/en_ewt-ud-dev.conllu"])
def test_annotating_a_corpus_changes_only_the_header_and_the_mwe_column(cli, objects, name):
    def others(text):
        lines = text.removeprefix(HEADER).split("\n")
        return [line.split("\t")[:10] if line[:1].isdigit() else line for line in lines]

    written = cli("run", *objects, DATA / name).out
    assert written.startswith(HEADER)
    assert "1:LVC.full" in written
    assert others(written) == others((DATA / name).read_bytes().decode())


@given(
    st.lists(
        st.sampled_from([b"a", b"abcdefg", *(bytes([b]) for b in "é€😀".encode()), "é".encode()])
    )
)
def test_utf8_is_judged_as_python_judges_it(cli, parts):
    text = b"# " + b"".join(parts) + b"\n1\ta\ta\tX\t_\t_\t0\troot\t_\t_\n"
    is_sound = text.decode(errors="ignore").encode() == text
    assert ("not UTF-8" not in cli("view", stdin=text, code=int(not is_sound)).err) == is_sound
