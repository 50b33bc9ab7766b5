from lvcgraph.cli import options
from lvcgraph.cli.messages import say, warn
from lvcgraph.errors import counted


def view_command(
    inputs: options.Inputs = None,
    output: options.Output = None,
    scheme: options.SchemeOption = "auto",
) -> None:
    """Print a corpus as the rules of a pack see it: in UD v2.

    \b
    Example:
      lvcgraph view spacy-output.conllu
    """
    paths = options.input_paths(inputs)

    from lvcgraph.schemes.view import View
    from lvcgraph.workbench.search.view import write_view

    tally = write_view(View(scheme or "auto"), paths, output)
    warn(tally.notices, tally.warnings())
    schemes = [f"{count:,} in {name}" for name, count in tally.schemes.most_common()]
    say(", ".join([counted(tally.sentences, "sentence"), *schemes]))
