"""Forms and their lemmas, from the dictionaries of simplemma. Only training reads them."""

from collections.abc import Mapping
from functools import lru_cache

from lvcgraph.lexicon.words import base_code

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
