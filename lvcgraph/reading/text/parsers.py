"""spaCy, Stanza and UDPipe behind one interface. A parser is named before it is loaded.

Importing any of them takes seconds, which a run on cached parses need not spend.
"""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from importlib.metadata import PackageNotFoundError, version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from lvcgraph.errors import LvcgraphError
from lvcgraph.reading.objects import stanza_text
from lvcgraph.reading.spacy_documents import SpacyWriter
from lvcgraph.util.extras import require

# From some texts to the CoNLL-U of each, with offsets as `TokenRange`.
Parse = Callable[[Sequence[str]], Iterable[str]]

_SPACY_LANGUAGES = (
    *("ca", "da", "de", "el", "en", "es", "fi", "fr", "hr", "it", "ja", "ko"),
    *("lt", "mk", "nb", "nl", "pl", "pt", "ro", "ru", "sl", "sv", "uk", "zh"),
)
# These call their transformer pipeline `dep`, since it finds no names.
_WITH_DEP_TRF = ("de", "es", "fr")
_CONTRACTION = re.compile(r"(?m)^(\d+-\d+\t.*(TokenRange=\d+:\d+)\n)((?:\d+\t.*\t_\n)+)")
_SPACY, _STANZA, _UDPIPE = "spacy", "stanza", "ufal.udpipe"


@dataclass(frozen=True, slots=True)
class Model:
    """A pipeline of a `library`, by its `name` there."""

    library: str
    name: str
    language: str | None

    @staticmethod
    def named(model: str | None, language: str | None) -> "Model":
        if model and model.endswith(".udpipe"):
            return Model(_UDPIPE, str(Path(model).absolute()), language)
        if model and (found := re.fullmatch(r"stanza(?::(.+))?", model, re.IGNORECASE)):
            return Model(_STANZA, found[1] or language or "", language)
        if model and Path(model).is_dir():
            model = str(Path(model).absolute())
        return Model(_SPACY, model or _usual_pipeline(language), language)

    @property
    def uses_every_core(self) -> bool:
        return self.library == _STANZA

    def identity(self) -> str:
        """It changes with the library's version, and with any file of the pipeline."""
        home = Path(self.name)
        if self.library == _STANZA:
            cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "stanza"
            homes = [
                os.environ.get("STANZA_RESOURCES_DIR"),
                Path.home() / "stanza_resources",
                cache,
            ]
            files = [f for own in filter(None, homes) for f in Path(own).rglob(f"{home}/*/*.pt")]
        else:
            if self.name.isidentifier() and (package := find_spec(self.name)) and package.origin:
                home = Path(package.origin).parent
            files = [f for f in (home, *home.rglob("*")) if f.is_file() and f.suffix != ".pyc"]
        states = sorted((f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in files)
        try:
            return f"{self} {version(self.library)} {states}"
        except PackageNotFoundError:
            return str(self)

    def load(self) -> Parse:
        return _load(self)


def parse_with(pipeline: Any) -> Parse:
    """For a loaded pipeline of spaCy or Stanza."""
    if hasattr(pipeline, "bulk_process"):
        return lambda texts: map(stanza_text, pipeline.bulk_process(list(texts)))
    return lambda texts: map(SpacyWriter().write, pipeline.pipe(texts, batch_size=len(texts) + 1))


def _usual_pipeline(language: str | None) -> str:
    if language not in _SPACY_LANGUAGES:
        raise LvcgraphError(
            f"spaCy has no pipeline of its own for {language or 'these rules'}. Give --lang, or "
            "--model with another: `stanza` for Stanza's, or a .udpipe file of UDPipe."
        )
    genre = "web" if language in ("en", "zh") else "news"
    names = [f"{language}_core_{genre}_{size}" for size in ("md", "lg", "sm")]
    names.append(f"{language}_{'dep' if language in _WITH_DEP_TRF else 'core'}_{genre}_trf")
    return next(filter(find_spec, names), names[0])


@lru_cache(maxsize=2)
def _load(model: Model) -> Parse:
    loaders: dict[str, Callable[[str], Parse]] = {
        _SPACY: lambda name: parse_with(load_spacy(name)),
        _STANZA: _load_stanza,
        _UDPIPE: _load_udpipe,
    }
    return loaders[model.library](model.name)


def load_spacy(name: str) -> Any:
    spacy = require(_SPACY, "plain text", "text")
    try:
        return spacy.load(name, exclude=["ner"])
    except OSError:
        raise LvcgraphError(
            f"the spaCy pipeline {name} is not installed. Run `python -m spacy download {name}`."
        ) from None


def _load_stanza(language: str) -> Parse:
    stanza = require(_STANZA, "--model stanza", "stanza")
    try:
        steps = "tokenize,pos,lemma,depparse"
        return parse_with(
            stanza.Pipeline(language, processors=steps, download_method=None, verbose=False)
        )
    except (OSError, ValueError, LookupError):
        raise LvcgraphError(
            f'Stanza has no model of {language or "this language"} here. Run `python -c "import '
            f"stanza; stanza.download('{language or 'CODE'}')\"`."
        ) from None


def _load_udpipe(path: str) -> Parse:
    udpipe = require(_UDPIPE, "a .udpipe model", "udpipe")
    if not (model := udpipe.Model.load(path)):
        raise LvcgraphError("this is no model of UDPipe 1. Check the path.", path)
    return partial(map, partial(_parse_with_udpipe, udpipe, model))


def _parse_with_udpipe(udpipe: Any, model: Any, text: str) -> str:
    usual, error = udpipe.Pipeline.DEFAULT, udpipe.ProcessingError()
    parsed = udpipe.Pipeline(model, "tokenizer=ranges", usual, usual, "conllu").process(text, error)
    if error.occurred():
        raise LvcgraphError(
            f"UDPipe failed: {error.message} Use a model that tokenises and parses."
        )
    return _CONTRACTION.sub(_with_offsets, re.sub(r"(?m)^# new(?:doc|par).*\n", "", parsed))


def _with_offsets(contraction: re.Match[str]) -> str:
    """Its words get those of the whole."""
    return contraction[1] + contraction[3].replace("\t_\n", f"\t{contraction[2]}\n")
