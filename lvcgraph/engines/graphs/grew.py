"""The grew engine: real Grew, through grewpy.

Sentences go to Grew as JSON graphs under keys of our own. Its CoNLL reader refuses files that we
read, and grewpy loses sentences whose `sent_id` repeats.
"""

import atexit
import io
import os
import signal
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import redirect_stderr, suppress
from dataclasses import replace
from functools import cache
from itertools import count, islice
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from lvcgraph.corpus.trees import Trees
from lvcgraph.engines.columnar.actions import Unsupported
from lvcgraph.engines.columnar.plan import plan
from lvcgraph.engines.graphs.engine import NetworkxRewriter, Rewritten, as_matches
from lvcgraph.engines.graphs.graph import Graph
from lvcgraph.engines.graphs.reader import read_graphs
from lvcgraph.engines.results import Matches
from lvcgraph.errors import LvcgraphError, RuleError, excerpt
from lvcgraph.grs import syntax as s
from lvcgraph.grs.labels import configuration, make_label
from lvcgraph.grs.printer import print_request, print_system
from lvcgraph.grs.query import Query
from lvcgraph.grs.system import Program, RuleSystem

# The backend keeps a corpus in memory until it is cleaned, and answers one call at a time.
_BATCH_SENTENCES = 100
_ONE_CALLER = threading.Lock()


@cache
def _grewpy() -> Any:
    try:
        with redirect_stderr(io.StringIO()):
            import grewpy
    except (FileNotFoundError, ValueError):  # On Windows, grewpy cannot even look for it.
        raise LvcgraphError(
            "the grew engine needs the program grewpy_backend on the PATH, and pip cannot install "
            "it. Follow https://grew.fr/usage/python/ to install it, or leave out --engine grew."
        ) from None
    # The backend would outlive us by seconds, and hold our output pipes open meanwhile.
    atexit.register(_stop, grewpy.network.caml_pid)
    return grewpy


def _stop(process: int) -> None:
    with suppress(ProcessLookupError):
        os.kill(process, signal.SIGTERM)


class _Refused(Exception):
    """What Grew said, on one line."""


def _call(function: Callable[[Any], Any]) -> Any:
    grewpy = _grewpy()
    try:
        with _ONE_CALLER:
            grewpy.set_config(configuration())
            return function(grewpy)
    except grewpy.grew.GrewError as error:
        if not isinstance(error.value, dict) or error.value["message"] == "Socket error":
            raise LvcgraphError("grewpy_backend has stopped. Run the command again.") from None
        raise _Refused(" ".join(str(error.value["message"]).split())) from None


def _on_corpus(graphs: Sequence[Graph], function: Callable[[Any], Any]) -> Any:
    def call(grewpy: Any) -> Any:
        corpus = grewpy.Corpus({str(n): _sendable(_to_json(g)) for n, g in enumerate(graphs)})
        try:
            return function(corpus)
        finally:
            corpus.clean()

    return _call(call)


def _sendable(content: Any) -> Any:
    """grewpy's own `Request` and `Graph` alter quoted text and labels on the way."""
    return SimpleNamespace(json_data=lambda: content)


def _batches(graphs: Iterable[Graph]) -> Iterator[list[Graph]]:
    stream = iter(graphs)
    return iter(lambda: list(islice(stream, _BATCH_SENTENCES)), [])


class GrewRewriter:
    """Runs a rule system in real Grew."""

    name = "grew"

    def __init__(self, system: RuleSystem, program: Program, strategy: str) -> None:
        self._strategy = strategy
        self._stand_in = NetworkxRewriter(program)
        self._may_loop = not _surely_ends(program)
        # One clean file: Grew stumbles on a byte order mark, CRLF and absolute includes.
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "rules.grs"
            path.write_bytes(print_system(_loadable(system, system.declarations)).encode())
            try:
                self._rules = _call(lambda grewpy: grewpy.GRS(str(path)))
            except _Refused as refusal:
                raise RuleError(
                    f"Grew refuses these rules: {excerpt(str(refusal), 300)}. "
                    "`lvcgraph check` finds the place.",
                    system.path,
                ) from None

    def rewrite(self, graphs: Iterable[Graph]) -> Iterator[Rewritten]:
        for batch in _batches(graphs):
            if self._may_loop:
                # Grew hangs, or fills the memory, on some loops that networkx reports at once.
                list(self._stand_in.rewrite(batch))
            yield from self._rewrite(batch)

    def _rewrite(self, batch: list[Graph]) -> Iterator[Rewritten]:
        try:
            results = _on_corpus(batch, lambda corpus: self._rules.run(corpus, self._strategy))
        except _Refused as refusal:
            # One sentence aborts its whole batch: halve until it stands alone.
            if len(batch) > 1:
                yield from self._rewrite(batch[: len(batch) // 2])
                yield from self._rewrite(batch[len(batch) // 2 :])
                return
            [rewritten] = self._stand_in.rewrite(batch)
            said = excerpt(str(refusal), 120)
            notice = batch[0].notice(f"Grew gave up here ({said}), so networkx did this sentence.")
            yield replace(rewritten, notices=(notice,))
            return
        for number, seed in enumerate(batch):
            yield Rewritten(seed, [_from_grew(seed, each) for each in results[str(number)]])


class GrewSearch:
    """Runs a request in real Grew."""

    name = "grew"

    def __init__(self, request: s.Request, query: Query) -> None:
        self._names = query.nodes
        self._request = _sendable({"request": print_request(request)})
        _grewpy()

    def search(self, trees: Trees) -> Iterator[Matches]:
        for batch in _batches(read_graphs(trees, blind=False)):
            try:
                found = _on_corpus(batch, lambda corpus: corpus.search(self._request))
            except _Refused as refusal:
                said = excerpt(str(refusal), 300)
                raise RuleError(f"Grew refuses this search: {said}. Use another engine.") from None
            matches: list[list[dict[str, int]]] = [[] for _ in batch]
            for match in found:
                nodes = match["matching"]["nodes"]
                matches[int(match["sent_id"])].append({k: int(v) for k, v in nodes.items()})
            for graph, own in zip(batch, matches, strict=True):
                yield as_matches(self._names, graph, own)


def _surely_ends(program: Program) -> bool:
    try:
        plan(program)
    except Unsupported:
        return False
    return True


def _loadable(system: RuleSystem, declarations: Sequence[s.Declaration]) -> Iterator[s.Declaration]:
    """Less the mentions of deleted rules, and imports whose path no strategy could name."""
    for declaration in declarations:
        match declaration:
            case s.Package(name, inner):
                if name.replace("-", "_").isidentifier():
                    yield s.Package(name, tuple(_loadable(system, inner)))
            case s.Strategy(name, s.Combination(combinator, steps)):
                kept = tuple(step for step in steps if step.place not in system.deleted)
                yield s.Strategy(name, s.Combination(combinator, kept))
            case _:
                yield declaration


def _to_json(graph: Graph) -> dict[str, Any]:
    return {
        "meta": graph.origin.meta,
        "nodes": {str(node): graph.nodes[node] for node in sorted(graph.nodes)},
        "edges": [{"src": str(a), "label": dict(k), "tar": str(b)} for a, b, k in graph.edges()],
        "order": list(map(str, graph.order)),
    }


def _from_grew(seed: Graph, result: Any) -> Graph:
    known, fresh = {str(node): node for node in seed.nodes}, count(seed.next_node)
    known |= {name: next(fresh) for name in result.features if name not in known}
    nodes = {known[name]: dict(features) for name, features in result.features.items()}
    edges = [
        (known[source], known[target], make_label(label))
        for source, own in result.sucs.items()
        for target, label in own
    ]
    return Graph.of(seed.origin, nodes, [known[name] for name in result.order], edges)
