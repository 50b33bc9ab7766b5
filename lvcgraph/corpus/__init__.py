"""Read, check and write CoNLL-U and .cupt."""
