"""Reading a rule file with all that it includes, imports and takes lexicons from."""

import os
from dataclasses import replace
from pathlib import Path

from lvcgraph.errors import RuleError, excerpt
from lvcgraph.grs import syntax as s
from lvcgraph.grs.lexicons import parse_lexicon
from lvcgraph.grs.parser import parse_system
from lvcgraph.grs.syntax import MAX_NESTING
from lvcgraph.grs.system import RuleSystem
from lvcgraph.util.files import MAX_TEXT_BYTES, read_text

# Files that each include the next one twice would otherwise double the work at every level.
MAX_INCLUDES = 1000


def load_rules(path: Path) -> RuleSystem:
    loader = _Loader()
    declarations = loader.load(path, (), 0)
    return RuleSystem(declarations, str(path), tuple(dict.fromkeys(loader.files)))


class _Loader:
    """Follows the includes of a rule file."""

    def __init__(self) -> None:
        self.files: list[Path] = []
        self.n_includes = self.n_characters = 0

    def _read(self, path: Path) -> str:
        self.files.append(path)
        text = read_text(path)
        self.n_characters += len(text)
        if self.n_characters > MAX_TEXT_BYTES:
            raise RuleError(
                f"with this file, the rules are over the limit of {MAX_TEXT_BYTES >> 20} MB. "
                "Include each file once.",
                path,
            )
        return text

    def load(self, path: Path, opened: tuple[Path, ...], depth: int) -> tuple[s.Declaration, ...]:
        declarations = parse_system(self._read(path), str(path))
        return self._expand(declarations, (*opened, path), depth)

    def _expand(
        self, declarations: tuple[s.Declaration, ...], opened: tuple[Path, ...], depth: int
    ) -> tuple[s.Declaration, ...]:
        expanded: list[s.Declaration] = []
        for declaration in declarations:
            if depth > MAX_NESTING:
                raise declaration.place.error(
                    f"packages and includes nest more than {MAX_NESTING} deep. Flatten them."
                )
            match declaration:
                case s.Include():
                    expanded += self._include(declaration, opened, depth + 1)
                case s.Package():
                    inner = self._expand(declaration.declarations, opened, depth + 1)
                    expanded.append(replace(declaration, declarations=inner))
                case s.Rule(lexicon_files=files) if files:
                    tables = [self._lexicon(file, opened[-1]) for file in files]
                    lexicons = (*tables, *declaration.lexicons)
                    expanded.append(replace(declaration, lexicons=lexicons, lexicon_files=()))
                case _:
                    expanded.append(declaration)
        return tuple(expanded)

    def _include(
        self, include: s.Include, opened: tuple[Path, ...], depth: int
    ) -> tuple[s.Declaration, ...]:
        path = _locate(include.path, opened[-1], include.place)
        if any(path.samefile(earlier) for earlier in opened):
            cycle = " -> ".join(file.name for file in (*opened, path))
            raise include.place.error(f"the includes form a cycle: {cycle}. Remove one of them.")
        self.n_includes += 1
        if self.n_includes > MAX_INCLUDES:
            raise include.place.error(
                f"the rules include more than {MAX_INCLUDES:,} files. Include each one once."
            )
        if include.keyword == "include":
            return self.load(path, opened, depth)
        if not include.path.endswith(".grs"):
            raise include.place.error("an imported file must end in .grs. Rename it.")
        name = include.path.removesuffix(".grs")
        return (s.Package(name, self.load(path, opened, depth), place=include.place),)

    def _lexicon(self, file: s.LexiconFile, beside: Path) -> s.Lexicon:
        path = _locate(file.path, beside, file.place)
        return parse_lexicon(file.name, self._read(path), s.Place(str(path), 1), file.place)


def _locate(name: str, beside: Path, place: s.Place) -> Path:
    """Paths are relative to the file that has them, or to its target if it is a link."""
    folder = (beside.resolve() if beside.is_symlink() else beside).parent
    try:
        if (folder / name).is_file():
            return tidy_path(folder / name)
    except (OSError, ValueError):
        pass
    raise place.error(
        f"there is no file {excerpt(name, 200)}. Paths start from the folder of this file."
    )


def tidy_path(path: Path) -> Path:
    """`rules/fr/a.grs` for `grs/../rules/fr/a.grs`, unless a link makes them differ."""
    short = Path(os.path.normpath(path))
    return short if short.resolve() == path.resolve() else path
