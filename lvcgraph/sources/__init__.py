"""Input that is no CoNLL-U file: plain text, and the objects of other libraries."""
