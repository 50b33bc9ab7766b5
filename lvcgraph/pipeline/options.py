"""The options of a run, checked in one place for the command and the library."""

from dataclasses import dataclass

from lvcgraph.errors import Notice, PackError, excerpt, require_usage
from lvcgraph.models.registry import CONVENTIONS
from lvcgraph.packs.pack import Pack


@dataclass(frozen=True, slots=True)
class Options:
    """How to annotate. Each field is the option of `run` with that name."""

    engine: str = "auto"
    scheme: str | None = None
    use_filter: bool = True
    threshold: float | None = None
    keep_existing: bool = False
    only_unannotated: bool = False
    strict: bool = False
    context: bool = False
    base_model: str | None = None
    convention: str | None = None
    category: str | None = None
    decisions: tuple[str, ...] = ()
    as_annotated: bool = False
    add: tuple[str, ...] = ()
    meta: str | None = None

    def __post_init__(self) -> None:
        threshold = self.threshold
        require_usage(
            threshold is None or 0 <= threshold <= 1,
            f"the threshold is {threshold}, but scores go from 0 to 1.",
        )
        for name, is_given in (("context", self.context), ("threshold", threshold is not None)):
            require_usage(
                self.use_filter or not is_given,
                f"--{name} needs the filter that --no-filter turns off.",
            )
        require_usage(
            self.convention in (None, *CONVENTIONS), "--convention is guidelines or corpus."
        )
        require_usage(
            not (self.as_annotated and (self.keep_existing or self.only_unannotated)),
            "--as-annotated goes with neither --keep-existing nor --only-unannotated.",
        )
        require_usage(self.context or not self.base_model, "--base-model goes with --context.")


def wanted_categories(pack: Pack, asked: str | None) -> list[str]:
    """In the order in which they claim a candidate."""
    offered = pack.categories
    names = [name.strip().lower() for name in (asked or offered[0]).split(",")]
    for name in (name for name in names if name not in ("all", *map(str.lower, offered))):
        raise PackError(
            f"this pack has no category {excerpt(name)}. It has {', '.join(offered)} and all.",
            pack.entry,
        )
    return [name for name in offered if {name.lower(), "all"} & {*names}]


def caveats(pack: Pack, options: Options) -> list[Notice]:
    """What people should know before they trust this pack with these options."""
    card, found = pack.card if pack.has_filter else None, []
    if options.convention and not (card and card.guidelines):
        found.append("this pack has only one convention, so --convention changes nothing.")
    if card and options.use_filter and (f1 := card.left_out_languages_f1):
        found.append(
            "this pack is rough: on languages that it had not met, its F1 was "
            f"{100 * sum(f1.values()) / len(f1):.0f} on average. "
            "Check its hits before you count them."
        )
    return [Notice(f"note: {text}") for text in found]
