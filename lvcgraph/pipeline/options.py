"""The options of a run, checked in one place for the command and the library."""

from dataclasses import dataclass

from lvcgraph.errors import require_usage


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
        require_usage(self.context or not self.base_model, "--base-model goes with --context.")
