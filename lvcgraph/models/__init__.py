"""The learned models that keep or drop candidates."""
