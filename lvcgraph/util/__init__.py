"""Plumbing that knows nothing of language: files, tables, arrays and compiled kernels."""
