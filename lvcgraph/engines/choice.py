"""Which engine runs a rule system."""

from lvcgraph.engines.columnar.actions import Unsupported
from lvcgraph.engines.columnar.engine import ColumnarMarking
from lvcgraph.engines.results import Marking
from lvcgraph.errors import Notice, RuleError
from lvcgraph.grs.system import Program, RuleSystem


def choose_marking(
    system: RuleSystem, program: Program, engine: str
) -> tuple[Marking, list[Notice]]:
    try:
        return ColumnarMarking(program), list(system.notices)
    except Unsupported as refusal:
        notice = refusal.notice
        message = f"{notice.message}, so the columnar engine cannot run it."
        raise RuleError(message, notice.path, notice.line) from None
