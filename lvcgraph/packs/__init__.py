"""A pack on disk: its rules, its filter and its card."""
