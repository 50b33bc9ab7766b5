"""Word lists that come with lvcgraph. All are model-labelled."""
