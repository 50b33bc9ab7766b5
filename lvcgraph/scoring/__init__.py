"""The PARSEME measures."""
