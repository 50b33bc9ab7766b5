"""Which engine runs a rule system or a request. Only the chosen one is imported."""

from typing import TYPE_CHECKING

from lvcgraph.engines.columnar.actions import Unsupported
from lvcgraph.engines.columnar.engine import ColumnarMarking, ColumnarSearch
from lvcgraph.engines.results import Marking, Searching
from lvcgraph.errors import LvcgraphError, Notice, RuleError, excerpt
from lvcgraph.grs.resolver import resolve_request
from lvcgraph.grs.syntax import Request
from lvcgraph.grs.system import Program, RuleSystem

if TYPE_CHECKING:
    from lvcgraph.engines.graphs.engine import Rewriter

ENGINES = ("auto", "columnar", "networkx", "grew")


def choose_marking(
    system: RuleSystem, program: Program, engine: str, strategy: str = "main"
) -> tuple[Marking, list[Notice]]:
    notices = system.notices
    if _known(engine) in ("auto", "columnar"):
        try:
            return ColumnarMarking(program), notices
        except Unsupported as refusal:
            reason, place = refusal.notice.message, (refusal.notice.path, refusal.notice.line)
        if engine == "columnar":
            message = f"{reason}, so the columnar engine cannot run it. Leave out --engine."
            raise RuleError(message, *place)
        notices.append(
            Notice(f"{reason}, so the far slower networkx engine runs the rules.", *place)
        )
    from lvcgraph.engines.graphs.engine import GraphMarking

    return GraphMarking(choose_rewriter(system, program, engine, strategy), program), notices


def choose_rewriter(system: RuleSystem, program: Program, engine: str, strategy: str) -> "Rewriter":
    if _known(engine) == "columnar":
        raise RuleError(
            "the columnar engine marks and searches, and cannot rewrite. Leave out --engine."
        )
    if engine == "grew":
        from lvcgraph.engines.graphs.grew import GrewRewriter

        return GrewRewriter(system, program, strategy)
    from lvcgraph.engines.graphs.engine import NetworkxRewriter

    return NetworkxRewriter(program)


def choose_search(request: Request, engine: str) -> Searching:
    query = resolve_request(request)
    if _known(engine) == "grew":
        from lvcgraph.engines.graphs.grew import GrewSearch

        return GrewSearch(request, query)
    if engine == "networkx":
        from lvcgraph.engines.graphs.engine import NetworkxSearch

        return NetworkxSearch(query)
    return ColumnarSearch(query)


def _known(engine: str) -> str:
    if engine not in ENGINES:
        raise LvcgraphError(f"there is no engine {excerpt(engine)}. Choose {', '.join(ENGINES)}.")
    return engine
