"""Counting the LVCs of a corpus."""
