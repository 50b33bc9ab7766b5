"""Local copies of the manifest's corpora: checking them, and fetching them from their homes."""

import re
from collections.abc import Sequence
from pathlib import Path

from lvcgraph.errors import InputError, excerpt
from lvcgraph.training.manifest import Corpus, Manifest, checksum
from lvcgraph.util.atomic import atomic

MISSING, VERIFIED, UNCHECKED, DIFFERENT = "missing", "verified", "present, no checksum", "DIFFERENT"
_TIMEOUT_SECONDS = 60


def choose(manifest: Manifest, wanted: Sequence[str]) -> list[Corpus]:
    """By path, or by any folder or file name in it, such as FR."""

    def fits(corpus: Corpus, word: str) -> bool:
        return f"/{word.strip('/')}/".lower() in f"/{corpus.path}/".lower()

    corpora = list(manifest.corpora.values())
    for word in wanted:
        if not any(fits(corpus, word) for corpus in corpora):
            raise InputError(
                f"no corpus is named {excerpt(word)}. `lvcgraph data list` shows them."
            )
    return [corpus for corpus in corpora if not wanted or any(fits(corpus, w) for w in wanted)]


def state(corpus: Corpus, data: Path) -> str:
    if not (path := data / corpus.path).is_file() or _is_web_page(path):
        return MISSING
    if not corpus.sha256:
        return UNCHECKED
    return VERIFIED if checksum(path) == corpus.sha256 else DIFFERENT


def verified(corpus: Corpus, data: Path) -> Path:
    cause = {MISSING: "no such file", DIFFERENT: "its checksum is not that in the manifest"}
    if fault := cause.get(state(corpus, data)):
        raise InputError(
            f"{fault}. Get it from {corpus.source or 'its authors'}.", data / corpus.path
        )
    return data / corpus.path


def download(corpus: Corpus, data: Path) -> Path:
    """The file appears whole and verified, or not at all. One that is there is never replaced."""
    import pooch

    path = data / corpus.path
    if (path.exists() and not _is_web_page(path)) or not corpus.source:
        return verified(corpus, data)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with atomic(path) as partial:
            pooch.HTTPDownloader(timeout=_TIMEOUT_SECONDS)(corpus.source, partial, None)
            if _is_web_page(Path(partial)):
                message = f"{corpus.source} gives a web page, and no corpus. Open it in a browser."
                raise InputError(message, path)
            if corpus.sha256 not in (None, checksum(Path(partial))):
                message = f"{corpus.source} does not have the manifest's checksum. Ask its authors."
                raise InputError(message, path)
    except OSError as error:
        said = excerpt(str(error), 200)
        raise InputError(
            f"{corpus.source} cannot be fetched: {said}. Try again later.", path
        ) from None
    return path


def _is_web_page(path: Path) -> bool:
    """A proxy or a login answers in place of the corpus, and calls that a success."""
    with path.open("rb") as stream:
        return bool(
            re.match(rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html|head|body)", stream.read(500))
        )
