"""Where the time of `run` goes, on one core."""

import cProfile
import os
import pstats
from pathlib import Path

from lvcgraph.annotation.annotator import Annotator, Options
from lvcgraph.annotation.run import annotate_files
from lvcgraph.packs.pack import Pack

# A stage is the time inside these functions. A column is interned by the first stage to use it.
_STAGES = {
    "read": ["cut_stream"],
    "scan and standard view": ["take_in"],
    "rules": ["propose"],
    "features": ["describe", "_matrix"],
    "LightGBM": ["predict"],
    "overlap and language check": ["compare"],
    "write": ["render", "<method 'write' of '_io.BufferedWriter' objects>"],
}


def stage_shares(entry: Path, corpus: Path) -> dict[str, float]:
    annotator = Annotator(Pack(entry), Options())
    with cProfile.Profile() as profile:
        annotate_files(annotator, [corpus], Path(os.devnull), jobs=1)
    stats = pstats.Stats(profile).get_stats_profile()
    shares = {
        stage: sum(stats.func_profiles[name].cumtime for name in names) / stats.total_tt
        for stage, names in _STAGES.items()
    }
    return shares | {"other": 1 - sum(shares.values())}
