"""Noticing gold files that are in another language than their pack."""

from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from lvcgraph.errors import LvcgraphError
from lvcgraph.models.fingerprint import Fingerprint, foreign_warnings
from lvcgraph.packs.card import FilterCard
from lvcgraph.packs.contents import read_fingerprint
from lvcgraph.packs.shipped import nearest_entry, shipped_filter
from lvcgraph.packs.storage import is_stored, load_folder
from lvcgraph.reading.gold import Gold


def language_warnings(gold: Gold, language: str | None, own_filter: Path) -> list[str]:
    """By the shipped pack of the language, or else the pack's own filter, or the longest file."""
    folders = [shipped_filter(nearest_entry(language or "").stem), own_filter]
    for folder in filter(is_stored, folders):
        with suppress(LvcgraphError):
            if (known := read_fingerprint(load_folder(folder, FilterCard))).common_share:
                return foreign_warnings(known.foreign_files(gold), language)
    files = (list(own) for _, own in groupby(gold.chunks, lambda c: c.trees.chunk.piece.path))
    longest = max(files, key=lambda chunks: sum(each.trees.chunk.n_words for each in chunks))
    return foreign_warnings(
        Fingerprint.of(replace(gold, chunks=longest)).foreign_files(gold), language
    )
