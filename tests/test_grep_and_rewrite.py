"""`grep` and `rewrite` as commands. The language itself is tested on the recorded cases."""

from tests.sentences import HEADER, MARKED, clause, conllu, cupt, sentence

OBJECTS = "pattern { V [upos=VERB]; V -[obj]-> N }"
TEXT = conllu(
    clause("take", "walk"), "hello/INTJ/0/root", clause("take", "nap"), clause("see", "nap")
)


def test_the_concordance_marks_the_words_and_gives_their_line(cli):
    assert cli("grep", OBJECTS, stdin=TEXT).out.splitlines() == [
        "<stdin>:2: she [take] a [walk]",
        "<stdin>:9: she [take] a [nap]",
        "<stdin>:14: she [see] a [nap]",
    ]


def test_a_long_sentence_is_cut_and_control_codes_are_inert(cli):
    words = "\x1b[2J/VERB/0/root " + "x/X/1/dep " * 30 + "nap/NOUN/1/obj"
    shown = "[\\x1b[2J] " + "x " * 8 + "… " + "x " * 8 + "[nap]"
    assert cli("grep", OBJECTS, stdin=conllu(words)).out == f"<stdin>:1: {shown}\n"


def test_count_jsonl_and_groups(cli, write):
    assert cli("grep", write("objects.req", OBJECTS), "--count", stdin=TEXT).out == "3\n"
    rows = cli("grep", OBJECTS, "--format", "jsonl", stdin=TEXT).rows
    assert [*rows[1].values()][:3] == [3, {"V": "2", "N": "4"}, {"V": "take", "N": "nap"}]
    table = cli("grep", OBJECTS, "--by", "N.lemma", "--by", "N.Case", stdin=TEXT).out
    assert [line.split() for line in table.splitlines()[1:]] == [
        ["2", "nap", "_"],
        ["1", "walk", "_"],
    ]
    assert "V.lemma" in cli("grep", OBJECTS, "--by", "X.lemma", stdin=TEXT, code=1).err


def test_grep_sees_labels_as_they_are(cli):
    old = TEXT.replace("obj", "dobj")
    assert cli("grep", OBJECTS, "--count", stdin=old).out == "0\n"
    assert cli("grep", OBJECTS, "--count", "--scheme", "auto", stdin=old).out == "3\n"


def rules(write, commands, pattern="D [upos=DET]", strategy="Onf(r)"):
    rule = f"rule r {{ pattern {{ {pattern} }} commands {{ {commands} }} }}"
    return "--rules", write("r.grs", f"{rule} strat main {{ {strategy} }}")


def test_deleting_a_word_renumbers_heads_and_mwes(cli, write):
    text = cupt(clause("take", "walk", MARKED))
    outcome = cli("rewrite", *rules(write, "del_node D"), "--format", "cupt", stdin=text)
    assert outcome.out == cupt("she/PRON/2/nsubj take/VERB/0/root/1:LVC.full walk/NOUN/2/obj/1")


def test_rewrite_loses_nothing_that_it_cannot_read(cli, write):
    odd = sentence("a/X/0/root b/X/1/dep", sent_id=1).replace("X\t_\t_", "X\t_\tA3sg|Case=A|Case=B")
    text = "# alone\n\n" + odd.replace("1\ta", "1-2\tab" + "\t_" * 7 + "\tSpaceAfter=No\n1\ta")
    text += conllu("loop/X/2/dep back/X/1/dep")
    assert cli("rewrite", *rules(write, "del_node D"), stdin=text).out == text


def test_no_result_keeps_the_sentence_and_several_are_all_written(cli, write):
    options = rules(write, "X.lemma = z", "X [upos=X]", "r")
    text = sentence("a/X/0/root b/X/1/dep", sent_id="s") + conllu("hello/INTJ/0/root")
    outcome = cli("rewrite", *options, stdin=text)
    assert outcome.out == (
        sentence("a=z/X/0/root b/X/1/dep", sent_id="s_0")
        + sentence("a/X/0/root b=z/X/1/dep", sent_id="s_1")
        + conllu("hello/INTJ/0/root")
    )
    assert "copied unchanged" in outcome.err
    assert HEADER not in outcome.out


def test_workers_change_neither_the_text_nor_the_warnings(cli, write, monkeypatch):
    options = rules(write, "X.lemma = z", "X [upos=X]", "r")
    twice = sentence("a/X/0/root b/X/1/dep", sent_id="s")
    text = "# alone\n\n" + (twice + "\n" + conllu("loop/X/2/dep back/X/1/dep") + TEXT) * 3 + "# end"
    whole = cli("rewrite", *options, stdin=text)
    monkeypatch.setattr("lvcgraph.workbench.search.rewrite._NODES_AT_ONCE", 2)
    for jobs in (1, 2):
        shared = cli("rewrite", *options, "--jobs", jobs, stdin=text)
        assert (shared.out, shared.err) == (whole.out, whole.err)
