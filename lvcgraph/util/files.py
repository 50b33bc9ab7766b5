"""Opening files: compression by extension, UTF-8 only, and output that is whole or absent."""

import bz2
import codecs
import gzip
import io
import lzma
import os
import shutil
import stat
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import chain
from pathlib import Path
from typing import IO, Any

from lvcgraph.errors import InputError
from lvcgraph.util.atomic import atomic
from lvcgraph.util.signatures import refuse_other_kinds
from lvcgraph.util.terminal import Terminal

STANDARD_STREAM, STANDARD_OUTPUT = "-", "<stdout>"
MAX_TEXT_BYTES = 16 << 20
CHANGED = "the file changed while it was read. Run this again once it is complete."
_TO_UTF8 = "Save the file as UTF-8, or convert it with `iconv -f ITS_ENCODING -t UTF-8`."

# A file with one of these names and other content would mislead.
_TELLING_NAMES = ("cupt", "conllu", "jsonl", "csv", "json", "tsv", "xls", "xlsx", "ods", "html")
_COMPRESSORS: dict[str, Callable[[IO[bytes], str], Any]] = {
    # No name or time in the header, so that equal results are equal files.
    ".gz": lambda stream, mode: gzip.GzipFile("", mode, 6, stream, mtime=0),
    ".bz2": bz2.open,
    ".xz": lzma.open,
}


def is_compressed(path: Path | str) -> bool:
    return str(path).lower().endswith(tuple(_COMPRESSORS))


def split_format(name: str) -> tuple[str, str]:
    """The stem and the extension that names the format: `a` and `.cupt` for `a.cupt.gz`."""
    stem, suffix = os.path.splitext(name)  # noqa: PTH122 (called for each of many files)
    if suffix.lower() in _COMPRESSORS:
        return split_format(stem)
    return stem, suffix.lower()


def choose_format(output: Path | None, formats: Sequence[str]) -> str:
    """The format that the output's extension names, or else the first."""
    suffix = split_format(output.name)[1].removeprefix(".") if output else ""
    if suffix in _TELLING_NAMES and suffix not in formats:
        offered = ", ".join(f".{name}" for name in formats if name in _TELLING_NAMES)
        raise InputError(
            f"this command writes no .{suffix}. End the name in {offered}, or give --format.",
            output,
        )
    return suffix if suffix in formats else formats[0]


def display_name(path: Path) -> str:
    return "<stdin>" if str(path) == STANDARD_STREAM else str(path)


def require_files(paths: Iterable[Path]) -> None:
    """Fail before any work starts, not after the first nine of ten files."""
    for path in paths:
        if str(path) == STANDARD_STREAM:
            continue
        if not path.exists():
            raise InputError("no such file. Check the path.", path)
        if path.is_dir():
            raise InputError("this is a folder. Name the files in it.", path)


def _through_compressor(path: Path, stream: IO[bytes], mode: str) -> Any:
    compressor = _COMPRESSORS.get(path.suffix.lower())
    return compressor(stream, mode) if compressor else nullcontext(stream)


@contextmanager
def _unchanged(stream: IO[bytes], name: str) -> Iterator[None]:
    """A file that is cut short or rewritten under us would just seem to end early."""
    before = _state(stream)
    yield
    if _state(stream) != before:
        raise InputError(CHANGED, name)


def _state(stream: IO[bytes]) -> tuple[int, int] | None:
    try:
        status = os.fstat(stream.fileno())
    except OSError:  # A stream in memory.
        return None
    return (status.st_size, status.st_mtime_ns) if stat.S_ISREG(status.st_mode) else None


@contextmanager
def open_input(path: Path, name: str | None = None) -> Iterator[IO[bytes]]:
    name = name or display_name(path)
    if str(path) == STANDARD_STREAM:
        with _unchanged(sys.stdin.buffer, name):
            yield sys.stdin.buffer
        return
    try:
        stream = path.open("rb")
    except OSError:
        require_files([path])
        raise
    with stream, _unchanged(stream, name), _through_compressor(path, stream, "rb") as unpacked:
        try:
            yield unpacked
        except (EOFError, OSError, zlib.error, lzma.LZMAError) as error:
            raise InputError(
                f"the file cannot be read to its end ({error}). "
                "It is cut short, damaged or has the wrong extension: copy it again.",
                name,
            ) from None


@contextmanager
def open_output(
    path: Path | None, inputs: Iterable[Path] = (), *, is_costly: bool = True
) -> Iterator[IO[bytes]]:
    """Write beside `path` and rename at the end; `None` and `-` are standard output.

    What `is_costly` is kept under another name, if a program holds on to the old file.
    """
    if path is None or str(path) == STANDARD_STREAM:
        yield _guarded(standard := _StandardOutput())
        standard.flush()
        return
    if path.is_dir():
        raise InputError("the output is a folder. Name a file.", path)
    if path.exists() and not path.is_file():
        # A device or a named pipe: a rename would replace it with a plain file.
        with path.open("wb") as device:
            yield _guarded(device)
        return
    if path.exists() and any(_is_same_file(source, path) for source in inputs):
        raise InputError("the output is also an input. Choose another name.", path)
    final = path.resolve()
    final.parent.mkdir(parents=True, exist_ok=True)
    with atomic(final, rescue=is_costly) as partial, Path(partial).open("xb") as stream:
        if final.exists():
            shutil.copymode(final, partial)
        with _through_compressor(path, stream, "wb") as packed:
            yield packed


class _StandardOutput:
    """Its faults name it, so that no other fault is laid at its door."""

    def __getattr__(self, name: str) -> Any:
        method = getattr(sys.stdout.buffer, name)

        def call(*arguments: Any) -> Any:
            try:
                return method(*arguments)
            except OSError as error:
                error.filename = STANDARD_OUTPUT
                raise

        return call


def _guarded(stream: Any) -> Any:
    return Terminal(stream) if stream.isatty() else stream


def _is_same_file(source: Path, output: Path) -> bool:
    if str(source) != STANDARD_STREAM:
        return source.exists() and source.samefile(output)
    return os.path.samestat(os.fstat(0), output.stat())


def write_bytes(path: Path | None, content: bytes) -> None:
    with open_output(path) as stream:
        stream.write(content)


def write_text(path: Path | None, text: str) -> None:
    write_bytes(path, text.encode())


def decode(data: bytes, name: str | Path, first_line: int = 1, cure: str = _TO_UTF8) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        raise InputError(
            f"byte 0x{data[error.start]:02X} is not UTF-8. {cure}",
            name,
            first_line + data.count(b"\n", 0, error.start),
        ) from None


def read_blocks(path: Path, encoding: str | None = None, size: int = 1 << 16) -> Iterator[str]:
    """A large text file, with its line ends as they are."""
    with open_input(path) as stream:
        line, decoder = 1, codecs.getincrementaldecoder(encoding or "utf-8")()
        for data in chain(iter(lambda: stream.read(size), b""), [b""]):
            if line == 1:
                refuse_other_kinds(data, display_name(path))
            try:
                text = decoder.decode(data, final=not data)
            except UnicodeError as error:
                line += getattr(error, "object", b"")[: getattr(error, "start", 0)].count(b"\n")
                raise _undecodable(encoding, path, line) from None
            yield _without_nul(text, display_name(path))
            line += text.count("\n")


@contextmanager
def open_text(path: Path, encoding: str | None) -> Iterator[IO[str]]:
    """With its line ends as they are."""
    with open_input(path) as stream:
        text = io.TextIOWrapper(stream, encoding or "utf-8", newline="")
        try:
            yield text
        except UnicodeError:
            raise _undecodable(encoding, path, None) from None
        finally:
            text.detach()


def _undecodable(encoding: str | None, path: Path, line: int | None) -> InputError:
    return InputError(
        f"this is not {encoding or 'UTF-8'}. Name its encoding with --encoding: Windows has cp1252 "
        "in western Europe, and calls utf-16 Unicode.",
        display_name(path),
        line,
    )


class Encoded:
    """A text file as bytes of UTF-8. Its own `buffer` would skip what it has read ahead."""

    def __init__(self, file: IO[str]) -> None:
        self._file = file

    def read(self, size: int) -> bytes:
        return self._file.read(size).encode(errors="replace")

    def readline(self, size: int) -> bytes:
        return self._file.readline(size).encode(errors="replace")


def _without_nul(text: str, name: str | Path) -> str:
    if "\0" in text:
        raise InputError("the file has NUL bytes, as UTF-16 does. Save it as UTF-8.", name)
    return text


def read_text(path: Path, cure: str = _TO_UTF8, limit: int = MAX_TEXT_BYTES) -> str:
    """A small file that people edit, without its byte order mark and with Unix line ends."""
    with open_input(path) as stream:
        data = stream.read(limit + 1)
    if len(data) > limit:
        raise InputError(
            f"this file is over the limit of {limit >> 20} MB. Is it the right one?", path
        )
    text = _without_nul(decode(data, path, 1, cure), path)
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
