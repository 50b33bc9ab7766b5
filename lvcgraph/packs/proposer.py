"""Running a pack's rules."""

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.candidates import Candidates, marker_ranks, merge_markers
from lvcgraph.engines.choice import choose_marking
from lvcgraph.engines.results import Markers
from lvcgraph.engines.roles import RoleFlags
from lvcgraph.packs.lint import lint_own_rules, refuse_denied_flags
from lvcgraph.packs.pack import Pack


class Proposer:
    """From trees to candidates, by the rules of a pack on one engine.

    `notices` are what people should be told of those rules.
    """

    def __init__(self, pack: Pack, engine: str = "auto") -> None:
        refuse_denied_flags(pack.system.rules)
        self.engine, self.notices = choose_marking(pack.system, pack.program, engine)
        self.notices += lint_own_rules(pack.system.rules, pack.settings)
        self._role_flags = RoleFlags(pack.program)
        self._ranks = marker_ranks(pack.system)

    def mark(self, trees: Trees) -> Markers:
        return self._role_flags.apply(trees, self.engine.mark(trees))

    def merge(self, trees: Trees, markers: Markers) -> Candidates:
        return merge_markers(trees, markers, self._ranks)

    def propose(self, trees: Trees) -> Candidates:
        return self.merge(trees, self.mark(trees))
