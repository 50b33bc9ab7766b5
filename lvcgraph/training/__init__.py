"""Making packs: mining their rules and training their filters."""
