"""From annotated LVCs to tree patterns, and from patterns to rules."""
