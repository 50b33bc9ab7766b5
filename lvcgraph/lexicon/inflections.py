"""Forms and their lemmas, from the dictionaries of simplemma. Only training reads them."""

import json
from collections.abc import Collection, Mapping
from functools import lru_cache
from importlib.metadata import version

from lvcgraph.lexicon.words import base_code
from lvcgraph.util.cache import Cache, key_of

_CODES = {"hr": "hbs", "sr": "hbs", "bs": "hbs", "no": "nb"}


@lru_cache(maxsize=1)
def lemmas_by_form(language: str) -> Mapping[str, str]:
    """Empty for a language that simplemma lacks."""
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    code = base_code(language)
    try:
        return DefaultDictionaryFactory(cache_max_size=0).get_dictionary(_CODES.get(code, code))
    except ValueError:
        return {}


def forms_of(language: str, lemmas: Collection[str]) -> dict[str, str]:
    """Their part of `lemmas_by_form`. It is kept, since a dictionary takes seconds to load."""
    cache, key = Cache("forms", 20), key_of(version("simplemma"), language, sorted(lemmas))
    if not (content := cache.get(key)):
        forms = {form: x for form, x in lemmas_by_form(language).items() if x in lemmas}
        cache.put(key, content := json.dumps(forms).encode())
    return json.loads(content)
