"""Serving the page of a review on loopback, to that page alone."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

import flask
import msgspec
import waitress
from filelock import FileLock, Timeout

from lvcgraph.errors import InputError, LvcgraphError, from_system
from lvcgraph.workbench.page.content import Line
from lvcgraph.workbench.page.report import as_json, in_blocks, page
from lvcgraph.workbench.page.review import Change, Review

_HOST, _MOST_REQUEST_BYTES = "127.0.0.1", 4 << 20
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def serve(
    start: Callable[[], Review], table: Path, port: int, announce: Callable[[str, str], None]
) -> None:
    """Runs until it is interrupted.

    It announces the page's address, and one for the browser, which works once: other users of a
    machine can read the arguments of a program.
    """
    token, ticket = secrets.token_urlsafe(24), secrets.token_urlsafe(24)
    table.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock((real := table.resolve()).with_name(f".{real.name}.lock"))
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise InputError("another `review` is saving to this file. Use its page.", table) from None
    try:
        application = _application(start(), token, [ticket])
        server = waitress.create_server(
            application, host=_HOST, port=port, threads=8, max_request_body_size=_MOST_REQUEST_BYTES
        )
    except OSError as error:
        lock.release()
        if error.filename:
            raise
        raise InputError(f"port {port} cannot be used: {error}. Leave out --port.") from None
    announce(*(f"http://{_HOST}:{server.effective_port}/{key}/" for key in (token, ticket)))
    server.run()


def _application(review: Review, token: str, tickets: list[str]) -> flask.Flask:
    application, request = flask.Flask(__name__, static_folder=None), flask.request
    first = [review.content()]

    @application.before_request
    def refuse_strangers() -> Any:
        # Another site can make the browser ask, under a name of its own for this address.
        port = request.environ["SERVER_PORT"]
        origin = request.headers.get("Origin", request.method == "GET" and f"http://{request.host}")
        is_own = request.headers.get("Host") in (f"{_HOST}:{port}", f"localhost:{port}")
        key = request.path.split("/")[1].encode(errors="replace")
        if is_own and origin == f"http://{request.host}":
            if secrets.compare_digest(key, token.encode()):
                return None
            if tickets and secrets.compare_digest(key, tickets[0].encode()):
                tickets.clear()
                return flask.redirect(f"/{token}/")
        return "Open the address that `lvcgraph review` printed.", 403

    @application.after_request
    def guard(response: flask.Response) -> flask.Response:
        response.headers.update(_HEADERS)
        return response

    @application.errorhandler(LvcgraphError)
    @application.errorhandler(msgspec.MsgspecError)
    @application.errorhandler(OSError)
    def explain(error: Exception) -> flask.Response:
        said = from_system(error, None) if isinstance(error, OSError) else error
        return flask.Response(str(said).encode(errors="replace"), 400, mimetype="text/plain")

    @application.get("/<key>/")
    def show(key: str) -> bytes:
        return page()

    @application.get("/<key>/hits")
    def hits(key: str) -> flask.Response:
        about, lines = first.pop() if first and not review.changes else review.content()
        first.clear()
        return _answer(about, lines)

    @application.get("/<key>/news/<int:since>")
    def news(key: str, since: int) -> flask.Response:
        return _answer(review.news(since))

    @application.post("/<key>/decide")
    def decide(key: str) -> flask.Response:
        review.decide(msgspec.json.decode(request.get_data(), type=Change))
        return _answer({})

    @application.post("/<key>/retrain")
    def retrain(key: str) -> flask.Response:
        return _answer({"message": review.retrain()})

    @application.post("/<key>/search")
    def search(key: str) -> flask.Response:
        total, lines = review.search(msgspec.json.decode(request.get_data(), type=str))
        return _answer({"total": total}, lines)

    return application


def _answer(about: dict[str, Any], lines: list[Line] | None = None) -> flask.Response:
    """JSON Lines: what is said of the whole, and then blocks of hits."""
    blocks = map(as_json, [about, *in_blocks(lines or [])])
    return flask.Response(b"\n".join(blocks), mimetype="application/jsonl")
