"""The fast engine: joins over integer columns, for all the sentences of a chunk at once."""
