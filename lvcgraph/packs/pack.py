"""A pack: an entry file, the rules that it includes, and the filter that it names."""

from functools import cached_property
from pathlib import Path

from lvcgraph.errors import PackError
from lvcgraph.grs.loader import load_rules, tidy_path
from lvcgraph.models.filter import Filter
from lvcgraph.models.fingerprint import Fingerprint
from lvcgraph.models.registry import GUIDELINES
from lvcgraph.models.senses import Senses
from lvcgraph.packs.card import FilterCard
from lvcgraph.packs.contents import read_filter, read_fingerprint, read_lemmas, read_senses
from lvcgraph.packs.settings import Settings
from lvcgraph.packs.storage import Stored, is_stored, load_folder
from lvcgraph.reading.lemmas import LemmaTable
from lvcgraph.schemes.loading import is_scheme_file, load_scheme
from lvcgraph.schemes.view import AUTO, NONE, View
from lvcgraph.util.atomic import current_folder

ENCODER_FOLDER, LEXICON_FILE = "context", "lexicon.yaml"


class Pack:
    """A language's rules and filter, as they are on disk now: no compiled copy can go stale."""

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

    def view(self, scheme: str | None = None) -> View:
        """A scheme file that the pack brings along is tried beside the known schemes."""
        if not scheme and self.scheme_files:
            return View(AUTO, list(map(load_scheme, self.scheme_files)))
        return View(scheme or self.settings.scheme, for_ud=self.settings.scheme != NONE)

    @property
    def scheme_files(self) -> list[Path]:
        return [self._beside(self.settings.scheme)] if is_scheme_file(self.settings.scheme) else []

    @property
    def _home(self) -> Path:
        return (self.entry.resolve() if self.entry.is_symlink() else self.entry).parent

    def _beside(self, name: str) -> Path:
        return tidy_path(self._home / name)

    @property
    def filter_folder(self) -> Path:
        """Where the filter is, or would be. That of a plain rule file goes beside it."""
        return self._beside(self.settings.filter or f"{self.entry.stem}.filter")

    @property
    def lexicon_file(self) -> Path:
        """Where its own additions to the language's lexicon are, or would be."""
        return self.filter_folder.with_name(LEXICON_FILE)

    @property
    def has_filter(self) -> bool:
        return self.settings.is_pack and is_stored(self.filter_folder)

    def refuse_foreign_folder(self) -> None:
        """Training replaces the filter's folder, and a stranger's pack could name any."""
        home, folder = self._home.resolve(), self.filter_folder.resolve()
        root = home.parent if home.name == "grs" else home
        has_rules = any(path.resolve().is_relative_to(folder) for path in self.system.files)
        is_taken = folder.exists() and not (folder.name.endswith("filter") or self.has_filter)
        if (
            not folder.is_relative_to(root)
            or has_rules
            or folder.is_file()
            or (is_taken and any(folder.iterdir()))
        ):
            raise PackError(
                f"its filter would go to {folder}, which is no folder of its own within {root}. "
                "Correct the line `% filter:`, or delete it.",
                self.entry,
            )

    @cached_property
    def stored(self) -> Stored[FilterCard]:
        if not self.has_filter:
            raise PackError(
                f"these rules have no filter. Make one with `lvcgraph train --rules {self.entry} "
                "GOLD.cupt`, or give --no-filter to get every candidate.",
                self.entry,
            )
        return load_folder(self.filter_folder, FilterCard)

    @property
    def card(self) -> FilterCard:
        return self.stored.card

    @cached_property
    def filter(self) -> Filter:
        return self.filter_by(GUIDELINES)

    def filter_by(self, convention: str) -> Filter:
        """A pack that has only one convention gives that."""
        card, settings = self.card, self.settings
        if card.category != settings.category or (card.scheme == NONE) != (settings.scheme == NONE):
            raise PackError(
                f"these rules are for {settings.category} with the scheme {settings.scheme}, and "
                f"their filter for {card.category} with {card.scheme}. Run `lvcgraph train` again.",
                self.entry,
            )
        return read_filter(self.stored, convention)

    @cached_property
    def lemmas(self) -> LemmaTable | None:
        """Rules outside a pack see the lemma column as it is."""
        if self.has_filter:
            return read_lemmas(self.stored)
        return LemmaTable() if self.settings.is_pack else None

    @cached_property
    def senses(self) -> Senses:
        return read_senses(self.stored) if self.has_filter else Senses()

    @property
    def categories(self) -> list[str]:
        """Its own, and then the wider senses."""
        return [self.settings.category, *self.senses.categories]

    @cached_property
    def fingerprint(self) -> Fingerprint | None:
        return read_fingerprint(self.stored) if self.has_filter else None

    @property
    def own_encoder_folder(self) -> Path:
        return current_folder(self.filter_folder) / ENCODER_FOLDER

    @property
    def encoder_folder(self) -> Path | None:
        """The weights for --context: its own, or one copy beside all packs that share knowledge."""
        if not self.has_filter:
            return None
        shared = [self.filter_folder.parent.parent / ENCODER_FOLDER] * bool(
            self.card.shared_knowledge
        )
        return next(
            map(current_folder, filter(is_stored, [self.own_encoder_folder, *shared])), None
        )
