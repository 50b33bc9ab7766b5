from typing import Annotated

import typer

from lvcgraph.cli import options
from lvcgraph.cli.groups import PackChoice, Reading, with_groups
from lvcgraph.cli.messages import say, warn
from lvcgraph.errors import counted


@with_groups
def suggest_command(
    pack: PackChoice,
    gold: options.GoldFiles,
    output: options.Output = None,
    top: Annotated[int | None, typer.Option(min=1, help="Keep this many rules at most.")] = None,
) -> None:
    """Propose rules that would mend a pack's errors on annotated data.

    \b
    Example:
      lvcgraph suggest dev.cupt --rules my-pack/grs/fr.grs >> my-pack/rules/fr/custom.grs
    """
    annotator = pack.annotator()

    from lvcgraph.util.files import open_output
    from lvcgraph.workbench.held_out import HeldOutScores
    from lvcgraph.workbench.rules.suggest import suggest

    with open_output(
        output, [*Reading().files(gold, gold=True).paths, *annotator.files()]
    ) as stream:
        suggestions = suggest(scored := HeldOutScores(annotator, gold))[:top]
        stream.write("".join(each.text for each in suggestions).encode())
    warn((), scored.warnings())
    say(f"{counted(len(suggestions), 'rule')} with a held-out gain; pack {annotator.pack.entry}")
