"""The main job: from a piece of corpus to its LVCs, and from those to each output."""
