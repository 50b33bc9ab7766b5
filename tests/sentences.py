"""Small corpora for tests. Every sentence here is model-written."""

import random

HEADER = "# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE\n"


def sentence(words, *, mwe=False, **comments):
    """Each word is `form[=lemma]/UPOS/HEAD/DEPREL[/MWE codes]`."""
    lines = [f"# {key} = {value}" for key, value in comments.items()]
    for number, word in enumerate(words.split(), start=1):
        text, tag, head, label, *codes = word.split("/")
        form, _, lemma = text.partition("=")
        row = [str(number), form, lemma or form, tag, "_", "_", head, label, "_", "_"]
        lines.append("\t".join(row + (codes or ["*"]) * mwe))
    return "\n".join(lines) + "\n\n"


def conllu(*sentences):
    return "".join(map(sentence, sentences))


def cupt(*sentences):
    return HEADER + "".join(sentence(words, mwe=True) for words in sentences)


def clause(verb, noun, codes=("*", "*")):
    return (
        f"she/PRON/2/nsubj {verb}/VERB/0/root/{codes[0]} a/DET/4/det {noun}/NOUN/2/obj/{codes[1]}"
    )


def passive(verb, noun, codes=("*", "*")):
    return (
        f"a/DET/2/det {noun}/NOUN/4/nsubj:pass/{codes[0]} was=be/AUX/4/aux:pass "
        f"{verb}/VERB/0/root/{codes[1]}"
    )


MARKED = ("1:LVC.full", "1")
LIGHT_VERBS = ("take", "make", "give")
FULL_VERBS = ("see", "paint", "sell", "find")
EVENTS = ("walk", "decision", "speech", "look", "promise", "choice", "nap", "call")
THINGS = ("book", "table", "apple", "horse", "coin", "boat", "lamp", "hat")


def toy_gold(n_sentences=400, seed=0):
    """A language in which a light verb with an event is an LVC, and nothing else is."""
    chance = random.Random(seed)
    sentences = []
    for number in range(n_sentences):
        verb, noun = chance.choice(LIGHT_VERBS + FULL_VERBS), chance.choice(EVENTS + THINGS)
        codes = MARKED if verb in LIGHT_VERBS and noun in EVENTS else ("*", "*")
        words = chance.choice([clause, clause, passive])(verb, noun, codes)
        root = 2 if words.startswith("she") else 4
        sentences.append(f"{words} on/ADP/6/case {number}/NUM/{root}/obl ./PUNCT/{root}/punct")
    return cupt(*sentences)


def rows(text):
    """The cells of each token row."""
    lines = text.split("\n")
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def mwe_column(text):
    return [row[-1] for row in rows(text)]


def blinded(text):
    lines = text.split("\n")
    return "\n".join(x.rpartition("\t")[0] + "\t_" if x[:1].isdigit() else x for x in lines)


def marking_rule(name="obj", pattern="V [upos=VERB]; N [upos=NOUN]; V -[obj]-> N", flag=""):
    return (
        f"rule {name} {{ pattern {{ {pattern} }}\n"
        f"  without {{ C [lvc={name}]; C -> V; C -> N }}\n"
        f"  commands {{ add_node C; C.lvc = {name}; {flag and f'C.{flag} = yes;'}\n"
        "    add_edge C -[v]-> V; add_edge C -[n]-> N } }\n"
    )


HOSTILE = "</script><img\xa0src=x\xa0onerror=alert(1)><!--"
