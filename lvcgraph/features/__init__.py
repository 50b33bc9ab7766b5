"""What the filter knows about a candidate."""
