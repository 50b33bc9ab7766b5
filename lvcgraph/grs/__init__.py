"""The Grew rule language: grammar, syntax tree, meaning and printer."""
