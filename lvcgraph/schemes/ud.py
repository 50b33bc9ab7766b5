"""The inventories of Universal Dependencies 2."""

TAGS = (
    *("ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM"),
    *("PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"),
)

# Subtypes that change what a word does in an LVC. Treebanks differ too much in all the others.
KEPT_SUBTYPES = ("pass", "prt")


def main_label(label: str) -> str:
    return label.partition(":")[0]


def portable_label(label: str) -> str:
    """The label without its subtype, unless that is one of `KEPT_SUBTYPES`."""
    main, _, subtype = label.partition(":")
    return label if subtype in KEPT_SUBTYPES else main
