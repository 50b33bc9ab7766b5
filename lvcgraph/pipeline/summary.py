"""What a run over files did, and what people must be told of it."""

from dataclasses import asdict, dataclass, field
from pathlib import Path

from lvcgraph.errors import InputError, LvcgraphError, Notice, counted
from lvcgraph.pipeline.annotator import Annotator
from lvcgraph.pipeline.found import RunTally


@dataclass
class Summary:
    """The account of a run. `tally` is of the files that were `written`.

    `left_alone` counts the results that people had changed. `remarks` are about whole files.
    """

    annotator: Annotator
    tally: RunTally = field(default_factory=RunTally)
    written: int = 0
    up_to_date: int = 0
    left_alone: int = 0
    failed: list[Notice] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def add(self, path: Path | str, tally: RunTally) -> None:
        """A file that is done."""
        self.written += 1
        self.tally.add(tally)
        if self.annotator.is_foreign(tally):
            self.tally.foreign.append(str(path))

    def fail(self, path: Path, error: LvcgraphError) -> None:
        notice = error.notice
        self.failed.append(Notice(notice.message, notice.path or str(path), notice.line))

    def warnings(self) -> list[str]:
        return [*self.annotator.warnings(self.tally, is_whole=not self.up_to_date), *self.remarks]

    def remark_on_annotation(self) -> None:
        """For commands that take annotated sentences as they stand unless given --again."""
        tally, options = self.tally, self.annotator.options
        if not tally.annotated:
            return
        given = {
            "--threshold": options.threshold is not None,
            "--context": options.context,
            "--convention": options.convention,
        }
        idle = " or ".join(name for name, is_given in given.items() if is_given)
        self.remarks.append(
            f"the annotation of {counted(tally.annotated, 'sentence')} counts as it stands"
            f"{idle and f', with no effect of {idle}'}. --again annotates afresh."
        )

    def messages(self) -> list[str]:
        """All that the command says, but for its counts and failures."""
        notices = (*self.annotator.notices, *self.tally.notices)
        return [*map(str, notices), *self.warnings()]

    def raise_failures(self) -> None:
        if self.failed:
            raise InputError("\n".join(map(str, self.failed)))

    def as_data(self, seconds: float) -> dict[str, object]:
        counts = ("lvcs", "sentences", "words", "replaced", "broken")
        return {
            "pack": str(self.annotator.pack.entry),
            "engine": self.annotator.proposer.engine.name,
            **{name: getattr(self.tally, name) for name in counts},
            "files_done": self.written,
            "files_up_to_date": self.up_to_date,
            "failed": [asdict(notice) for notice in self.failed],
            "warnings": self.messages(),
            "seconds": round(seconds, 2),
            "files_left_alone": self.left_alone,
        }
