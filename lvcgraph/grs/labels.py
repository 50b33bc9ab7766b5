"""An edge label is a feature structure: `obl:agent` is `1=obl, 2=agent`."""

from functools import lru_cache

Label = tuple[tuple[str, str], ...]

ENHANCED_PREFIX = "E:"


def make_label(features: dict[str, str]) -> Label:
    return tuple(sorted(features.items()))


@lru_cache(maxsize=4096)
def parse_label(text: str) -> Label:
    features = {"enhanced": "yes"} if text.startswith(ENHANCED_PREFIX) else {}
    text = text.removeprefix(ENHANCED_PREFIX)
    if "=" in text:
        features |= {k: v for k, _, v in (item.partition("=") for item in text.split(","))}
    elif text:
        main, colon, subtype = text.partition(":")
        last, slash, kind = (subtype if colon else main).partition("/")
        features |= {"1": main, "2": last} if colon else {"1": last}
        features |= {"type": kind} if slash else {}
    return make_label(features)


def short_text(label: Label) -> str | None:
    """The label as CoNLL-U writes it; `None` if it has features that CoNLL-U has no room for."""
    features = dict(label)
    prefix = ENHANCED_PREFIX if features.get("enhanced") == "yes" else ""
    if "1" not in features or features.keys() - {"1", "2", "type", prefix and "enhanced"}:
        return None
    subtype = f":{features['2']}" if "2" in features else ""
    kind = f"/{features['type']}" if "type" in features else ""
    return prefix + features["1"] + subtype + kind


def label_text(label: Label) -> str:
    """Empty for a label with no features. `parse_label` reads the text back."""
    return short_text(label) or ",".join(f"{name}={value}" for name, value in reversed(label))
