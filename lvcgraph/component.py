"""The spaCy component: `nlp.add_pipe("lvcgraph")` fills `doc._.lvcs`."""

from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

import lvcgraph

_KEY = "lvcgraph"


@Language.factory(
    "lvcgraph",
    default_config={"pack": None, "threshold": None},
    requires=["token.dep", "token.head", "token.pos"],
    assigns=["doc._.lvcs"],
)
def make_component(
    nlp: Language, name: str, pack: str | None, threshold: float | None
) -> "LvcComponent":
    return LvcComponent(pack or nlp.lang or "", threshold)


class LvcComponent:
    def __init__(self, pack: str, threshold: float | None = None) -> None:
        self._settings = pack, threshold
        self._finder = lvcgraph.load(pack, threshold=threshold, jobs=1)
        Doc.set_extension("lvcs", getter=_stored_lvcs, force=True)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process loads the pack for itself."""
        return LvcComponent, self._settings

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        for batch in minibatch(stream, batch_size):
            self._annotate(batch)
            yield from batch

    def _annotate(self, batch: list[Doc]) -> None:
        names = [field.name for field in fields(lvcgraph.Lvc)]
        for doc in batch:
            doc.user_data[_KEY] = []
        for lvc in self._finder.find(batch):
            doc = batch[int(lvc.doc_id or 0)]
            own = replace(lvc, file="<document>", doc_id=None, sentence=int(lvc.sent_id or 0))
            # Plain values, so that documents can be saved and sent between processes.
            doc.user_data[_KEY].append([getattr(own, name) for name in names])


def _stored_lvcs(doc: Doc) -> "list[lvcgraph.Lvc]":
    return [lvcgraph.Lvc(*map(_frozen, row)) for row in doc.user_data.get(_KEY, ())]


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value
