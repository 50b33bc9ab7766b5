"""Mapping over pieces on threads, processes or a cluster."""
