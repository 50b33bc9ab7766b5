"""Each language's word lists. All are model-labelled."""
