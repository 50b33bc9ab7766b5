from dataclasses import asdict
from typing import Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.groups import PackChoice, Reading, with_groups
from lvcgraph.cli.messages import say, warn
from lvcgraph.errors import counted

_SHOWN_AS_TEXT = ("problem", "file", "sentence", "forms", "score", "evidence", "text")


@with_groups
def audit_command(
    pack: PackChoice,
    gold: options.GoldFiles,
    output: options.Output = None,
    output_format: options.TableFormatOption = None,
    top: Annotated[int | None, typer.Option(min=1, help="Keep this many rows at most.")] = None,
    context: options.Context = False,
    base_model: options.BaseModel = None,
) -> None:
    """Rank the likely omissions and the doubtful LVCs of an annotated corpus.

    \b
    Example:
      lvcgraph audit train.cupt --lang fr -o to-check.csv
    """
    annotator = pack.annotator(base_model, context=context)

    from lvcgraph.pipeline.results import COLUMNS, SENSE_COLUMNS
    from lvcgraph.util.files import choose_format, open_output
    from lvcgraph.util.tables import table_lines
    from lvcgraph.workbench.audit import audit
    from lvcgraph.workbench.held_out import HeldOutScores

    kind = output_format or choose_format(output, list(options.TableFormat))
    names = _SHOWN_AS_TEXT if kind == "text" else (*COLUMNS, "problem", "evidence", *SENSE_COLUMNS)
    with open_output(
        output, [*Reading().files(gold, gold=True).paths, *annotator.files()]
    ) as stream:
        problems = audit(scored := HeldOutScores(annotator, gold))
        rows = (
            asdict(p.lvc) | {"problem": p.problem, "evidence": p.evidence} for p in problems[:top]
        )
        stream.write(table_lines(kind, names, rows))
    warn((), scored.warnings())
    missed = sum(each.problem == "missed" for each in problems)
    say(
        f"{missed:,} perhaps missed and {len(problems) - missed:,} doubtful, beside "
        f"{counted(scored.gold.n_lvcs, 'annotated LVC')}; pack {annotator.pack.entry}"
    )
