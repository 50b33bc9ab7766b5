"""The spaCy component: `nlp.add_pipe("lvcgraph")` fills `doc._.lvcs`."""

from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

import lvcgraph

_KEY, _ENTRY_NOTE = "lvcgraph", "entry.txt"
# `Span.as_doc` copies all data, and shifts the offset in a key of this kind.
_ORIGIN = "._.", "lvcgraph_origin"


@Language.factory(
    "lvcgraph",
    default_config={
        "pack": None,
        "threshold": None,
        "context": False,
        "convention": None,
        "category": None,
    },
    requires=["token.dep", "token.head", "token.pos"],
    assigns=["doc._.lvcs"],
)
def make_component(
    nlp: Language,
    name: str,
    pack: str | None,
    threshold: float | None,
    context: bool,
    convention: str | None,
    category: str | None,
) -> "LvcComponent":
    return LvcComponent(
        pack or nlp.lang or "",
        threshold=threshold,
        context=context,
        convention=convention,
        category=category,
    )


class LvcComponent:
    """Fills `doc._.lvcs`. The pack is read at first use, as `from_disk` may yet move it."""

    def __init__(self, pack: str, **options: Any) -> None:
        self._pack, self._options = pack, options

    @cached_property
    def _finder(self) -> "lvcgraph.Finder":
        return lvcgraph.load(self._pack, jobs=1, **self._options)

    def to_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> None:
        """A pack of one's own is saved with the pipeline."""
        if Path(self._pack).suffix:
            entry = self._finder.copy_pack(path, with_backups=True).relative_to(path)
            (path / _ENTRY_NOTE).write_text(entry.as_posix(), encoding="utf-8")

    def from_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> "LvcComponent":
        if (note := path / _ENTRY_NOTE).is_file():
            self._pack = str(path.absolute() / note.read_text(encoding="utf-8"))
            vars(self).pop("_finder", None)
        return self

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        for batch in minibatch(stream, batch_size):
            self._annotate(batch)
            yield from batch

    def _annotate(self, batch: list[Doc]) -> None:
        names = [field.name for field in fields(lvcgraph.Lvc)]
        for doc in batch:
            doc.user_data |= {_KEY: [], (*_ORIGIN, 0, None): True}
        for lvc in self._finder.find(batch):
            doc = batch[int(lvc.doc_id or 0)]
            own = replace(lvc, file="<document>", doc_id=None, sentence=int(lvc.sent_id or 0))
            # Plain values, so that documents can be saved and sent between processes.
            doc.user_data[_KEY].append([getattr(own, name) for name in names])


def _stored_lvcs(doc: Doc) -> "list[lvcgraph.Lvc] | None":
    """None where the component has not run, which must not pass for "no LVCs"."""
    if (rows := doc.user_data.get(_KEY)) is None:
        return None
    origins = (key[2] for key in doc.user_data if isinstance(key, tuple) and key[:2] == _ORIGIN)
    shift, text, found = min(origins, default=0), doc.text, []
    for lvc in (lvcgraph.Lvc(*map(_frozen, row)) for row in rows):
        offsets = tuple((start + shift, end + shift) for start, end in lvc.offsets or ())
        if tuple(text[start:end] for start, end in offsets if start >= 0) == lvc.forms:
            found.append(replace(lvc, offsets=offsets))
    return found


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


# spaCy imports this module with any pipeline, so saved documents can be read without the component.
Doc.set_extension("lvcs", getter=_stored_lvcs, force=True)
