from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.messages import print_table, say, warn
from lvcgraph.errors import Notice, counted
from lvcgraph.grs.labels import configured
from lvcgraph.util.terminal import inert

if TYPE_CHECKING:
    from lvcgraph.workbench.rules.check import RuleScore

_EXAMPLES = 3


def check_command(
    context: typer.Context,
    rules: options.Rules = None,
    lang: options.Lang = None,
    gold: Annotated[
        list[Path] | None, typer.Option(help="Annotated .cupt, to measure each rule on.")
    ] = None,
    strategy: options.Strategy = "main",
    config: options.ConfigOption = None,
    engine: options.EngineOption = options.Engine.auto,
    convention: options.ConventionOption = None,
    scheme: options.SchemeOption = None,
) -> None:
    """Find faults in rules and, with gold data, measure each rule.

    \b
    Example:
      lvcgraph check --rules my-pack/grs/fr.grs --gold dev.cupt
    """
    context.with_resource(configured(config))
    entry = options.pack_entry(rules, lang)

    from lvcgraph.workbench.rules.check import check_rules, measure_rules

    findings = check_rules(entry, strategy)
    for kind, notices in (("error", findings.errors), ("warning", findings.warnings)):
        for notice in notices:
            typer.echo(inert(str(Notice(f"{kind}: {notice.message}", notice.path, notice.line))))
    if gold and not findings.errors:
        scores, read, annotator = measure_rules(entry, gold, engine, scheme, convention)
        header = [
            "rule",
            "matches",
            "precision",
            "kept",
            "precision after",
            "only it finds",
            "such as",
        ]
        filtered = annotator.filter is not None
        print_table(header, [[name, *_cells(score, filtered)] for name, score in scores.items()])
        warn((), read.warnings())
    errors, warnings = (
        counted(len(findings.errors), "error"),
        counted(len(findings.warnings), "warning"),
    )
    say(f"{counted(findings.n_rules, 'rule')}, {errors}, {warnings}; pack {entry}")
    raise typer.Exit(1 if findings.errors else 0)


def _cells(score: "RuleScore", filtered: bool) -> list[object]:
    def share(part: int, whole: int) -> str:
        return f"{part / whole:.1%}" if whole else ""

    after = [score.kept, share(score.kept_hits, score.kept)] if filtered else ["", ""]
    examples = ", ".join(text for text, _ in score.only_its_own.most_common(_EXAMPLES))
    return [
        score.matches,
        share(score.hits, score.matches),
        *after,
        score.only_its_own.total(),
        examples,
    ]
