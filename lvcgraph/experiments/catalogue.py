"""Every experiment, by name. Each is imported when it is run."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

# The module that has it, and what it makes.
EXPERIMENTS = {
    "patterns": ("cordeiro2019_tables", "First paper: how many patterns each language has."),
    "coverage": ("cordeiro2019_tables", "First paper, Table 1: seen LVCs and coverage on dev."),
    "dev": ("cordeiro2019_tables", "First paper, Table 2: each system on the dev splits."),
    "test": ("cordeiro2019_tables", "First paper, Table 3: each system on the test splits."),
    "tuning": ("cordeiro2019_tables", "First paper: pattern selection and other settings, on dev."),
    "profile": ("profiles", "Second paper: types, lexical diversity and relations."),
    "similarity": ("profiles", "Second paper: how alike the languages' light verbs are."),
    "in-language": ("nagy2019_tables", "Second paper: the tree and the dictionary baseline."),
    "cross": ("nagy2019_tables", "Second paper: training on other languages alone."),
    "adapt": ("nagy2019_tables", "Second paper: adding other languages to the target."),
    "curve": ("nagy2019_tables", "Second paper: learning curves."),
    "ablation": ("nagy2019_tables", "Second paper: leaving out each group of features."),
    "daal": ("nagy2019_tables", "Second paper: adapting to another domain."),
}


def experiment(name: str) -> Callable[[Any], Path]:
    module = import_module(f"lvcgraph.experiments.{EXPERIMENTS[name][0]}")
    return getattr(module, name.replace("-", "_"))
