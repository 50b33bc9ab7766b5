"""Tools for looking at corpora and rules, each built on the one pipeline."""
