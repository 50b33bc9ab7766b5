"""The two papers' systems. Only the registry of models and the experiments know them."""
