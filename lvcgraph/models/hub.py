"""The multilingual base model: from its hub, or from a folder that the user names."""

from pathlib import Path
from typing import Any

import numpy as np

from lvcgraph.errors import InputError
from lvcgraph.util.extras import require

BASE_MODEL = "FacebookAI/xlm-roberta-base"
_FILES = ("config.json", "tokenizer.json", "model.safetensors")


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
