"""A pack: an entry file, the rules that it includes, and the filter that it names."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path

from lvcgraph.corpus.mwes import LVC
from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates, marker_ranks, merge_markers
from lvcgraph.engines.choice import choose_marking
from lvcgraph.engines.results import Markers
from lvcgraph.errors import Notice, PackError, excerpt
from lvcgraph.grs.lint.vocabulary import unmatchable
from lvcgraph.grs.loader import load_rules, tidy_path
from lvcgraph.models.filter import TrainedFilter
from lvcgraph.packs.lint import misspellings, refuse_denied_flags, standard_inventory
from lvcgraph.packs.storage import CARD, load_folder
from lvcgraph.reading.lemmas import LemmaTable
from lvcgraph.schemes.loading import is_scheme_file, load_scheme
from lvcgraph.schemes.ud import portable_label
from lvcgraph.schemes.view import AUTO, NONE, View
from lvcgraph.util.files import open_output, read_text, read_yaml

CONTEXT = "context"
_GENERATED = ("mined.grs", "conj.grs", "common.grs")


@dataclass(frozen=True, slots=True)
class Settings:
    """Comments of the entry file, such as `% filter: ../rules/fr/filter`: Grew ignores them."""

    language: str | None = None
    category: str = LVC
    scheme: str = NONE
    filter: str | None = None

    @staticmethod
    def read(entry: Path) -> "Settings":
        names = "|".join(field.name for field in fields(Settings))
        lines = re.findall(
            rf"^%[ \t]*({names}):[ \t]*(\S.*?)[ \t]*$", read_text(entry), re.MULTILINE
        )
        found = dict(reversed(lines))
        # Rules in a pack speak UD v2; a rule file that belongs to none sees labels as they are.
        defaults = {"scheme": AUTO} if "filter" in found else {}
        return Settings(**defaults | found)

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[^\s;|]+", self.category):
            raise PackError(
                f"{excerpt(self.category)} cannot be a category in a .cupt file. "
                "Use one word, such as LVC.full."
            )

    @property
    def is_pack(self) -> bool:
        return self.filter is not None

    @property
    def can_share(self) -> bool:
        """What the shipped packs know is about LVC.full, on the standard view."""
        return self.category == LVC and self.scheme != NONE

    def generalise(self, label: str) -> str:
        """A label as a mined rule has it."""
        return label if self.scheme == NONE else portable_label(label)

    def comments(self) -> str:
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        return "".join(f"% {name}: {value}\n" for name, value in values if value)


class Proposer:
    """The rules of a pack on one engine."""

    def __init__(self, pack: "Pack", engine: str = "auto") -> None:
        refuse_denied_flags(pack.system.rules)
        self.engine, self.notices = choose_marking(pack.system, pack.program, engine)
        self.notices += pack.slips()
        self._ranks = marker_ranks(pack.system)

    def propose(self, trees: Trees) -> tuple[Candidates, list[Notice]]:
        markers = self.engine.mark(trees)
        return self.merge(trees, markers), list(markers.notices)

    def merge(self, trees: Trees, markers: Markers) -> Candidates:
        return merge_markers(trees, markers, self._ranks)


class Pack:
    """Reads its rule files now, every time: there is no compiled copy that could go stale."""

    def __init__(self, entry: Path) -> None:
        if entry.is_dir():
            example = next(entry.glob("grs/*.grs"), entry / "grs" / "fr.grs")
            raise PackError(
                f"this is a folder. Name the pack's entry file, as in {example}.", entry
            )
        self.entry = entry
        self.system = load_rules(entry)
        self.settings = Settings.read(entry)
        self.program = self.system.program(allow_deleted=self.settings.is_pack)

    def slips(self) -> list[Notice]:
        """What `check` calls errors in the rules that people wrote, since few run it first."""
        rules = self.system.rules
        own = [rule for rule in rules if Path(rule.place.path or "").name not in _GENERATED]
        if not own or not self.settings.is_pack:
            return []
        void = unmatchable(rules, standard_inventory()) if self.settings.scheme != NONE else ()
        paths = {rule.place.path for rule in own}
        return [*(n for n, is_void in void if is_void and n.path in paths), *misspellings(own)]

    def view(self, scheme: str | None = None) -> View:
        """A scheme file that the pack brings along is tried beside the known schemes."""
        if not scheme and self.scheme_files:
            return View(AUTO, list(map(load_scheme, self.scheme_files)))
        return View(scheme or self.settings.scheme)

    @property
    def scheme_files(self) -> list[Path]:
        return [self._beside(self.settings.scheme)] if is_scheme_file(self.settings.scheme) else []

    def _beside(self, name: str) -> Path:
        entry = self.entry.resolve() if self.entry.is_symlink() else self.entry
        return tidy_path(entry.parent / name)

    @property
    def filter_folder(self) -> Path | None:
        name = self.settings.filter
        return None if name is None else self._beside(name)

    @property
    def has_filter(self) -> bool:
        return self.filter_folder is not None and (self.filter_folder / CARD).is_file()

    @property
    def context_folder(self) -> Path:
        """The weights for --context: in the filter's folder, or one copy beside all the packs."""
        own = (self.filter_folder or self.entry) / CONTEXT
        for folder in (own, own.parent.parent.parent / CONTEXT):
            if (folder / CARD).is_file():
                return folder
        raise PackError(
            "this pack has no weights for --context. Make them with "
            f"`lvcgraph train --context --rules {self.entry} GOLD.cupt`.",
            self.entry,
        )

    def copy(self, into: Path) -> Path:
        """Returns the new entry file. Files keep their places relative to one another."""
        files = [self.entry, *self.system.files, *self.scheme_files]
        if self.filter_folder:
            files += [path for path in self.filter_folder.rglob("*") if path.is_file()]
        with suppress(PackError):
            files += self.context_folder.iterdir()
        sources = [tidy_path(path.absolute()) for path in files]
        root = os.path.commonpath([path.parent for path in sources])
        for source in dict.fromkeys(sources):
            with open_output(into / source.relative_to(root)) as stream:
                stream.write(source.read_bytes())
        return into / sources[0].relative_to(root)

    @cached_property
    def lemmas(self) -> LemmaTable | None:
        """Rules outside a pack see the lemma column as it is."""
        if self.filter_folder and self.has_filter:
            return LemmaTable(load_folder(self.filter_folder)[1].get("lemmas.json", b"{}"))
        return LemmaTable() if self.settings.is_pack else None

    @cached_property
    def filter(self) -> TrainedFilter:
        if self.filter_folder is None or not self.has_filter:
            raise PackError(
                f"these rules have no filter. Make one with `lvcgraph train --rules {self.entry} "
                "GOLD.cupt`, or give --no-filter to get every candidate.",
                self.entry,
            )
        card, settings = read_yaml(self.filter_folder / CARD), self.settings
        trained = TrainedFilter.load(self.filter_folder)
        category, scheme = card.get("category"), card.get("scheme")
        if category != settings.category or (scheme == NONE) != (settings.scheme == NONE):
            raise PackError(
                f"these rules are for {settings.category} with the scheme {settings.scheme}, and "
                f"their filter for {category} with {scheme}. Run `lvcgraph train` again.",
                self.entry,
            )
        return trained
