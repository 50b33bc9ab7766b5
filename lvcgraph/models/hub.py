"""The multilingual base model: from its hub, or from a folder that the user names."""

import re
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from lvcgraph.errors import InputError
from lvcgraph.util.extras import require

BASE_MODEL = "FacebookAI/xlm-roberta-base"
_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_USED, _ROWS_AT_ONCE = re.compile(r"embeddings\..*\.(weight|bias)$|encoder\."), 8192
_CHECKSUM, _PROBE, _PROBE_IDS = 0x7C889104, "prendre une décision", [0, 18003, 773, 71746, 2]


def model_folder(source: str) -> Path:
    if source != BASE_MODEL:
        if missing := [name for name in _FILES if not (Path(source) / name).is_file()]:
            raise InputError(f"this folder lacks {missing[0]}. Put {BASE_MODEL} in it.", source)
        return Path(source)
    hub = require("huggingface_hub", f"fetching {BASE_MODEL}")
    paths = [hub.try_to_load_from_cache(source, name) for name in _FILES]
    try:
        if not all(isinstance(path, str) for path in paths):
            paths = [hub.hf_hub_download(source, name) for name in _FILES]
    # The hub's client raises whatever its HTTP library does.
    except Exception as error:
        raise InputError(
            f"{source} cannot be fetched ({type(error).__name__}). Go online once, or name a "
            f"folder with its {', '.join(_FILES)}."
        ) from None
    return Path(paths[0]).parent


@cache
def base_model_folder(source: str) -> Path:
    """Any model of the same shapes would run, and score worse than none."""
    folder, checksum = model_folder(source), 0
    safetensors = require("safetensors", "the base model")
    # A tensor at a time: a copy that `transformers` saved has other bytes, and the same weights.
    with (
        suppress(safetensors.SafetensorError, TypeError),
        safetensors.safe_open(folder / _FILES[2], "np") as file,
    ):
        names = {name.removeprefix("roberta."): name for name in list(file.keys())}
        for name in sorted(filter(_USED.match, names)):
            part = file.get_slice(names[name])
            for start in range(0, size := part.get_shape()[0], _ROWS_AT_ONCE):
                checksum = zlib.crc32(part[start : min(start + _ROWS_AT_ONCE, size)], checksum)
    if checksum != _CHECKSUM or load_tokenizer(folder).encode(_PROBE).ids != _PROBE_IDS:
        raise InputError(
            f"these are not the weights and the tokenizer of {BASE_MODEL}, on which the pack's "
            "were trained. Download it again, or name its folder with --base-model.",
            folder,
        )
    return folder


def load_tokenizer(folder: Path) -> Any:
    return require("tokenizers", "the base model").Tokenizer.from_file(
        str(folder / "tokenizer.json")
    )


def embedding_table(folder: Path) -> tuple[Any, np.ndarray]:
    """The tokenizer, and a vector for each of its subwords."""
    with require("safetensors", "the base model").safe_open(
        folder / "model.safetensors", "np"
    ) as file:
        [name] = [key for key in list(file.keys()) if key.endswith("word_embeddings.weight")]
        return load_tokenizer(folder), file.get_tensor(name)
