"""Faults in rules that load: what can never match, what loops, and what Grew reads otherwise."""
