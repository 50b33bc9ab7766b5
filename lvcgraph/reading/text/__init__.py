"""Plain text, as people have it, into pieces of CoNLL-U."""
