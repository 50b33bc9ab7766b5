"""Tag sets as YAML, and the standard view that turns each into UD v2."""
