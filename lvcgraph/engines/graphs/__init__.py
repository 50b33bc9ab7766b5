"""Sentences as graphs, and the two engines that rewrite them: networkx and Grew."""
