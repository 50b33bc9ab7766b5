"""Tools for writing rules: `check`, `explain` and `suggest`."""
