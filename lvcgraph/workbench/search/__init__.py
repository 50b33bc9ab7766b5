"""Tools for any Grew request or rule system: `grep`, `view` and `rewrite`."""
